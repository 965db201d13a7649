import type { Command } from '../actors/Command';
import { angleBetween, degrees, radians, wrapAngle } from '../math/angle';
import { degreesApart, stepped, type Lean } from './lean';

/** How far a held direction must move, in degrees, to be a new one. Two keys are 45 from one. */
export const CLEAR_CHANGE = 35;
/** Radians in one tick. The player cannot turn so fast: a door has put them in another room. */
const PLACED = radians(45);
/** The chase camera looks past the player from one side. Read as it stands, each push forward would veer that much. */
const OVER_SHOULDER = radians(40);
const ON_COURSE = radians(2);
/** The share of turning speed at which the player circles, under the chase camera, with the stick hard over. */
const CIRCLING = 0.55;

export type Steering = Pick<Command, 'forward' | 'turn' | 'course'>;

export interface Viewpoint {
  /** Radians: the way that the camera looks. */
  cameraHeading: number;
  /** `chase`, `firstPerson`, or any other text that tells one fixed camera from another. */
  cameraId: string;
}

interface Bearing {
  /** The heading that up on the stick means. */
  up: number;
  /** The stick's angle when that was settled, or at the last cut. */
  angle: number;
  cameraId: string;
  heading: number;
  hasComeRound: boolean;
}

/** Camera-relative movement. A direction is read against the camera when it is first pushed, and keeps that meaning. */
export class CameraRelativeMovement {
  private bearing: Bearing | undefined;

  reset(): void {
    this.bearing = undefined;
  }

  steer({ angle, strength }: Lean, { cameraHeading, cameraId }: Viewpoint, heading: number): Steering {
    if (strength === 0) {
      this.reset();
      return { forward: 0, turn: 0 };
    }
    if (!this.bearing || degreesApart(angle, this.bearing.angle) > CLEAR_CHANGE) {
      const isBehindPlayer = cameraId === 'chase' && angleBetween(cameraHeading, heading) < OVER_SHOULDER;
      this.bearing = { up: isBehindPlayer ? heading : cameraHeading, angle, cameraId, heading, hasComeRound: false };
    }
    const { bearing } = this;
    if (cameraId !== bearing.cameraId) {
      const keepsHeading = bearing.hasComeRound || angleBetween(heading, bearing.heading) > PLACED;
      const up = keepsHeading ? heading - radians(angle) : bearing.up;
      Object.assign(bearing, { up, angle, cameraId, hasComeRound: false });
    }
    bearing.heading = heading;

    const course = wrapAngle(bearing.up + radians(angle));
    // The chase camera swings in behind the player, so a course read from it every tick would spin them like a top.
    bearing.hasComeRound ||= cameraId === 'chase' && angleBetween(heading, course) < ON_COURSE;
    return bearing.hasComeRound
      ? { forward: strength, turn: stepped(Math.sin(radians(angle)) * CIRCLING) }
      : { forward: strength, turn: 0, course: Math.round(degrees(course)) || 0 };
  }
}
