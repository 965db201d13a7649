import type { LevelObject } from '../actors/LevelObject';
import type { Player } from '../actors/Player';
import type { World } from '../actors/World';
import { bodyAt } from '../depth/Body';
import { moveBody } from '../depth/move';
import { angleBetween, headingTo, QUARTER_TURN, radians, turned, turnToward, wrapAngle } from '../math/angle';
import { TICK } from '../math/time';
import { add, distance, flatDistance, length, mix, scale, subtract, type Vec3 } from '../math/vector';
import type { Work } from '../schema/acting';
import { partOf } from '../systems/parts';
import type { Character } from './Character';
import { handleOf, pullOf, workOf } from './grips';
import { graspOf } from './Hands';

/** Metres and radians a tick: to step up to a thing, and to be back where the rules have the player. */
const STEPPING = { up: 1.5 * TICK, back: 2 * TICK, turn: radians(300) * TICK };
const TRIAL = { strides: 30, stride: 0.08 };

interface Job extends Work {
  id: string;
  stance: Vec3;
  heading: number;
  /** The tick at which the hands set to work. */
  began?: number;
}

/**
 * The player is seen to step up to a wheel or a lever, and to work it. The rules know nothing of this: there, the thing
 * worked at once and the player has not moved. So it is `figure` that is drawn, and any steering calls it back.
 */
export class Handiwork {
  readonly figure: Player;
  job: Job | undefined;
  /** In first person the figure must stay under the lens. */
  mayStep = true;
  private offset: Vec3 = [0, 0, 0];
  private turn = 0;
  private lastHeading: number;

  constructor(
    private readonly world: World,
    private readonly character: Character,
  ) {
    this.figure = { ...world.player };
    this.lastHeading = world.player.heading;
  }

  tick(): void {
    const { world, figure } = this;
    const { player } = world;
    const part = partOf(world, player);
    const isSteered = player.strideX !== 0 || player.strideZ !== 0 || player.heading !== this.lastHeading;
    const isCalledBack = isSteered || player.state !== 'free';
    this.lastHeading = player.heading;
    this.job = isCalledBack || part?.clip ? undefined : (this.newJob() ?? this.job);
    if (this.job?.began !== undefined && (world.tick - this.job.began) * TICK > this.job.seconds) this.job = undefined;

    const before = this.offset;
    if (this.job) this.stepUp(this.job);
    else if (isCalledBack || !this.mayStep) this.ease([0, 0, 0], 0, STEPPING.back);
    const [x, , z] = subtract(this.offset, before);
    Object.assign(figure, player, { position: add(player.position, this.offset), heading: player.heading + this.turn });
    if (!isSteered) Object.assign(figure, { strideX: x, strideZ: z });
  }

  private stepUp(job: Job): void {
    const { player, tick } = this.world;
    const [offset, turn] = [subtract(job.stance, player.position), wrapAngle(job.heading - player.heading)];
    this.ease(offset, turn, STEPPING.up);
    if (distance(this.offset, offset) < STEPPING.up && angleBetween(this.turn, turn) < STEPPING.turn)
      job.began ??= tick;
  }

  private ease(offset: Vec3, turn: number, metres: number): void {
    const gap = subtract(offset, this.offset);
    this.offset = length(gap) <= metres ? offset : add(this.offset, scale(gap, metres / length(gap)));
    this.turn = turnToward(this.turn, turn, STEPPING.turn);
  }

  private newJob(): Job | undefined {
    const { events, here, player, flags } = this.world;
    const used = events.flatMap((event) =>
      event.type === 'worked' || event.type === 'valveTurned' || event.type === 'leverPulled' ? event.id : [],
    );
    const object = used.length > 0 ? here.objects.find(({ id }) => id === used[0]) : undefined;
    const work = object && workOf(object);
    const clip = work && this.character.clipNamed(work.clip);
    if (!object || !work || !clip) return undefined;
    const [{ id }, pull] = [object, pullOf(object, flags)];
    // Of a handle that travels, toward the nearer end: or it would be pulled into the body.
    const [near, far = near] = (pull ? [pull.point, pull.to] : [handleOf(object)]).sort(
      (a, b) => distance(a, player.position) - distance(b, player.position),
    );
    const point = mix(near, far, 0.4);
    if (!this.mayStep) return { ...work, id, stance: player.position, heading: player.heading };
    const heading = clip.loops ? squareTo(object, player.position) : headingTo(player.position, point);
    const stance = this.nearestTo(subtract(point, turned(graspOf(this.character, clip).point, heading)));
    return { ...work, id, stance, heading };
  }

  /** As far as the player could really walk toward a point. */
  private nearestTo(goal: Vec3): Vec3 {
    const body = bodyAt(this.world.player.position);
    for (let stride = 0; stride < TRIAL.strides; stride++) {
      const share = Math.min(1, TRIAL.stride / flatDistance(body.position, goal));
      [body.strideX, , body.strideZ] = scale(subtract(goal, body.position), share);
      moveBody(this.world.place.map, body);
    }
    return body.position;
  }
}

/** A wheel is worked from in front or from behind. */
function squareTo({ position, facing }: LevelObject, feet: Vec3): number {
  const heading = radians(facing);
  return angleBetween(headingTo(feet, position), heading) < QUARTER_TURN ? heading : heading + Math.PI;
}
