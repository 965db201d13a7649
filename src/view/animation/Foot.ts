import { radians, turned, wrapAngle } from '../../math/angle';
import { approach, clamp, smoothstep } from '../../math/scalar';
import { add, addScaled, flatDistance, length, raised, scale, subtract, type Vec3 } from '../../math/vector';

/** What the clips ask of a foot in one tick. Heights are above a level floor; the rest is in the world. */
export interface Tread {
  ankle: Vec3;
  /** From the ankle. */
  heel: Vec3;
  ball: Vec3;
  heading: number;
  isDown: boolean;
  /** From the foot to where it will next be planted. */
  toLanding: Vec3;
}

/** Lengths are in hip heights. How far a planted foot may be left from its clip before it steps: at rest, and at most. */
const STRAIN = { resting: 0.07, moving: 0.3, most: 0.45, restingTwist: radians(22), mostTwist: radians(45) };
const SHUFFLE = { ticks: 12, lift: 0.06 };
/** A foot that has left the floor rejoins its clip: by this much more of the gap each tick, up to a limit. */
const REJOIN = { growth: 0.03, most: 0.2 };
/** A sole higher than this is in the air, whatever a mix of clips says. */
const TOUCHING = 0.035;
/** A swinging foot gains height sooner than it loses it, looks ticks ahead for a riser, and moves so far in a tick. */
const CLIMB = { eagerness: 1.7, ticksAhead: 2, fastest: 0.07 };

/** Keeps one foot still while it is planted, carries it from tread to tread, and steps when it is left behind. */
export class Foot {
  isPlanted = false;
  /** As shown. */
  ankle: Vec3 = [0, 0, 0];
  twist = 0;
  /** The height of the floor that it is carried over. */
  floor: number | undefined;
  /** Its heel and ball, with their heights above that floor. */
  sole: Vec3[] = [];
  private offset: Vec3 = [0, 0, 0];
  private heading = 0;
  private footprint: Vec3[] = [];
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
  strain(isResting: boolean): number {
    if (!this.isPlanted) return 0;
    const stretch = length(this.offset) / (this.size * (isResting ? STRAIN.resting : STRAIN.moving));
    return isResting ? Math.max(stretch, Math.abs(this.twist) / STRAIN.restingTwist) : stretch;
  }

  shuffle(): void {
    this.shuffleTicks = SHUFFLE.ticks;
  }

  tick(tread: Tread): void {
    const { ankle, heel, ball } = tread;
    const wasPlanted = this.isPlanted;
    const height = ankle[1] + Math.min(heel[1], ball[1]);
    this.isPlanted = tread.isDown && !this.isShuffling && (wasPlanted || height < TOUCHING * this.size);
    if (this.isPlanted && wasPlanted) this.hold(tread);
    else this.rejoin();

    const lift = SHUFFLE.lift * this.size * Math.sin((Math.PI * this.shuffleTicks) / SHUFFLE.ticks);
    const shown = raised(add(ankle, this.offset), lift);
    const sole = [add(shown, turned(heel, this.twist)), add(shown, turned(ball, this.twist))];
    if (this.isPlanted && !wasPlanted) this.footprint = sole;
    this.floor = this.floor === undefined ? this.floorUnder(sole) : this.nextFloor(this.floor, sole, tread);
    this.sole = sole;
    this.heading = tread.heading + this.twist;
    this.ankle = raised(shown, this.floor);
  }

  /** The foot rolls as its clip has it, over whichever end is on the floor. */
  private hold({ ankle, heel, ball, heading }: Tread): void {
    this.ticksInAir = 0;
    this.twist = clamp(wrapAngle(this.heading - heading), -STRAIN.mostTwist, STRAIN.mostTwist);
    const end = heel[1] < ball[1] - 0.01 * this.size ? 0 : 1;
    const [x, , z] = subtract(this.sole[end], add(ankle, turned([heel, ball][end], this.twist)));
    this.offset = scale([x, 0, z], Math.min(1, (STRAIN.most * this.size) / Math.hypot(x, z)));
  }

  private rejoin(): void {
    const stillToGo = (): number => smoothstep(0, SHUFFLE.ticks, this.shuffleTicks);
    let kept = 1 - Math.min(REJOIN.most, REJOIN.growth * this.ticksInAir++);
    if (this.isShuffling) {
      const before = stillToGo();
      this.shuffleTicks--;
      kept = stillToGo() / before;
    }
    this.offset = scale(this.offset, kept);
    this.twist *= kept;
  }

  private nextFloor(floor: number, sole: Vec3[], { toLanding }: Tread): number {
    const fastest = CLIMB.fastest * this.size;
    if (this.isPlanted) return approach(floor, this.floorUnder(this.footprint), fastest);
    const toGo = subtract(toLanding, this.offset);
    const landing = this.floorUnder(sole.map((point) => add(point, toGo)));
    const moved = flatDistance(sole[0], this.sole[0]);
    const share = moved / (moved + length(toGo) || 1);
    const carried = floor + (landing - floor) * Math.min(1, landing > floor ? share * CLIMB.eagerness : share);
    const ahead = addScaled(
      sole[1],
      subtract(sole[1], this.sole[1]),
      Math.min(CLIMB.ticksAhead, length(toGo) / moved || 0),
    );
    const least = Math.max(this.floorAt(ahead) - sole[1][1], this.floorAt(sole[0]) - sole[0][1]);
    return approach(floor, Math.max(length(toGo) < moved || moved === 0 ? landing : carried, least), fastest);
  }

  /** A foot across two treads stands on the higher. */
  private floorUnder([heel, ball]: Vec3[]): number {
    return Math.max(this.floorAt(heel), this.floorAt(ball));
  }
}
