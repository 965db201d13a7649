// The drowned move as if the water still held them up: the head lolls, and the arms drift.
import { gait, type GaitTread } from '../../src/kit/motion/gait';
import { endOf, keyed, looped, step, swaying, unhurried } from '../../src/kit/motion/keys';
import {
  onBothSides,
  pulse,
  standing,
  wave,
  type PostureChanges,
  type PostureMotion,
  type KeyPosture,
} from '../../src/kit/motion/posture';
import type { RestSkeleton } from '../../src/kit/motion/skeleton';
import type { Vec3 } from '../../src/math/vector';
import { crawling, feeding, rising } from './drownedOnFloor';
import { collapse, topple } from './falls';

const SPEED = 0.8;
const BULK = { girth: 0.16, slowness: 1 };
const PLOD: GaitTread = {
  lands: 0,
  stance: 0.66,
  out: 0.125,
  ahead: -0.05,
  toeOut: 12,
  strike: -6,
  pushOff: 32,
  lift: 0.045,
};

const slumped = (skeleton: RestSkeleton): KeyPosture =>
  standing(skeleton, {
    hips: [-0.015, 0.935, -0.03],
    pelvis: [0, 6, -3],
    spine: [29, -8, 9],
    neck: [20, 0, 0],
    head: [-42, 6, 20],
    face: [2, 0, 0],
    footL: [0.14, 0, 0.07],
    footR: [-0.13, 0, -0.08],
    ankleL: [0, -8, -8],
    ankleR: [0, -18, 0],
    armL: [32, 7, 20],
    armR: [33, 19, 10],
    ...onBothSides(() => ({ wrist: [50, 10, 15], hold: [0, 0.2, 45] })),
  });

export function drownedClips(skeleton: RestSkeleton): Record<string, PostureMotion> {
  const slump = slumped(skeleton);
  const lunge = lunging(slump);
  const fall = collapse(skeleton, slump, BULK);
  const feed = feeding(skeleton, slump);
  const clips = {
    idle: { ...swaying(slump, 4.8, adrift), fps: 10 },
    feed,
    rise: rising(skeleton, feed.postureAt(0), slump, 0),
    shamble: shamble(skeleton, slump),
    'shamble-drag': dragging(skeleton, slump),
    lunge: { ...lunge, fps: 30 },
    recover: recovering(endOf(lunge), slump),
    bite: biting(endOf(lunge)),
    flinch: { ...flinching(slump), fps: 30 },
    fall,
    'get-up': rising(skeleton, endOf(fall), slump, 1.2),
    crawl: crawling(skeleton, endOf(fall)),
    die: topple(skeleton, slump, BULK),
  };
  return unhurried(clips);
}

const adrift = (phase: number): PostureChanges => ({
  hips: [0.035 * wave(phase, 0.25), -0.006 * wave(2 * phase, 0.5), 0.02 * wave(2 * phase, 0.25)],
  spine: [4 * wave(2 * phase, 0.4), 6 * wave(phase, 0.3), -6 * wave(phase, 0.37)],
  head: [7 * wave(2 * phase, 0.6) - 16 * pulse(phase, 0.7, 0.03), 12 * wave(phase, 0.4), -13 * wave(phase, 0.5) - 8],
  face: [5 * wave(3 * phase) + 9 * pulse(phase, 0.72, 0.05), 0, 0.5 * pulse(phase, 0.69, 0.03)],
  armL: [6 * wave(2 * phase, 0.55), 5 * wave(phase, 0.45), 22 * pulse(phase, 0.3, 0.05)],
  armR: [6 * wave(2 * phase, 0.62), -5 * wave(phase, 0.45), 0],
  holdL: [0, 0.5 * pulse(phase, 0.31, 0.05), 0],
});

/** It falls from one foot onto the other, with both hands out. */
const shamble = (skeleton: RestSkeleton, slump: KeyPosture): PostureMotion =>
  gait(skeleton, {
    seconds: 1.4,
    speed: SPEED,
    feet: { L: { ...PLOD, toeOut: -6, lift: 0.07 }, R: { ...PLOD, lands: 0.54, stance: 0.62, toeOut: 20 } },
    posture: {
      ...slump,
      hips: [0, 0.96, 0],
      pelvis: [5, 0, 0],
      spine: [24, 0, 3],
      head: [-46, 0, 16],
      face: [6, 0, 0.3],
      armL: [96, 6, 26],
      armR: [70, 10, 38],
      ...onBothSides(() => ({ wrist: [75, 24, 10] })),
    },
    sway: (phase) => ({
      hips: [0.05 * wave(phase, 0.3), 0.018 * wave(2 * phase, 0.68), 0.025 * wave(2 * phase, 0.1)],
      pelvis: [0, -10 * wave(phase, 0), -2 * wave(phase, 0.3)],
      spine: [5 * wave(2 * phase, 0.3), 3 * wave(phase, 0.1), -8 * wave(phase, 0.36)],
      head: [8 * wave(2 * phase, 0.55), 8 * wave(phase, 0.1), -10 * wave(phase, 0.52)],
      face: [6 * wave(phase, 0.2), 0, 0],
      armL: [8 * wave(phase, 0.2) + 4 * wave(2 * phase, 0.9), 6 * wave(phase, 0.5), 8 * wave(phase, 0.6)],
      armR: [10 * wave(phase, 0.7) + 4 * wave(2 * phase, 0.9), -6 * wave(phase, 0.5), 10 * wave(phase, 0.1)],
      wristL: [0, 12 * wave(2 * phase, 0.1), 0],
      wristR: [0, 14 * wave(2 * phase, 0.2), 0],
    }),
  });

/** The right leg is dead. The body heaves over the left and hauls it after, toe down, while one arm swings loose. */
const dragging = (skeleton: RestSkeleton, slump: KeyPosture): PostureMotion =>
  gait(skeleton, {
    seconds: 1.2,
    speed: SPEED,
    feet: {
      L: {
        ...PLOD,
        stance: 0.7,
        out: 0.09,
        ahead: 0.04,
        toeOut: 4,
        strike: -12,
        pushOff: 24,
        lift: 0.08,
        liftPeak: 0.5,
      },
      R: {
        ...PLOD,
        lands: 0.6,
        stance: 0.5,
        out: 0.15,
        ahead: -0.26,
        toeOut: 42,
        strike: 22,
        pushOff: 44,
        lift: 0.03,
        liftPeak: 0.5,
      },
    },
    posture: {
      ...slump,
      hips: [0, 0.95, 0],
      pelvis: [8, -18, 0],
      spine: [24, 2, 12],
      head: [-46, 14, 24],
      face: [8, 0, 0],
      armL: [84, 18, 48],
      wristL: [70, 10, 20],
      armR: [30, 22, 8],
    },
    sway: (phase) => ({
      hips: [0.04 * wave(phase, 0.33), 0.026 * wave(phase, 0.42), 0.05 * wave(phase, 0.15)],
      pelvis: [0, -11 * wave(phase, 0.1), -6 * wave(phase, 0.4)],
      spine: [10 * wave(phase, 0.08), 8 * wave(phase, 0.2), -5 * wave(phase, 0.4)],
      head: [11 * wave(phase, 0.22), 0, 9 * wave(phase, 0.05)],
      face: [6 * wave(phase, 0.4), 0, 0.3 * wave(phase, 0.4)],
      armL: [16 * wave(phase, 0.1), 0, -18 * wave(phase, 0.15)],
      armR: [20 * wave(phase, 0.2), 6 * wave(phase, 0.1), 7 * wave(phase, 0.32)],
    }),
  });

const LUNGING_FOOT: Vec3 = [0.13, 0, 0.42];

/** It rears with its arms wide, which is the player's warning, and then throws itself. */
const lunging = (slump: KeyPosture): PostureMotion =>
  keyed(
    slump,
    [
      [
        0.28,
        { hips: [-0.04, 0.93, -0.08], pelvis: [-4, 0, 0], spine: [-10, 0, 0], neck: [4, 0, 0], head: [-16, 0, 6] },
      ],
      [
        0.34,
        { face: [20, 0, 0.8], ...onBothSides(() => ({ arm: [100, 42, 55], wrist: [60, -20, 10], hold: [0, 0, 45] })) },
      ],
      ...step('L', slump.footL, LUNGING_FOOT, [0.28, 0.56], 0.1),
      [0.3, { ankleR: slump.ankleR }],
      [0.6, { hips: [0.02, 0.87, 0.22], pelvis: [12, -6, 0], spine: [16, 6, 0], neck: [20, 0, 0], head: [-40, 0, 14] }],
      [
        0.6,
        {
          face: [16, 0, 0.4],
          ankleR: [32, -18, 0],
          ...onBothSides(() => ({ arm: [98, 4, 42], wrist: [45, 15, 30], hold: [0, 0.5, 45] })),
        },
      ],
    ],
    { footfall: [0.56], strike: [0.6] },
  );

const recovering = (lunged: KeyPosture, slump: KeyPosture): PostureMotion =>
  keyed(
    lunged,
    [
      [
        0.2,
        {
          hips: [0.03, 0.84, 0.25],
          spine: [36, 10, 4],
          head: [-12, 0, 18],
          face: [-6, 0, 0],
          armL: [70, -6, 35],
          armR: [62, -2, 45],
        },
      ],
      [
        0.5,
        { hips: [-0.04, 0.9, 0.04], ankleR: slump.ankleR, spine: [26, 0, 8], armL: [14, 4, 12], armR: [12, 14, 8] },
      ],
      ...step('L', LUNGING_FOOT, slump.footL, [0.4, 0.8]),
      [0.9, slump],
    ],
    { footfall: [0.8] },
  );

/** It drives its head in, shuts its jaws, and tears. */
function biting(lunged: KeyPosture): PostureMotion {
  const once = keyed(
    lunged,
    [
      [0.25, { spine: [4, 0, 0], head: [-42, 0, 4], face: [24, 0, 0.7], hips: [0.02, 0.885, 0.18] }],
      [0.42, { spine: [26, 10, 4], head: [-22, -14, 34], face: [18, 0, 0.5], hips: [0.02, 0.86, 0.25] }],
      [0.42, onBothSides(() => ({ arm: [84, 22, 78], hold: [0, 0.8, 45] }))],
      [0.5, { face: [-9, 0, 0.6] }],
      [0.62, { head: [-16, 6, 26], spine: [25, 4, 0] }],
      [0.74, { head: [-24, -20, 38], spine: [23, 14, 6], face: [-9, 0, 0.8] }],
      [0.92, { head: [-48, 22, 0], spine: [8, -6, -4], face: [-7, 0, 0.6] }],
      [1.2, lunged],
    ],
    { bite: [0.5] },
  );
  return looped(once);
}

const flinching = (slump: KeyPosture): PostureMotion =>
  keyed(slump, [
    [0.07, { spine: [-6, -26, 4], neck: [24, 0, 0], face: [16, 0, 0.7], hips: [-0.02, 0.925, -0.05] }],
    [
      0.15,
      { head: [-44, -14, 2], neck: [6, 0, 0], armL: [38, 20, 36], armR: [-8, 34, 34], hips: [-0.025, 0.91, -0.08] },
    ],
    [0.32, { spine: [33, -4, 10], head: [-32, 8, 24] }],
    [0.5, slump],
  ]);
