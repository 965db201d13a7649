// The one skeleton that the whole cast shares, in each member's own proportions.
import { compose, invert } from '../../formats/pose';
import { NO_PARENT, type RiggedBone, type BonePose } from '../../formats/rigged';
import { UNTURNED } from '../../math/quaternion';
import { addScaled, subtract, type Vec3 } from '../../math/vector';
import { FACE_PIVOTS, HEAD_AHEAD, type FaceBone } from './face';
import { turnOf, type Angles } from './rotation';

export type BodySide = 'L' | 'R';
export const BOTH_SIDES: readonly BodySide[] = ['L', 'R'];
/** The sign of X on each side. */
export const OUTWARD = { L: 1, R: -1 } as const;

type LimbBone = 'collar' | 'upperArm' | 'forearm' | 'hand' | 'fingers' | 'thigh' | 'shin' | 'foot' | 'toe';
type TrunkBone = 'root' | 'hips' | 'spine' | 'chest' | 'neck' | 'head' | 'jaw';
export type BoneName = TrunkBone | FaceBone | `${LimbBone}${BodySide}` | 'grip' | LooseBone['name'];

/** Something that hangs, and that no clip poses: it is swung by what it hangs from. */
export interface LooseBone {
  name: 'tail1' | 'tail2' | 'hem';
  parent: BoneName;
  /** Where it hangs from and where it ends, as modelled. */
  from: Vec3;
  to: Vec3;
  /** How hard it is pulled back to where it was modelled, per second squared. At 0 it simply hangs. */
  stiffness: number;
  /** It lies against the back, so it cannot swing forward. */
  liesOnBack?: boolean;
}

/** Metres. Heights are from the floor, standing straight. */
export interface Physique {
  heights: Record<'ankle' | 'knee' | 'hip' | 'waist' | 'chest' | 'shoulder' | 'neck' | 'eye', number>;
  halfWidths: Record<'hip' | 'shoulder', number>;
  /** `ball` and `heel` are measured along the floor from the ankle. */
  lengths: Record<'upperArm' | 'forearm' | 'palm' | 'ball' | 'heel', number>;
  loose: LooseBone[];
  /** It has all the bones of a face. Any other has only `jaw` and `lids`. */
  expressive?: boolean;
}

export interface RestSkeleton extends Physique {
  bones: (RiggedBone & { name: BoneName })[];
  /** Each bone as modelled: relative to its parent, and in the model's space. */
  rest: Record<BoneName, BonePose>;
  bound: Record<BoneName, BonePose>;
}

/** Degrees. Arms are modelled halfway between hanging and raised, so that neither pose crushes the shoulder. */
export const ARM_SPREAD = 38;
/** From the hip joints up to the bone that carries them. */
export const PELVIS_HEIGHT = 0.04;
/** A weapon's origin lies this far below the middle of the fist that holds it. */
export const GRIP_DROP = 0.05;

/** The middle of a closed fist, in the hand's own axes. */
export const fistOf = ({ lengths }: Physique, side: BodySide): Vec3 => [
  -OUTWARD[side] * 0.024,
  -lengths.palm * 0.85,
  0,
];

export function skeletonOf(physique: Physique): RestSkeleton {
  const { heights, halfWidths, lengths } = physique;
  const skeleton = { ...physique, bones: [], rest: {}, bound: {} } as unknown as RestSkeleton;
  const { bones, rest, bound } = skeleton;

  const attach = (name: BoneName, parent: BoneName | null, pose: BonePose): void => {
    rest[name] = pose;
    bound[name] = parent ? compose(bound[parent], pose) : pose;
    bones.push({ name, parent: parent ? bones.findIndex((bone) => bone.name === parent) : NO_PARENT, rest: pose });
  };
  const offset = (name: BoneName, parent: BoneName, translation: Vec3, angles: Angles = [0, 0, 0]): void =>
    attach(name, parent, { translation, rotation: turnOf(angles) });
  const at = (name: BoneName, parent: BoneName, translation: Vec3): void =>
    attach(name, parent, compose(invert(bound[parent]), { translation, rotation: UNTURNED }));

  attach('root', null, { translation: [0, 0, 0], rotation: UNTURNED });
  at('hips', 'root', [0, heights.hip + PELVIS_HEIGHT, 0]);
  at('spine', 'hips', [0, heights.waist, -0.015]);
  at('chest', 'spine', [0, heights.chest, -0.02]);
  at('neck', 'chest', [0, heights.neck, -0.025]);
  at('head', 'neck', [0, heights.eye - 0.05, -0.01]);
  at('jaw', 'head', [0, heights.eye - 0.03, 0.015]);
  if (physique.expressive) {
    for (const [name, pivot] of Object.entries(FACE_PIVOTS))
      at(name as FaceBone, 'head', addScaled([0, heights.eye, HEAD_AHEAD], pivot, 0.001));
  } else at('lids', 'head', [0, heights.eye, 0.03]);
  for (const side of BOTH_SIDES) {
    const out = OUTWARD[side];
    const collarX = 0.025;
    at(`collar${side}`, 'chest', [out * collarX, heights.shoulder, -0.015]);
    offset(`upperArm${side}`, `collar${side}`, [out * (halfWidths.shoulder - collarX), 0, 0], [0, 0, out * ARM_SPREAD]);
    offset(`forearm${side}`, `upperArm${side}`, [0, -lengths.upperArm, 0]);
    offset(`hand${side}`, `forearm${side}`, [0, -lengths.forearm, 0]);
    offset(`fingers${side}`, `hand${side}`, [0, -lengths.palm, 0]);
    at(`thigh${side}`, 'hips', [out * halfWidths.hip, heights.hip, 0]);
    at(`shin${side}`, `thigh${side}`, [out * halfWidths.hip, heights.knee, 0]);
    at(`foot${side}`, `shin${side}`, [out * halfWidths.hip, heights.ankle, 0]);
    at(`toe${side}`, `foot${side}`, [out * halfWidths.hip, 0, lengths.ball]);
  }
  offset('grip', 'handR', subtract(fistOf(physique, 'R'), [0, 0, GRIP_DROP]), [90, 0, 0]);
  for (const { name, parent, from } of physique.loose) at(name, parent, from);
  return skeleton;
}
