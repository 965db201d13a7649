// How each part of a body follows its bones.
import { invert, place } from '../../formats/pose';
import { smoothstep } from '../../math/scalar';
import { flatLength, type Vec3 } from '../../math/vector';
import type { BoneName, BodySide, RestSkeleton } from '../motion/skeleton';
import type { Skinning, Weights } from './FigureBuilder';

export function blend(from: Weights, to: Weights, share: number): Weights {
  const names = Object.keys({ ...from, ...to }) as BoneName[];
  return Object.fromEntries(names.map((name) => [name, (from[name] ?? 0) * (1 - share) + (to[name] ?? 0) * share]));
}

/** Hands a point on from bone to bone as its height falls past each joint. `blur` is half the joint's width. */
export function chain(height: number, top: Weights, ...joints: [bone: BoneName, at: number, blur: number][]): Weights {
  return joints.reduce(
    (above, [bone, at, blur]) => blend(above, { [bone]: 1 }, smoothstep(at + blur, at - blur, height)),
    top,
  );
}

const sideOf = ([x]: Vec3): BodySide => (x > 0 ? 'L' : 'R');
const inArm = ({ bound }: RestSkeleton, side: BodySide, point: Vec3): Vec3 =>
  place(invert(bound[`upperArm${side}`]), point);

function spineWeights({ heights, halfWidths }: RestSkeleton, point: Vec3): Weights {
  const [x, y] = point;
  const back = chain(y, { chest: 1 }, ['spine', heights.chest - 0.02, 0.09], ['hips', heights.waist - 0.02, 0.08]);
  const outward = smoothstep(0.02, halfWidths.shoulder * 0.8, Math.abs(x));
  return blend(
    back,
    { [`collar${sideOf(point)}`]: 1 },
    outward * smoothstep(heights.shoulder - 0.2, heights.shoulder - 0.04, y),
  );
}

/** The back of the shoulder stays with the shoulder blade, or it would jut as the arm swings forward. */
const armShare = ([, y, z]: Vec3): number => smoothstep(0.06, -0.08, y + 0.9 * Math.max(0, -z));

/** Where it meets the arm it has the arm's own weights, so the shoulder bends as one surface. A skirt follows the thighs. */
export const trunkSkin =
  (skeleton: RestSkeleton): Skinning =>
  (point) => {
    const { heights } = skeleton;
    const [x, y, z] = point;
    const side = sideOf(point);
    const fromShoulder = inArm(skeleton, side, point);
    const onArm = armShare(fromShoulder) * smoothstep(0.13, 0.05, flatLength(fromShoulder[0], fromShoulder[2]));
    const upper = blend(spineWeights(skeleton, point), { [`upperArm${side}`]: 1 }, onArm);

    const isBehind = smoothstep(0.02, -0.12, z);
    const parting = 0.05 + 0.1 * isBehind;
    const thighs = blend({ thighR: 1 }, { thighL: 1 }, smoothstep(-parting, parting, x));
    const hasHem = skeleton.loose.some(({ name, parent }) => name === 'hem' && parent === 'hips');
    const skirt = hasHem ? blend(thighs, { hem: 1 }, 0.55 * isBehind) : thighs;
    return blend(upper, skirt, smoothstep(heights.hip + 0.07, heights.hip - 0.15 - 0.08 * isBehind, y));
  };

export const neckSkin =
  (skeleton: RestSkeleton): Skinning =>
  ([, y]) => {
    const { eye, neck } = skeleton.heights;
    return chain(y, { head: 1 }, ['neck', eye - 0.085, 0.035], ['chest', neck, 0.035]);
  };

/** A sleeve stops at the forearm, so that the hand turns inside it. A bare arm runs on into the hand. */
export const armSkin =
  (skeleton: RestSkeleton, side: BodySide, reaches: 'forearm' | 'hand' | 'fingers'): Skinning =>
  (point) => {
    const { upperArm, forearm, palm } = skeleton.lengths;
    const fromShoulder = inArm(skeleton, side, point);
    const [, y] = fromShoulder;
    const shoulder = blend(spineWeights(skeleton, point), { [`upperArm${side}`]: 1 }, armShare(fromShoulder));
    const arm = chain(y, shoulder, [`forearm${side}`, -upperArm, 0.045]);
    if (reaches === 'forearm') return arm;
    const wrist = -upperArm - forearm;
    const hand = chain(y, arm, [`hand${side}`, wrist + 0.015, 0.035]);
    return reaches === 'hand' ? hand : chain(y, hand, [`fingers${side}`, wrist - palm, 0.012]);
  };

export const legSkin =
  ({ heights, lengths }: RestSkeleton, side: BodySide): Skinning =>
  ([, y, z]) => {
    const leg = chain(
      y,
      { hips: 1 },
      [`thigh${side}`, heights.hip, 0.07],
      [`shin${side}`, heights.knee, 0.055],
      [`foot${side}`, heights.ankle + 0.035, 0.035],
    );
    return blend(
      leg,
      { [`toe${side}`]: 1 },
      y < heights.ankle ? smoothstep(lengths.ball - 0.025, lengths.ball + 0.015, z) : 0,
    );
  };
