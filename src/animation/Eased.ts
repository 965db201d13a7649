import { lerp } from '../math/scalar';

const SETTLED = 1e-4;

/** A number that follows its target with no jump in value or in speed, and never overshoots. */
export class Eased {
  value = 0;
  private leader = 0;

  /** `share` of the gap is closed in each tick, twice over. */
  constructor(private readonly share: number) {}

  jumpTo(target: number): void {
    this.value = this.leader = target;
  }

  toward(target: number): number {
    this.leader = lerp(this.leader, target, this.share);
    this.value = lerp(this.value, this.leader, this.share);
    if (Math.abs(this.value - target) + Math.abs(this.leader - target) < SETTLED) this.value = this.leader = target;
    return this.value;
  }
}
