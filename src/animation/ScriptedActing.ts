import type { Person, Walker } from '../actors/Person';
import type { World } from '../actors/World';
import { TICK } from '../math/time';
import type { Vec3 } from '../math/vector';
import type { Part, Target, Work } from '../schema/acting';
import { partOf } from '../systems/parts';
import { waterOver } from '../systems/zones';
import { timeOf } from './clipTiming';
import { CuedClip, type Cue } from './CuedClip';
import type { Handiwork } from './Handiwork';
import type { Performer } from './Performer';
import type { Intent } from './Posture';

/** Metres of water from which a walk is a wade. */
const WADING_DEPTH = 0.5;
const AT_EASE = ['free', 'idle', 'chase', 'detour', 'search'];

type Task = Cue & Target & Partial<Pick<Work, 'hands'>>;

/** Lays what a script asks of an actor over what they would do anyway. */
export class ScriptedActing {
  private readonly cued: CuedClip;

  /** `usual` chooses their own clips, and `pointOf` finds what they look at or reach for. */
  constructor(
    private readonly performer: Performer,
    private readonly world: World,
    private readonly actor: Walker & Partial<Pick<Person, 'clip' | 'holding'>> & { state?: string },
    private readonly usual: () => Intent,
    private readonly pointOf: (target: Target) => Vec3 | undefined,
    private readonly handiwork?: Handiwork,
  ) {
    this.cued = new CuedClip(performer);
  }

  /** The model in their hand; null if the hand is busy and empty; nothing if it is left to them. */
  get holding(): string | null | undefined {
    const { clip, time } = this.cued;
    const held = partOf(this.world, this.actor)?.holding ?? this.actor.holding;
    if (!clip) return held;
    const isTaken = time >= (timeOf(clip, 'take') ?? 0) && time <= (timeOf(clip, 'put') ?? Infinity);
    return (isTaken ? held : undefined) ?? null;
  }

  direct(): Intent {
    const { performer, world, actor, cued } = this;
    const part = partOf(world, actor);
    const isDeep = waterOver(world.place.plan, world.here.waterHeight, actor.position) > WADING_DEPTH;
    performer.gaitName = part?.legs.at(0)?.clip ?? (isDeep ? 'wade' : undefined);
    performer.face.feelings = part?.face ? { [part.face]: 1 } : {};
    const isAtEase = AT_EASE.includes(actor.state ?? 'idle');
    if (!isAtEase) cued.stop();
    const task = isAtEase ? this.taskOf(part) : undefined;
    const own: Intent = cued.tick(task) ? { isOffItsFeet: cued.carriesAway } : this.usual();
    const point = task && this.pointOf(task);
    const { clip, time } = cued;
    return {
      ...own,
      gaze: (part?.gaze && this.pointOf(part.gaze)) ?? own.gaze,
      reaching: point && clip && { point, clip, time, hands: task.hands ?? 'right' },
    };
  }

  private taskOf(part: Part | undefined): Task | undefined {
    const { tick } = this.world;
    const job = this.handiwork?.job;
    const since = (began: number): Pick<Cue, 'began' | 'elapsed'> => ({ began, elapsed: (tick - began) * TICK });
    if (part?.clip) {
      const { began, ends } = part.clip;
      return { ...part.clip, ...since(began), total: ends && Math.max(1, ends - began) * TICK };
    }
    if (job?.began !== undefined)
      return { name: job.clip, ...since(job.began), total: job.seconds, point: job.point, hands: job.hands };
    // A person has been in their pose since long before the player came.
    const isPosed = this.actor.clip !== undefined && !part?.legs.length;
    return isPosed ? { name: this.actor.clip, began: 0, elapsed: tick * TICK + 60 } : undefined;
  }
}
