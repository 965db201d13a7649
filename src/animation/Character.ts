import { NO_PARENT } from '../formats/rigged';
import { boundsOf, centreOf } from '../math/bounds';
import { add, addScaled, cross, dot, length, normalise, subtract, UP, type Vec3 } from '../math/vector';
import { CLIP_ROLES, type ClipRole } from '../schema/models';
import { withTravel } from './adaptRig';
import { fromAxes, identity, inverse, MATRIX, multiplyInto, transform } from './affine';
import { footworkOf, type Footwork, type Leg } from './footwork';
import { findBone, findClip, findLeftHand, NO_NAMING } from './names';
import { addTravel } from './pose';
import type { Limb } from './reach';
import { isUnder, type Clip, type Joint, type Rig } from './Rig';
import { Skeleton } from './Skeleton';

const AHEAD: Vec3 = [0, 0, 1];
/** From ankle to ball, as a share of the hip's height. */
const FOOT_LENGTH = 0.14;
/** Metres. A weapon's origin is the butt of its grip, which is this far under the middle of the hand. */
const BUTT = 0.05;
const PALM_TO_TIP = 0.1;

/** A rig, and which of its clips and bones is which. Any of them may be missing. Every copy of a model shares one. */
export class Character {
  readonly rig: Rig;
  readonly spine: number | undefined;
  /** Where the neck and the weapon's arm meet. */
  readonly chest: number | undefined;
  readonly head: number | undefined;
  readonly arm: Limb | undefined;
  readonly leftArm: Limb | undefined;
  /** Both, or none. */
  readonly legs: Leg[];
  /** Where a weapon is held: its barrel is +Z, and its top +Y. */
  readonly grip: Joint | undefined;
  /** Whether the grip is the model's own, so that its clips can be trusted to point it. */
  readonly hasOwnGrip: boolean;
  private readonly clips: Map<ClipRole, Clip | undefined>;
  private readonly studied = new Map<Clip, Footwork>();

  constructor(source: Rig, naming = NO_NAMING) {
    const rig = (this.rig = withTravel(source, findBone(source, 'root', naming)));
    const rest = new Skeleton(rig);
    const hand = findBone(rig, 'hand', naming);
    this.clips = new Map(CLIP_ROLES.map((role) => [role, findClip(rig, role, naming)]));
    this.spine = findBone(rig, 'spine', naming);
    this.head = findBone(rig, 'head', naming);
    this.chest = commonAncestor(rig, this.head, hand);
    this.hasOwnGrip = hand !== undefined && rig.bones[hand].name === 'grip';
    if (hand !== undefined) this.grip = { bone: hand, offset: this.hasOwnGrip ? identity() : gripIn(rest, hand) };
    this.arm = limbEndingIn(rig, this.hasOwnGrip ? rig.bones[hand ?? 0].parent : hand, this.head);
    this.leftArm = limbEndingIn(rig, findLeftHand(rig), this.head);
    const [left, right] = [findBone(rig, 'leftFoot', naming), findBone(rig, 'rightFoot', naming)];
    const limbs = [limbEndingIn(rig, left, right), limbEndingIn(rig, right, left)].filter((limb) => limb !== undefined);
    this.legs = limbs.length === 2 ? limbs.map((limb) => legOf(rest, limb)) : [];
  }

  /** `variant` is tried first, for a clip that suits one weapon. */
  clip(role: ClipRole, variant?: string): Clip | undefined {
    return (
      (variant === undefined ? undefined : this.rig.clips.find(({ name }) => name === variant)) ?? this.clips.get(role)
    );
  }

  /** For a script, which may name a role or any clip of the model's own. */
  clipNamed(name: string): Clip | undefined {
    return this.clips.get(name as ClipRole) ?? this.rig.clips.find((clip) => clip.name === name);
  }

  /** What it does when it does nothing. A model with no such clip holds a frame of its walk, or its rest pose. */
  get idle(): Clip {
    const idle = this.clips.get('idle') ?? stillClip(this.rig, this.clips.get('walk'));
    this.clips.set('idle', idle);
    return idle;
  }

  footworkOf(clip: Clip): Footwork {
    const footwork = this.studied.get(clip) ?? footworkOf(this.rig, this.legs, clip);
    this.studied.set(clip, footwork);
    return footwork;
  }
}

/** A walk is nearest to standing where it is least spread out. A rest pose may have its arms out, or face another way. */
function stillClip(rig: Rig, walk: Clip | undefined): Clip {
  const skeleton = new Skeleton(rig);
  const poses = walk?.frames.map((frame, at, all) => {
    const pose = frame.slice();
    addTravel(pose, rig.bones, walk, -at / Math.max(1, all.length - 1));
    return pose;
  }) ?? [rig.rest];
  const spreads = poses.map((pose) => {
    const { low, high } = boundsOf(skeleton.set(pose).hull());
    return high[2] - low[2];
  });
  const still = poses[spreads.reduce((best, spread, at) => (spread < spreads[best] ? at : best), 0)];
  return { name: 'still', fps: 1, loops: true, events: [], frames: [still], travel: { x: 0, z: 0 } };
}

function commonAncestor({ bones }: Rig, a: number | undefined, b: number | undefined): number | undefined {
  if (a === undefined || b === undefined) return undefined;
  const found = bones.findLastIndex((_, bone) => isUnder(bones, a, bone) && isUnder(bones, b, bone));
  return found < 0 ? undefined : found;
}

/** A tip and the two bones above it, unless those carry `other` too and so are the trunk. */
function limbEndingIn({ bones }: Rig, tip: number | undefined, other: number | undefined): Limb | undefined {
  if (tip === undefined || other === undefined) return undefined;
  const lower = bones[tip].parent;
  const upper = lower === NO_PARENT ? NO_PARENT : bones[lower].parent;
  return upper === NO_PARENT || isUnder(bones, other, upper) ? undefined : [upper, lower, tip];
}

/** The sole is taken to be flat on the floor in the rest pose. */
function legOf(rest: Skeleton, limb: Limb): Leg {
  const [thigh, , foot] = limb;
  const floor = boundsOf(rest.hull()).low[1];
  const [x, , z] = rest.positionOf(foot);
  const hipHeight = rest.positionOf(thigh)[1] - floor;
  const tip = rest.rig.bones[foot].end > foot + 1 ? rest.positionOf(foot + 1) : add([x, 0, z], AHEAD);
  const ahead = Math.hypot(tip[0] - x, tip[2] - z) > 0.01 ? normalise([tip[0] - x, 0, tip[2] - z]) : AHEAD;
  const heel: Vec3 = [x, floor, z];
  const intoFoot = inverse(rest.matrices, foot * MATRIX);
  const onSole = (way: Vec3, share: number): Vec3 => transform(intoFoot, 0, addScaled(heel, way, share * hipHeight));
  const skin = rest.rig.hull.filter(({ bone }) => isUnder(rest.rig.bones, bone, foot));
  return {
    limb,
    hipHeight,
    skin: skin.length > 0 ? skin : [{ bone: foot, point: onSole(ahead, 0) }],
    heel: onSole(ahead, 0),
    ball: onSole(ahead, FOOT_LENGTH),
    side: onSole(cross(UP, ahead), FOOT_LENGTH),
  };
}

/** In the middle of the hand, pointing as it does, with the top toward the thumb: forward, in any common rest pose. */
function gripIn(rest: Skeleton, hand: number): Float32Array {
  const { bones, hull } = rest.rig;
  const wrist = rest.positionOf(hand);
  const skin = rest.hull().filter((_, at) => isUnder(bones, hull[at].bone, hand));
  const middle = subtract(centreOf(boundsOf(skin.length > 0 ? skin : [wrist])), wrist);
  const barrel = skin.length > 0 ? normalise(middle) : AHEAD;
  // The bone may be a whole arm.
  const palm = addScaled(wrist, barrel, Math.max(length(middle), 2 * length(middle) - PALM_TO_TIP));
  const left = normalise(cross(Math.abs(dot(barrel, AHEAD)) > 0.9 ? UP : AHEAD, barrel));
  const offset = inverse(rest.matrices, hand * MATRIX);
  const top = cross(barrel, left);
  multiplyInto(offset, 0, offset, 0, fromAxes(left, top, barrel, addScaled(palm, top, -BUTT)), 0);
  return offset;
}
