// How Ines stands and gets about.
import { evenly, gait, type GaitTread } from '../../src/kit/motion/gait';
import { keyed, swaying } from '../../src/kit/motion/keys';
import {
  nudged,
  onBothSides,
  pulse,
  standing,
  wave,
  type PostureChanges,
  type PostureMotion,
  type KeyPosture,
} from '../../src/kit/motion/posture';
import type { RestSkeleton } from '../../src/kit/motion/skeleton';
import { scale, type Vec3 } from '../../src/math/vector';

/** Her weight is on her left leg, and her right hand is closed on whatever she carries. */
export const atEase = (skeleton: RestSkeleton): KeyPosture =>
  standing(skeleton, {
    hips: [0.014, 0.93, 0.005],
    pelvis: [2, -5, 2.5],
    spine: [1, 4, -4],
    head: [1, 1, 1.5],
    footL: [0.095, 0, 0.02],
    footR: [-0.125, 0, -0.04],
    ankleR: [0, -17, 0],
    armL: [0, 12, 17],
    armR: [2, 9, 22],
    holdR: [0, 0.9, 25],
  });

/** Sizes of the swings that go with a stride, in metres and degrees. */
interface Swings {
  bob: number;
  shift: number;
  hipTurn: number;
  hipDrop: number;
  shoulderTurn: number;
  arm: number;
  elbow: number;
  /** The phase at which she is highest over her left foot. */
  highest: number;
}

/** The hips turn with the legs and the shoulders against them, the head stays level, and the forearms come late. */
function striding(
  phase: number,
  { bob, shift, hipTurn, hipDrop, shoulderTurn, arm, elbow, highest }: Swings,
): PostureChanges {
  const leftLegAhead = wave(phase, -0.03);
  const pelvis: Vec3 = [0, -hipTurn * leftLegAhead, hipDrop * wave(phase, 0.16)];
  const chest: Vec3 = [1.2 * wave(2 * phase, 0.3), shoulderTurn * leftLegAhead, -0.3 * pelvis[2]];
  return {
    hips: [shift * wave(phase, 0.28), bob * wave(2 * phase, 2 * highest), 0],
    pelvis,
    spine: [chest[0], chest[1] - pelvis[1], chest[2] - pelvis[2]],
    head: scale(chest, -0.85),
    armL: [-arm * wave(phase, 0), 0, -elbow * wave(phase, 0.08)],
    armR: [0.8 * arm * wave(phase, 0), 0, 0.8 * elbow * wave(phase, 0.08)],
    wristL: [0, 0, -0.4 * arm * wave(phase, 0.05)],
    wristR: [0, 0, 0.3 * arm * wave(phase, 0.05)],
  };
}

const STEP: GaitTread = {
  lands: 0,
  stance: 0.575,
  out: 0.068,
  ahead: -0.1,
  toeOut: 5,
  strike: -20,
  pushOff: 60,
  lift: 0.055,
  liftPeak: 0.28,
};
const WALKING: Swings = {
  bob: 0.015,
  shift: 0.022,
  hipTurn: 9,
  hipDrop: 4,
  shoulderTurn: 6,
  arm: 19,
  elbow: 11,
  highest: 0.28,
};
const RUNNING: Swings = {
  bob: 0.028,
  shift: 0.012,
  hipTurn: 9,
  hipDrop: 4,
  shoulderTurn: 14,
  arm: 40,
  elbow: 14,
  highest: 0.48,
};

export function inesGaits(skeleton: RestSkeleton): Record<string, PostureMotion> {
  const upright = (changes: PostureChanges): KeyPosture => standing(skeleton, { holdR: [0, 0.9, 25], ...changes });
  const arms = (...arm: Vec3): PostureChanges => onBothSides(() => ({ arm }));
  const ease = atEase(skeleton);

  const turning = (turn: number): PostureMotion =>
    gait(skeleton, {
      seconds: 0.6,
      turn,
      feet: evenly({
        ...STEP,
        stance: 0.5,
        out: 0.115,
        ahead: -0.04,
        toeOut: 10,
        strike: 8,
        pushOff: 14,
        liftPeak: 0.5,
      }),
      posture: upright({ spine: [2, turn * 0.05, 0], head: [0, turn * 0.11, 0], ...arms(0, 12, 24) }),
      sway: (phase) =>
        striding(phase, { ...WALKING, bob: 0.005, hipTurn: 0, hipDrop: 2, shoulderTurn: 0, arm: 5, elbow: 4 }),
    });

  return {
    idle: { ...swaying(ease, 6, idling), fps: 12 },
    walk: gait(skeleton, {
      seconds: 0.9,
      speed: 1.6,
      feet: evenly(STEP),
      posture: upright({ hips: [0, 0.95, 0], pelvis: [4, 0, 0], head: [-2, 0, 0], ...arms(-4, 11, 23) }),
      sway: (phase) => striding(phase, WALKING),
    }),
    limp: gait(skeleton, {
      seconds: 1,
      speed: 1.15,
      // The right leg is the hurt one: it lands flat, is got off early, and swings wide and low.
      feet: {
        L: { ...STEP, stance: 0.625, out: 0.075, ahead: -0.1, strike: -10, pushOff: 46, liftPeak: 0.32 },
        R: {
          ...STEP,
          lands: 0.54,
          stance: 0.535,
          out: 0.11,
          ahead: -0.02,
          toeOut: 20,
          strike: -5,
          pushOff: 30,
          lift: 0.035,
          liftPeak: 0.45,
        },
      },
      posture: upright({
        pelvis: [7, -4, 0],
        spine: [15, -6, 3],
        head: [-9, 8, -2],
        face: [3, 0.3, 0.3],
        armL: [14, 4, 92],
        wristL: [-5, 25, 68],
        armR: [14, 12, 16],
      }),
      sway: (phase) => ({
        hips: [0.012 + 0.026 * wave(phase, 0.28), 0.012 * wave(2 * phase, 0.6) + 0.017 * wave(phase, 0.3), 0],
        pelvis: [0, -7 * wave(phase, 0), -4 * wave(phase, 0.35)],
        spine: [7 * wave(phase, 0.82), 8 * wave(phase, 0), 12 * wave(phase, 0.8) + 3 * wave(phase, 0.35)],
        head: [5 * wave(phase, 0.95), 0, -7 * wave(phase, 0.84)],
        armR: [11 * wave(phase, 0), 6 * wave(phase, 0.88), 6 * wave(phase, 0.1)],
      }),
    }),
    run: gait(skeleton, {
      seconds: 20 / 30,
      speed: 3.6,
      feet: evenly({
        ...STEP,
        stance: 0.3,
        out: 0.055,
        ahead: -0.13,
        strike: -10,
        pushOff: 46,
        lift: 0.28,
        liftPeak: 0.36,
      }),
      posture: upright({
        hips: [0, 0.885, 0],
        pelvis: [12, 0, 0],
        spine: [6, 0, 0],
        head: [-14, 0, 0],
        face: [4, 0, 0.1],
        ...onBothSides(() => ({ arm: [-8, 15, 88], wrist: [10, 0, 16], hold: [0, 0.9, 25] })),
      }),
      // A runner's arms reach the end of their swing in the air, before the foot lands.
      sway: (phase) => striding(phase + 0.08, RUNNING),
    }),
    back: gait(skeleton, {
      seconds: 28 / 30,
      speed: -1,
      feet: evenly({ ...STEP, out: 0.095, ahead: -0.05, strike: 30, pushOff: -12, liftPeak: 0.5 }),
      posture: upright({
        hips: [0, 0.915, 0],
        pelvis: [4, 0, 0],
        spine: [-3, 0, 0],
        face: [0, 0, 0.3],
        ...arms(2, 15, 46),
      }),
      sway: (phase) =>
        striding(phase, { ...WALKING, bob: 0.01, hipTurn: -6, hipDrop: 2, shoulderTurn: -3, arm: -9, elbow: -5 }),
    }),
    // She feels behind her with each toe, and keeps her eyes and her hands toward what she is leaving.
    'back-away': {
      ...gait(skeleton, {
        seconds: 1.5,
        speed: -0.55,
        feet: evenly({ ...STEP, stance: 0.66, out: 0.11, ahead: -0.02, strike: 28, pushOff: -10, liftPeak: 0.5 }),
        posture: upright({
          hips: [0, 0.9, -0.02],
          pelvis: [4, -10, 0],
          spine: [-7, -6, 0],
          neck: [-4, 0, 0],
          head: [11, 15, 0],
          face: [3, -0.2, 0.7],
          armL: [30, 20, 84],
          wristL: [75, -42, 2],
          holdL: [0, 0.05, 25],
          armR: [-22, 22, 30],
        }),
        sway: (phase) => ({
          ...striding(phase, {
            ...WALKING,
            bob: 0.008,
            shift: 0.03,
            hipTurn: -6,
            shoulderTurn: -3,
            arm: -4,
            elbow: -4,
          }),
          face: [1.5 * wave(2 * phase), 0, 0.1 * wave(2 * phase, 0.1)],
        }),
      }),
      fps: 20,
    },
    // Each thigh is forced through the water by a twist of the whole trunk, with the elbows held clear of it.
    wade: {
      ...gait(skeleton, {
        seconds: 1.4,
        speed: 0.9,
        feet: evenly({ ...STEP, stance: 0.6, out: 0.095, strike: -8, pushOff: 50, lift: 0.15, liftPeak: 0.55 }),
        posture: upright({
          pelvis: [9, 0, 0],
          spine: [5, 0, 0],
          head: [-6, 0, 0],
          face: [2, 0, 0.5],
          ...onBothSides(() => ({ arm: [10, 30, 92], wrist: [45, 8, -4] })),
        }),
        sway: (phase) =>
          striding(phase, { ...WALKING, shift: 0.036, hipTurn: 13, hipDrop: 6, shoulderTurn: 16, arm: 14, elbow: -10 }),
      }),
      fps: 20,
    },
    push: gait(skeleton, {
      seconds: 1.2,
      speed: 0.7,
      feet: evenly({ ...STEP, stance: 0.68, out: 0.11, ahead: -0.68, strike: 8, pushOff: 55, liftPeak: 0.5 }),
      posture: upright({
        hips: [0, 0.8, -0.38],
        pelvis: [38, 0, 0],
        spine: [20, 0, 0],
        head: [-32, 0, 0],
        face: [2, 0.3, 0.4],
        ...onBothSides((out) => ({ hold: [1, 0, 40], hand: [out * 0.2, 0.84, 0.3], palm: [-35, out * 8, out * 90] })),
      }),
      sway: (phase) => ({
        hips: [0.025 * wave(phase, 0.3), 0.01 * wave(2 * phase, 0.8), 0.018 * wave(2 * phase, 0.9)],
        pelvis: [0, -7 * wave(phase, 0), 0],
        spine: [0, 5 * wave(phase, 0), 3 * wave(phase, 0.3)],
      }),
    }),
    'turn-left': turning(220),
    'turn-right': turning(-220),
    'quick-turn': quickTurn(ease),
  };
}

/** She breathes, shifts her weight, blinks, and glances over her shoulder at something that she heard. */
function idling(phase: number): PostureChanges {
  const breath = wave(2 * phase, 0.25);
  const glance = pulse(phase, 0.36, 0.07) + pulse(phase, 0.45, 0.07) - 0.7 * pulse(phase, 0.75, 0.09);
  return {
    hips: [0.012 * (wave(phase) - 1), 0, 0],
    pelvis: [0, 2 * glance, 1.2 * (wave(phase) - 1)],
    spine: [-1.3 * breath, 4 * glance, -1.7 * (wave(phase) - 1)],
    head: [1.2 * breath, 22 * glance, 2 * glance],
    face: [0, pulse(phase, 0.25, 0.014) + pulse(phase, 7 / 12, 0.014) + pulse(phase, 11 / 12, 0.014), 0.08 * breath],
    armL: [1.5 * wave(2 * phase, 0.4), 0, 2 * breath],
    armR: [1.5 * wave(2 * phase, 0.45), 0, 2 * breath],
  };
}

/** A hop round: the head goes first and the arms last. Both feet are off the floor while the body turns. */
function quickTurn(ease: KeyPosture): PostureMotion {
  const airborne = (height: number): PostureChanges => {
    const { footL, footR } = nudged(ease, { footL: [0, height, 0], footR: [0, height * 1.6, 0] });
    return { footL, footR };
  };
  const { postureAt, ...motion } = keyed(
    ease,
    [
      [0.04, airborne(0.022)],
      [0.09, { head: [0, 42, 0], spine: [8, 24, -6], hips: [0.02, 0.9, 0], ankleL: [14, 40, 0], ankleR: [24, -35, 0] }],
      [0.16, { ...airborne(0.04), armL: [-25, 30, 50], armR: [30, 24, 60] }],
      [0.22, { hips: [0, 0.895, 0], spine: [8, -4, 0] }],
      [0.265, airborne(0.022)],
      [0.3, ease],
    ],
    { footfall: [0.29] },
  );
  const turn = keyed(ease, [[0.3, { travel: [0, 180, 0] }]]);
  return { ...motion, fps: 60, postureAt: (time) => ({ ...postureAt(time), travel: turn.postureAt(time).travel }) };
}
