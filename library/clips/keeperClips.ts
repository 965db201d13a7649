// The Keeper walks as he did on the sea bed: leaning into it, and swinging each lead boot from the hip.
import { evenly, gait } from '../../src/kit/motion/gait';
import { endOf, keyed, step, swaying, unhurried } from '../../src/kit/motion/keys';
import { nudged, onBothSides, standing, wave, type PostureMotion, type KeyPosture } from '../../src/kit/motion/posture';
import type { RestSkeleton } from '../../src/kit/motion/skeleton';
import { smoothstep } from '../../src/math/scalar';
import type { Vec3 } from '../../src/math/vector';
import { collapse } from './falls';

const STRIDDEN: Vec3 = [0.2, 0, 0.55];

const looming = (skeleton: RestSkeleton): KeyPosture =>
  standing(skeleton, {
    hips: [0, 1.07, -0.02],
    pelvis: [4, 0, 0],
    spine: [20, 0, 4],
    neck: [-8, 0, -5],
    ...onBothSides((out) => ({ foot: [out * 0.21, 0, out * 0.06], ankle: [0, out * 14, 5] })),
    armL: [20, 18, 24],
    wristL: [35, 5, 10],
    armR: [14, 21, 24],
    wristR: [0, 6, 0],
    holdR: [0, 1, 25],
  });

export function keeperClips(skeleton: RestSkeleton): Record<string, PostureMotion> {
  const stance = looming(skeleton);
  // The anchor goes up slowly, hangs, and comes down with all his weight behind it.
  const lunge = keyed(
    stance,
    [
      [0.25, { armR: [-22, 30, 30], pelvis: [4, -12, 0] }],
      [
        0.7,
        {
          hips: [-0.07, 1.06, -0.12],
          pelvis: [-5, -22, 0],
          spine: [-14, -22, -8],
          armL: [65, 25, 30],
          ankleR: stance.ankleR,
        },
      ],
      [0.78, { armR: [158, 24, 72], face: [0, 0, 0.7] }],
      ...step('L', stance.footL, STRIDDEN, [0.55, 0.98], 0.15),
      [0.95, { armR: [140, 14, 40] }],
      [
        1.1,
        { hips: [0.03, 0.9, 0.24], pelvis: [20, 14, 0], spine: [30, 16, 6], head: [-30, -20, 0], ankleR: [30, -14, 5] },
      ],
      [1.1, { armR: [92, 0, 8], armL: [-20, 32, 40], face: [0, 0, 0] }],
    ],
    { footfall: [0.98], strike: [1.1] },
  );
  const fall = collapse(skeleton, stance, { girth: 0.25, slowness: 1.6 });
  const clips = {
    idle: swaying(stance, 4.4, (phase) => ({
      hips: [0.015 * wave(phase, 0.25), 0.006 * wave(2 * phase), 0],
      spine: [2 * wave(2 * phase, 0.5), 10 * wave(phase, 0.3), 0],
      neck: [0, 9 * wave(phase, 0.24), 0],
      face: [0, 0, 0.15 * wave(2 * phase)],
      armR: [3 * wave(2 * phase, 0.7), 0, 0],
      holdL: [0, 0.3 * wave(phase, 0.6), 0],
    })),
    walk: gait(skeleton, {
      seconds: 1.6,
      speed: 1.05,
      feet: evenly({
        lands: 0,
        stance: 0.66,
        out: 0.18,
        ahead: -0.1,
        toeOut: 13,
        strike: -9,
        pushOff: 40,
        lift: 0.12,
        liftPeak: 0.6,
      }),
      posture: { ...stance, pelvis: [9, 0, 0], armR: [14, 27, 36] },
      sway: (phase) => ({
        // The second harmonic is the jar of each boot coming down.
        hips: [
          0.06 * wave(phase, 0.3),
          0.03 * wave(2 * phase, 0.66) + 0.006 * wave(4 * phase, 0.85),
          0.025 * wave(2 * phase, 0.1),
        ],
        pelvis: [0, -10 * wave(phase, 0), -3 * wave(phase, 0.33)],
        spine: [3.5 * wave(2 * phase, 0.25), 20 * wave(phase, 0.04), -3 * wave(phase, 0.36)],
        neck: [2 * wave(2 * phase, 0.4), -7 * wave(phase, 0.04), 0],
        armL: [-17 * wave(phase, 0.08), 0, -9 * wave(phase, 0.18)],
        armR: [9 * wave(phase, 0.14), 0, 5 * wave(phase, 0.26)],
      }),
    }),
    lunge: { ...lunge, fps: 30 },
    recover: keyed(
      endOf(lunge),
      [
        [0.12, { hips: [0.03, 0.86, 0.27], spine: [38, 18, 6], armR: [94, 0, 6] }],
        [0.5, { hips: [0.02, 0.88, 0.22], spine: [34, 14, 6], armR: [88, 2, 6] }],
        [0.9, { hips: [-0.07, 1.02, 0.02], ankleR: stance.ankleR, armR: [34, 18, 48] }],
        ...step('L', STRIDDEN, stance.footL, [0.8, 1.3], 0.1),
        [1.5, stance],
      ],
      { footfall: [1.3] },
    ),
    flinch: keyed(stance, [
      [0.1, { spine: [5, 12, 4], hips: [0, 1.06, -0.05] }],
      [0.2, { armL: [4, 26, 30], neck: [-6, 0, 0] }],
      [0.6, stance],
    ]),
    die: {
      ...fall,
      // The anchor meets the floor first, and is turned out flat by it.
      postureAt: (time: number) => nudged(fall.postureAt(time), { wristR: [0, -62 * smoothstep(0.3, 1, time), 0] }),
    },
  };
  return unhurried(clips);
}
