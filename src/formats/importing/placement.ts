// Units and axes are converted once, on root bones and vertices. Every other bone keeps its own axes.
import { radians } from '../../math/angle';
import { fromEuler, multiply, rotate, type Quaternion } from '../../math/quaternion';
import { scale, type Vec3 } from '../../math/vector';
import { compose } from '../pose';
import type { BonePose } from '../rigged';

const METRES_PER_UNIT = 0.0254;

/** From a file's space to ours: a scaling, then a pose. */
export interface ImportPlacement extends BonePose {
  metresPerUnit: number;
}

/** What a QC file may do to an SMD. */
export interface Adjustment {
  /** The point of the SMD that becomes the origin. */
  origin: Vec3;
  /** Degrees about the vertical, to the model's left. */
  turn: number;
  scale: number;
  isYUp: boolean;
}

export const UNADJUSTED: Adjustment = { origin: [0, 0, 0], turn: 0, scale: 1, isYUp: false };

/** (x, y, z) becomes (x, z, -y): a rotation, so nothing is mirrored. */
const Z_UP_TO_Y_UP: Quaternion = [-Math.SQRT1_2, 0, 0, Math.SQRT1_2];

/** An SMD has Z up, and faces -Y. */
export function smdPlacement({ origin, turn, scale: factor, isYUp }: Adjustment): ImportPlacement {
  const metresPerUnit = METRES_PER_UNIT * factor;
  const turned = fromEuler(0, radians(turn), 0);
  const rotation = isYUp ? turned : multiply(turned, Z_UP_TO_Y_UP);
  return { metresPerUnit, rotation, translation: rotate(rotation, scale(origin, -metresPerUnit)) };
}

/** The compiler gives every sequence a quarter turn to the left, so that it faces +X. This undoes it. */
export const MDL_PLACEMENT = smdPlacement({ ...UNADJUSTED, turn: -90 });

/** A bone's pose, from the six numbers that SMD and MDL both hold: a position, then angles about X, Y and Z. */
export const poseOfChannels = ([x, y, z, aboutX, aboutY, aboutZ]: number[]): BonePose => ({
  translation: [x, y, z],
  rotation: fromEuler(aboutX, aboutY, aboutZ),
});

export function placeBone(placement: ImportPlacement, { translation, rotation }: BonePose, isRoot: boolean): BonePose {
  const scaled = { translation: scale(translation, placement.metresPerUnit), rotation };
  return isRoot ? compose(placement, scaled) : scaled;
}
