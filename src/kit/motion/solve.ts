// From a posture to bones: the trunk is bent, and each limb reaches its target by two-bone IK.
import { compose, invert } from '../../formats/pose';
import type { BonePose } from '../../formats/rigged';
import { radians } from '../../math/angle';
import { multiply, rotate, type Quaternion } from '../../math/quaternion';
import { clamp, smoothstep } from '../../math/scalar';
import { add, addScaled, cross, dot, length, mix, normalise, scale, subtract, type Vec3 } from '../../math/vector';
import { BLINK } from './face';
import type { KeyPosture } from './posture';
import { aboutDegrees, between, pointing, relativeTo, turnOf } from './rotation';
import { BOTH_SIDES, fistOf, OUTWARD, type BoneName, type BodySide, type RestSkeleton } from './skeleton';

/** Each bone relative to its parent. */
export type Bones = Record<BoneName, BonePose>;

const [ACROSS, AHEAD]: Vec3[] = [
  [1, 0, 0],
  [0, 0, 1],
];
/** Degrees. */
const [FIST, SHRUG, MOST_TOE_BEND] = [88, 16, 60];
const KNEE_RADIUS = 0.055;
/** Over this last share of its length a limb straightens ever more slowly, so that it never snaps. */
const SOFT_REACH = 0.008;

/** The ankle, in the root's space. */
export function ankleOf({ heights, lengths }: RestSkeleton, posture: KeyPosture, side: BodySide): BonePose {
  const [pitch, yaw] = posture[`ankle${side}`];
  const pivot = pitch > 0 ? lengths.ball : -lengths.heel;
  const rotation = turnOf([pitch, yaw, 0]);
  const onFloor = add(posture[`foot${side}`], rotate(turnOf([0, yaw, 0]), [0, 0, pivot]));
  return { translation: add(onFloor, rotate(rotation, [0, heights.ankle, -pivot])), rotation };
}

/** Where a knee or an elbow lies, from the limb's top. It juts toward `pole`. Also gives where the limb ends. */
function bend(reach: Vec3, upper: number, lower: number, pole: Vec3): [joint: Vec3, end: Vec3] {
  const [soft, firm] = [(upper + lower) * SOFT_REACH, (upper + lower) * (1 - SOFT_REACH)];
  const wanted = Math.max(length(reach), Math.abs(upper - lower) + 0.04);
  const span = wanted <= firm ? wanted : firm + soft * 0.9 * Math.tanh((wanted - firm) / (soft * 0.9));
  const along = normalise(reach);
  const toJoint = (upper * upper - lower * lower + span * span) / (2 * span);
  const aside = normalise(addScaled(pole, along, -dot(pole, along)));
  return [addScaled(scale(along, toJoint), aside, Math.sqrt(upper * upper - toJoint * toJoint)), scale(along, span)];
}

export function solve(skeleton: RestSkeleton, posture: KeyPosture): Bones {
  const bones = { ...skeleton.rest };
  const turn = (name: BoneName, rotation: Quaternion): void => void (bones[name] = { ...bones[name], rotation });
  const [x, heading, z] = posture.travel;
  const [jaw, blink] = posture.face;

  bones.root = { translation: [x, 0, z], rotation: turnOf([0, heading, 0]) };
  bones.hips = { translation: posture.hips, rotation: turnOf(posture.pelvis) };
  turn('spine', turnOf(scale(posture.spine, 0.5)));
  turn('chest', bones.spine.rotation);
  turn('neck', turnOf(addScaled(posture.neck, posture.head, 0.35)));
  turn('head', turnOf(scale(posture.head, 0.65)));
  turn('jaw', aboutDegrees(ACROSS, jaw));
  turn('lids', aboutDegrees(ACROSS, blink * BLINK));
  if (skeleton.expressive) for (const side of BOTH_SIDES) turn(`eye${side}`, turnOf(posture.gaze));

  const chest = compose(compose(bones.hips, bones.spine), bones.chest);
  for (const side of BOTH_SIDES) {
    const [thigh, shin, foot, toe] = solveLeg(skeleton, posture, side, bones.hips);
    turn(`thigh${side}`, thigh);
    turn(`shin${side}`, shin);
    turn(`foot${side}`, foot);
    turn(`toe${side}`, toe);

    const [placed, fist] = posture[`hold${side}`];
    const free = freeArm(posture, side);
    const reaching = placed > 0 ? placedArm(skeleton, posture, side, chest) : free;
    (['collar', 'upperArm', 'forearm', 'hand'] as const).forEach((bone, index) =>
      turn(`${bone}${side}`, between(free[index], reaching[index], placed)),
    );
    turn(`fingers${side}`, aboutDegrees(AHEAD, -OUTWARD[side] * fist * FIST));
  }
  return bones;
}

function solveLeg(skeleton: RestSkeleton, posture: KeyPosture, side: BodySide, hips: BonePose): Quaternion[] {
  const { heights } = skeleton;
  const [pitch, yaw, kneeOut] = posture[`ankle${side}`];
  const hip = compose(hips, skeleton.rest[`thigh${side}`]).translation;
  const ankle = ankleOf(skeleton, posture, side);
  const reach = subtract(ankle.translation, hip);
  const axis = mix(rotate(hips.rotation, ACROSS), rotate(turnOf([0, yaw, 0]), ACROSS), 0.6);
  const swivelled = (degrees: number): [Vec3, Vec3] => {
    const pole = rotate(aboutDegrees(normalise(reach), -OUTWARD[side] * degrees), cross(reach, axis));
    return bend(reach, heights.hip - heights.knee, heights.knee - heights.ankle, pole);
  };

  // A knee that would sink into the floor splays instead.
  let splay = kneeOut;
  while (splay < 90 && hip[1] + swivelled(splay)[0][1] < KNEE_RADIUS) splay += 0.5;
  const [knee, end] = swivelled(splay);
  const hinge = cross(knee, end);
  const [thigh, shin] = [pointing(knee, hinge), pointing(subtract(end, knee), hinge)];
  const isOnBall = smoothstep(0.35, 0, posture[`foot${side}`][1]) * smoothstep(135, 85, pitch);
  const toe = aboutDegrees(ACROSS, -clamp(pitch, 0, MOST_TOE_BEND) * isOnBall);
  return [relativeTo(hips.rotation, thigh), relativeTo(thigh, shin), relativeTo(shin, ankle.rotation), toe];
}

/** The collarbone follows the arm part of the way, up and forward. `direction` is the arm's, in the chest's axes. */
function collarFor(posture: KeyPosture, side: BodySide, [, y, z]: Vec3): Quaternion {
  const lift = 14 * smoothstep(-0.7, 0.8, y) + SHRUG * posture.face[2];
  return turnOf([0, -OUTWARD[side] * 16 * z, OUTWARD[side] * lift]);
}

function freeArm(posture: KeyPosture, side: BodySide): Quaternion[] {
  const [forward, out, elbow] = posture[`arm${side}`];
  const [twist, droop, armTwist] = posture[`wrist${side}`];
  const sign = OUTWARD[side];
  const arm = multiply(turnOf([-forward, 0, sign * out]), turnOf([0, -sign * armTwist, 0]));
  const collar = collarFor(posture, side, rotate(arm, [0, -1, 0]));
  return [collar, relativeTo(collar, arm), aboutDegrees(ACROSS, -elbow), turnOf([0, -sign * twist, -sign * droop])];
}

function placedArm(skeleton: RestSkeleton, posture: KeyPosture, side: BodySide, chest: BonePose): Quaternion[] {
  const { rest, lengths } = skeleton;
  const hand = multiply(turnOf(posture[`palm${side}`]), aboutDegrees(ACROSS, -90));
  const wrist = subtract(posture[`hand${side}`], rotate(hand, fistOf(skeleton, side)));
  const collarAt = (rotation: Quaternion): BonePose => compose(chest, { ...rest[`collar${side}`], rotation });
  const reachFrom = (collar: BonePose): Vec3 => subtract(wrist, compose(collar, rest[`upperArm${side}`]).translation);

  const roughly = normalise(reachFrom(collarAt(rest[`collar${side}`].rotation)));
  const collarTurn = collarFor(posture, side, rotate(invert(chest).rotation, roughly));
  const collar = collarAt(collarTurn);
  const reach = reachFrom(collar);
  const [, , elbowOut] = posture[`hold${side}`];
  const across = rotate(chest.rotation, ACROSS);
  // An arm that crosses the chest has no "under" to speak of, so the elbow also leans down the body.
  const under = addScaled(cross(across, normalise(reach)), rotate(chest.rotation, [0, -1, -0.3]), 0.35);
  const pole = addScaled(normalise(under), across, OUTWARD[side] * Math.tan(radians(elbowOut)));
  const [elbow, end] = bend(reach, lengths.upperArm, lengths.forearm, pole);
  const hinge = cross(end, elbow);
  const [upper, fore] = [pointing(elbow, hinge), pointing(subtract(end, elbow), hinge)];
  return [collarTurn, relativeTo(collar.rotation, upper), relativeTo(upper, fore), relativeTo(fore, hand)];
}
