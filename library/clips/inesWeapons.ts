// How Ines aims, fires and reloads. In this file her left hand is placed in the weapon's own axes.
import { held, keyed, type PostureKey } from '../../src/kit/motion/keys';
import {
  nudged,
  standing,
  type PostureChanges,
  type PostureMotion,
  type KeyPosture,
} from '../../src/kit/motion/posture';
import { turnOf } from '../../src/kit/motion/rotation';
import type { RestSkeleton } from '../../src/kit/motion/skeleton';
import { rotate } from '../../src/math/quaternion';
import { add, subtract, type Vec3 } from '../../src/math/vector';
import { atEase } from './inesGaits';

/** Degrees above level. */
const AIM_HEIGHTS = { low: -25, level: 0, high: 25 };
/** What the weapon swings about as her aim rises. */
const SHOULDERS: Vec3 = [0, 1.3, 0];

const BRACED: PostureChanges = {
  hips: [-0.005, 0.905, -0.035],
  pelvis: [5, -26, 0],
  footL: [0.1, 0, 0.17],
  footR: [-0.15, 0, -0.2],
  ankleL: [0, -8, 4],
  ankleR: [0, -42, 0],
  holdL: [1, 0.8, 22],
  holdR: [1, 1, 22],
  palmR: [0, 0, 0],
  // Where her left hand goes when it lets go: to the pocket of her coat.
  armL: [-8, 16, 58],
  wristL: [0, 15, 35],
};

const PISTOL: PostureChanges = {
  spine: [4, 20, 0],
  head: [-1, 6, 5],
  face: [0, 0.15, 0.15],
  handR: [-0.03, 1.32, 0.565],
  handL: [0.016, -0.022, 0.004],
  palmL: [14, -12, -12],
};

const HOLDS: Record<string, PostureChanges> = {
  handgun: PISTOL,
  'flare-pistol': {
    ...PISTOL,
    spine: [1, 18, 0],
    head: [0, 8, -3],
    handR: [-0.04, 1.315, 0.53],
    handL: [0.012, -0.04, -0.01],
  },
  shotgun: {
    spine: [7, -12, 0],
    head: [4, 36, 12],
    face: [0, 0.15, 0.3],
    handR: [-0.095, 1.325, 0.215],
    holdR: [1, 1, 60],
    handL: [0, 0.025, 0.27],
    palmL: [-10, -35, -65],
    holdL: [1, 0.7, 8],
  },
  'boat-hook': {
    spine: [5, -10, 0],
    head: [-6, 34, 0],
    handR: [-0.2, 1.04, 0.04],
    palmR: [-17, 9, 0],
    holdR: [1, 1, 35],
    handL: [0, 0, 0.36],
    palmL: [0, -45, -70],
    holdL: [1, 1, 15],
  },
};

function supported(posture: KeyPosture): KeyPosture {
  const { handL, handR, palmL, palmR } = posture;
  return { ...posture, handL: add(handR, rotate(turnOf(palmR), handL)), palmL: add(palmR, palmL) };
}

function raisedBy(level: KeyPosture, degrees: number): KeyPosture {
  const handR = add(SHOULDERS, rotate(turnOf([-degrees, 0, 0]), subtract(level.handR, SHOULDERS)));
  const lean: PostureChanges = { spine: [-0.4 * degrees, 0, 0], head: [-0.5 * degrees, 0, 0], palmR: [-degrees, 0, 0] };
  return nudged({ ...level, handR }, { ...lean, handR: [0, 0, -0.0012 * degrees] });
}

/** Keys given as offsets from the aim, to which it returns at `seconds`. */
function fromAim(
  aim: KeyPosture,
  seconds: number,
  offsets: PostureKey[],
  events: Record<string, number[]>,
): PostureMotion {
  const keys = offsets.map(([time, changes]): PostureKey => {
    const moved = Object.entries(nudged(aim, changes)).filter(([control]) => control in changes);
    return [time, Object.fromEntries(moved)];
  });
  const motion = keyed(aim, [...keys, [seconds, aim]], events);
  return { ...motion, postureAt: (time) => supported(motion.postureAt(time)) };
}

const UNMOVED: Vec3 = [0, 0, 0];
const LET_GO: Vec3 = [-1, -0.3, 0];

/** The muzzle flips first, then the shock reaches her shoulders and her head. */
const recoil = (kick: number): PostureKey[] => [
  [0.06, { handR: [0, 0.03 * kick, -0.04 * kick], palmR: [-15 * kick, 0, 0], face: [0, 0.7, 0.25] }],
  [0.1, { spine: [-2.5 * kick, -kick, 0], head: [-2 * kick, 0, 0] }],
  [0.24, { handR: [0, -0.006, -0.004], palmR: [1.5, 0, 0], face: UNMOVED, spine: [0.5, 0, 0] }],
];

const LOOKING_DOWN: PostureChanges = { head: [22, -4, -4], spine: [3, 0, 0] };

const ACTIONS: Record<string, (aim: KeyPosture) => Record<string, PostureMotion>> = {
  handgun: (aim) => ({
    'fire-handgun': fromAim(aim, 0.4, recoil(1), { fire: [0] }),
    'reload-handgun': fromAim(
      aim,
      1.2,
      [
        [0.22, { handR: [-0.04, -0.1, -0.24], palmR: [-38, 18, 22], ...LOOKING_DOWN }],
        [0.3, { holdL: LET_GO, handL: [0, -0.12, 0] }],
        [0.38, { holdL: LET_GO }],
        [0.6, { holdL: UNMOVED, handL: [-0.01, -0.12, -0.01], handR: [-0.04, -0.11, -0.24] }],
        [0.7, { handL: [-0.01, -0.04, -0.01], handR: [-0.04, -0.08, -0.245], palmR: [-44, 18, 22] }],
        [0.84, { handL: [0, 0.1, 0.05], palmR: [-14, 22, -12], handR: [-0.02, -0.08, -0.2], ...LOOKING_DOWN }],
        [0.95, { handL: [0, 0.1, -0.03] }],
      ],
      { load: [0.7] },
    ),
  }),
  'flare-pistol': (aim) => ({
    'fire-flare-pistol': fromAim(aim, 0.6, [...recoil(1.9), [0.16, { head: [2, -14, 0] }]], { fire: [0] }),
    'reload-flare-pistol': fromAim(
      aim,
      1.6,
      [
        [0.25, { handR: [-0.03, -0.16, -0.22], palmR: [-8, 24, 0], handL: [0, 0.11, 0.11], ...LOOKING_DOWN }],
        [0.4, { palmR: [36, 24, 0], handR: [-0.03, -0.19, -0.22], holdL: UNMOVED }],
        [0.66, { holdL: LET_GO, handL: [0, 0.16, -0.03] }],
        [0.74, { holdL: LET_GO }],
        [0.98, { holdL: UNMOVED, handL: [0, 0.17, -0.04] }],
        [1.1, { handL: [0, 0.13, 0.03], palmR: [34, 24, 0], handR: [-0.03, -0.2, -0.21], ...LOOKING_DOWN }],
        [1.28, { palmR: [-22, 10, 0], handR: [-0.02, -0.1, -0.16], handL: [0.02, 0.02, 0.05] }],
      ],
      { load: [1.1] },
    ),
  }),
  shotgun: (aim) => ({
    'fire-shotgun': fromAim(
      aim,
      0.9,
      [
        [0.06, { handR: [0, 0.03, -0.075], palmR: [-13, 0, 0], face: [2, 0.8, 0.3] }],
        [0.12, { spine: [-10, -7, 0], head: [-4, 5, 0], hips: [0, -0.008, -0.04] }],
        [0.38, { handR: [0, -0.02, -0.02], palmR: [-7, 0, 0], handL: UNMOVED, spine: [1, 0, 0], face: UNMOVED }],
        [0.52, { handL: [0, 0, -0.1], palmR: [-11, 0, 5], hips: UNMOVED }],
        [0.66, { handL: UNMOVED, palmR: [1, 0, 0] }],
      ],
      { fire: [0], load: [0.52] },
    ),
    'reload-shotgun': fromAim(
      aim,
      1.8,
      [
        [0.28, { handR: [-0.03, -0.2, -0.02], palmR: [-24, 24, 30], ...LOOKING_DOWN, holdR: [0, 0, -20] }],
        ...[0.3, 0.82].flatMap((start): PostureKey[] => [
          [start, { holdL: LET_GO }],
          [start + 0.22, { holdL: UNMOVED, handL: [0, -0.07, -0.19] }],
          [start + 0.31, { holdL: UNMOVED, handL: [0, -0.02, -0.14] }],
        ]),
        [1.3, { handL: UNMOVED, handR: [-0.03, -0.18, -0.01], palmR: [-26, 20, 24], ...LOOKING_DOWN }],
        [1.42, { handL: [0, 0, -0.1] }],
        [1.55, { handL: UNMOVED }],
      ],
      { load: [0.61, 1.13] },
    ),
  }),
  'boat-hook': (aim) => ({
    swing: fromAim(
      aim,
      1,
      [
        [0.26, { hips: [-0.02, 0.005, -0.08], pelvis: [-6, -12, 0], spine: [-14, -22, 4], head: [8, 30, 0] }],
        [0.3, { handR: [0.04, 0.3, 0.17], palmR: [-88, -22, 0], handL: [0, 0, -0.14], face: [2, 0, 0.5] }],
        [0.42, { hips: [0.02, -0.05, 0.09], pelvis: [8, 22, 0], ankleR: [22, 0, 0] }],
        [0.47, { handR: [0.13, 0.1, 0.36], palmR: [12, 2, 0], handL: [0, 0, -0.18], face: [9, 0.4, 0] }],
        [0.56, { spine: [20, 28, -4], head: [-14, -42, 0], handR: [0.18, -0.08, 0.32], palmR: [42, 14, 0] }],
        [0.68, { hips: [0.02, -0.06, 0.08], pelvis: [8, 20, 0], handR: [0.15, -0.09, 0.26], palmR: [38, 14, 0] }],
      ],
      { strike: [0.47] },
    ),
  }),
};

export function inesWeapons(skeleton: RestSkeleton): Record<string, PostureMotion> {
  const clips: Record<string, PostureMotion> = {};
  for (const [weapon, hold] of Object.entries(HOLDS)) {
    const aim = standing(skeleton, { ...BRACED, ...hold });
    for (const [height, degrees] of Object.entries(AIM_HEIGHTS))
      clips[`aim-${weapon}-${height}`] = held(supported(raisedBy(aim, degrees)));
    Object.assign(clips, ACTIONS[weapon](aim));
  }
  const acrossChest: PostureChanges = {
    handR: [-0.15, 1.02, 0.18],
    palmR: [-32, 52, 0],
    handL: [0, 0.015, 0.27],
    palmL: [0, -60, -70],
  };
  const upright: PostureChanges = {
    pelvis: UNMOVED,
    spine: [2, -6, 0],
    head: [0, 6, 0],
    holdL: [1, 0.8, 20],
    holdR: [1, 1, 30],
  };
  clips.carry = held(supported({ ...atEase(skeleton), ...acrossChest, ...upright }));
  return clips;
}
