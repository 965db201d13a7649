import { about } from '../math/quaternion';
import { clamp, lerp } from '../math/scalar';
import { add, addScaled, dot, flatDistance, subtract, UP, type Vec3 } from '../math/vector';
import type { Animator } from './Animator';
import type { Character } from './Character';
import { Foot, type Tread } from './Foot';
import { plantedAt, toGoAt } from './footwork';
import { reach, spanOf } from './reach';

/** How the body stands in one tick. */
export interface Stance {
  /** The point in the world that the skeleton is measured from. */
  origin: Vec3;
  /** Unit vectors: the way that the hips face, and the way that they go. */
  facing: Vec3;
  way: Vec3;
  /** The length of a stride, as a share of the clip's own. */
  stride: number;
  /** The rise of the floor for each metre along the way. */
  slope: number;
  isResting: boolean;
}

/** The hips sink so that both feet reach: by shares of the gap each tick, and at most by a share of their height. */
const SINK = { down: 0.2, up: 0.04, most: 0.3, /** For each unit of slope, going down. */ ready: 0.22 };
/** In a mix of clips, the share that must have a foot planted. */
const MOSTLY = 0.55;

/** Puts a posed skeleton's feet on the floor, and keeps them there. */
export class Legs {
  readonly feet: Foot[];
  private sunk: number | undefined;

  constructor(
    private readonly character: Character,
    private readonly animator: Animator,
    floorAt: (point: Vec3) => number,
  ) {
    this.feet = character.legs.map(({ hipHeight }) => new Foot(hipHeight, floorAt));
  }

  /** With `strength` under 1 the legs are let go, as they are in a fall. */
  tick(stance: Stance, strength: number): void {
    const { feet } = this;
    const { skeleton } = this.animator;
    const { legs } = this.character;
    if (feet.length === 0) return;
    const [left, right] = feet.map((foot) => foot.strain(stance));
    const [mover, other] = left > right ? feet : [feet[1], feet[0]];
    if (Math.max(left, right) > 1 && (stance.isResting ? other.isPlanted : !other.isShuffling)) mover.shuffle();
    feet.forEach((foot, leg) => foot.tick(this.treadOf(leg, stance)));

    const spans = legs.map(({ limb }) => spanOf(skeleton, limb));
    const targets = legs.map(({ limb }, leg) => {
      const posed = skeleton.positionOf(limb[2]);
      return addScaled(posed, subtract(subtract(feet[leg].ankle, stance.origin), posed), strength);
    });
    const lowestReached = (leg: number): number => {
      const hip = skeleton.positionOf(legs[leg].limb[0]);
      return hip[1] - Math.sqrt(Math.max(0, spans[leg] ** 2 - flatDistance(hip, targets[leg]) ** 2));
    };
    const shortfall = Math.max(...targets.map((target, leg) => lowestReached(leg) - target[1]));
    const { hipHeight } = legs[0];
    const wanted = clamp(Math.max(shortfall, -stance.slope * SINK.ready * hipHeight), 0, SINK.most * hipHeight);
    this.sunk = this.sunk === undefined ? wanted : lerp(this.sunk, wanted, wanted > this.sunk ? SINK.down : SINK.up);
    skeleton.moveAll([0, -this.sunk * strength, 0]);

    legs.forEach(({ limb }, leg) => {
      // A foot that is still out of reach rises, which looks like a lifted heel. Drawn toward the hip, it would slide.
      targets[leg][1] = Math.max(targets[leg][1], lowestReached(leg));
      reach(skeleton, limb, targets[leg], stance.facing);
      if (feet[leg].twist !== 0) skeleton.turn(limb[2], about(UP, feet[leg].twist * strength));
    });
  }

  private treadOf(leg: number, { origin, way, stride }: Stance): Tread {
    const { character } = this;
    const { skeleton, body } = this.animator;
    const { limb, heel, ball, side, skin } = character.legs[leg];
    const posed = skeleton.positionOf(limb[2]);
    const [atHeel, atBall, atSide] = [heel, ball, side].map((point) =>
      subtract(skeleton.pointOn(limb[2], point), posed),
    );
    const toGo = body.weigh((clip, phase) => toGoAt(character.footworkOf(clip), leg, phase));
    return {
      ankle: add([origin[0], 0, origin[2]], addScaled(posed, way, dot(posed, way) * (stride - 1))),
      sole: [atHeel, atBall],
      skin: skin.map(({ bone, point }) => subtract(skeleton.pointOn(bone, point), posed)),
      heading: Math.atan2(atHeel[2] - atSide[2], atSide[0] - atHeel[0]),
      isDown: body.weigh((clip, phase) => plantedAt(character.footworkOf(clip), leg, phase)) > MOSTLY,
      way,
      toGo: toGo * stride,
    };
  }
}
