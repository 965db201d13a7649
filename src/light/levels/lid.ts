// A thing that opens: two bones, and the clip "open".
import { BONES_PER_VERTEX, NO_PARENT, packPoses, type BonePose, type RiggedModel } from '../../formats/rigged';
import { range } from '../../kit/curves';
import type { Patch } from '../../kit/patch';
import type { Lid } from '../../kit/thing';
import { radians } from '../../math/angle';
import { about, UNTURNED } from '../../math/quaternion';
import { smoothstep } from '../../math/scalar';
import { raised } from '../../math/vector';
import type { Image } from './model';
import type { Part } from './patchParts';

const [FPS, FRAMES] = [30, 28];
/** Metres: too far to shade anything. */
const LIFTED = 50;
const BODY: BonePose = { translation: [0, 0, 0], rotation: UNTURNED };

/** To be traced so, or the inside would be painted black. */
export const withLidOff = (patches: Patch[], { hinge }: Lid): Patch[] =>
  patches.map((patch) => ({
    ...patch,
    points: patch.points.map((point) => (point[1] > hinge[1] ? raised(point, LIFTED) : point)),
  }));

/** The catch lets it jump a little, and then it is lifted. */
const shareOpen = (time: number): number => 0.1 * smoothstep(0, 0.08, time) + 0.9 * smoothstep(0.25, 1, time);

export function liddedModel(name: string, { parts, colour }: { parts: Part[]; colour: Image }, lid: Lid): RiggedModel {
  const lidAt = (share: number): BonePose => ({
    translation: lid.hinge,
    rotation: about([1, 0, 0], -radians(lid.degrees) * share),
  });
  const channels = colour.channels;
  const pixels = Uint8Array.from({ length: colour.width * colour.height * 4 }, (_, at) =>
    at % 4 < channels ? colour.bytes[(at >> 2) * channels + (at % 4)] : 255,
  );
  const image = { width: colour.width, height: colour.height, pixels };
  const meshes = parts.map(({ positions, normals, colourUvs: uvs, indices, blend, twoSided }) => {
    const heights = range(positions.length / 3).map((vertex) => positions[vertex * 3 + 1]);
    const only = (value: number): number[] => range(BONES_PER_VERTEX).map((slot) => (slot === 0 ? value : 0));
    const skin = {
      bones: heights.flatMap((height) => only(Number(height > lid.hinge[1]))),
      weights: heights.flatMap(() => only(1)),
    };
    return { material: { name, image, blend, twoSided }, positions, normals, uvs, indices, skin };
  });
  const poses = packPoses(range(FRAMES).map((frame) => [BODY, lidAt(shareOpen(frame / (FRAMES - 1)))]));
  return {
    name,
    bones: [
      { name: 'body', parent: NO_PARENT, rest: BODY },
      { name: 'lid', parent: 0, rest: lidAt(0) },
    ],
    meshes,
    clips: [{ name: 'open', fps: FPS, loop: false, events: [], poses }],
  };
}
