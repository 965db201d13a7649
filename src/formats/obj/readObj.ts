// A Wavefront OBJ file as triangles, for walking on and for drawing alike.
import { MAX_TRIANGLES } from '../../depth/limits';
import type { MeshPart } from '../../depth/MeshPart';
import { clamp } from '../../math/scalar';
import type { Vec3 } from '../../math/vector';
import { quoted, refuseAt, type Refuse } from '../importing/faults';
import type { SourceFile } from '../importing/ImportJob';
import { numberOf, readDirection } from '../importing/limits';
import { InputError } from '../InputError';
import { statementsOf, type Statement } from './statements';
import { triangulate } from './triangulate';

export interface Obj {
  source: SourceFile;
  /** Three numbers for each entry. Colours are sRGB, and there are none unless a vertex has one. */
  lists: Record<'positions' | 'colours' | 'uvs' | 'normals', number[]>;
  /** For each corner of each face, its entries in those lists. */
  corners: Record<'positions' | 'uvs' | 'normals', number[]>;
  /** Three corners for each triangle. */
  triangles: number[];
  /** The name of each triangle's material. */
  materials: string[];
  libraries: string[];
  /** In a UV or a normal. The place can be walked without them. */
  faultInLooks?: InputError;
}

/** Kept until the end of the file, since a face may come before its vertices. */
interface Face {
  cornerCount: number;
  material: string;
  line: number;
}

export const NO_ENTRY = -1;
/** No colour from 0 to 1 passes this, however it was rounded. */
const MOST_SHARE = 1.5;

export function readObj(source: SourceFile): Obj {
  const lists: Obj['lists'] = { positions: [], colours: [], uvs: [], normals: [] };
  const corners: Obj['corners'] = { positions: [], uvs: [], normals: [] };
  const obj: Obj = { source, lists, corners, triangles: [], materials: [], libraries: [] };
  const faces: Face[] = [];
  let material = '';
  for (const statement of statementsOf(source)) {
    const { keyword, words, line, refuse } = statement;
    if (keyword === 'v') addVertex(statement, obj);
    else if (keyword === 'vt') addDirection(statement, obj, lists.uvs);
    else if (keyword === 'vn') addDirection(statement, obj, lists.normals);
    else if (keyword === 'usemtl') material = words.join(' ');
    else if (keyword === 'mtllib') obj.libraries.push(words.join(' '));
    else if (keyword === 'f') {
      addCorners(statement, obj);
      faces.push({ cornerCount: words.length, material, line });
      if (corners.positions.length - 2 * faces.length > MAX_TRIANGLES)
        refuse(`it has over ${MAX_TRIANGLES} triangles, the limit`);
    }
  }
  if (faces.length === 0) refuseAt(source.name)('it has no faces ("f" lines), so it is not an OBJ mesh');
  addTriangles(faces, obj);
  lists.colours = toShares(lists.colours);
  return obj;
}

export const partOfObj = ({ source, lists, corners, triangles }: Obj): MeshPart => ({
  name: source.name,
  positions: Float32Array.from(lists.positions),
  indices: Uint32Array.from(triangles, (corner) => corners.positions[corner]),
  solid: true,
  shootThrough: false,
});

export const entryIn = (list: number[], index: number): Vec3 | undefined =>
  index !== NO_ENTRY && index * 3 < list.length ? (list.slice(index * 3, index * 3 + 3) as Vec3) : undefined;

/** Scanners add a colour to each. One that has none is marked NaN. */
function addVertex({ words, refuse }: Statement, { lists: { positions, colours } }: Obj): void {
  if (words.length < 3) refuse('a vertex needs three numbers');
  const colour = words.slice(3, 6).map(numberOf);
  if (colour.length === 3 && colour.every(Number.isFinite)) {
    while (colours.length < positions.length) colours.push(NaN);
    colours.push(...colour);
  }
  for (const word of words.slice(0, 3)) {
    const value = numberOf(word);
    positions.push(Number.isFinite(Math.fround(value)) ? value : refuse(`${quoted(word)} is not a number`));
  }
}

function addDirection({ words, refuse }: Statement, obj: Obj, list: number[]): void {
  if (obj.faultInLooks) return;
  try {
    for (let at = 0; at < 3; at++) list.push(readDirection(words.at(at) ?? '0', refuse));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    obj.faultInLooks = error;
  }
}

function addCorners({ words, refuse }: Statement, { lists, corners }: Obj): void {
  if (words.length < 3) refuse('a face needs three corners');
  for (const word of words) {
    const [position, uv = '', normal = ''] = word.split('/');
    const vertex = indexIn(lists.positions, position);
    corners.positions.push(vertex === NO_ENTRY ? refuse(`${quoted(word)} names no vertex`) : vertex);
    corners.uvs.push(indexIn(lists.uvs, uv));
    corners.normals.push(indexIn(lists.normals, normal));
  }
}

/** The file counts from 1, or backwards from the last entry read so far. */
function indexIn(list: number[], word: string): number {
  const number = Number(word);
  const index = number < 0 ? list.length / 3 + number : number - 1;
  return Number.isInteger(index) && index >= 0 ? index : NO_ENTRY;
}

function addTriangles(faces: Face[], { source, lists: { positions }, corners, triangles, materials }: Obj): void {
  let first = 0;
  for (const { cornerCount, material, line } of faces) {
    const refuse: Refuse = (cause) => refuseAt(source.name, `line ${line}`)(cause);
    const pointOf = (vertex: number): Vec3 =>
      entryIn(positions, vertex) ??
      refuse(`a face uses vertex ${vertex + 1}, and there are only ${positions.length / 3}`);
    for (const corner of triangulate(corners.positions.slice(first, first + cornerCount).map(pointOf), refuse))
      triangles.push(first + corner);
    while (materials.length * 3 < triangles.length) materials.push(material);
    first += cornerCount;
  }
}

/** Colours run to 1 or to 255. Only the whole file shows which, since "1 1 1" is white in one and black in the other. */
function toShares(colours: number[]): number[] {
  const brightest = colours.some((part) => part > MOST_SHARE) ? 0xff : 1;
  return colours.map((part) => (Number.isNaN(part) ? 1 : clamp(part / brightest, 0, 1)));
}
