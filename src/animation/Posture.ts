import { NO_PARENT } from '../formats/rigged';
import { directionOf, facing, radians, wrapAngle } from '../math/angle';
import { about, multiply, turnBetween, undone, type Quaternion } from '../math/quaternion';
import { clamp, lerp } from '../math/scalar';
import { add, addScaled, flatLength, mix, scale, subtract, UP, type Vec3 } from '../math/vector';
import { columnOf, inverse, MATRIX, transform } from './affine';
import type { Character } from './Character';
import { Eased } from './Eased';
import type { Glance } from './Face';
import type { Reaching } from './Hands';
import { reach, spanOf } from './reach';
import { Skeleton } from './Skeleton';

/** What is wanted of the upper body, on top of its clips. Angles are radians, and up is positive. */
export interface Intent {
  /** A point in the world to look at. */
  gaze?: Vec3;
  reaching?: Reaching;
  /** The gaze holds however the clip turns the head, and is not just added to it. */
  isStaring?: boolean;
  /** The pitch of the weapon, while it is raised. */
  aim?: number;
  /** Forward. It stands in for an attack or a flinch that the model has no clip for. */
  lean?: number;
  /** Metres by which the whole body is moved: to its left, up and ahead. */
  shift?: Vec3;
  /** Its feet are not held to the floor. */
  isOffItsFeet?: boolean;
  isCrawling?: boolean;
}

/** What is farther round than `behind` is not looked at. The eyes close a share of their gap in each tick. */
const GAZE = { yaw: radians(65), pitch: radians(35), behind: radians(110), neckShare: 0.4, eyes: 0.6 };
/** The spine's share of aiming. The shoulders do the rest. */
const SPINE_SHARE = 0.45;

/** Turns the head and the torso. */
export class Posture {
  /** The eyes are there first, and come back to the middle as the head catches up. */
  readonly glance: Glance = { yaw: 0, pitch: 0 };
  private readonly yaw = new Eased(0.16);
  private readonly pitch = new Eased(0.16);
  private readonly aim = new Eased(0.4);
  private readonly raised = new Eased(0.4);
  private readonly lean = new Eased(0.3);

  constructor(private readonly character: Character) {}

  /** The skeleton is measured from `origin`. Its hips are turned `veer` away from the `heading` that the chest keeps. */
  tick(skeleton: Skeleton, origin: Vec3, heading: number, veer: number, intent: Intent): void {
    const { spine, chest, head, rig } = this.character;
    const right = facing(heading - Math.PI / 2);
    const aim = this.aim.toward(intent.aim ?? 0);
    const bow = aim * (chest === undefined ? 1 : SPINE_SHARE) - this.lean.toward(intent.lean ?? 0);
    if (spine === undefined) skeleton.turnAll(about(right, bow / 2));
    else {
      if (Math.abs(veer) > 1e-4) skeleton.turn(spine, about(UP, -veer));
      if (bow !== 0) skeleton.turn(spine, about(right, bow));
    }
    if (aim !== 0 && chest !== undefined && head !== undefined) {
      // Both arms turn about one point, so that two hands stay on one weapon.
      const collar = mix(skeleton.positionOf(chest), skeleton.positionOf(head), 0.6);
      skeleton.turnRun(chest + 1, rig.bones[chest].end, about(right, aim * (1 - SPINE_SHARE)), collar);
    }
    if (head !== undefined) {
      const posed = intent.isStaring ? aheadOf(skeleton, head) : facing(heading);
      this.look(skeleton, head, heading, posed, intent.gaze && subtract(intent.gaze, origin));
    }
    const share = this.raised.toward(intent.aim === undefined ? 0 : 1);
    if (share > 0) this.point(skeleton, directionOf(heading, aim), share);
  }

  private look(skeleton: Skeleton, head: number, heading: number, posed: Vec3, target: Vec3 | undefined): void {
    const [x, y, z] = target ? subtract(target, skeleton.positionOf(head)) : facing(heading);
    const round = wrapAngle(Math.atan2(x, z) - Math.atan2(posed[0], posed[2]));
    const isSeen = target !== undefined && Math.abs(round) < GAZE.behind;
    const yaw = this.yaw.toward(isSeen ? clamp(round, -GAZE.yaw, GAZE.yaw) : 0);
    const up = Math.atan2(y, flatLength(x, z)) - Math.atan2(posed[1], flatLength(posed[0], posed[2]));
    const pitch = this.pitch.toward(isSeen ? clamp(up, -GAZE.pitch, GAZE.pitch) : 0);
    this.glance.yaw = lerp(this.glance.yaw, (isSeen ? round : 0) - yaw, GAZE.eyes);
    this.glance.pitch = lerp(this.glance.pitch, (isSeen ? up : 0) - pitch, GAZE.eyes);
    if (yaw === 0 && pitch === 0) return;
    const { parent } = skeleton.rig.bones[head];
    const hasNeck = parent !== NO_PARENT && this.character.chest !== undefined && parent > this.character.chest;
    const turn = (share: number): Quaternion =>
      multiply(about(UP, yaw * share), about(facing(heading - Math.PI / 2), pitch * share));
    if (hasNeck) skeleton.turn(parent, turn(GAZE.neckShare));
    skeleton.turn(head, hasNeck ? multiply(turn(1), undone(turn(GAZE.neckShare))) : turn(1));
  }

  /** For a model that was not made to hold our weapons: its arm is held out, and its hand turned to the target. */
  private point(skeleton: Skeleton, direction: Vec3, share: number): void {
    const { character } = this;
    const { arm, grip } = character;
    if (!grip || character.hasOwnGrip) return;
    if (arm && !character.clip('aim')) {
      const heldOut = addScaled(skeleton.positionOf(arm[0]), direction, 0.95 * spanOf(skeleton, arm));
      reach(skeleton, arm, mix(skeleton.positionOf(arm[2]), heldOut, share), scale(UP, -1));
    }
    skeleton.turn(grip.bone, turnBetween(columnOf(skeleton.locate(grip), 0, 2), direction, share));
    const top = columnOf(skeleton.locate(grip), 0, 1);
    const upright = addScaled(UP, direction, -direction[1]);
    skeleton.turn(grip.bone, turnBetween(top, upright, share * share));
  }
}

/** Where a bone points that pointed along +Z at rest. */
function aheadOf(skeleton: Skeleton, bone: number): Vec3 {
  const rest = new Skeleton(skeleton.rig);
  const nose = transform(inverse(rest.matrices, bone * MATRIX), 0, add(rest.positionOf(bone), [0, 0, 1]));
  return subtract(skeleton.pointOn(bone, nose), skeleton.positionOf(bone));
}
