import type { Actor } from '../actors/Actor';
import { wrapAngle } from '../math/angle';
import { clamp } from '../math/scalar';
import { mix, type Vec3 } from '../math/vector';

export interface Place {
  position: Vec3;
  heading: number;
}

/** The share of a step's height that the picture catches up in a tick, and the most that it may lag, in metres. */
const STEP = { ease: 0.3, lag: 0.3 };

/** Where an actor is drawn: between its last two ticks, and with the jolt of a stair smoothed out. */
export class Placement {
  private previous: Place;
  private latest: Place;

  constructor(private readonly actor: Actor) {
    this.previous = this.latest = { position: [...actor.position], heading: actor.heading };
  }

  tick(): void {
    const { position, heading, fallSpeed } = this.actor;
    const lag = fallSpeed > 0 ? 0 : (this.latest.position[1] - position[1]) * (1 - STEP.ease);
    this.previous = this.latest;
    this.latest = { position: [position[0], position[1] + clamp(lag, -STEP.lag, STEP.lag), position[2]], heading };
  }

  at(between: number): Place {
    const { previous, latest } = this;
    return {
      position: mix(previous.position, latest.position, between),
      heading: previous.heading + wrapAngle(latest.heading - previous.heading) * between,
    };
  }
}
