// The bones of a face that acts, and how an expression places them. Lengths are millimetres, as a head's are.
import type { BonePose } from '../../formats/rigged';
import { addScaled, type Vec3 } from '../../math/vector';
import { turnOf, type Angles } from './rotation';

/** Metres from the body's axis to the middle of the head. */
export const HEAD_AHEAD = 0.005;
/** Degrees through which `lids` turns to shut the eyes. */
export const BLINK = 11;
/** A corner of the mouth follows its bone by this much, and the jaw by the rest. */
export const CORNER_SHARE = 0.45;

/**
 * From the middle of the head, at the height of the eyes. The face is flatter than an eyeball, so an eye is a piece
 * of a far larger ball, and it and its lid turn about points deep in the head.
 */
export const FACE_PIVOTS = {
  lids: [0, 0, 5],
  eyeL: [5, 0, 15],
  eyeR: [-5, 0, 15],
  browL: [30, 18, 78],
  browR: [-30, 18, 78],
  cheeks: [0, -12, 75],
  lip: [0, -58, 90],
  mouthL: [24, -62, 80],
  mouthR: [-24, -62, 80],
} satisfies Record<string, Vec3>;

export type FaceBone = keyof typeof FACE_PIVOTS;

export interface Expression {
  /** Degrees open. */
  jaw: number;
  /** From 0 to 1 when shut. Below 0 the eyes stare. */
  lids: number;
  /** `slant` is in degrees, and lifts the inner ends. `knit` draws them together. */
  brows: [lift: number, slant: number, knit: number];
  /** How far the lower lids and the upper lip are raised. */
  cheeks: number;
  lip: number;
  corners: [lift: number, widen: number];
}

/** The bones that an expression moves, each relative to the head. */
export function expressed(
  rest: Record<FaceBone | 'jaw', BonePose>,
  { jaw, lids, brows: [lift, slant, knit], cheeks, lip, corners }: Expression,
): Partial<Record<FaceBone | 'jaw', BonePose>> {
  const moved = (bone: FaceBone | 'jaw', offset: Vec3, angles: Angles = [0, 0, 0]): BonePose => ({
    translation: addScaled(rest[bone].translation, offset, 0.001),
    rotation: turnOf(angles),
  });
  const [smile, widen] = corners.map((length) => length / CORNER_SHARE);
  // The corners of a mouth slide round the teeth, so they go back as they go out.
  const back = -0.6 * widen;
  return {
    jaw: moved('jaw', [0, 0, 0], [jaw, 0, 0]),
    lids: moved('lids', [0, 0, 0], [lids * BLINK, 0, 0]),
    browL: moved('browL', [-knit, lift, 0.3 * knit], [0, 0, -slant]),
    browR: moved('browR', [knit, lift, 0.3 * knit], [0, 0, slant]),
    cheeks: moved('cheeks', [0, cheeks, 0.3 * cheeks]),
    lip: moved('lip', [0, lip, 0]),
    mouthL: moved('mouthL', [widen, smile, back]),
    mouthR: moved('mouthR', [-widen, smile, back]),
  };
}
