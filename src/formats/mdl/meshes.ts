import { rotate } from '../../math/quaternion';
import { scale, type Vec3 } from '../../math/vector';
import type { BinaryFile } from '../importing/BinaryFile';
import { chooseParts } from '../importing/bodyParts';
import type { ImportBudget } from '../importing/limits';
import type { Corner } from '../importing/MeshBuilder';
import { MDL_PLACEMENT } from '../importing/placement';
import { place } from '../pose';
import type { BonePose, RiggedMesh } from '../rigged';
import { BODY_PART, HEADER, listAt, MESH, MODEL } from './layout';
import type { MdlSkin, SkinOf } from './skins';

const VECTOR_BYTES = 12;
/** A vertex, a normal, and s and t in texels: 16 bits each. */
const CORNER = { bytes: 8, vertex: 0, normal: 2, s: 4, t: 6 };
const VERTICES = { name: 'vertex', count: MODEL.vertexCount, bones: MODEL.vertexBones, values: MODEL.vertices };
const NORMALS = { name: 'normal', count: MODEL.normalCount, bones: MODEL.normalBones, values: MODEL.normals };
const MOST_PARTS = 64;

/** `rest` is each bone's pose in the model's space. */
export function readMeshes(file: BinaryFile, budget: ImportBudget, rest: BonePose[], skinOf: SkinOf): RiggedMesh[] {
  const parts = listAt(file, HEADER.bodyParts, BODY_PART, 'body parts');
  if (parts.length > MOST_PARTS) file.refuseAt(HEADER.bodyParts)(`it has over ${MOST_PARTS} body parts, the limit`);
  const choices = parts.map((part) =>
    listAt(file, part + BODY_PART.modelCount, MODEL, 'models', part + BODY_PART.models).map((model) =>
      file.i32(model + MODEL.meshes) === 0 ? undefined : model,
    ),
  );
  const worn = new Set<MdlSkin>();
  for (const model of chooseParts(choices)) {
    for (const mesh of listAt(file, model + MODEL.meshes, MESH, 'meshes')) {
      const skin = skinOf(file.i32(mesh + MESH.skin), file.refuseAt(mesh + MESH.skin));
      worn.add(skin);
      for (const triangle of trianglesFrom(file, budget, file.i32(mesh + MESH.commands))) {
        skin.builder.add(triangle.map((corner) => readCorner(file, corner, model, rest, skin)));
      }
    }
  }
  return [...worn].flatMap(({ builder }) => builder.build());
}

/** The offsets of each triangle's corners. Strips and fans are stored clockwise, and come out the other way. */
function* trianglesFrom(file: BinaryFile, budget: ImportBudget, start: number): Generator<number[]> {
  for (let at = start; file.i16(at) !== 0;) {
    const [count, isFan] = [Math.abs(file.i16(at)), file.i16(at) < 0];
    const first = file.need(at + 2, count * CORNER.bytes, isFan ? 'a fan' : 'a strip');
    budget.spend('triangles', Math.max(1, count - 2), file.refuseAt(at));
    for (let last = 2; last < count; last++) {
      const corners = isFan ? [0, last, last - 1] : last % 2 ? [last - 2, last - 1, last] : [last - 2, last, last - 1];
      yield corners.map((corner) => first + corner * CORNER.bytes);
    }
    at = first + count * CORNER.bytes;
  }
}

function readCorner(file: BinaryFile, at: number, model: number, rest: BonePose[], { width, height }: MdlSkin): Corner {
  /** Each is in the space of its one bone. */
  const read = (list: typeof VERTICES, indexAt: number): { bone: number; vector: Vec3 } => {
    const [index, count] = [file.u16(indexAt), file.i32(model + list.count)];
    if (index >= count) file.refuseAt(indexAt)(`a corner uses ${list.name} ${index}, of only ${count}`);
    const boneAt = file.i32(model + list.bones) + index;
    const bone = file.u8(boneAt);
    if (bone >= rest.length) file.refuseAt(boneAt)(`a ${list.name} is on bone ${bone}, of only ${rest.length}`);
    return { bone, vector: file.floats(file.i32(model + list.values) + index * VECTOR_BYTES, 3) as Vec3 };
  };
  const [vertex, normal] = [read(VERTICES, at + CORNER.vertex), read(NORMALS, at + CORNER.normal)];
  return {
    position: place(rest[vertex.bone], scale(vertex.vector, MDL_PLACEMENT.metresPerUnit)),
    normal: rotate(rest[normal.bone].rotation, normal.vector),
    uv: [file.i16(at + CORNER.s) / width, file.i16(at + CORNER.t) / height],
    links: [{ bone: vertex.bone, weight: 1 }],
  };
}
