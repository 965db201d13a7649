import { TICK } from '../math/time';

/** After a longer stall the game slows down, and does not lurch ahead while the player cannot see. */
const MOST_TICKS_A_FRAME = 8;
/** Seconds. Keeps a 60 Hz display from alternating between no tick and two. */
const ROUNDING = 1e-6;

/** Turns frames of any length into whole ticks. */
export class TickClock {
  private unspent = 0;

  /** How far the present is between the last tick and the next, from 0 to 1. */
  get between(): number {
    return Math.max(0, this.unspent / TICK);
  }

  ticksFor(seconds: number): number {
    this.unspent += Math.min(seconds, MOST_TICKS_A_FRAME * TICK);
    const ticks = Math.floor((this.unspent + ROUNDING) / TICK);
    this.unspent -= ticks * TICK;
    return ticks;
  }
}
