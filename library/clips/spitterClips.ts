// The spitter leans back against the weight of its belly, and rocks from one foot to the other.
import { evenly, gait } from '../../src/kit/motion/gait';
import { endOf, keyed, swaying, unhurried } from '../../src/kit/motion/keys';
import { onBothSides, pulse, standing, wave, type PostureMotion, type KeyPosture } from '../../src/kit/motion/posture';
import type { RestSkeleton } from '../../src/kit/motion/skeleton';
import { topple } from './falls';

const laden = (skeleton: RestSkeleton): KeyPosture =>
  standing(skeleton, {
    hips: [0, 0.755, -0.03],
    pelvis: [-6, 0, 0],
    spine: [4, 0, 5],
    neck: [24, 0, 0],
    head: [-40, 0, -18],
    face: [0, 0, 0.6],
    ...onBothSides((out) => ({
      foot: [out * 0.25, 0, 0],
      ankle: [0, out * 28, 14],
      arm: [-8, 30, 48],
      wrist: [70, 45, 0],
      hold: [0, 0.15, 25],
    })),
  });

export function spitterClips(skeleton: RestSkeleton): Record<string, PostureMotion> {
  const stance = laden(skeleton);
  // It heaves twice, and the second brings it up.
  const lunge = keyed(
    stance,
    [
      [0.2, { spine: [10, 0, 0], head: [6, 0, 0], hips: [0, 0.71, -0.04], face: [-12, 0, 0.8] }],
      [
        0.6,
        {
          spine: [-30, 0, 0],
          pelvis: [-9, 0, 0],
          neck: [-6, 0, 0],
          head: [-34, 0, 0],
          hips: [0, 0.77, 0.03],
          face: [-12, 0, 1],
        },
      ],
      [0.64, onBothSides(() => ({ arm: [20, 75, 70], hold: [0, 0.7, 25] }))],
      [
        0.8,
        {
          spine: [26, 0, 0],
          pelvis: [12, 0, 0],
          neck: [16, 0, 0],
          head: [-56, 0, 0],
          hips: [0, 0.69, -0.1],
          face: [26, 0, 0.4],
        },
      ],
      [0.8, onBothSides(() => ({ arm: [-30, 55, 25], hold: [0, 0, 25] }))],
    ],
    { spit: [0.8] },
  );
  const clips = {
    idle: swaying(stance, 3.6, (phase) => {
      const retch = pulse(phase, 0.6, 0.045) + 0.6 * pulse(phase, 0.72, 0.04);
      return {
        hips: [0.025 * wave(phase, 0.25), 0.008 * wave(2 * phase) - 0.025 * retch, 0],
        spine: [3 * wave(2 * phase, 0.2) + 12 * retch, 0, -4 * wave(phase, 0.35)],
        head: [-14 * retch, 10 * wave(phase, 0.1), -8 * wave(phase, 0.5)],
        face: [5 * wave(4 * phase) + 14 * retch, 0, 0.7 * retch],
        ...onBothSides((out) => ({ arm: [5 * wave(2 * phase, 0.4), 3 * out * wave(phase, 0.5), 22 * retch] })),
      };
    }),
    walk: gait(skeleton, {
      seconds: 1.1,
      speed: 0.55,
      feet: evenly({
        lands: 0,
        stance: 0.64,
        out: 0.23,
        ahead: -0.03,
        toeOut: 28,
        strike: -4,
        pushOff: 16,
        lift: 0.07,
        liftPeak: 0.5,
      }),
      posture: stance,
      sway: (phase) => ({
        hips: [0.075 * wave(phase, 0.31), 0.018 * wave(2 * phase, 0.66), 0],
        pelvis: [0, -15 * wave(phase, 0), -8 * wave(phase, 0.33)],
        spine: [3 * wave(2 * phase, 0.3), 6 * wave(phase, 0.1), -4 * wave(phase, 0.42)],
        head: [6 * wave(2 * phase, 0.5), 6 * wave(phase, 0.1), 13 * wave(phase, 0.25)],
        face: [6 * wave(2 * phase, 0.4), 0, 0],
        ...onBothSides((out) => ({
          arm: [-12 * out * wave(phase, 0.12), -12 * out * wave(phase, 0.42), 8 * wave(2 * phase, 0.5)],
        })),
      }),
    }),
    lunge: { ...lunge, fps: 30 },
    recover: keyed(endOf(lunge), [
      [0.15, { spine: [34, 0, 0], head: [-50, 0, 6], face: [28, 0, 0.6] }],
      [0.45, { spine: [26, 0, 4], head: [-8, 12, 0], face: [8, 0, 0], ...onBothSides(() => ({ arm: [25, 38, 12] })) }],
      [0.7, { head: [-14, -14, 0] }],
      [1.2, stance],
    ]),
    flinch: keyed(stance, [
      [0.1, { spine: [-20, 14, 0], hips: [0, 0.73, -0.09], face: [20, 0, 0.8] }],
      [0.2, { head: [-30, 0, 10], ...onBothSides(() => ({ arm: [20, 60, 50] })) }],
      [0.5, stance],
    ]),
    die: topple(skeleton, stance, { girth: 0.17, slowness: 1.05 }),
  };
  return unhurried(clips);
}
