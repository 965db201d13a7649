import type { Walker } from '../actors/Person';
import type { DepthMap } from '../depth/DepthMap';
import { facing, wrapAngle } from '../math/angle';
import { clamp, lerp } from '../math/scalar';
import { addScaled, length, mix, scale, type Vec3 } from '../math/vector';
import { floorToward } from './ground';

export interface BodyPlace {
  position: Vec3;
  heading: number;
}

/** The floor is felt at this many points, this many metres apart: about two treads in all. */
const FEELERS = { count: 7, spacing: 0.08 };
/** The height is eased twice, by this share each tick, which makes it `ticksLate`. It never lags by more than `most`. */
const EASING = { share: 0.25, ticksLate: 6, most: 0.4 };

/** Where an actor is drawn: between its last two ticks, and on stairs along a ramp through them. */
export class BodyPlacement {
  latest: BodyPlace;
  /** Its last move, as seen from above. */
  moved: Vec3 = [0, 0, 0];
  /** The rise of the floor for each metre along its way. */
  slope = 0;
  private previous: BodyPlace;
  private feet: Vec3;
  private way: Vec3;
  private eased: number;

  constructor(
    private readonly actor: Walker,
    private readonly map: DepthMap,
  ) {
    this.feet = [...actor.position];
    this.way = facing(actor.heading);
    this.eased = this.feelFloor().height;
    this.previous = this.latest = { position: [this.feet[0], this.eased, this.feet[2]], heading: actor.heading };
  }

  tick(): void {
    const { position, heading, fallSpeed } = this.actor;
    this.moved = [position[0] - this.feet[0], 0, position[2] - this.feet[2]];
    const metres = length(this.moved);
    // A lift or a fall is smooth already.
    const carried = metres === 0 || fallSpeed > 0 ? position[1] - this.feet[1] : 0;
    if (metres > 0) this.way = scale(this.moved, 1 / metres);
    this.feet = [...position];

    const floor = this.feelFloor();
    this.slope = lerp(this.slope, floor.slope, EASING.share / 2);
    this.eased = lerp(this.eased + carried, floor.height, EASING.share);
    const height = lerp(this.latest.position[1] + carried, this.eased, EASING.share);
    this.previous = this.latest;
    this.latest = {
      position: [position[0], clamp(height, position[1] - EASING.most, position[1] + EASING.most), position[2]],
      heading,
    };
  }

  at(between: number): BodyPlace {
    const { previous, latest } = this;
    return {
      position: mix(previous.position, latest.position, between),
      heading: previous.heading + wrapAngle(latest.heading - previous.heading) * between,
    };
  }

  /** Round where the actor will be by the time that the easing has caught up. */
  private feelFloor(): { height: number; slope: number } {
    const { count, spacing } = FEELERS;
    const lead = length(this.moved) * EASING.ticksLate;
    let [point, sum, first] = [this.feet, 0, 0];
    for (let feeler = 0; feeler < count; feeler++) {
      const next = addScaled(this.feet, this.way, lead + (feeler - (count - 1) / 2) * spacing);
      next[1] = floorToward(this.map, point, next);
      if (feeler === 0) first = next[1];
      sum += next[1];
      point = next;
    }
    return { height: sum / count, slope: (point[1] - first) / ((count - 1) * spacing) };
  }
}
