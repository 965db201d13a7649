// Brings the hands to what they work. The clip's own motion is kept, and carried bodily to where the thing really is.
import { turned } from '../math/angle';
import { clamp, smoothstep } from '../math/scalar';
import { add, addScaled, distance, mix, scale, subtract, UP, type Vec3 } from '../math/vector';
import type { Work } from '../schema/acting';
import { transform } from './affine';
import type { Character } from './Character';
import { timeOf } from './clipTiming';
import { Eased } from './Eased';
import { reach, type Limb } from './reach';
import { secondsOf, type Clip } from './Rig';
import { Skeleton } from './Skeleton';

/** Seconds in which a hand comes to a thing, or leaves it. */
const REACHING = 0.45;
/** Seconds, which make up for the easing. */
const EARLY = 0.15;
/** The middle of the fist, from the grip. */
export const FIST: Vec3 = [0, 0.05, 0];
/** Radians of stoop for each metre that the thing is lower or farther than the clip has it, and at most. */
const STOOP = { lower: 1.3, farther: 1.6, most: 1.1 };

export interface Reaching {
  /** In the world. */
  point: Vec3;
  /** Where the thing is pulled to, if not just as the clip has it. */
  to?: Vec3;
  hands: Work['hands'];
  clip: Clip;
  /** Seconds into the clip. */
  time: number;
}

/** Where a clip takes hold, in the body's own axes, and from when until when. For a wheel, that is its hub. */
interface Grasp {
  point: Vec3;
  /** Where it lets go, and the fist in every frame. */
  end: Vec3;
  fists: Vec3[];
  spans: [from: number, to: number][];
}

const grasps = new WeakMap<Clip, Grasp>();

export function graspOf(character: Character, clip: Clip): Grasp {
  const grasp = grasps.get(clip) ?? studied(character, clip);
  grasps.set(clip, grasp);
  return grasp;
}

/** The share of its pull that a clip has made, by this many seconds. */
export function pulledAt(character: Character, clip: Clip, time: number): number {
  const grasp = graspOf(character, clip);
  const { point, end, spans } = grasp;
  const [[grip, release]] = spans;
  if (time <= grip || time >= release) return Number(time > grip);
  return Math.min(1, distance(graspingFist(grasp, clip, time), point) / (distance(end, point) || 1));
}

/** Where the clip has the fist; or before and after it has hold, where it takes hold and lets go. */
function graspingFist({ fists, spans: [[grip, release]] }: Grasp, { fps }: Clip, time: number): Vec3 {
  const frame = Math.min(clamp(time, grip, release) * fps, fists.length - 1);
  return mix(fists[Math.floor(frame)], fists[Math.ceil(frame)], frame % 1);
}

export class Hands {
  /** Radians by which the trunk should lean, to bring the thing within reach. */
  stoop = 0;
  private readonly share = new Eased(0.3);
  private offset: Vec3 = [0, 0, 0];
  /** From the wrist to the fist, as the clip has it. */
  private palm: Vec3 = [0, 0, 0];
  private goals: { arm: Limb; wrist: Vec3 }[] = [];
  private hands: Work['hands'] = 'right';

  constructor(private readonly character: Character) {}

  /** While the skeleton is as the clips have it. It is measured from `origin`. */
  aim(skeleton: Skeleton, origin: Vec3, heading: number, reaching: Reaching | undefined): void {
    const { arm, leftArm } = this.character;
    const grasp = reaching && graspOf(this.character, reaching.clip);
    this.stoop = 0;
    if (reaching && grasp) {
      this.offset = this.offsetAt(reaching, reaching.time, origin, heading);
      this.hands = reaching.hands;
      const [, up, ahead] = turned(this.offsetAt(reaching, reaching.time + EARLY, origin, heading), -heading);
      this.stoop = shareAt(grasp, reaching.time) * clamp(STOOP.farther * ahead - STOOP.lower * up, 0, STOOP.most);
    }
    const share = this.share.toward(reaching && grasp ? shareAt(grasp, reaching.time) : 0);
    if (share > 0) this.palm = this.palmIn(skeleton);
    const arms = share === 0 ? [] : [this.hands !== 'left' && arm, this.hands !== 'right' && leftArm];
    this.goals = arms.flatMap((each) => {
      if (!each) return [];
      // A left hand that works alone goes where the clip's right would.
      const way =
        this.hands === 'left' && arm ? subtract(skeleton.positionOf(arm[2]), skeleton.positionOf(each[2])) : undefined;
      return { arm: each, wrist: addScaled(skeleton.positionOf(each[2]), add(this.offset, way ?? [0, 0, 0]), share) };
    });
  }

  /** Once the trunk has been turned. */
  apply(skeleton: Skeleton): void {
    if (this.goals.length === 0) return;
    // A stoop has turned the hands too, and it is the fist that must arrive.
    const slip = subtract(this.palm, this.palmIn(skeleton));
    for (const { arm, wrist } of this.goals) reach(skeleton, arm, add(wrist, slip), scale(UP, -1));
  }

  /** From where the clip has the thing to where it is. */
  private offsetAt({ point, to, clip }: Reaching, time: number, origin: Vec3, heading: number): Vec3 {
    const grasp = graspOf(this.character, clip);
    const pulled = to ? pulledAt(this.character, clip, time) : 0;
    const own = turned(to ? graspingFist(grasp, clip, time) : grasp.point, heading);
    return subtract(subtract(mix(point, to ?? point, pulled), origin), own);
  }

  private palmIn(skeleton: Skeleton): Vec3 {
    const { arm } = this.character;
    return arm ? subtract(fistOf(this.character, skeleton), skeleton.positionOf(arm[2])) : [0, 0, 0];
  }
}

export const fistOf = ({ grip }: Character, skeleton: Skeleton): Vec3 =>
  grip ? transform(skeleton.locate(grip), 0, FIST) : [0, 0, 0];

const shareAt = ({ spans }: Grasp, time: number): number =>
  Math.max(
    ...spans.map(([from, to]) => smoothstep(from - REACHING, from - EARLY, time) * smoothstep(to + REACHING, to, time)),
  );

/** A clip with no `grip` event takes hold where its hand is farthest out. */
function studied(character: Character, clip: Clip): Grasp {
  const skeleton = new Skeleton(character.rig);
  const fists = clip.frames.map((frame) => fistOf(character, skeleton.set(frame)));
  if (clip.loops) {
    const lap = fists.slice(0, Math.max(1, fists.length - 1));
    const hub = scale(lap.reduce(add), 1 / lap.length);
    return { point: hub, end: hub, fists, spans: [[0, secondsOf(clip)]] };
  }
  const farthest = fists.reduce((best, fist, frame) => (fist[2] > fists[best][2] ? frame : best), 0);
  const grip = timeOf(clip, 'grip') ?? farthest / clip.fps;
  const put = timeOf(clip, 'put');
  const spans: Grasp['spans'] = [[grip, timeOf(clip, 'release') ?? grip]];
  if (put !== undefined) spans.push([put, put]);
  const [point, end] = spans[0].map((time) => fists[Math.min(Math.round(time * clip.fps), fists.length - 1)]);
  return { point, end, fists, spans };
}
