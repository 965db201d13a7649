import { NO_PARENT } from '../formats/rigged';
import { radians } from '../math/angle';
import { about } from '../math/quaternion';
import { clamp, smoothstep } from '../math/scalar';
import { TICK } from '../math/time';
import { normalise, subtract, UP, type Vec3 } from '../math/vector';
import { EXPRESSIONS, type Expression } from '../schema/acting';
import { inverse, MATRIX, transform } from './affine';
import type { Character } from './Character';
import { Eased } from './Eased';
import { mixPoses, turnInParent } from './pose';
import type { Clip } from './Rig';
import { Skeleton } from './Skeleton';

/** Radians. The lids follow a share of the eyes' pitch, and the head nods a little with the jaw. */
const JAW = { open: radians(7), nod: radians(2.2) };
const EYES = { yaw: radians(26), pitch: radians(14), lids: 0.25 };
/** Seconds: for a blink, and between two. A glance as wide as `atGlance` brings one on. */
const BLINK = { shut: radians(11), seconds: 0.18, soonest: 1.2, latest: 5.5, atGlance: radians(30) };
const LEFT: Vec3 = [1, 0, 0];

/** A bone, and the body's left and up in the axes of its parent. */
interface Hinge {
  bone: number;
  left: Vec3;
  up: Vec3;
}

/** How far the eyes must turn from where the head points. Radians, to the left and up. */
export interface Glance {
  yaw: number;
  pitch: number;
}

/** Expressions, speech, glances and blinks, laid over a pose. A model does without any bone or clip that it lacks. */
export class Face {
  /** How much of each to show, from 0 to 1. */
  feelings: Partial<Record<Expression, number>> = {};
  /** How far the jaw is open, from 0 to 1. */
  openness = 0;
  private readonly expressions: { name: Expression; clip: Clip; strength: Eased }[];
  private readonly hinges: Record<'head' | 'jaw' | 'lids' | 'eyes', Hinge[]>;
  private readonly nod = new Eased(0.15);
  private sinceBlink: number;
  private blinks: number;

  constructor(
    private readonly character: Character,
    quirk: number,
  ) {
    const { rig, head } = character;
    const rest = new Skeleton(rig);
    const named = (pattern: RegExp): Hinge[] =>
      rig.bones.flatMap(({ name }, bone) => (pattern.test(name) ? hingeOf(rest, bone) : []));
    this.hinges = {
      head: head === undefined ? [] : hingeOf(rest, head),
      jaw: named(/jaw$/i),
      lids: named(/^lids$/),
      eyes: named(/eye[._]?[lr]$|(left|right)eye$/i),
    };
    this.expressions = EXPRESSIONS.flatMap((name) => {
      const clip = character.clipNamed(`face-${name}`);
      return clip ? { name, clip, strength: new Eased(name === 'pain' ? 0.3 : 0.12) } : [];
    });
    this.sinceBlink = BLINK.seconds + quirk;
    this.blinks = quirk * 100;
  }

  apply(pose: Float32Array, glance: Glance): void {
    const { head, rig } = this.character;
    if (head === undefined) return;
    for (const { name, clip, strength } of this.expressions) {
      const share = strength.toward(this.feelings[name] ?? 0);
      if (share > 0) mixPoses(pose, pose, clip.frames[0], share, head + 1, rig.bones[head].end);
    }
    const turn = (hinges: Hinge[], axis: 'left' | 'up', angle: number): void => {
      if (angle !== 0) for (const hinge of hinges) turnInParent(pose, hinge.bone, about(hinge[axis], angle));
    };
    const down = -clamp(glance.pitch, -EYES.pitch, EYES.pitch);
    turn(this.hinges.head, 'left', JAW.nod * this.nod.toward(this.openness));
    turn(this.hinges.jaw, 'left', JAW.open * this.openness);
    turn(this.hinges.eyes, 'left', down);
    turn(this.hinges.eyes, 'up', clamp(glance.yaw, -EYES.yaw, EYES.yaw));
    turn(this.hinges.lids, 'left', Math.max(EYES.lids * down, this.blink(glance)));
  }

  /** The angle of the lids, or -Infinity between blinks. */
  private blink({ yaw }: Glance): number {
    const { seconds, soonest, latest, atGlance, shut } = BLINK;
    const interval = soonest + (latest - soonest) * Math.abs(Math.sin(this.blinks * 2.4));
    this.sinceBlink += TICK;
    if (this.sinceBlink > (Math.abs(yaw) > atGlance ? soonest : interval)) {
      this.sinceBlink = 0;
      this.blinks++;
    }
    const along = this.sinceBlink / seconds;
    return along >= 1 ? -Infinity : shut * smoothstep(0, 0.35, along) * smoothstep(1, 0.45, along);
  }
}

function hingeOf(rest: Skeleton, bone: number): Hinge[] {
  const { parent } = rest.rig.bones[bone];
  if (parent === NO_PARENT) return [];
  const intoParent = inverse(rest.matrices, parent * MATRIX);
  const axis = (way: Vec3): Vec3 =>
    normalise(subtract(transform(intoParent, 0, way), transform(intoParent, 0, [0, 0, 0])));
  return [{ bone, left: axis(LEFT), up: axis(UP) }];
}
