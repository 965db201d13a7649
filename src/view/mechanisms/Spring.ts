import { lerp } from '../../math/scalar';

/** For each tick: the share of the way left that is added to its speed, and the share of its speed that is kept. */
export interface Springiness {
  pull: number;
  keeps: number;
}

/** A number that follows another with weight: it overshoots a little, and settles. */
export class Spring {
  private previous: number;
  private speed = 0;

  constructor(
    public now: number,
    private readonly feel: Springiness,
  ) {
    this.previous = now;
  }

  tick(goal: number): void {
    this.previous = this.now;
    this.speed = (this.speed + (goal - this.now) * this.feel.pull) * this.feel.keeps;
    this.now += this.speed;
  }

  /** It goes about so far, and comes back. */
  knock(distance: number): void {
    this.speed += 2.4 * distance * Math.sqrt(this.feel.pull);
  }

  at(between: number): number {
    return lerp(this.previous, this.now, between);
  }
}
