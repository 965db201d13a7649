import { addScaled, distance, type Vec3 } from '../../math/vector';
import type { WorldEvent } from '../../world/events';
import type { Shot } from './Shot';

/** Radians at full strength, and the share that is left after a tick. */
const SWAY = { most: 0.03, fade: 0.93 };
/** Radians a second. They share no factor, so the shake never repeats. */
const RATES: Vec3 = [47, 61, 53];
const HURT = 0.35;

/** Rattles the camera after a blow, or when a script asks. */
export class Shake {
  private strength = 0;

  tick(events: readonly WorldEvent[]): void {
    this.strength *= SWAY.fade;
    for (const event of events) {
      const jolt = event.type === 'shake' ? event.strength : event.type === 'playerHurt' ? HURT : 0;
      this.strength = Math.max(this.strength, jolt);
    }
  }

  apply(shot: Shot, seconds: number): Shot {
    const sway = RATES.map((rate) => Math.sin(rate * seconds)) as Vec3;
    const metres = this.strength * SWAY.most * distance(shot.eye, shot.target);
    return { ...shot, target: addScaled(shot.target, sway, metres) };
  }
}
