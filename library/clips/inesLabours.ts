// Where Ines puts her whole weight into something: a wheel, a lever, a ladder, a car.
import { keyed, step, swaying, unhurried, type PostureKey } from '../../src/kit/motion/keys';
import {
  onBothSides,
  wave,
  type KeyPosture,
  type PostureChanges,
  type PostureMotion,
} from '../../src/kit/motion/posture';
import { OUTWARD, type BodySide, type RestSkeleton } from '../../src/kit/motion/skeleton';
import { add, mix, type Vec3 } from '../../src/math/vector';
import { atEase } from './inesGaits';
import { HANGING } from './inesGestures';

export function inesLabours(skeleton: RestSkeleton): Record<string, PostureMotion> {
  const ease = atEase(skeleton);
  return unhurried({
    crank: crank(ease),
    'pull-lever': pullLever(ease),
    climb: climb(ease),
    'enter-car': enterCar(ease),
  });
}

const WHEEL = { axle: [0, 1, 0.46] as Vec3, radius: 0.2, seconds: 1.6 };

/** One turn from the top, clockwise as she sees it. Her body goes round ahead of her hands, and drags them after it. */
function crank(ease: KeyPosture): PostureMotion {
  const braced: KeyPosture = {
    ...ease,
    hips: [0, 0.875, -0.05],
    pelvis: [13, 0, 0],
    spine: [11, 0, 0],
    head: [2, 0, 0],
    face: [2, 0.2, 0.3],
    ...onBothSides((out) => ({ ankle: [0, out * 14, 0], hold: [1, 1, 32], palm: [12, -out * 6, out * 62] })),
    footL: [0.16, 0, 0.1],
    footR: [-0.18, 0, -0.16],
    handR: WHEEL.axle,
    handL: add(WHEEL.axle, [0.11, 0, 0]),
  };
  const turning = swaying(braced, WHEEL.seconds, (phase) => {
    const [up, right] = [wave(phase), wave(phase, 0.25)];
    const hand: Vec3 = [-WHEEL.radius * right, WHEEL.radius * up, 0];
    return {
      hips: [-0.045 * wave(phase, 0.17), 0.035 * wave(phase, -0.06), 0.02 * wave(phase, 0.05)],
      pelvis: [-6 * wave(phase, -0.04), -5 * wave(phase, 0.2), 0],
      spine: [-9 * up, -11 * wave(phase, 0.23), 7 * wave(phase, 0.2)],
      head: [9 * wave(phase, 0.06), 10 * wave(phase, 0.27), -5 * right],
      face: [2 * wave(phase, 0.7), 0.2 * wave(phase, 0.7), 0.3 * wave(phase, 0.85)],
      ...onBothSides(() => ({ hand, palm: [-22 * up, -14 * right, 0] })),
    };
  });
  const events = [
    { time: 0, name: 'grip' },
    { time: WHEEL.seconds, name: 'release' },
  ];
  return { ...turning, events };
}

/** It sticks. She rises, hangs her weight on it, and is jarred as it goes home. */
function pullLever(ease: KeyPosture): PostureMotion {
  const start = { ...ease, ...HANGING };
  const [up, down]: Vec3[] = [
    [-0.14, 1.45, 0.5],
    [-0.14, 1.02, 0.44],
  ];
  return keyed(
    start,
    [
      [0.15, { holdR: [1, 0.5, 25], handR: [-0.22, 0.87, 0.13], head: [-4, -10, 0] }],
      [0.36, { handR: [-0.2, 1.22, 0.34], holdR: [1, 0, 25] }],
      [0.55, { handR: up, palmR: [-48, 8, -72], holdR: [1, 0.2, 14], spine: [1, 14, -4], head: [-2, -18, 0] }],
      [0.7, { handR: up, holdR: [1, 1, 12], hips: [0.01, 0.935, 0.035], pelvis: [2, 2, 1], face: [0, 0, 0.6] }],
      [0.72, { ankleR: [16, -17, 0], armL: [6, 14, 24] }],
      [0.98, { handR: [-0.14, 1.41, 0.47], hips: [0.005, 0.875, -0.06], spine: [4, 12, -5], face: [3, 0.7, 0.5] }],
      [1, { ankleR: ease.ankleR, palmR: [-44, 8, -72], armL: [14, 26, 50], holdL: [0, 0.9, 25] }],
      [1.12, { handR: [-0.14, 1.24, 0.41], head: [0, -12, 0] }],
      [1.25, { handR: down, palmR: [8, 8, -80] }],
      [1.3, { hips: [0, 0.83, -0.08], pelvis: [14, -8, 0], spine: [17, -2, 3], face: [6, 0.4, 0] }],
      [1.38, { head: [2, 2, 0], armL: [-16, 22, 40] }],
      [1.5, { handR: down, holdR: [1, 1, 25], hips: [0.005, 0.865, -0.05], spine: [11, 2, 0] }],
      [1.62, { holdR: [1, 0.2, 25], handR: [-0.16, 1.03, 0.39], face: [2, 0, 0.1] }],
      [1.8, { head: [-4, 0, 0] }],
      [2, { ...HANGING, holdR: [0.7, 0.7, 25] }],
      [2.2, start],
    ],
    { grip: [0.6], thud: [1.25], release: [1.5] },
  );
}

const LADDER = { ahead: 0.38, rung: 0.3 };

/** Three rungs up. A hand goes ahead of each foot, and the hips rise only once that foot has its rung. */
function climb(ease: KeyPosture): PostureMotion {
  const hold = (side: BodySide, rung: number): Vec3 => [OUTWARD[side] * 0.15, rung * LADDER.rung, LADDER.ahead];
  const tread = (side: BodySide, rung: number): Vec3 =>
    rung === 0 ? ease[`foot${side}`] : [OUTWARD[side] * 0.11, rung * LADDER.rung, LADDER.ahead - 0.12];
  // A limb is drawn back to pass the rung between.
  const move = (limb: string, from: Vec3, to: Vec3, start: number, end: number): PostureKey[] => [
    [start, { [limb]: from }],
    [start + 0.25 * (end - start), { [limb]: add(mix(from, to, 0.16), [0, 0, -0.08]) }],
    [start + 0.72 * (end - start), { [limb]: add(mix(from, to, 0.95), [0, 0.02, -0.08]) }],
    [end, { [limb]: to }],
  ];
  const reach = (side: BodySide, from: number, start: number): PostureKey[] => [
    ...move(`hand${side}`, hold(side, from), hold(side, from + 2), start, start + 0.55),
    ...[1, 0.1, 1].map((fist, at): PostureKey => [start + 0.3 * at, { [`hold${side}`]: [1, fist, 35] }]),
  ];
  const rise = (side: BodySide, rung: number, time: number): PostureKey[] => {
    const [out, height] = [OUTWARD[side], 0.89 + rung * LADDER.rung];
    return [
      [time, { hips: [-out * 0.02, height - 0.27, -0.05], pelvis: [6, 0, out * 6], spine: [8, 0, -out * 7] }],
      [time + 0.42, { hips: [out * 0.035, height - 0.03, 0.02], spine: [3, -out * 6, 0], head: [-24, out * 8, 0] }],
    ];
  };
  const start: KeyPosture = { ...ease, ...onBothSides((out) => ({ hand: [out * 0.22, 0.83, 0.1], palm: [66, 0, 0] })) };
  const gripping = onBothSides((out) => ({ palm: [-58, 0, out * 85] }));
  return keyed(
    start,
    [
      [0.15, onBothSides(() => ({ hold: [1, 0.2, 25] }))],
      [0.25, { head: [-26, 0, 0], handR: [-0.2, 1.14, 0.28], handL: [0.21, 1.02, 0.26] }],
      [0.55, { ...gripping, handR: hold('R', 6), holdR: [1, 1, 35], handL: hold('L', 5), holdL: [1, 1, 35] }],
      [0.55, { ankleR: ease.ankleR, ankleL: [6, 8, 24], head: [8, 0, 0] }],
      ...move('footL', tread('L', 0), tread('L', 1), 0.3, 0.75),
      ...rise('L', 1, 0.75),
      [0.9, { ankleR: [35, -17, 0] }],
      ...move('footR', tread('R', 0), tread('R', 2), 0.88, 1.55),
      ...reach('L', 5, 1),
      [1.55, { ankleR: [6, -8, 24] }],
      ...rise('R', 2, 1.55),
      ...move('footL', tread('L', 1), tread('L', 3), 1.75, 2.35),
      ...reach('R', 6, 1.8),
      ...rise('L', 3, 2.35),
      ...reach('L', 7, 2.6),
      ...move('footR', tread('R', 2), tread('R', 3), 2.55, 3),
      [3.2, { hips: [0, 1.8, 0.05], pelvis: [4, 0, 0], spine: [4, 0, 0], head: [-30, 0, 0] }],
    ],
    { footfall: [0.75, 1.55, 2.35, 3] },
  );
}

/** The car is on her left. She opens its door, puts a leg in, ducks after it, and pulls the door to. */
function enterCar(ease: KeyPosture): PostureMotion {
  const beside: Vec3 = [0.2, 0, 0.12];
  const onWheel: PostureChanges = { handL: [0.95, 0.88, 0.42], palmL: [-20, -10, 10], holdL: [1, 0.9, 20] };
  return keyed(
    { ...ease, handL: [0.23, 0.83, 0.1], palmL: [66, 0, 0], handR: [-0.1, 0.95, 0.3], palmR: [10, 0, -70] },
    [
      [0.2, { head: [18, 36, 0], holdL: [1, 0.1, 25] }],
      [0.45, { handL: [0.39, 0.85, 0.06], palmL: [55, 50, 0], spine: [6, 20, -7], hips: [0.03, 0.925, -0.01] }],
      [0.55, { handL: [0.39, 0.85, 0.06], holdL: [1, 0.9, 25] }],
      [0.95, { handL: [0.08, 0.92, 0.4], palmL: [25, 0, 0], spine: [0, -4, 0], hips: [-0.04, 0.92, -0.03] }],
      [0.95, { holdL: [1, 0.8, 25], holdR: ease.holdR, head: [10, 24, 0], pelvis: ease.pelvis }],
      ...step('L', ease.footL, [0.3, 0, 0.02], [0.85, 1.2], 0.05),
      ...step('R', ease.footR, beside, [1.2, 1.52], 0.05),
      [1.25, { hips: [0.16, 0.9, 0], handR: [0, 0.95, 0.4], holdL: [1, 0.3, 25] }],
      [
        1.5,
        {
          hips: [0.24, 0.89, 0],
          holdR: [1, 0.7, 25],
          handR: [0.08, 0.95, 0.45],
          pelvis: [8, 0, 0],
          ankleR: [0, -17, 0],
        },
      ],
      [1.5, { footL: [0.3, 0, 0.02], handL: [0.48, 1.05, 0.32], spine: [10, 4, 0] }],
      [1.6, { footL: [0.31, 0.1, 0.06] }],
      [1.8, { footL: [0.5, 0.33, 0.3], hips: [0.32, 0.8, -0.03], spine: [30, 0, 4], head: [14, 16, 0] }],
      [2.05, { footL: [0.86, 0.26, 0.55], ankleL: [-12, 8, 4], handR: [0.2, 0.95, 0.42] }],
      [2.1, { hips: [0.55, 0.6, -0.04], pelvis: [8, -10, 0], spine: [36, -4, 6], head: [16, 8, 8] }],
      [2.3, onWheel],
      [2.38, { hips: [0.76, 0.475, -0.02], pelvis: [-14, -12, 0], spine: [26, -6, 6], handR: [0.36, 0.8, 0.36] }],
      [2.2, { footR: beside, ankleR: [12, -24, 0] }],
      [2.32, { footR: [0.22, 0.08, 0.14] }],
      [2.55, { footR: [0.42, 0.34, 0.36], hips: [0.79, 0.505, 0], head: [14, -14, 0] }],
      [2.85, { footR: [0.7, 0.26, 0.56], ankleR: [-12, -6, 4], pelvis: [-18, 0, 0], hips: [0.8, 0.5, 0] }],
      [2.95, { handR: [0.2, 0.78, 0.3], spine: [22, -14, 20], head: [0, -26, -8], palmR: [10, -50, -70] }],
      [3.25, { handR: [0.47, 0.76, 0.26], spine: [10, -2, -4], palmR: [10, -10, -70] }],
      [3.35, { head: [6, -8, -3], face: [0, 0.8, 0.3] }],
      [3.8, { handR: [0.65, 0.88, 0.42], palmR: [-20, 10, -10], spine: [13, 0, 0], head: [4, 0, 0], face: [0, 0, 0] }],
      [3.1, { face: [0, 0, 0.2] }],
    ],
    { footfall: [1.2, 1.52], open: [0.55], thud: [3.25] },
  );
}
