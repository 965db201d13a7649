import type { Actor } from '../../actors/Actor';
import type { DepthMap } from '../../depth/DepthMap';
import { facing, radians, wrapAngle } from '../../math/angle';
import { clamp, lerp, smoothstep } from '../../math/scalar';
import { dot, length, scale } from '../../math/vector';
import { TICK } from '../../world/time';
import { Placement } from '../Placement';
import { Animator } from './Animator';
import type { Character } from './Character';
import { Eased } from './Eased';
import { Fall } from './Fall';
import { Gait, type GaitRole } from './Gait';
import { floorToward } from './ground';
import { isFinished, type Playback, type PlayOptions } from './Layer';
import { Legs } from './Legs';
import { Posture, type Intent } from './Posture';
import { secondsOf, type Clip } from './Rig';

/** Metres a second. A walk starts above one and stops below the other; the speed is eased by a share each tick. */
const MOVING = { start: 0.2, stop: 0.1, ease: 0.5 };
/** Sliding along a wall, the hips turn this far toward the way that the body really goes. */
const MOST_VEER = radians(60);
/** Radians a second. */
const LEAST_TURNING = radians(60);
/** The share taken off each stride: for a slope of 1, for each radian a second of turning, and at most. */
const CARE = { slope: 0.65, turning: 0.08, most: 0.5 };
/** Radians, up a slope of 1. */
const CLIMBING_LEAN = 0.35;
const FADE = { toIdle: 0.22, toTurn: 0.12, toDeath: 0.12 };
/** The share of a fall by which the feet are no longer held to the floor. */
const FEET_LET_GO = 0.35;
/** The share by which the slowest enemy idles slower than its clip. */
const IDLE_SPREAD = 0.3;
/** For a model with no clip to die by. */
const TOPPLE_SECONDS = 0.7;

/**
 * One actor's body. Each tick it is told what to play, and then poses its skeleton: in the world's axes, measured from
 * its placement. It reads the actor and the map, and writes to neither.
 */
export class Performer {
  readonly placement: Placement;
  readonly animator: Animator;
  readonly legs: Legs;
  readonly gait: Gait;
  /** Metres a second over the ground. */
  speed = 0;
  /** The clips' events in the last tick. */
  events: string[] = [];
  private readonly posture: Posture;
  private readonly veer = new Eased(0.2);
  /** Radians a second, to its left. */
  private turning = 0;
  private isBacking = false;
  private death: { fall: Fall; progress: number; seconds: number } | undefined;

  constructor(
    readonly character: Character,
    private readonly actor: Actor,
    private readonly map: DepthMap,
    private readonly quirk: number,
  ) {
    this.placement = new Placement(actor, map);
    this.animator = new Animator(character.rig, character.spine);
    this.legs = new Legs(character, this.animator, (point) => floorToward(map, actor.position, point));
    this.gait = new Gait(character, this.animator.body, quirk);
    this.posture = new Posture(character);
    if (actor.health > 0) this.idle(0);
    else this.die(true);
    this.pose({});
  }

  /** From 0 while it lives to 1 when it lies still. */
  get fallen(): number {
    return this.death?.progress ?? 0;
  }

  get isMoving(): boolean {
    return this.speed > (this.gait.isPlaying ? MOVING.stop : MOVING.start);
  }

  get isTurning(): boolean {
    return Math.abs(this.turning) >= LEAST_TURNING;
  }

  /** `direct` chooses the clips of the living, once this tick's move is known. */
  tick(direct: () => Intent): void {
    const { placement, actor } = this;
    const { heading } = placement.latest;
    placement.tick();
    if (this.fallen === 1) return;
    this.speed = lerp(this.speed, length(placement.moved) / TICK, MOVING.ease);
    this.turning = wrapAngle(actor.heading - heading) / TICK;
    if (length(placement.moved) > 0) this.isBacking = dot([actor.strideX, 0, actor.strideZ], facing(actor.heading)) < 0;
    if (actor.health <= 0 && !this.death) this.die(false);
    const intent = this.death ? {} : direct();
    if (!this.gait.isPlaying) this.gait.rest();
    if (this.death) this.death.progress = Math.min(1, this.death.progress + TICK / this.death.seconds);
    this.events = this.animator.advance(TICK);
    this.pose(intent);
  }

  /** Walks, turns on the spot or stands, as the body really does. */
  goAbout(role: GaitRole, limp: number): void {
    const gait = this.isBacking ? 'back' : role;
    const care = Math.min(
      CARE.most,
      CARE.slope * Math.abs(this.placement.slope) + CARE.turning * Math.abs(this.turning),
    );
    if (this.isMoving && this.gait.play(gait, this.speed, care, gait === 'back' ? 0 : limp)) return;
    const turn = this.character.clip(this.turning > 0 ? 'turn-left' : 'turn-right');
    if (!turn || !this.isTurning) return this.idle(FADE.toIdle);
    const ownSpeed = (turn.travel.turn?.angle ?? 0) / secondsOf(turn);
    this.loop(turn, { fade: FADE.toTurn }).speed = ownSpeed === 0 ? 1 : Math.abs(this.turning / ownSpeed);
  }

  /** Leans on a crate, even while that does not give. */
  push(): void {
    if (!this.gait.play('push', this.speed, 0, 0)) this.idle(FADE.toIdle);
  }

  idle(fade: number): void {
    this.loop(this.character.idle, { fade, phase: this.quirk, speed: 1 - IDLE_SPREAD * this.quirk });
  }

  /** Leaves the clip playing if it is already. */
  loop(clip: Clip, options: PlayOptions): Playback {
    const { body } = this.animator;
    return body.current?.clip === clip && body.current.loops
      ? body.current
      : body.play(clip, { ...options, loops: true });
  }

  /** Plays a clip once, with the whole body. With `seconds`, it is hurried or slowed to last that long. */
  act(clip: Clip | undefined, options: PlayOptions, seconds?: number): void {
    if (!clip) return this.idle(FADE.toIdle);
    const speed = seconds === undefined ? 1 : secondsOf(clip) / seconds;
    this.animator.body.play(clip, { keepsRootMotion: true, speed, ...options, loops: false });
  }

  /** Plays a clip once from the spine up, whatever the legs go on to do. */
  gesture(clip: Clip | undefined, fade: number, seconds?: number): void {
    if (!clip) return;
    const speed = seconds === undefined ? 1 : secondsOf(clip) / seconds;
    this.animator.upperBody.play(clip, { fade, speed, loops: false });
  }

  /** Once any gesture is over, the upper body holds this clip or else follows the legs. */
  afterGesture(held?: Clip): void {
    const { upperBody } = this.animator;
    const { current } = upperBody;
    if (current && !current.loops && !isFinished(current)) return;
    if (!held) upperBody.stop();
    else if (current?.clip !== held) upperBody.play(held, { loops: true });
  }

  private die(isLongDead: boolean): void {
    const { character, animator } = this;
    const clip = character.clip('die');
    const progress = isLongDead ? 1 : 0;
    const fade = isLongDead ? 0 : FADE.toDeath;
    const seconds = clip ? secondsOf(clip) : TOPPLE_SECONDS;
    this.death = { fall: new Fall(character, this.map, this.actor), progress, seconds };
    animator.upperBody.stop(fade);
    animator.body.play(clip ?? character.idle, {
      fade,
      phase: progress * Number(clip !== undefined),
      speed: clip ? 1 : 0,
      loops: false,
      keepsRootMotion: true,
    });
  }

  private pose(intent: Intent): void {
    const { placement, gait, actor, death } = this;
    const { position: origin, heading } = placement.latest;
    const { moved } = placement;
    const course = Math.atan2(moved[0], moved[2]) + (this.isBacking ? Math.PI : 0);
    const isSliding = gait.isPlaying && length(moved) > 0;
    const veer = this.veer.toward(isSliding ? clamp(wrapAngle(course - heading), -MOST_VEER, MOST_VEER) : 0);
    const skeleton = this.animator.pose(heading + veer);
    const ahead = facing(heading + veer);
    const way = scale(ahead, this.isBacking ? -1 : 1);
    const slope = gait.isPlaying ? placement.slope : 0;
    const lean = (intent.lean ?? 0) + (this.isBacking ? 0 : CLIMBING_LEAN * clamp(slope, 0, 1));
    const footing = smoothstep(FEET_LET_GO, 0, this.fallen);
    const isResting = !gait.isPlaying && !death;
    if (footing > 0) this.legs.tick({ origin, facing: ahead, way, stride: gait.stride, slope, isResting }, footing);
    if (this.fallen < 1) this.posture.tick(skeleton, origin, heading, veer, { ...intent, lean });
    death?.fall.apply(skeleton, heading, origin[1] - actor.position[1], death.progress);
  }
}
