import { InputError } from './InputError';
import type { MeshPart } from './mesh';
import { decodeText } from './text';

/** Reads the vertices and faces of a Wavefront OBJ file. Polygons become fans of triangles. */
export function readObj(file: string, bytes: Uint8Array): MeshPart[] {
  const positions: number[] = [];
  const indices: number[] = [];
  const highest = { index: -1, line: 0 };
  let carried = '';

  decodeText(bytes)
    .split(/\r\n|\r|\n/)
    .forEach((text, lineIndex) => {
      const refuse = (cause: string): never => {
        throw new InputError(file, `line ${lineIndex + 1}: ${cause}`);
      };
      const statement = (carried + text.split('#', 1)[0]).trim();
      carried = statement.endsWith('\\') ? `${statement.slice(0, -1)} ` : '';
      if (carried) return;
      const [keyword, ...words] = statement.split(/\s+/);
      if (keyword === 'v') positions.push(...readVertex(words, refuse));
      if (keyword !== 'f') return;
      const corners = readFace(words, positions.length / 3, refuse);
      for (let corner = 2; corner < corners.length; corner++)
        indices.push(corners[0], corners[corner - 1], corners[corner]);
      for (const index of corners) if (index > highest.index) Object.assign(highest, { index, line: lineIndex + 1 });
    });

  if (indices.length === 0) throw new InputError(file, 'it has no faces ("f" lines), so it is not an OBJ mesh');
  if (highest.index >= positions.length / 3) {
    const cause = `a face uses vertex ${highest.index + 1}, and there are only ${positions.length / 3}`;
    throw new InputError(file, `line ${highest.line}: ${cause}`);
  }
  return [
    {
      name: file,
      positions: Float32Array.from(positions),
      indices: Uint32Array.from(indices),
      solid: true,
      shootThrough: false,
    },
  ];
}

function readVertex(words: string[], refuse: (cause: string) => never): number[] {
  if (words.length < 3) refuse('a vertex needs three numbers');
  // Some exporters write the decimal comma of their locale. Spaces part the numbers, so it cannot be misread.
  return words.slice(0, 3).map((word) => {
    const value = Number(word.replace(',', '.'));
    return Number.isFinite(value) ? value : refuse(`"${word.slice(0, 40)}" is not a number`);
  });
}

function readFace(words: string[], vertexCount: number, refuse: (cause: string) => never): number[] {
  if (words.length < 3) refuse('a face needs three corners');
  return words.map((word) => {
    const number = Number(word.split('/', 1)[0]);
    const index = number < 0 ? vertexCount + number : number - 1;
    return Number.isInteger(index) && index >= 0 ? index : refuse(`"${word.slice(0, 40)}" names no vertex`);
  });
}
