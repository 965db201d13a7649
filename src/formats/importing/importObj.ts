import { clamp } from '../../math/scalar';
import type { Vec3 } from '../../math/vector';
import { fromShown } from '../gamma';
import { checkVertex, indexOf, NO_FACES, readFace, readVertex, statementsOf, type Statement } from '../obj';
import type { RiggedModel } from '../rigged';
import { refuseAt, type Refuse } from './faults';
import type { ImportJob, SourceFile } from './ImportJob';
import { numberOf, readDirection } from './limits';
import { MeshBuilder, type Corner } from './MeshBuilder';
import { openMaterials } from './mtl';
import { stemOf } from './paths';

/** Three numbers for each entry. Colours are sRGB. */
type Lists = Record<'positions' | 'colours' | 'uvs' | 'normals', number[]>;

interface Face {
  corners: { position: number; uv?: number; normal?: number }[];
  refuse: Refuse;
}

interface Obj {
  lists: Lists;
  libraries: string[];
  /** By material. */
  faces: Map<string, Face[]>;
}

const WHITE: Vec3 = [1, 1, 1];
const NONE: Vec3 = [0, 0, 0];
/** No colour from 0 to 1 passes this, however it was rounded. */
const MOST_SHARE = 1.5;

/** An OBJ has no units or axes of its own, so its numbers are kept: metres, Y up. */
export async function importObj(job: ImportJob, file: SourceFile): Promise<RiggedModel> {
  const { lists, libraries, faces } = parseObj(job, job.open(file));
  if (faces.size === 0) refuseAt(file.name)(NO_FACES);
  const materialOf = await openMaterials(job, file.name, libraries);
  const meshes: RiggedModel['meshes'] = [];
  for (const [name, group] of faces) {
    job.budget.spend('materials', 1, group[0].refuse);
    const builder = new MeshBuilder(await materialOf(name));
    const anyHas = (field: 'uv' | 'normal'): boolean =>
      group.some(({ corners }) => corners.some((corner) => corner[field] !== undefined));
    const has = { uv: anyHas('uv'), normal: anyHas('normal') };
    for (const face of group) {
      const corners = cornersOf(face, lists, has);
      for (let last = 2; last < corners.length; last++) builder.add([corners[0], corners[last - 1], corners[last]]);
    }
    meshes.push(...builder.build());
  }
  for (const mesh of meshes) {
    // glTF demands UVs of any mesh with a texture.
    if (mesh.material.image) mesh.uvs ??= new Float32Array((mesh.positions.length / 3) * 2);
  }
  return { name: stemOf(file.name), bones: [], meshes, clips: [] };
}

function parseObj({ budget }: ImportJob, { name, bytes }: SourceFile): Obj {
  const obj: Obj = { lists: { positions: [], colours: [], uvs: [], normals: [] }, libraries: [], faces: new Map() };
  const { lists, libraries, faces } = obj;
  let material = '';
  for (const statement of statementsOf(name, bytes)) {
    const { keyword, words, refuse } = statement;
    const readVector = (): number[] => [0, 1, 2].map((at) => readDirection(words.at(at) ?? '0', refuse));
    if (keyword === 'v') addVertex(statement, lists);
    else if (keyword === 'vt') lists.uvs.push(...readVector());
    else if (keyword === 'vn') lists.normals.push(...readVector());
    else if (keyword === 'usemtl') material = words.join(' ');
    else if (keyword === 'mtllib') libraries.push(words.join(' '));
    else if (keyword === 'f') {
      const corners = readFace(words, lists.positions.length / 3, refuse).map((position, at) => {
        const [, uv = '', normal = ''] = words[at].split('/');
        return { position, uv: indexOf(uv, lists.uvs.length / 3), normal: indexOf(normal, lists.normals.length / 3) };
      });
      budget.spend('triangles', corners.length - 2, refuse);
      if (!faces.has(material)) faces.set(material, []);
      faces.get(material)?.push({ corners, refuse });
    }
  }
  lists.colours = toShares(lists.colours);
  return obj;
}

/** Scanners add a colour to each. One that has none is marked NaN. */
function addVertex({ words, refuse }: Statement, { positions, colours }: Lists): void {
  const colour = words.slice(3, 6).map(numberOf);
  if (colour.length === 3 && colour.every(Number.isFinite)) {
    while (colours.length < positions.length) colours.push(NaN);
    colours.push(...colour);
  }
  positions.push(...readVertex(words, refuse));
}

/** Colours run to 1 or to 255. Only the whole file shows which, since "1 1 1" is white in one and black in the other. */
function toShares(colours: number[]): number[] {
  const brightest = colours.some((part) => part > MOST_SHARE) ? 0xff : 1;
  return colours.map((part) => (Number.isNaN(part) ? 1 : clamp(part / brightest, 0, 1)));
}

function cornersOf({ corners, refuse }: Face, lists: Lists, has: { uv: boolean; normal: boolean }): Corner[] {
  const entry = (list: number[], index: number | undefined, otherwise: Vec3): Vec3 =>
    index !== undefined && index * 3 < list.length ? (list.slice(index * 3, index * 3 + 3) as Vec3) : otherwise;
  return corners.map(({ position, uv, normal }) => {
    checkVertex(position, lists.positions.length / 3, refuse);
    const [u, v] = entry(lists.uvs, uv, NONE);
    const colour = entry(lists.colours, position, WHITE).map(fromShown) as Vec3;
    return {
      position: entry(lists.positions, position, NONE),
      normal: has.normal ? entry(lists.normals, normal, NONE) : undefined,
      uv: has.uv ? [u, 1 - v] : undefined,
      colour: lists.colours.length > 0 ? colour : undefined,
    };
  });
}
