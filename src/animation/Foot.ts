import { radians, turned, wrapAngle } from '../math/angle';
import { approach, clamp, lerp, smoothstep } from '../math/scalar';
import { add, addScaled, flatDistance, length, mix, raised, scale, subtract, type Vec3 } from '../math/vector';
import type { Sole } from './footwork';

/** What the clips ask of a foot in one tick. Heights are above a level floor; the rest is in the world. */
export interface Tread {
  ankle: Vec3;
  /** From the ankle: its heel and ball, and its outermost vertices. */
  sole: Sole;
  skin: Vec3[];
  heading: number;
  isDown: boolean;
  /** The way that the body goes, and the metres along it to where the foot will next be planted. */
  way: Vec3;
  toGo: number;
}

// Lengths are in hip heights.
/** How far a planted foot may be left from its clip before it steps: at rest, on the move, and at the very most. */
const STRAIN = { resting: 0.07, moving: 0.3, most: 0.45, restingTwist: radians(22), mostTwist: radians(50) };
const SHUFFLE = { ticks: 12, lift: 0.05 };
/** A foot that has left the floor rejoins its clip: by this much more of the gap each tick, up to a limit. */
const REJOIN = { growth: 0.03, most: 0.22 };
/** A sole higher than this is in the air, whatever a mix of clips says. One in the air is kept clear of the floor. */
const HEIGHT = { touching: 0.035, clear: 0.018, overStairs: 0.09, change: 0.02 };
/** A swinging foot gains height sooner than it loses it, looks ticks ahead for a riser, and moves so far in a tick. */
const CLIMB = { eagerness: 1.8, ticksAhead: 2.5, fastest: 0.07 };
/** Along a foot, where the heel is 0 and the ball 1. */
const ALONG = { back: -0.45, middle: 0.5, ball: 1, tip: 1.55 };
/** Tried in order, to land a foot on one tread and out of the next. A smaller rise than `LEVEL` is no tread. */
const NUDGES = [0, -0.05, 0.05, -0.1, 0.1, -0.15, 0.15];
const LEVEL = 0.05;
/** A foot that is flat pivots near its ball: a vertex counts as this much higher for each metre from there. */
const TOES_FIRST = 0.04;

/** Keeps one foot still while it is planted, carries it from tread to tread, and steps when it is left behind. */
export class Foot {
  isPlanted = false;
  /** As shown. */
  ankle: Vec3 = [0, 0, 0];
  twist = 0;
  /** The height of the floor that it is carried over, and its sole with heights above that. */
  floor = 0;
  sole: Sole | undefined;
  private offset: Vec3 = [0, 0, 0];
  private skin: Vec3[] = [];
  private heading = 0;
  private footprint: Vec3 = [0, 0, 0];
  private lift = 0;
  /** From the floor that it left to the one that it will land on. */
  private climb = 0;
  private nudge = 0;
  private ticksInAir = 0;
  private shuffleTicks = 0;

  constructor(
    private readonly size: number,
    private readonly floorAt: (point: Vec3) => number,
  ) {}

  get isShuffling(): boolean {
    return this.shuffleTicks > 0;
  }

  /** Above 1, it needs to step. */
  strain({ way, isResting }: { way: Vec3; isResting: boolean }): number {
    if (!this.isPlanted) return 0;
    const stretch = length(addScaled(this.offset, way, -this.nudge)) / this.size;
    return isResting
      ? Math.max(stretch / STRAIN.resting, Math.abs(this.twist) / STRAIN.restingTwist)
      : stretch / STRAIN.moving;
  }

  shuffle(): void {
    this.shuffleTicks = SHUFFLE.ticks;
  }

  tick(tread: Tread): void {
    const { size, sole: before, isPlanted: wasPlanted } = this;
    const height = tread.ankle[1] + tread.skin.reduce((least, point) => Math.min(least, point[1]), 0);
    const isDown = tread.isDown && !this.isShuffling;
    this.isPlanted = isDown && (wasPlanted || height < HEIGHT.touching * size);
    if (this.isPlanted && wasPlanted) this.hold(tread);
    else this.rejoin(tread);

    const clearance = isDown ? 0 : this.clearanceFor(tread);
    this.lift = approach(Math.max(this.lift, -height), Math.max(0, clearance - height), HEIGHT.change * size);
    const step = SHUFFLE.lift * size * Math.sin((Math.PI * this.shuffleTicks) / SHUFFLE.ticks);
    const shown = raised(add(tread.ankle, this.offset), this.lift + step);
    const sole: Sole = [add(shown, turned(tread.sole[0], this.twist)), add(shown, turned(tread.sole[1], this.twist))];
    if (!before || (this.isPlanted && !wasPlanted)) this.footprint = pointAlong(sole, ALONG.middle);
    const wanted = before && !this.isPlanted ? this.floorInSwing(before, sole, tread) : this.floorAt(this.footprint);
    this.floor = before ? approach(this.floor, wanted, CLIMB.fastest * size) : wanted;
    this.sole = sole;
    this.skin = tread.skin;
    this.heading = tread.heading + this.twist;
    this.ankle = raised(shown, this.floor);
  }

  /** The foot rolls as its clip has it, over whichever vertex is lowest. Twisted too far, it pivots there. */
  private hold({ ankle, sole, skin, heading }: Tread): void {
    const depthOf = (point: Vec3): number => point[1] + TOES_FIRST * flatDistance(point, sole[1]);
    const pivot = skin.reduce((best, point, at) => (depthOf(point) < depthOf(skin[best]) ? at : best), 0);
    const was = add(this.ankle, turned(this.skin[pivot], this.twist));
    this.ticksInAir = this.climb = 0;
    this.twist = clamp(wrapAngle(this.heading - heading), -STRAIN.mostTwist, STRAIN.mostTwist);
    const [x, , z] = subtract(was, add(ankle, turned(skin[pivot], this.twist)));
    this.offset = scale([x, 0, z], Math.min(1, (STRAIN.most * this.size) / Math.hypot(x, z)));
  }

  private clearanceFor({ toGo }: Tread): number {
    return HEIGHT.clear * this.size + Math.min(HEIGHT.overStairs * this.size, Math.abs(this.climb), toGo / 2);
  }

  private rejoin({ way }: Tread): void {
    const stillToGo = (): number => smoothstep(0, SHUFFLE.ticks, this.shuffleTicks);
    let kept = 1 - Math.min(REJOIN.most, REJOIN.growth * this.ticksInAir++);
    if (this.isShuffling) {
      const before = stillToGo();
      this.shuffleTicks--;
      kept = stillToGo() / before;
    }
    this.offset = mix(scale(way, this.nudge), this.offset, kept);
    this.twist *= kept;
  }

  private floorInSwing(before: Sole, sole: Sole, { way, toGo }: Tread): number {
    const { floor, floorAt } = this;
    const landing = this.chooseLanding(sole, addScaled(scale(this.offset, -1), way, toGo), way);
    this.climb = landing - floorAt(this.footprint);
    const moved = flatDistance(sole[0], before[0]);
    const share = toGo > 0 ? moved / (moved + toGo) : 1;
    const carried = lerp(floor, landing, Math.min(1, landing > floor ? share * CLIMB.eagerness : share));
    const lead = Math.min(toGo, moved * CLIMB.ticksAhead);
    const [back, tip] = [pointAlong(sole, ALONG.back), pointAlong(sole, ALONG.tip)];
    const overEnd = (end: Vec3): number =>
      Math.max(floorAt(end), floorAt(addScaled(end, way, lead))) - Math.max(0, end[1]);
    return Math.max(carried, overEnd(back), overEnd(tip));
  }

  /** Returns the height of the tread that it will land on. */
  private chooseLanding(sole: Sole, toLanding: Vec3, way: Vec3): number {
    const floorAt = (along: number, nudge: number): number =>
      this.floorAt(addScaled(add(pointAlong(sole, along), toLanding), way, nudge));
    const fits = (nudge: number): boolean => {
      const [tread, level] = [floorAt(ALONG.middle, nudge), LEVEL * this.size];
      const highestEnd = Math.max(floorAt(ALONG.back, nudge), floorAt(ALONG.tip, nudge));
      return highestEnd <= tread + level && floorAt(ALONG.ball, nudge) >= tread - level;
    };
    if (this.ticksInAir <= 1) this.nudge = 0;
    // It keeps to its choice while that will do, so that it does not waver between two treads.
    if (!fits(this.nudge)) this.nudge = NUDGES.map((nudge) => nudge * this.size).find(fits) ?? 0;
    return floorAt(ALONG.middle, this.nudge);
  }
}

/** It is measured level, since a foot that points down in its swing will land flat. */
function pointAlong([heel, ball]: Sole, along: number): Vec3 {
  const stretch = length(subtract(ball, heel)) / (flatDistance(ball, heel) || 1);
  const [x, , z] = mix(heel, ball, along * stretch);
  return [x, lerp(heel[1], ball[1], along), z];
}
