import { hex } from '../../math/colour';
import { lerp } from '../../math/scalar';
import { distance, movedToward, type Vec3 } from '../../math/vector';
import type { Lamp } from '../../schema/lighting';
import type { Stage } from '../Stage';
import type { Cards } from './Cards';
import { scatter } from './scatter';

/** A lamp has a bad spell in each cycle. It flashes under three times a second, which is safe for those who are sensitive. */
const GUTTER = { cycleSeconds: 3.7, leastBad: 0.2, mostBad: 0.55, stuttersPerSecond: 5.5, tremble: 0.12 };
const HALO = { radius: 0.42, alpha: 0.55, towardEye: 0.25 };

/** How much of a lamp's light is missing, from 0 to 1. */
export function dipOf({ flicker }: Lamp, index: number, seconds: number): number {
  const own = index * 517;
  const cycles = seconds / GUTTER.cycleSeconds + scatter(own);
  const isBadSpell = cycles % 1 < lerp(GUTTER.leastBad, GUTTER.mostBad, scatter(own + Math.floor(cycles)));
  const beat = Math.floor(seconds * GUTTER.stuttersPerSecond);
  const stutter = scatter(own + 131 + beat);
  return flicker * (isBadSpell && beat % 3 !== 0 ? lerp(0.5, 1, stutter) : GUTTER.tremble * stutter);
}

export function drawLamps(
  { viewpoint: { eye }, atmosphere, comfort }: Stage,
  cards: Cards,
  lamps: readonly Lamp[],
  seconds: number,
): void {
  const lit = lamps.map((lamp, index) => ({
    ...lamp,
    dip: comfort.reducedFlashing ? GUTTER.tremble * lamp.flicker : dipOf(lamp, index, seconds),
  }));
  const nearest = (a: { position: Vec3 }, b: { position: Vec3 }): number =>
    distance(a.position, eye) - distance(b.position, eye);
  atmosphere.setGutteringLamps(lit.filter(({ flicker }) => flicker > 0).sort(nearest));
  for (const { position, colour, power, dip, glow } of lit) {
    if (!glow) continue;
    // In front of its own fitting, which would otherwise cut the halo in half.
    const centre = movedToward(position, eye, HALO.towardEye);
    const radius = HALO.radius * Math.min(2, Math.sqrt(power));
    cards.facingCamera(centre, radius, {
      shape: 'glow',
      colour: hex(colour),
      alpha: HALO.alpha * (1 - dip) * atmosphere.light,
      glows: true,
    });
  }
}
