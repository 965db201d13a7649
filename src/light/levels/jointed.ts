// A thing with moving parts: its painted parts, skinned to the bones of its recipe.
import { BONES_PER_VERTEX, NO_PARENT, packPoses, type BonePose, type RiggedModel } from '../../formats/rigged';
import { range } from '../../kit/curves';
import type { Patch } from '../../kit/patch';
import type { Joints } from '../../kit/thing';
import { UNTURNED } from '../../math/quaternion';
import { add, subtract, type Vec3 } from '../../math/vector';
import type { Image } from './model';
import type { Part } from './patchParts';

const FPS = 30;
const STILL: BonePose = { translation: [0, 0, 0], rotation: UNTURNED };

/** Plain data that changes when the joints do. */
export const samplesOf = ({ clip, bones }: Joints, patches: readonly Patch[]): object => ({
  clip,
  bones: bones.map(({ weightAt, turnAt, shiftAt, ...bone }) => ({
    ...bone,
    weights: patches.flatMap(({ points }) => points.map(weightAt)),
    poses: range(FPS + 1).map((step) => [turnAt?.(step / FPS), shiftAt?.(step / FPS)]),
  })),
});

export function jointedModel(
  name: string,
  { parts, colour }: { parts: Part[]; colour: Image },
  joints: Joints,
): RiggedModel {
  const { bones, clip } = joints;
  const { channels } = colour;
  const pixels = Uint8Array.from({ length: colour.width * colour.height * 4 }, (_, at) =>
    at % 4 < channels ? colour.bytes[(at >> 2) * channels + (at % 4)] : 255,
  );
  const image = { width: colour.width, height: colour.height, pixels };
  const meshes = parts.map(({ positions, normals, colourUvs: uvs, indices, blend, twoSided }) => {
    const weights = range(positions.length / 3).flatMap((vertex) => {
      const point: Vec3 = [positions[vertex * 3], positions[vertex * 3 + 1], positions[vertex * 3 + 2]];
      const shares = bones.map(({ weightAt }) => weightAt(point));
      const all = [Math.max(0, 1 - shares.reduce((sum, share) => sum + share)), ...shares];
      return range(BONES_PER_VERTEX).map((slot) => all.at(slot) ?? 0);
    });
    const skin = { bones: weights.map((weight, at) => (weight > 0 ? at % BONES_PER_VERTEX : 0)), weights };
    return { material: { name, image, blend, twoSided }, positions, normals, uvs, indices, skin };
  });
  const rests = bones.map(({ pivot, parent }) =>
    subtract(pivot, bones.find((each) => each.name === parent)?.pivot ?? [0, 0, 0]),
  );
  const poseAt = (time: number): BonePose[] =>
    bones.map(({ turnAt, shiftAt }, bone) => ({
      translation: add(rests[bone], shiftAt?.(time) ?? [0, 0, 0]),
      rotation: turnAt?.(time) ?? UNTURNED,
    }));
  const steps = Math.round(clip.seconds * FPS);
  const poses = packPoses(range(steps + 1).map((frame) => [STILL, ...poseAt(frame / steps)]));
  return {
    name,
    bones: [
      { name: 'body', parent: NO_PARENT, rest: STILL },
      ...bones.map((bone, index) => ({
        name: bone.name,
        parent: 1 + bones.findIndex((each) => each.name === bone.parent),
        rest: { translation: rests[index], rotation: UNTURNED },
      })),
    ],
    meshes,
    clips: [{ name: clip.name, fps: FPS, loop: clip.loops ?? false, events: [], poses }],
  };
}
