import type { Vec3 } from '../../math/vector';
import { fromShown } from '../gamma';
import { refuseAt } from '../importing/faults';
import type { ImportJob } from '../importing/ImportJob';
import { MeshBuilder, type Corner } from '../importing/MeshBuilder';
import { stemOf } from '../importing/paths';
import type { RiggedModel } from '../rigged';
import { openMaterials } from './mtl';
import { entryIn, NO_ENTRY, type Obj } from './readObj';

const WHITE: Vec3 = [1, 1, 1];
const NONE: Vec3 = [0, 0, 0];

/** An OBJ has no units or axes of its own, so its numbers are kept: metres, Y up. */
export async function importObj(job: ImportJob, obj: Obj): Promise<RiggedModel> {
  const { name: file } = job.open(obj.source);
  if (obj.faultInLooks) throw obj.faultInLooks;
  job.budget.spend('triangles', obj.triangles.length / 3, refuseAt(file));
  const groups = cornersByMaterial(obj);
  job.budget.spend('materials', groups.size, refuseAt(file));
  const materialOf = await openMaterials(job, file, obj.libraries);
  const meshes: RiggedModel['meshes'] = [];
  for (const [name, corners] of groups) {
    const builder = new MeshBuilder(await materialOf(name));
    const anyHas = (entries: number[]): boolean => corners.some((corner) => entries[corner] !== NO_ENTRY);
    const has = { uv: anyHas(obj.corners.uvs), normal: anyHas(obj.corners.normals) };
    for (let at = 0; at < corners.length; at += 3)
      builder.add(corners.slice(at, at + 3).map((corner) => cornerOf(obj, corner, has)));
    meshes.push(...builder.build());
  }
  for (const mesh of meshes) {
    // glTF demands UVs of any mesh with a texture.
    if (mesh.material.image) mesh.uvs ??= new Float32Array((mesh.positions.length / 3) * 2);
  }
  return { name: stemOf(file), bones: [], meshes, clips: [] };
}

/** Three for each triangle. */
function cornersByMaterial({ triangles, materials }: Obj): Map<string, number[]> {
  const groups = new Map<string, number[]>();
  materials.forEach((material, triangle) => {
    const group = groups.get(material) ?? [];
    group.push(...triangles.slice(triangle * 3, triangle * 3 + 3));
    groups.set(material, group);
  });
  return groups;
}

function cornerOf({ lists, corners }: Obj, corner: number, has: { uv: boolean; normal: boolean }): Corner {
  const vertex = corners.positions[corner];
  const [u, v] = entryIn(lists.uvs, corners.uvs[corner]) ?? NONE;
  return {
    position: entryIn(lists.positions, vertex) ?? NONE,
    normal: has.normal ? (entryIn(lists.normals, corners.normals[corner]) ?? NONE) : undefined,
    uv: has.uv ? [u, 1 - v] : undefined,
    colour: lists.colours.length > 0 ? ((entryIn(lists.colours, vertex) ?? WHITE).map(fromShown) as Vec3) : undefined,
  };
}
