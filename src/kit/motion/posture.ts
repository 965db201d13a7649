// What an animator says about a body at one moment. `solve` turns it into bones.
import { add, type Vec3 } from '../../math/vector';
import { bell, fraction } from '../noise';
import type { Angles } from './rotation';
import { OUTWARD, PELVIS_HEIGHT, type Physique, type BodySide } from './skeleton';

interface TrunkControls {
  /** How far the whole body has gone. Every other control is measured from there. */
  travel: [x: number, heading: number, z: number];
  hips: Vec3;
  pelvis: Angles;
  /** Each of these adds to the one before. */
  spine: Angles;
  neck: Angles;
  head: Angles;
  /** `jaw` is in degrees; `blink` and `shrug` run from 0 to 1. */
  face: [jaw: number, blink: number, shrug: number];
  /** Where the eyes look, from the head. */
  gaze: Angles;
}

interface LimbControls {
  /** Where the foot would stand if it were flat: the floor under the ankle, or that point lifted. */
  foot: Vec3;
  /** A foot that pitches forward rolls on its ball, and one that pitches back, on its heel. Neither slides. */
  ankle: [pitch: number, yaw: number, kneeOut: number];
  /** A free arm, in degrees from hanging. */
  arm: [forward: number, out: number, elbow: number];
  /** A free hand: `twist` 90 turns the palm down when the forearm is level, and `droop` bends it toward the palm. */
  wrist: [twist: number, droop: number, armTwist: number];
  /** How far the arm is placed rather than free, and how far the fingers are closed, from 0 to 1. */
  hold: [placed: number, fist: number, elbowOut: number];
  /** A placed hand: the middle of its fist, and its angles. Unturned, it is held out as if to be shaken. */
  hand: Vec3;
  palm: Angles;
}

export type KeyPosture = TrunkControls & { [Name in keyof LimbControls as `${Name}${BodySide}`]: LimbControls[Name] };
export type PostureControl = keyof KeyPosture;
export type PostureChanges = Partial<KeyPosture>;

/** A clip before it is cut into frames. */
export interface PostureMotion {
  seconds: number;
  loop: boolean;
  fps?: number;
  events?: { time: number; name: string }[];
  /** A loop answers for any time, and its `travel` carries on from one turn to the next. */
  postureAt(time: number): KeyPosture;
}

/** The same for both sides, or its mirror image. */
export function onBothSides(limbs: (out: number, side: BodySide) => Partial<LimbControls>): PostureChanges {
  const named = (side: BodySide): [string, Vec3][] =>
    Object.entries(limbs(OUTWARD[side], side)).map(([name, value]) => [name + side, value]);
  return Object.fromEntries([...named('L'), ...named('R')]);
}

/** Upright, with loose knees and hanging arms. */
export function standing({ heights, halfWidths }: Physique, changes: PostureChanges = {}): KeyPosture {
  const still: Vec3 = [0, 0, 0];
  return {
    ...{ travel: still, pelvis: still, spine: still, neck: still, head: still, face: still, gaze: still },
    hips: [0, heights.hip * 0.99 + PELVIS_HEIGHT, 0],
    ...onBothSides((out) => ({
      foot: [out * halfWidths.hip * 1.2, 0, 0],
      ankle: [0, out * 8, 0],
      arm: [0, 9, 14],
      wrist: [10, 5, 0],
      hold: [0, 0.35, 25],
      hand: [out * halfWidths.shoulder * 1.4, heights.hip, 0.2],
      palm: [60, 0, 0],
    })),
    ...changes,
  } as KeyPosture;
}

/** Adds `offsets` to a posture, control by control. */
export function nudged(posture: KeyPosture, offsets: PostureChanges): KeyPosture {
  const controls = Object.entries(offsets) as [PostureControl, Vec3][];
  return { ...posture, ...Object.fromEntries(controls.map(([name, offset]) => [name, add(posture[name], offset)])) };
}

/** A cosine that peaks at phase `peak` and repeats with each whole phase. */
export const wave = (phase: number, peak = 0): number => Math.cos(2 * Math.PI * (phase - peak));

/** Rises to 1 once in each cycle, at phase `moment`: a blink, a spasm. */
export const pulse = (phase: number, moment: number, width: number): number =>
  bell(fraction(phase - moment + 0.5) - 0.5, width);
