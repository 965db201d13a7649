import type { Accessor, Document, Primitive } from '@gltf-transform/core';
import { length, scale, UP, type Vec3 } from '../../math/vector';
import { BONES_PER_VERTEX, type RiggedMesh } from '../rigged';
import { addAccessor, addIndices, addShares, MOST_IN_SHORT, packLengths } from './accessors';

const MOST_IN_BYTE = 0xff;
const MOST_IN_SIGNED_BYTE = 0x7f;

export function addPrimitive(document: Document, mesh: RiggedMesh, isCompact: boolean): Primitive {
  const { positions, normals, uvs, colours, skin, indices } = mesh;
  const primitive = document
    .createPrimitive()
    .setIndices(addIndices(document, indices, positions.length / 3))
    .setAttribute('POSITION', addAccessor(document, 'VEC3', packLengths(positions, isCompact)));
  if (normals) primitive.setAttribute('NORMAL', addNormals(document, normals, isCompact));
  if (uvs) primitive.setAttribute('TEXCOORD_0', addShares(document, 'VEC2', uvs));
  if (colours) primitive.setAttribute('COLOR_0', addShares(document, 'VEC3', colours));
  if (skin) {
    const weights = packWeights(skin.weights, isCompact);
    // A bone with no weight must be written as bone 0.
    const bones = Uint16Array.from(skin.bones, (bone, at) => (weights[at] > 0 ? bone : 0));
    const joints = bones.every((bone) => bone <= MOST_IN_BYTE) ? Uint8Array.from(bones) : bones;
    primitive.setAttribute('JOINTS_0', addAccessor(document, 'VEC4', joints));
    primitive.setAttribute('WEIGHTS_0', addAccessor(document, 'VEC4', weights).setNormalized(true));
  }
  return primitive;
}

function addNormals(document: Document, normals: ArrayLike<number>, isCompact: boolean): Accessor {
  const units = new Float32Array(normals.length);
  for (let at = 0; at < normals.length; at += 3) {
    const normal: Vec3 = [normals[at], normals[at + 1], normals[at + 2]];
    const size = length(normal);
    // glTF demands a direction even of a vertex that has none.
    units.set(size > 1e-12 ? scale(normal, 1 / size) : UP, at);
  }
  if (!isCompact) return addAccessor(document, 'VEC3', units);
  const bytes = Int8Array.from(units, (part) => Math.round(part * MOST_IN_SIGNED_BYTE));
  return addAccessor(document, 'VEC3', bytes).setNormalized(true);
}

/** Each vertex's weights sum to exactly the type's highest value: rounding their running total sees to that. */
function packWeights(
  weights: ArrayLike<number>,
  isCompact: boolean,
): Uint8Array<ArrayBuffer> | Uint16Array<ArrayBuffer> {
  const whole = isCompact ? MOST_IN_BYTE : MOST_IN_SHORT;
  const packed = isCompact ? new Uint8Array(weights.length) : new Uint16Array(weights.length);
  for (let first = 0; first < weights.length; first += BONES_PER_VERTEX) {
    const end = first + BONES_PER_VERTEX;
    let total = 0;
    for (let at = first; at < end; at++) total += weights[at];
    if (!(total > 0)) throw new RangeError(`Vertex ${first / BONES_PER_VERTEX} has no weight on any bone.`);
    for (let at = first, sum = 0, given = 0; at < end; at++) {
      sum += weights[at];
      packed[at] = Math.round((sum / total) * whole) - given;
      given += packed[at];
    }
  }
  return packed;
}
