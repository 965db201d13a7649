// The two ways that anything on two legs goes down. Places are in shares of the height of its hips.
import { keyed, step } from '../../src/kit/motion/keys';
import { onBothSides, type PostureChanges, type PostureMotion, type KeyPosture } from '../../src/kit/motion/posture';
import type { Physique } from '../../src/kit/motion/skeleton';
import { scale, type Vec3 } from '../../src/math/vector';

/** `girth` is how far its hips lie above the floor, and `slowness` stretches the time it takes. */
export interface Bulk {
  girth: number;
  slowness: number;
}

const slowed = (motion: PostureMotion, slowness: number): PostureMotion => ({
  ...motion,
  seconds: motion.seconds * slowness,
  events: motion.events?.map(({ time, name }) => ({ time: time * slowness, name })),
  postureAt: (time) => motion.postureAt(time / slowness),
});

/** Down on both knees, with the feet where `collapse` leaves them. */
export function kneeling({
  heights,
}: Physique): Required<Pick<PostureChanges, 'hips' | 'footL' | 'footR' | 'ankleL' | 'ankleR'>> {
  const at = (...place: Vec3): Vec3 => scale(place, heights.hip);
  return {
    hips: at(0, 0.54, -0.06),
    footL: at(0.14, 0, -0.56),
    footR: at(-0.15, 0, -0.6),
    ankleL: [72, 6, 6],
    ankleR: [72, -8, 8],
  };
}

/** The knees go, it hangs there a moment, and it pitches onto its face. */
export function collapse(physique: Physique, start: KeyPosture, { girth, slowness }: Bulk): PostureMotion {
  const at = (...place: Vec3): Vec3 => scale(place, physique.heights.hip);
  const lying = (bounce: number): Vec3 => [0.02, girth + bounce, at(0, 0, 0.33)[2]];
  const { footL, footR, hips, ...ankles } = kneeling(physique);
  const sprawled: PostureChanges = {
    handL: [at(0.42, 0, 0)[0], 0.02, at(0, 0, 1.12)[2]],
    handR: [at(-0.44, 0, 0)[0], 0.02, at(0, 0, 0.72)[2]],
    palmL: [0, -15, 90],
    palmR: [0, 10, -90],
    ...onBothSides(() => ({ hold: [1, 0.15, 72] })),
  };
  const motion = keyed(
    start,
    [
      [0.12, { spine: [-12, 10, 4], head: [-28, 0, 8], face: [16, 0.6, 0.7], armL: [25, 28, 55], armR: [10, 22, 45] }],
      ...step('R', start.footR, footR, [0.04, 0.36], 0.07),
      [0.32, { hips: at(-0.02, 0.86, -0.14), pelvis: [8, -8, -4], ankleR: [35, -8, 4], ankleL: start.ankleL }],
      ...step('L', start.footL, footL, [0.33, 0.64], 0.07),
      [0.66, { hips, ...ankles, pelvis: [4, 0, 2], spine: [2, 4, -3], head: [-14, 0, 10], face: [12, 0.8, 0.3] }],
      [0.78, { hips: at(0, 0.5, -0.09), spine: [24, 0, 0], armL: [20, 10, 12], armR: [16, 12, 18] }],
      [0.86, { head: [28, 6, 6], pelvis: [10, 0, 2], face: [8, 1, 0], holdL: start.holdL, holdR: start.holdR }],
      [0.9, { handL: at(0.3, 0.45, 0.3), handR: at(-0.3, 0.45, 0.25), palmL: [60, 0, 40], palmR: [60, 0, -40] }],
      [1.15, { hips: at(0.01, 0.45, 0.16), pelvis: [42, 0, 3], spine: [16, 0, 0], head: [-6, 25, 0], ...ankles }],
      [
        1.36,
        { hips: lying(0), pelvis: [88, 0, 4], spine: [-8, 0, -4], head: [-25, 55, 0], neck: [0, 0, 0], ...sprawled },
      ],
      [1.46, { hips: lying(0.025), spine: [4, 0, -6], head: [2, 74, 0], ankleL: [92, 6, 20], ankleR: [88, -8, 8] }],
      [1.58, { hips: lying(0), spine: [0, 0, -6], head: [-3, 72, 0] }],
      [1.9, { ankleL: [84, 6, 34], ankleR: [80, -8, 12], head: [0, 76, 0], face: [6, 1, 0] }],
    ],
    { thud: [0.66, 1.36] },
  );
  return slowed(motion, slowness);
}

/** It is thrown back, sits down hard, and its head hits the floor last. */
export function topple(physique: Physique, start: KeyPosture, { girth, slowness }: Bulk): PostureMotion {
  const at = (...place: Vec3): Vec3 => scale(place, physique.heights.hip);
  const lying = (bounce: number): Vec3 => [0, girth + bounce, at(0, 0, -0.4)[2]];
  const caught = at(-0.15, 0, -0.22);
  const motion = keyed(
    start,
    [
      [0.1, { spine: [-14, -12, 0], neck: [0, 0, 0], head: [-38, 0, -8], face: [20, 0, 0.8] }],
      [0.16, { armL: [62, 25, 35], armR: [48, 32, 50], pelvis: [-6, -6, 0] }],
      ...step('R', start.footR, caught, [0.05, 0.34]),
      [0.36, { hips: at(-0.02, 0.9, -0.2), spine: [-6, -4, 4], head: [-16, 10, 0], ankleL: start.ankleL }],
      [
        0.62,
        { hips: at(0, 0.58, -0.38), pelvis: [-20, 4, 0], spine: [20, 0, 0], head: [18, 0, 0], ankleR: start.ankleR },
      ],
      [0.66, { armL: [75, 30, 25], armR: [85, 22, 30] }],
      ...step('L', start.footL, at(0.2, 0, 0.55), [0.6, 1.14], 0.2),
      ...step('R', caught, at(-0.2, 0, 0.44), [0.66, 1.3], 0.14),
      [0.84, { hips: lying(0.02), pelvis: [-52, 0, 0], spine: [26, 0, 0] }],
      [0.94, { head: [30, 0, 0], armL: [60, 55, 40], armR: [50, 45, 45], wristL: start.wristL, wristR: start.wristR }],
      [
        1.04,
        { hips: lying(0.01), pelvis: [-88, 0, 0], spine: [-3, 0, 3], ankleL: [-55, 26, 10], ankleR: [-35, -30, 25] },
      ],
      [1.12, { head: [-10, 0, 0], face: [22, 0, 0.3], spine: [5, 0, 3], hips: lying(0.025) }],
      [1.2, { armL: [-6, 72, 4], armR: [-9, 35, 6], wristL: [0, 0, -70], wristR: [-30, 0, -40], head: [4, -14, 0] }],
      [1.3, { hips: lying(0), spine: [0, 0, 4], armL: [-4, 74, 16], armR: [-7, 36, 14] }],
      [1.45, { armL: [-8, 75, 6], armR: [-9, 36, 5] }],
      [1.8, { head: [-6, -48, 0], face: [14, 1, 0], ankleL: [-62, 32, 25], ankleR: [-48, -38, 65] }],
    ],
    { thud: [0.84, 1.1] },
  );
  return slowed(motion, slowness);
}
