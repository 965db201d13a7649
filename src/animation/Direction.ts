import type { Enemy } from '../actors/Enemy';
import type { Person } from '../actors/Person';
import type { Player } from '../actors/Player';
import type { World } from '../actors/World';
import { smoothstep } from '../math/scalar';
import { TICK } from '../math/time';
import type { Vec3 } from '../math/vector';
import { THE_PLAYER, type Part, type Target } from '../schema/acting';
import { partOf } from '../systems/parts';
import { waterOver } from '../systems/zones';
import { timeOf } from './clipTiming';
import { CuedClip, type Cue } from './CuedClip';
import type { Face } from './Face';
import { handleOf, pullOf } from './grips';
import { pulledAt, type Reaching } from './Hands';
import type { Handiwork } from './Handiwork';
import type { Performer } from './Performer';
import { isWatching } from './personActing';
import type { Intent } from './Posture';

/** Metres of water from which a walk is a wade. */
const WADING_DEPTH = 0.5;
const AT_EASE = ['free', 'idle', 'chase', 'detour', 'search'];
/** A wound's pain fades by a share each tick. Between two healths, up to `aching` of it stays. */
const PAIN = { fade: 0.985, from: 60, to: 15, aching: 0.55 };
/** Seconds. A person has been in their pose since long before the player came. */
const LONG_SINCE = 60;

type Task = Cue & Target & Partial<Pick<Reaching, 'hands'>>;

/** An object that hands are on: the clip that works it, how far through, and how far it has been pulled. */
export interface Handling {
  id: string;
  clip: string;
  time: number;
  pulled: number;
}

/** Lays what a script asks of an actor over what they would do anyway. */
export class Direction {
  handling: Handling | undefined;
  /** A script had a say in its last tick. */
  isDirected = false;
  private readonly cued: CuedClip;
  private pain = 0;
  /** Once put away in a cutscene it stays so, or it would come and go between clips. */
  private isWeaponAway = false;

  /** `usual` chooses their own clips, and `headOf` finds another actor by name. */
  constructor(
    private readonly performer: Performer,
    private readonly world: World,
    private readonly actor: Player | Enemy | Person,
    private readonly usual: () => Intent,
    private readonly headOf: (who: string) => Vec3 | undefined,
    private readonly handiwork?: Handiwork,
  ) {
    this.cued = new CuedClip(performer);
  }

  /** The model in their hand; null if the hand is busy and empty; nothing if it is left to them. */
  get holding(): string | null | undefined {
    const { actor, world } = this;
    const { clip, time } = this.cued;
    const held = partOf(world, actor)?.holding ?? ('holding' in actor ? actor.holding : undefined);
    if (!clip) return held ?? (this.isWeaponAway ? null : undefined);
    const isTaken = time >= (timeOf(clip, 'take') ?? 0) && time <= (timeOf(clip, 'put') ?? Infinity);
    return (isTaken ? held : undefined) ?? null;
  }

  direct(): Intent {
    const { performer, world, actor, cued } = this;
    const part = partOf(world, actor);
    this.isDirected = part !== undefined;
    const isDeep = waterOver(world.place.plan, world.here.waterHeight, actor.position) > WADING_DEPTH;
    performer.gaitName = part?.legs.at(0)?.clip ?? (isDeep ? 'wade' : undefined);
    performer.face.feelings = { ...this.ownFeelings(), ...(part?.face && { [part.face]: 1 }) };
    const isAtEase = !('state' in actor) || AT_EASE.includes(actor.state);
    if (!isAtEase) cued.stop();
    const task = isAtEase ? this.taskOf(part) : undefined;
    const own: Intent = cued.tick(task) ? { isOffItsFeet: cued.carriesAway } : this.usual();
    this.isWeaponAway = world.scene ? this.isWeaponAway || cued.clip !== undefined : this.handiwork?.job !== undefined;
    const watched = 'watches' in actor && isWatching(world, actor) ? { at: THE_PLAYER } : {};
    const gaze = this.pointOf(part?.gaze ?? watched);
    return { ...own, ...(gaze && { gaze, isStaring: true }), reaching: this.reachFor(task) };
  }

  private ownFeelings(): Face['feelings'] {
    const { player, events } = this.world;
    if (this.actor !== player) return {};
    this.pain = events.some(({ type }) => type === 'playerHurt') ? 1.5 : this.pain * PAIN.fade;
    const aching = PAIN.aching * smoothstep(PAIN.from, PAIN.to, player.health);
    return { fear: Number(player.state === 'grabbed'), pain: Math.max(aching, smoothstep(0.4, 1, this.pain)) };
  }

  private taskOf(part: Part | undefined): Task | undefined {
    const { actor, world } = this;
    const job = this.handiwork?.job;
    const since = (began: number): Pick<Cue, 'began' | 'elapsed'> => ({ began, elapsed: (world.tick - began) * TICK });
    if (part?.clip) {
      const { began, ends } = part.clip;
      return { ...part.clip, ...since(began), total: ends && Math.max(1, ends - began) * TICK };
    }
    if (job?.began !== undefined)
      return { name: job.clip, ...since(job.began), total: job.seconds, at: job.id, hands: job.hands };
    const pose = 'clip' in actor && !part?.legs.length ? actor.clip : undefined;
    return pose === undefined ? undefined : { name: pose, ...since(-LONG_SINCE / TICK) };
  }

  private reachFor(task: Task | undefined): Reaching | undefined {
    const { clip, time } = this.cued;
    const object = task?.at === undefined ? undefined : this.world.here.objects.find(({ id }) => id === task.at);
    const waiting = this.handiwork?.job;
    this.handling = waiting && { id: waiting.id, clip: waiting.clip, time: 0, pulled: 0 };
    const point = task && this.pointOf(task);
    if (!task || !point || !clip) return undefined;
    if (object)
      this.handling = { id: object.id, clip: task.name, time, pulled: pulledAt(this.performer.character, clip, time) };
    return { point, ...(object && pullOf(object, this.world.flags)), clip, time, hands: task.hands ?? 'right' };
  }

  private pointOf({ at, point }: Target): Vec3 | undefined {
    if (at === undefined) return point;
    const object = this.world.here.objects.find(({ id }) => id === at);
    return this.headOf(at) ?? (object && handleOf(object));
  }
}
