import { isAlive } from '../actors/Actor';
import { isDown, type Enemy } from '../actors/Enemy';
import type { Person } from '../actors/Person';
import type { Player } from '../actors/Player';
import type { DepthMap } from '../depth/DepthMap';
import { facing, radians, turned, wrapAngle } from '../math/angle';
import { clamp, lerp, smoothstep } from '../math/scalar';
import { TICK } from '../math/time';
import { dot, length, scale } from '../math/vector';
import { Animator } from './Animator';
import type { Character } from './Character';
import { Crawl } from './Crawl';
import { Eased } from './Eased';
import { Face } from './Face';
import { Gait, type GaitRole } from './Gait';
import { floorToward } from './ground';
import { Hands } from './Hands';
import { isFinished, type Playback, type PlayOptions } from './AnimationLayer';
import { Legs } from './Legs';
import { Lying } from './Lying';
import { BodyPlacement } from './BodyPlacement';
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
const FADE = { toIdle: 0.22, toTurn: 0.12, toCrawl: 0.4 };
/** The share of a fall by which the feet are no longer held to the floor. */
const FEET_LET_GO = 0.35;
/** The share by which the slowest enemy idles slower than its clip. */
const IDLE_SPREAD = 0.3;
/** The share of a fall that is over when a body is on its knees. */
const KNEELING = 0.55;
/** Metres a second: for a clip that does not travel, and the least that a crawler seems to move, so that it writhes. */
const CRAWLING = { usual: 0.8, least: 0.04 };

/**
 * One actor's body. Each tick it is told what to play, and then poses its skeleton: in the world's axes, measured from
 * its placement. It reads the actor and the map, and writes to neither.
 */
export class Performer {
  readonly placement: BodyPlacement;
  readonly animator: Animator;
  readonly legs: Legs;
  readonly gait: Gait;
  readonly face: Face;
  /** A clip to walk with in place of the usual, if the model has it. */
  gaitName: string | undefined;
  /** In ticks. */
  age = 0;
  /** Metres a second over the ground. */
  speed = 0;
  /** The clips' events in the last tick. */
  events: string[] = [];
  private readonly posture: Posture;
  private readonly hands: Hands;
  private readonly veer = new Eased(0.2);
  /** Radians a second, to its left. */
  private turning = 0;
  private isBacking = false;
  private readonly lying: Lying;
  private readonly crawling: Crawl;
  private readonly standing = new Eased(0.3);
  private readonly shift = [new Eased(0.5), new Eased(0.5), new Eased(0.4)];
  private intent: Intent = {};

  constructor(
    readonly character: Character,
    private readonly actor: Player | Enemy | Person,
    private readonly map: DepthMap,
    private readonly quirk: number,
  ) {
    this.placement = new BodyPlacement(actor, map);
    this.animator = new Animator(character.rig, character.spine);
    this.legs = new Legs(character, this.animator, (point) => floorToward(map, actor.position, point));
    this.gait = new Gait(character, this.animator.body, quirk);
    this.posture = new Posture(character);
    this.face = new Face(character, quirk);
    this.hands = new Hands(character);
    this.lying = new Lying(character, this.animator);
    this.crawling = new Crawl(character);
    this.standing.jumpTo(1);
    if (this.shouldLie) this.goDown(true);
    else this.idle(0);
    this.pose();
  }

  /** From 0 on its feet to 1 when it lies still. */
  get fallen(): number {
    return this.lying.progress;
  }

  /** From 1 while its feet are held to the floor, to 0 while it lies, kneels, crawls or leaps. */
  get footing(): number {
    return smoothstep(FEET_LET_GO, 0, this.fallen) * this.standing.value;
  }

  get isMoving(): boolean {
    return this.speed > (this.gait.isPlaying ? MOVING.stop : MOVING.start);
  }

  get isTurning(): boolean {
    return Math.abs(this.turning) >= LEAST_TURNING;
  }

  /** `direct` chooses the clips of one that is not lying down, once this tick's move is known. */
  tick(direct: () => Intent): void {
    const { placement, actor } = this;
    const { heading } = placement.latest;
    placement.tick();
    const { lying, shouldLie } = this;
    if (shouldLie && this.intent.isCrawling && !this.character.clip('fall')) lying.stayPut();
    // It is not posed again while it lies still, but it can still be shot.
    if (shouldLie && lying.progress === 1) return this.hideLostHead();
    this.speed = lerp(this.speed, length(placement.moved) / TICK, MOVING.ease);
    this.turning = wrapAngle(actor.heading - heading) / TICK;
    if (length(placement.moved) > 0) this.isBacking = dot([actor.strideX, 0, actor.strideZ], facing(actor.heading)) < 0;
    if (shouldLie && !lying.isDown) this.goDown(false);
    else if (!shouldLie && lying.isDown)
      lying.getUp('state' in actor && actor.state === 'rising' ? actor.timer * TICK : 0);
    this.intent = shouldLie ? {} : direct();
    if (!this.gait.isPlaying) this.gait.rest();
    lying.advance();
    this.events = this.animator.advance(TICK);
    this.pose();
    this.age++;
  }

  /** Walks, turns on the spot or stands, as the body really does. */
  goAbout(role: GaitRole, limp: number): void {
    const gait = this.isBacking ? 'back' : role;
    const care = Math.min(
      CARE.most,
      CARE.slope * Math.abs(this.placement.slope) + CARE.turning * Math.abs(this.turning),
    );
    const chosen = this.gaitName === undefined || role === 'run' ? undefined : this.character.clipNamed(this.gaitName);
    if (this.isMoving && this.gait.play(gait, this.speed, care, gait === 'back' || chosen ? 0 : limp, chosen)) return;
    const turn = this.character.clip(this.turning > 0 ? 'turn-left' : 'turn-right');
    if (!turn || !this.isTurning) return this.idle(FADE.toIdle);
    const ownSpeed = (turn.travel.turn?.angle ?? 0) / secondsOf(turn);
    this.loop(turn, { fade: FADE.toTurn }).speed = ownSpeed === 0 ? 1 : Math.abs(this.turning / ownSpeed);
  }

  /** Hauls itself along at the pace that the body really moves. */
  crawl(): void {
    const { character } = this;
    const clip = character.clip('crawl') ?? character.clip('walk') ?? character.idle;
    const ownSpeed = Math.hypot(clip.travel.x, clip.travel.z) / secondsOf(clip) || CRAWLING.usual;
    const playback = this.loop(clip, { fade: this.age === 0 ? 0 : FADE.toCrawl, phase: this.quirk });
    playback.speed = Math.max(this.speed, CRAWLING.least) / ownSpeed;
    if (this.age === 0) this.crawling.settle();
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

  private get shouldLie(): boolean {
    const { actor } = this;
    return 'kind' in actor ? isDown(actor) : 'state' in actor && !isAlive(actor);
  }

  private goDown(isOld: boolean): void {
    const { actor, intent } = this;
    const isFaceDown = 'kind' in actor && (actor.state !== 'dead' || actor.faceDown);
    const from = intent.isCrawling ? 1 : isFaceDown && intent.isOffItsFeet ? KNEELING : 0;
    this.lying.goDown(this.map, actor, { role: isFaceDown ? 'fall' : 'die', from, isOld });
  }

  private pose(): void {
    const { placement, gait, actor, lying, intent } = this;
    const { position: origin, heading } = placement.latest;
    const { moved } = placement;
    const course = Math.atan2(moved[0], moved[2]) + (this.isBacking ? Math.PI : 0);
    const isSliding = gait.isPlaying && length(moved) > 0;
    const veer = this.veer.toward(isSliding ? clamp(wrapAngle(course - heading), -MOST_VEER, MOST_VEER) : 0);
    const skeleton = this.animator.pose(heading + veer, (pose) => {
      if (!lying.isDown) this.face.apply(pose, this.posture.glance);
    });
    this.hands.aim(skeleton, origin, heading, intent.reaching);
    const ahead = facing(heading + veer);
    const way = scale(ahead, this.isBacking ? -1 : 1);
    const slope = gait.isPlaying ? placement.slope : 0;
    const lean = (intent.lean ?? 0) + this.hands.stoop + (this.isBacking ? 0 : CLIMBING_LEAN * clamp(slope, 0, 1));
    this.standing.toward(intent.isOffItsFeet || intent.isCrawling ? 0 : 1);
    const { footing } = this;
    const isResting = !gait.isPlaying && !lying.isDown;
    if (footing > 0) this.legs.tick({ origin, facing: ahead, way, stride: gait.stride, slope, isResting }, footing);
    if (this.fallen < 1) this.posture.tick(skeleton, origin, heading, veer, { ...intent, lean });
    this.hands.apply(skeleton);
    this.crawling.apply(skeleton, heading, placement.slope, intent.isCrawling ?? false);
    const [left, up, on] = this.shift.map((eased, axis) => eased.toward(intent.shift?.[axis] ?? 0));
    if (left !== 0 || up !== 0 || on !== 0) skeleton.moveAll(turned([left, up, on], heading));
    lying.apply(skeleton, heading, origin[1] - actor.position[1]);
    this.hideLostHead();
  }

  private hideLostHead(): void {
    const { actor, animator, character } = this;
    if ('headless' in actor && actor.headless && character.head !== undefined) animator.skeleton.hide(character.head);
  }
}
