// A walk is planned whole when it is ordered. So its time is known, and skipping it ends where walking it would.
import type { Leg } from '../schema/acting';
import { angleBetween, headingTo, radians, wrapAngle } from '../math/angle';
import { TICK } from '../math/time';
import { flatDistance, type Vec3 } from '../math/vector';

/** Radians a tick. */
export const TURN_RATE = radians(240) * TICK;
/** Of a change of course, this much is made while walking on. */
const IN_STRIDE = radians(70);
/** Metres. A shorter stretch has no direction worth facing. */
const NO_WAY = 0.05;

export type Mark = Pick<Leg, 'to' | 'heading'>;

export const turnLeg = (from: Mark, heading: number, share = angleBetween(from.heading, heading)): Leg => ({
  to: [...from.to],
  heading: wrapAngle(heading),
  ticksLeft: Math.max(1, Math.ceil(share / TURN_RATE)),
});

/** `speed` is metres a second, and below 0 for walking backwards. */
export function legsAlong(from: Mark, corners: readonly Vec3[], speed: number): Leg[] {
  const legs: Leg[] = [];
  for (const to of corners) {
    const last = legs.at(-1) ?? from;
    const metres = flatDistance(last.to, to);
    const heading = metres < NO_WAY ? last.heading : speed < 0 ? headingTo(to, last.to) : headingTo(last.to, to);
    const onTheSpot = angleBetween(last.heading, heading) - IN_STRIDE;
    if (onTheSpot > 0) legs.push(turnLeg(last, heading, onTheSpot));
    legs.push({ to: [...to], heading, ticksLeft: Math.max(1, Math.round(metres / Math.abs(speed) / TICK)) });
  }
  return legs;
}

export const ticksOf = (legs: readonly Leg[]): number => legs.reduce((sum, { ticksLeft }) => sum + ticksLeft, 0);
