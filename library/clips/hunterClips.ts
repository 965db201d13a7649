// The hunter keeps its belly near the floor and its elbows above its back, and its spine swims from side to side.
import { evenly, gait, type GaitTread } from '../../src/kit/motion/gait';
import { endOf, keyed, step, swaying } from '../../src/kit/motion/keys';
import {
  onBothSides,
  pulse,
  standing,
  wave,
  type PostureChanges,
  type PostureMotion,
  type KeyPosture,
} from '../../src/kit/motion/posture';
import type { BodySide, RestSkeleton } from '../../src/kit/motion/skeleton';
import { raised, type Vec3 } from '../../src/math/vector';

/** Degrees: it stands on the balls of its feet. */
const HEEL_UP = 42;
const HIND: GaitTread = {
  lands: 0,
  stance: 0.62,
  out: 0.27,
  ahead: -0.52,
  toeOut: 22,
  strike: -12,
  pushOff: 26,
  lift: 0.11,
  heelUp: HEEL_UP,
};
const FORE: GaitTread = {
  lands: 0.42,
  stance: 0.62,
  out: 0.42,
  ahead: 0.38,
  toeOut: 8,
  strike: 0,
  pushOff: 10,
  lift: 0.16,
  liftPeak: 0.55,
};

const crouched = (skeleton: RestSkeleton): KeyPosture =>
  standing(skeleton, {
    hips: [0, 0.55, -0.38],
    pelvis: [86, 0, 0],
    spine: [24, 0, 0],
    neck: [-28, 0, 0],
    head: [-70, 0, 0],
    face: [-6, 0, 0],
    ...onBothSides((out) => ({
      foot: [out * HIND.out, 0, HIND.ahead + out * 0.07],
      ankle: [HEEL_UP, out * HIND.toeOut, 32],
      hold: [1, 0, 78],
      hand: [out * FORE.out, 0.03, FORE.ahead - out * 0.08],
      palm: [0, out * FORE.toeOut, out * 90],
    })),
  });

export function hunterClips(skeleton: RestSkeleton): Record<string, PostureMotion> {
  const crouch = crouched(skeleton);
  const lunge = pouncing(crouch);
  return {
    idle: { ...swaying(crouch, 3.2, listening), fps: 20 },
    walk: gait(skeleton, {
      seconds: 1,
      speed: 0.9,
      feet: evenly(HIND),
      hands: evenly(FORE),
      posture: crouch,
      sway: (phase) => swimming(phase, 1),
    }),
    run: gait(skeleton, {
      seconds: 16 / 30,
      speed: 2.6,
      feet: evenly({ ...HIND, stance: 0.42, out: 0.22, lift: 0.15, liftPeak: 0.45 }),
      hands: evenly({ ...FORE, stance: 0.42, out: 0.36, lift: 0.22 }),
      posture: { ...crouch, hips: [0, 0.52, -0.38], spine: [18, 0, 0], face: [6, 0, 0] },
      sway: (phase) => swimming(phase, 1.25),
    }),
    lunge,
    recover: landing(endOf(lunge), crouch),
    flinch: keyed(crouch, [
      [0.06, { hips: [0.03, 0.5, -0.47], spine: [36, 0, 18], face: [20, 0, 0.8] }],
      [0.13, { head: [-80, 25, 25] }],
      [0.33, crouch],
    ]),
    die: dying(crouch),
  };
}

/** The hips and shoulders bend opposite ways, and the head stays on its prey. */
const swimming = (phase: number, vigour: number): PostureChanges => ({
  hips: [-0.035 * vigour * wave(phase, 0.15), 0.02 * vigour * wave(2 * phase, 0.85), 0],
  pelvis: [0, -13 * vigour * wave(phase, 0), 0],
  spine: [3 * wave(2 * phase, 0.1), 7 * wave(phase, 0.25), -24 * vigour * wave(phase, 0.02)],
  neck: [0, 0, 11 * vigour * wave(phase, 0.08)],
  head: [4 * wave(2 * phase, 0.7), 0, 0],
  face: [4 * wave(2 * phase), 0, 0],
});

/** It is blind. It pants, and cocks its head in jerks. */
function listening(phase: number): PostureChanges {
  const cocked = Math.tanh(6 * wave(phase, 0.3));
  return {
    hips: [0.02 * wave(phase, 0.4), 0.008 * wave(4 * phase), 0.02 * wave(phase)],
    spine: [2.5 * wave(4 * phase, 0.2), 0, 5 * wave(phase, 0.35)],
    neck: [0, 30 * cocked, -12 * cocked],
    face: [4 * wave(4 * phase) + 16 * pulse(phase, 0.8, 0.06), 0, 0],
    holdL: [0, 0.3 * pulse(phase, 0.2, 0.05), 0],
  };
}

const sprung = (out: number): Vec3 => [out * 0.24, 0, -0.2];

/** It coils, and springs for the throat with both claws. */
const pouncing = (crouch: KeyPosture): PostureMotion =>
  keyed(
    crouch,
    [
      [
        0.2,
        {
          hips: [0, 0.4, -0.54],
          pelvis: [78, 0, 0],
          spine: [34, 0, 0],
          face: [4, 0, 0.5],
          handL: crouch.handL,
          handR: crouch.handR,
        },
      ],
      [0.2, { ankleL: [28, 22, 32], ankleR: [28, -22, 32], palmL: crouch.palmL, palmR: crouch.palmR }],
      [0.29, { footL: crouch.footL, footR: crouch.footR }],
      [0.32, { footL: raised(crouch.footL, 0.03), footR: raised(crouch.footR, 0.03) }],
      [0.35, onBothSides((out) => ({ hand: [out * 0.62, 0.85, 0.5], palm: [-50, out * 20, out * 60] }))],
      [
        0.45,
        {
          hips: [0, 0.92, 0.02],
          pelvis: [44, 0, 0],
          spine: [4, 0, 0],
          neck: [-4, 0, 0],
          head: [-44, 0, 0],
          face: [24, 0, 0.3],
        },
      ],
      [
        0.45,
        onBothSides((out) => ({
          foot: raised(sprung(out), 0.14),
          ankle: [70, out * 15, 20],
          hand: [out * 0.26, 1.25, 0.95],
          palm: [0, -out * 25, out * 50],
          hold: [1, 0.3, 60],
        })),
      ],
    ],
    { strike: [0.45] },
  );

const landing = (pounced: KeyPosture, crouch: KeyPosture): PostureMotion =>
  keyed(
    pounced,
    [
      [
        0.08,
        {
          face: [-14, 0, 0],
          ...onBothSides((out) => ({ hand: [out * 0.12, 0.9, 0.95], foot: raised(sprung(out), 0.08) })),
        },
      ],
      [0.18, onBothSides((out) => ({ foot: sprung(out), ankle: [HEEL_UP, out * 22, 32] }))],
      [
        0.26,
        {
          ...onBothSides((out) => ({ hand: [out * 0.42, 0.03, 0.82], palm: [0, out * 8, out * 90], hold: [1, 0, 78] })),
          neck: crouch.neck,
        },
      ],
      [0.34, { hips: [0, 0.42, -0.02], pelvis: [86, 0, 0], spine: [28, 0, 0], head: [-40, 0, 0] }],
      ...step('R', sprung(-1), crouch.footR, [0.42, 0.66], 0.1),
      ...step('L', sprung(1), crouch.footL, [0.68, 0.92], 0.1),
      [0.44, { handL: [0.42, 0.03, 0.82] }],
      [0.56, { handL: [0.46, 0.17, 0.6], head: [-70, 0, 14] }],
      [0.68, { handL: crouch.handL, handR: [-0.42, 0.03, 0.82] }],
      [0.82, { handR: [-0.46, 0.17, 0.66] }],
      [1, crouch],
    ],
    { thud: [0.26] },
  );

const SPRAWLED: Record<BodySide, Vec3> = { L: [0.2, 0, -0.98], R: [-0.2, 0, -1.02] };

/** It rears and shrieks, drops flat, and kicks twice. */
const dying = (crouch: KeyPosture): PostureMotion =>
  keyed(
    crouch,
    [
      [
        0.26,
        {
          hips: [0, 0.58, -0.42],
          pelvis: [42, 0, 0],
          spine: [-14, 16, 10],
          head: [-60, 0, 20],
          neck: [-10, 0, 0],
          face: [26, 0, 0.8],
        },
      ],
      [0.3, { handL: [0.5, 0.95, 0.3], handR: [-0.55, 0.65, 0.35], palmL: [-40, 0, 70] }],
      [0.55, { ankleL: crouch.ankleL, ankleR: crouch.ankleR }],
      [
        0.55,
        {
          hips: [0.02, 0.58, -0.3],
          pelvis: [50, 0, 0],
          spine: [0, -18, -12],
          head: [-50, 0, -25],
          handL: [0.5, 0.6, 0.45],
          handR: [-0.5, 0.8, 0.4],
        },
      ],
      ...step('L', crouch.footL, SPRAWLED.L, [0.4, 0.8], 0.06),
      ...step('R', crouch.footR, SPRAWLED.R, [0.36, 0.76], 0.06),
      [
        0.84,
        { hips: [0, 0.14, -0.2], pelvis: [86, 0, 0], spine: [2, 0, 16], ankleL: [70, 22, 70], ankleR: [70, -22, 70] },
      ],
      [
        0.84,
        {
          handL: [0.66, 0.03, 0.6],
          handR: [-0.7, 0.03, 0.15],
          palmL: crouch.palmL,
          holdL: [1, 0, 80],
          holdR: [1, 0, 80],
        },
      ],
      [0.95, { head: [-14, 62, 0], neck: [4, 0, 0], hips: [0, 0.165, -0.2] }],
      [1.05, { hips: [0, 0.135, -0.2], spine: [4, 0, 18] }],
      ...step('L', SPRAWLED.L, [0.34, 0, -1.12], [1, 1.28], 0.16),
      ...step('R', SPRAWLED.R, [-0.22, 0, -1.14], [1.35, 1.62], 0.1),
      [1.25, { spine: [-8, 0, 6], face: [18, 0, 0] }],
      [1.9, { spine: [4, 0, 20], face: [4, 0, 0], head: [-10, 70, 0], holdL: [1, 0.1, 80], holdR: [1, 0.05, 80] }],
    ],
    { thud: [0.84] },
  );
