import { quoted, refuseAt, type Refuse } from './importing/faults';
import { numberOf } from './importing/limits';
import { InputError } from './InputError';
import type { MeshPart } from './mesh';
import { lenientText } from './text';

/** A line of an OBJ or MTL file, with any lines that a backslash joins to it. */
export interface Statement {
  /** In lower case. */
  keyword: string;
  words: string[];
  refuse: Refuse;
}

const LONGEST_STATEMENT = 1_000_000;

/** Reads the vertices and faces of a Wavefront OBJ file. Polygons become fans of triangles. */
export function readObj(file: string, bytes: Uint8Array): MeshPart[] {
  const positions: number[] = [];
  const indices: number[] = [];
  // A face may come before its vertices.
  let highest: { index: number; refuse: Refuse } | undefined;

  for (const { keyword, words, refuse } of statementsOf(file, bytes)) {
    if (keyword === 'v') positions.push(...readVertex(words, refuse));
    if (keyword !== 'f') continue;
    const corners = readFace(words, positions.length / 3, refuse);
    for (let corner = 2; corner < corners.length; corner++) {
      indices.push(corners[0], corners[corner - 1], corners[corner]);
    }
    for (const index of corners) if (!highest || index > highest.index) highest = { index, refuse };
  }

  if (!highest) throw new InputError(file, NO_FACES);
  checkVertex(highest.index, positions.length / 3, highest.refuse);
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

export const NO_FACES = 'it has no faces ("f" lines), so it is not an OBJ mesh';

export function* statementsOf(file: string, bytes: Uint8Array): Generator<Statement> {
  let [count, carried] = [0, ''];
  for (const [text] of lenientText({ name: file, bytes }).matchAll(/[^\r\n]*(?:\r\n?|\n|$)/g)) {
    const line = ++count;
    if (carried === '' && text.trim() === '') continue;
    const refuse = refuseAt(file, `line ${line}`);
    // Names may hold a "#": "Material #25".
    const own = (/^\s*(usemtl|newmtl|mtllib|map_)/i.test(text) ? text : text.split('#', 1)[0]).trim();
    const isContinued = own.endsWith('\\');
    const statement = carried + (isContinued ? `${own.slice(0, -1)} ` : own);
    if (statement.length > LONGEST_STATEMENT) refuse(`it is over ${LONGEST_STATEMENT} characters long, the limit`);
    carried = isContinued ? statement : '';
    if (isContinued || statement === '') continue;
    const [keyword, ...words] = statement.trim().split(/\s+/);
    yield { keyword: keyword.toLowerCase(), words, refuse };
  }
}

export function readVertex(words: string[], refuse: Refuse): number[] {
  if (words.length < 3) refuse('a vertex needs three numbers');
  return words.slice(0, 3).map((word) => {
    const value = numberOf(word);
    return Number.isFinite(Math.fround(value)) ? value : refuse(`${quoted(word)} is not a number`);
  });
}

export function readFace(words: string[], vertexCount: number, refuse: Refuse): number[] {
  if (words.length < 3) refuse('a face needs three corners');
  return words.map((word) => indexOf(word.split('/', 1)[0], vertexCount) ?? refuse(`${quoted(word)} names no vertex`));
}

/** The file counts from 1, or backwards from the end of the `count` read so far. */
export function indexOf(word: string, count: number): number | undefined {
  const number = Number(word);
  const index = number < 0 ? count + number : number - 1;
  return Number.isInteger(index) && index >= 0 ? index : undefined;
}

export function checkVertex(index: number, count: number, refuse: Refuse): void {
  if (index >= count) refuse(`a face uses vertex ${index + 1}, and there are only ${count}`);
}
