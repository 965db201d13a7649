// What Ines does in a scene: she speaks, listens, reads, kneels and takes fright.
import { keyed, step, sustained, type PostureKey } from '../../src/kit/motion/keys';
import {
  onBothSides,
  pulse,
  wave,
  type KeyPosture,
  type PostureChanges,
  type PostureMotion,
} from '../../src/kit/motion/posture';
import type { RestSkeleton } from '../../src/kit/motion/skeleton';
import { fraction } from '../../src/kit/noise';
import { smoothstep } from '../../src/math/scalar';
import type { Vec3 } from '../../src/math/vector';
import { atEase } from './inesGaits';

export function inesGestures(skeleton: RestSkeleton): Record<string, PostureMotion> {
  const ease = atEase(skeleton);
  return {
    radio: { ...radio(ease), fps: 15 },
    microphone: { ...microphone(ease), fps: 10 },
    listen: { ...listen(ease), fps: 10 },
    read: { ...read(ease), fps: 10 },
    kneel: { ...kneel(ease), fps: 20 },
    startle: startle(ease),
  };
}

/** One breath, in and out. The shoulders and then the head follow the chest. */
const breathing = (phase: number, depth = 1): PostureChanges => ({
  spine: [1.1 * depth * wave(phase), 0, 0],
  head: [-0.9 * depth * wave(phase, 0.08), 0, 0],
  face: [0, 0, -0.07 * depth * wave(phase, 0.04)],
});

/** Where her right hand hangs, so that it can be placed from there without a jump. */
export const HANGING: PostureChanges = { handR: [-0.215, 0.82, 0.1], palmR: [66, 0, 0] };

const AT_MOUTH: PostureChanges = { handR: [-0.06, 1.425, 0.185], palmR: [-6, 56, 2], holdR: [1, 0.7, 14] };

const speaking = (phase: number): PostureChanges => ({
  ...breathing(phase),
  neck: [0, 2 * wave(phase, 0.4), 0],
  handR: [0, -0.004 * wave(phase, 0.1), 0.004 * wave(phase, 0.1)],
  armL: [1.5 * wave(phase, 0.2), 0, -2 * wave(phase, 0.1)],
});

/** She glances down at the set, brings it up in an arc, and turns her head to meet it. */
const radio = (ease: KeyPosture): PostureMotion =>
  sustained(
    { ...ease, ...HANGING },
    {
      into: [
        [0.14, { handR: [-0.225, 0.85, 0.07], holdR: [1, 0.8, 22], spine: [3, 1, -3] }],
        [0.26, { head: [16, -12, 0] }],
        [0.45, { handR: [-0.17, 1.16, 0.32], palmR: [5, 25, -10] }],
        [0.7, { hips: [-0.012, 0.928, 0], pelvis: [2, -3, -1.5], spine: [0, 8, 2], face: [0, 0, 0.2] }],
        [0.76, { ...AT_MOUTH, handR: [-0.068, 1.44, 0.2] }],
        [0.8, { armL: [-5, 14, 26] }],
        [1, { ...AT_MOUTH, head: [7, -17, 3], spine: [2, 6, 1.5], armL: [-2, 13, 22] }],
      ],
      seconds: 1.8,
      sway: speaking,
      outOf: [
        [0.3, { handR: [-0.16, 1.17, 0.3], palmR: [10, 25, -10], head: [3, -2, 1] }],
        [0.58, { ...HANGING, holdR: [0.7, 0.9, 22] }],
        [0.8, { ...ease, ...HANGING }],
      ],
    },
  );

/** She stoops for it, straightens, and steadies it with her other hand. At the end she puts it back. */
function microphone(ease: KeyPosture): PostureMotion {
  const stooped: PostureChanges = { hips: [0.01, 0.915, -0.02], pelvis: [11, 6, 1], spine: [15, 12, 0] };
  const onDesk: PostureChanges = { handR: [-0.14, 0.95, 0.5], palmR: [12, 12, 0] };
  const letGo: PostureChanges = { holdL: ease.holdL, armL: [8, 12, 34] };
  const cupping: PostureChanges = { handL: [0.005, 1.35, 0.205], palmL: [-25, -60, 0] };
  const start: KeyPosture = { ...ease, ...HANGING, ...cupping };
  return sustained(start, {
    into: [
      [0.2, { head: [22, -10, 0], holdR: [1, 0.3, 25], handR: [-0.22, 0.9, 0.17] }],
      [0.6, { ...stooped, ...onDesk, holdR: [1, 0.1, 25], head: [8, -20, 0], armL: [-8, 14, 24] }],
      [0.75, { ...stooped, ...onDesk, holdR: [1, 0.8, 25] }],
      [0.9, letGo],
      [1.1, { handR: [-0.09, 1.24, 0.36], head: [14, -6, 0], armL: [20, 10, 95] }],
      [1.4, { ...AT_MOUTH, handR: [-0.03, 1.435, 0.2], hips: [0, 0.93, 0], pelvis: [1, -2, 0], spine: [-3, 2, 0] }],
      [1.5, { holdL: [1, 0.6, 14], face: [0, 0, 0.4] }],
      [1.7, { ...AT_MOUTH, handR: [-0.025, 1.42, 0.19], spine: [3, 2, 0], head: [4, -2, 2], face: [0, 0, 0.2] }],
    ],
    seconds: 1.8,
    sway: (phase) => ({ ...speaking(phase), handL: speaking(phase).handR ?? [0, 0, 0] }),
    outOf: [
      [0.3, { handR: [-0.1, 1.2, 0.38], head: [16, -8, 0] }],
      [0.5, letGo],
      [0.62, { ...stooped, ...onDesk, holdR: [1, 0.8, 25], head: [8, -20, 0] }],
      [0.74, { ...onDesk, holdR: [1, 0.2, 25] }],
      [1.1, { ...HANGING, holdR: [0.8, 0.7, 25] }],
      [1.3, start],
    ],
    events: { grip: [0.6], take: [0.7], release: [0.75], put: [4.15] },
  });
}

/** Her eyes go first. Then she turns an ear to it, lifts a hand for silence, and hardly breathes. */
const listen = (ease: KeyPosture): PostureMotion =>
  sustained(ease, {
    into: [
      [0.1, { gaze: [-3, 24, 0], head: ease.head, face: [0, -0.15, 0.15] }],
      [0.2, { spine: [-3, 4, -4], armL: ease.armL, hips: ease.hips }],
      [0.5, { head: [-6, 32, -4], gaze: [-4, 10, 0] }],
      [0.8, { armL: [16, 20, 118], wristL: [62, -16, 2], holdL: [0, 0.1, 25], spine: [7, 16, -9], armR: [-9, 13, 28] }],
      [0.9, { hips: [0.045, 0.915, 0.02], pelvis: [4, 2, 3], ankleR: [14, -17, 0] }],
      [1.2, { head: [-3, 14, -13], neck: [7, 0, 0], gaze: [-5, 22, 0], armL: [13, 18, 110], face: [2, -0.1, 0.35] }],
    ],
    seconds: 2,
    sway: (phase) => ({
      ...breathing(phase, 0.5),
      gaze: [0, -30 * (smoothstep(0.3, 0.36, phase) - smoothstep(0.65, 0.71, phase)), 0],
      neck: [0, -5 * pulse(phase, 0.58, 0.18), 0],
      armL: [0, 0, 2.5 * wave(phase, 0.1)],
    }),
    outOf: [
      [0.2, { gaze: [0, -6, 0], face: [1, 0.9, 0.3] }],
      [0.4, { face: [0, 0, 0.1] }],
      [0.55, { head: [4, 0, 0], spine: [3, 5, -4] }],
      [0.8, ease],
    ],
  });

/** Her eyes run along each line and flick back, and her head follows a little. */
function read(ease: KeyPosture): PostureMotion {
  const page = (height: number, ahead: number, pitch: number): PostureChanges =>
    onBothSides((out) => ({ hand: [out * 0.11, height, ahead], palm: [pitch, -out * 24, -out * 28] }));
  const start = { ...ease, ...onBothSides((out) => ({ hand: [out * 0.22, 0.83, 0.1], palm: [66, 0, 0] })) };
  return sustained(start, {
    into: [
      [0.2, { holdR: [1, 0.8, 20], gaze: [12, 0, 0], holdL: ease.holdL, handL: start.handL }],
      [0.4, { handR: [-0.17, 1.04, 0.3], head: [20, -6, 0], holdL: [1, 0.2, 20] }],
      [0.55, { handL: [0.17, 1.06, 0.3] }],
      [0.8, { ...page(1.235, 0.31, -18), holdL: [1, 0.7, 16], spine: [2, 4, -3] }],
      [1, { ...page(1.22, 0.3, -14), head: [22, 0, 3], neck: [7, 0, 0], spine: [5, 4, -3], face: [0, 0.3, 0] }],
      [1, { gaze: [11, 9, 0] }],
    ],
    seconds: 2.6,
    sway(phase) {
      const line = fraction(2 * phase);
      const along = Math.min(line / 0.85, (1 - line) / 0.15);
      const lift: Vec3 = [0, -0.004 * wave(phase, 0.1), 0];
      return {
        ...breathing(phase),
        gaze: [0, -18 * along, 0],
        neck: [0, 2.5 * wave(2 * phase, 0.2), 0],
        ...onBothSides(() => ({ hand: lift })),
      };
    },
    outOf: [
      [0.2, { gaze: [-8, 0, 0], face: [0, 0, 0] }],
      [0.35, { handL: [0.18, 1.02, 0.28], handR: [-0.15, 1.1, 0.3], holdL: [1, 0.3, 20], holdR: [1, 0.8, 20] }],
      [0.55, { head: [-1, 1, 1], neck: [0, 0, 0] }],
      [0.8, start],
    ],
  });
}

/** Down on her right knee, to touch what lies there. She gets up by leaning on the other. */
function kneel(ease: KeyPosture): PostureMotion {
  const [ahead, behind]: Vec3[] = [
    [0.13, 0, 0.26],
    [-0.12, 0, -0.5],
  ];
  const onKnee: PostureChanges = { handL: [0.14, 0.56, 0.33], palmL: [25, -25, 80] };
  const start: KeyPosture = { ...ease, ...HANGING, ...onKnee };
  const shifted = (time: number, hips: Vec3): PostureKey => [time, { hips }];
  return sustained(start, {
    into: [
      [0.2, { head: [24, -2, 0] }],
      shifted(0.15, [-0.03, 0.92, 0]),
      ...step('L', ease.footL, ahead, [0.08, 0.42], 0.05),
      shifted(0.45, [0.04, 0.87, 0.07]),
      ...step('R', ease.footR, behind, [0.42, 0.82], 0.05),
      [0.42, { ankleR: [10, -10, 0], holdL: ease.holdL, armL: [14, 16, 30] }],
      [0.8, { hips: [0.03, 0.69, -0.03], pelvis: [14, -6, 0], spine: [12, 2, 0], ankleR: [48, -4, 0] }],
      [0.8, { holdR: [0, 0.6, 25], armR: [16, 20, 34], handR: [-0.24, 0.6, 0.22] }],
      [1.1, { hips: [0, 0.495, -0.08], ankleR: [72, -2, 0], holdL: [1, 0.3, 40], head: [6, 0, 0] }],
      [1.25, { spine: [27, 8, 2], holdR: [1, 0.1, 20] }],
      [1.5, { hips: [0, 0.5, -0.04], pelvis: [30, 2, 0], spine: [25, 12, 4], head: [-14, -14, 0], face: [0, 0.2, 0] }],
      [1.5, { handR: [-0.1, 0.36, 0.5], palmR: [28, 8, -75] }],
    ],
    seconds: 1.8,
    sway: (phase) => ({ ...breathing(phase), neck: [0, 4 * wave(phase, 0.35), 0] }),
    outOf: [
      [0.25, { hips: [0.03, 0.52, 0], spine: [26, 0, 0], handR: [-0.24, 0.48, 0.3], head: [-16, 0, 0] }],
      [0.25, { holdR: [1, 0.6, 25], holdL: [1, 0.3, 40] }],
      [0.6, { hips: [0.06, 0.8, 0.1], pelvis: [20, -4, 0], ankleR: [46, -8, 0], holdR: ease.holdR }],
      ...step('R', behind, ease.footR, [0.5, 0.9], 0.05),
      [0.75, { holdL: ease.holdL }],
      [0.9, { hips: [-0.01, 0.905, 0.06], ankleR: ease.ankleR, spine: [4, 2, -1], head: [4, 0, 0] }],
      ...step('L', ahead, ease.footL, [0.9, 1.22], 0.045),
      [1.3, start],
    ],
    events: { footfall: [0.42, 4.2, 4.52], thud: [1.1], grip: [1.5], release: [3.3] },
  });
}

/** Eyes and shoulders first, then the arms, then a foot to catch her. The breath that she lets go comes last. */
function startle(ease: KeyPosture): PostureMotion {
  const caught: Vec3 = [-0.17, 0, -0.34];
  return keyed(
    ease,
    [
      [0.07, { face: [5, 1, 1], head: [12, -6, 0], hips: [0.02, 0.905, 0], spine: [6, 2, -2] }],
      [
        0.2,
        { armL: [34, 20, 118], wristL: [55, -30, 22], holdL: [0, 0.05, 25], armR: [22, 20, 112], wristR: [20, 0, 40] },
      ],
      [0.22, { face: [9, -0.3, 1], spine: [-13, -8, 2], head: [10, 10, 3], ankleL: ease.ankleL }],
      ...step('R', ease.footR, caught, [0.07, 0.34], 0.07),
      [0.38, { hips: [-0.04, 0.87, -0.19], pelvis: [0, -20, 0], ankleR: [6, -32, 0], ankleL: [-10, 8, 0] }],
      [0.52, { spine: [2, -2, 0], head: [2, 20, 0], armL: [28, 16, 104], armR: [8, 20, 88] }],
      [0.7, { hips: [-0.035, 0.885, -0.16], face: [5, -0.25, 0.75], spine: [-3, -2, 0], ankleL: ease.ankleL }],
      [0.95, { armL: [22, 12, 108], armR: [4, 16, 70], face: [4, -0.2, 0.85], hips: [-0.02, 0.89, -0.14] }],
      [1, { ankleR: [6, -32, 0], head: [0, 17, 0], wristL: [30, 0, 35], wristR: [15, 5, 34] }],
      ...step('R', caught, ease.footR, [1.15, 1.55], 0.045),
      [1.3, { hips: [0.04, 0.915, -0.04], spine: [7, 2, -3], face: [3, 0.5, 0.1] }],
      [1.45, { head: [7, 4, 1] }],
      [1.8, ease],
    ],
    { footfall: [0.34, 1.55] },
  );
}
