// What Ines does with her hands and feet, and what is done to her.
import { keyed, step, swaying } from '../../src/kit/motion/keys';
import {
  onBothSides,
  wave,
  type PostureChanges,
  type PostureMotion,
  type KeyPosture,
} from '../../src/kit/motion/posture';
import type { RestSkeleton } from '../../src/kit/motion/skeleton';
import type { Vec3 } from '../../src/math/vector';
import { collapse } from './falls';
import { atEase } from './inesGaits';

const WARDING = onBothSides((out) => ({ hand: [out * 0.13, 1.3, 0.2], palm: [-62, -out * 20, out * 70] }));

export function inesActions(skeleton: RestSkeleton): Record<string, PostureMotion> {
  const ease = atEase(skeleton);
  const fending = fendingOff(ease);
  return {
    take: take(ease),
    'take-low': takeLow(ease),
    hurt: hurt(ease),
    grabbed: keyed({ ...ease, ...WARDING }, [
      [0.1, { spine: [-12, 0, 0], head: [14, 0, 0], face: [10, 0, 1] }],
      [0.18, { armL: [35, 25, 80], armR: [30, 25, 85] }],
      ...step('R', ease.footR, fending.footR, [0.03, 0.3]),
      [0.26, { hips: [0, 0.88, -0.12], head: [-22, -25, 8] }],
      [0.5, struggle(fending).postureAt(0)],
    ]),
    struggle: struggle(fending),
    stamp: stamp(ease),
    die: collapse(skeleton, ease, { girth: 0.125, slowness: 1.15 }),
  };
}

/** Her forearms are between her and it, and her face is turned from its teeth. */
function fendingOff(ease: KeyPosture): KeyPosture {
  return {
    ...ease,
    ...WARDING,
    ...onBothSides(() => ({ hold: [1, 0.3, 35] })),
    hips: [0, 0.885, -0.08],
    pelvis: [0, -12, 0],
    spine: [-10, 6, 0],
    head: [-6, -38, 8],
    face: [9, 0.7, 0.7],
    footR: [-0.15, 0, -0.32],
    ankleR: [8, -24, 0],
  };
}

const struggle = (fending: KeyPosture): PostureMotion =>
  swaying(fending, 1.2, (phase) => {
    const [wrench, shove] = [wave(phase, 0.25) + 0.3 * wave(3 * phase, 0.1), wave(2 * phase, 0.3)];
    return {
      hips: [0.035 * wave(phase, 0.15), -0.012 * shove, -0.025 * shove],
      pelvis: [3 * shove, 9 * wave(phase, 0.15), 0],
      spine: [-5 * shove, 15 * wrench, 6 * wave(phase, 0.35)],
      head: [6 * wave(2 * phase, 0.5), 14 + 26 * wave(phase, 0.42), 0],
      handL: [0, 0.02 * shove, -0.06 * wrench + 0.03],
      handR: [0, -0.02 * shove, 0.06 * wrench + 0.03],
      face: [4 * shove, 0, 0],
    };
  });

/** She looks before she reaches, and looks again at what she has. */
const take = (ease: KeyPosture): PostureMotion =>
  keyed(
    ease,
    [
      [0.18, { head: [20, 6, 0] }],
      [
        0.4,
        { hips: [0.02, 0.915, 0], pelvis: [12, -12, 2], spine: [18, -12, -2], head: [4, 20, 0], ankleR: [12, -17, 0] },
      ],
      [0.42, { holdL: [1, 0, 25], handL: [0.08, 0.92, 0.56], palmL: [22, -8, 70] }],
      [0.52, { holdL: [1, 0.8, 25], handL: [0.08, 0.9, 0.56], spine: [18, -12, -2] }],
      [
        0.78,
        { holdL: [1, 0.8, 25], handL: [0.1, 1.08, 0.27], palmL: [-10, -30, -30], head: [22, 8, 0], pelvis: [3, -5, 2] },
      ],
      [1.1, ease],
    ],
    { take: [0.5] },
  );

function takeLow(ease: KeyPosture): PostureMotion {
  const crouched: PostureChanges = {
    hips: [0.01, 0.46, -0.13],
    pelvis: [36, -12, 0],
    spine: [32, -16, -6],
    head: [-14, 18, 0],
    ankleL: [10, 8, 16],
    ankleR: [42, -17, 6],
    armR: [50, 16, 60],
  };
  return keyed(
    ease,
    [
      [0.16, { head: [30, 4, 0] }],
      [0.5, { ...crouched, holdL: [1, 0, 30], handL: [0.06, 0.14, 0.42], palmL: [55, -8, 70] }],
      [0.66, { ...crouched, hips: [0.01, 0.445, -0.12], holdL: [1, 0.8, 30], handL: [0.06, 0.1, 0.42] }],
      [
        1.05,
        { handL: [0.12, 0.95, 0.3], palmL: [0, -30, -20], holdL: [1, 0.8, 25], head: [20, 6, 0], spine: [10, 0, -3] },
      ],
      [1.4, ease],
    ],
    { take: [0.64] },
  );
}

const hurt = (ease: KeyPosture): PostureMotion =>
  keyed(ease, [
    [0.07, { spine: [-12, -14, 4], head: [-4, 8, 0], face: [11, 1, 0.9] }],
    [0.13, { hips: [0, 0.895, -0.07], pelvis: [-3, -10, 0], head: [-20, -14, 8], armR: [20, 30, 55] }],
    [0.2, { armL: [28, 10, 95], wristL: [0, 15, 50] }],
    [0.3, { hips: [0.005, 0.88, -0.06], pelvis: [10, -8, 2], spine: [20, -4, -2], face: [5, 0.7, 0.5] }],
    [0.36, { head: [8, -4, 0], armL: [18, 6, 90] }],
    [0.6, ease],
  ]);

function stamp(ease: KeyPosture): PostureMotion {
  const mark: Vec3 = [-0.08, 0, 0.36];
  return keyed(
    ease,
    [
      [0.06, { footR: [-0.125, 0.025, -0.04] }],
      [0.14, { head: [26, 0, 0], hips: [0.06, 0.915, 0.01] }],
      [
        0.32,
        {
          footR: [-0.08, 0.46, 0.3],
          ankleR: [-8, -6, 0],
          hips: [0.07, 0.925, 0.01],
          pelvis: [-8, 4, -5],
          spine: [10, 0, 6],
        },
      ],
      [0.34, { armL: [30, 32, 70], armR: [-10, 36, 70], face: [0, 0, 0.6] }],
      [0.42, { footR: [-0.08, 0.14, 0.36] }],
      [0.46, { footR: mark, ankleR: [0, -6, 0] }],
      [
        0.52,
        { hips: [0.01, 0.845, 0.14], pelvis: [14, 8, 0], spine: [22, -4, 0], head: [14, 0, 0], face: [8, 0.5, 0] },
      ],
      [0.56, { armL: [-14, 18, 40], armR: [-4, 20, 35] }],
      [0.74, { hips: [0.05, 0.89, 0.05], head: [22, 0, 0] }],
      ...step('R', mark, ease.footR, [0.7, 1.02]),
      [1.1, ease],
    ],
    { strike: [0.46], footfall: [1.02] },
  );
}
