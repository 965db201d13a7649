// A body under wet cloth, as a distance field: rounded limbs, with the cloth bridging the gaps between them.
import { placed, toLocal, toWorld, WORLD_FRAME, type Frame, type Placement } from '../../../src/kit/frame';
import { SIDES } from '../../../src/kit/layout';
import { bell, noise } from '../../../src/kit/noise';
import { sin } from '../../../src/math/angle';
import { clamp, lerp, smoothstep } from '../../../src/math/scalar';
import { addScaled, distance, flatLength, type Vec3 } from '../../../src/math/vector';

/** Metres to a surface, and negative inside it. */
export type Field = (point: Vec3) => number;

export type ShroudLimb = [from: Vec3, fromRadius: number, to: Vec3, toRadius: number];

export const limbs = (...list: ShroudLimb[]): ShroudLimb[] => list;
export const paired = (limbsOn: (side: number) => ShroudLimb[]): ShroudLimb[] => SIDES.flatMap(limbsOn);

export interface ShroudPose {
  /** The middle of the skull. Unturned, it looks along +Z. */
  head: Placement;
  flesh: ShroudLimb[];
  /** What else holds the cloth out: a pillow, a chair's back, and the long folds that run from high points. */
  stays: ShroudLimb[];
  /** What it all rests on. */
  support: Field;
  /** Creases run where this keeps one value. In metres. */
  acrossCreases: (point: Vec3) => number;
}

export interface ShroudForm {
  head: Frame;
  skin: Field;
  cloth: Field;
}

/** In the head's own axes. */
const SKULL = limbs(
  [[0, 0.025, -0.015], 0.09, [0, -0.05, 0.02], 0.066],
  [[0, -0.05, 0.02], 0.055, [0, -0.115, 0.062], 0.028],
  [[-0.04, 0.04, 0.062], 0.026, [0.04, 0.04, 0.062], 0.026],
  [[0, 0.025, 0.082], 0.01, [0, -0.022, 0.112], 0.016],
);
export const FACE = { eyeOut: 0.037, eyeUp: 0.01, mouthUp: -0.074, depth: 0.011, reach: 0.1 };
/** How wide a gap the cloth bridges, in metres. */
const BRIDGE = { face: 0.015, flesh: 0.035, stays: 0.04, support: 0.17 };
const CREASE = { perMetre: 7, height: 0.024 };

/** From 0 to 1 in the sockets and the open mouth, for a point in the head's axes. */
export function hollowsOfFace([x, y, z]: Vec3): number {
  if (z < 0) return 0;
  const aside = Math.abs(x) - FACE.eyeOut;
  const eyes = bell(flatLength(aside, 1.15 * (y - FACE.eyeUp + 0.25 * aside)), 0.024);
  return Math.max(eyes, bell(flatLength(1.25 * x, 0.9 * (y - FACE.mouthUp)), 0.026));
}

/** The lesser, rounded where the two are within `reach`. */
function blended(first: number, second: number, reach: number): number {
  const overlap = Math.max(0, reach - Math.abs(first - second));
  return Math.min(first, second) - (overlap * overlap) / (4 * reach);
}

export const fieldOf =
  (list: ShroudLimb[], bridge: number): Field =>
  (point) => {
    let nearest = Infinity;
    // It runs for every texel many times over, so it makes no vectors.
    for (const limb of list) {
      const from = limb[0];
      const to = limb[2];
      const runX = to[0] - from[0];
      const runY = to[1] - from[1];
      const runZ = to[2] - from[2];
      const x = point[0] - from[0];
      const y = point[1] - from[1];
      const z = point[2] - from[2];
      const share = clamp((x * runX + y * runY + z * runZ) / (runX * runX + runY * runY + runZ * runZ), 0, 1);
      const offX = x - runX * share;
      const offY = y - runY * share;
      const offZ = z - runZ * share;
      const fromAxis = Math.sqrt(offX * offX + offY * offY + offZ * offZ);
      nearest = blended(nearest, fromAxis - lerp(limb[1], limb[3], share), bridge);
    }
    return nearest;
  };

export function formOf(pose: ShroudPose): ShroudForm {
  const head = placed(WORLD_FRAME, pose.head);
  const skull = SKULL.map(([from, first, to, last]): ShroudLimb => [
    toWorld(head, from),
    first,
    toWorld(head, to),
    last,
  ]);
  const [face, flesh] = [fieldOf(skull, BRIDGE.face), fieldOf(pose.flesh, BRIDGE.flesh)];
  const stays = fieldOf(pose.stays, BRIDGE.stays / 2);
  const skin: Field = (point) => {
    const toFace = face(point);
    const sunk = toFace < FACE.reach ? FACE.depth * hollowsOfFace(toLocal(head, point)) : 0;
    return blended(toFace + sunk, flesh(point), BRIDGE.flesh);
  };
  const cloth: Field = (point) => {
    const toSkin = skin(point);
    const smooth = blended(blended(toSkin, stays(point), BRIDGE.stays), pose.support(point), BRIDGE.support);
    const phase = pose.acrossCreases(point) * CREASE.perMetre;
    const wander = 3 * (point[0] + point[1] + point[2]);
    const crease = 1 - Math.abs(sin(Math.PI * phase + 5 * noise(phase * 0.6, wander / 2, 7)));
    const slack =
      lerp(0.3, 1, smoothstep(0, 0.03, toSkin - smooth)) * smoothstep(0.1, 0.2, distance(point, head.origin));
    return smooth - CREASE.height * slack * (crease - 0.35);
  };
  return { head, skin, cloth };
}

const RAY = { start: 0.55, steps: 24, nearEnough: 0.001 };

/** The outermost point of the cloth on the line from `centre` along `outward`. */
export function clothToward({ cloth }: ShroudForm, centre: Vec3, outward: Vec3, start = RAY.start): Vec3 {
  let reach = start;
  for (let step = 0; step < RAY.steps && reach > 0; step++) {
    const gap = cloth(addScaled(centre, outward, reach));
    if (gap < RAY.nearEnough) break;
    reach -= gap;
  }
  return addScaled(centre, outward, Math.max(0, reach));
}
