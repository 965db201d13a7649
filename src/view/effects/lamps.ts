import { addScaled, distance, normalise, subtract, type Vec3 } from '../../math/vector';
import type { Lamp } from '../../world/schema/lighting';
import { fromHex } from '../colours';
import type { Stage } from '../Stage';
import type { Cards } from './Cards';
import { scatter } from './scatter';

/** A lamp has bad spells. Within one it changes under three times a second, which is safe for those who are sensitive. */
const GUTTER = { spellsPerSecond: 0.6, badShare: 0.45, stuttersPerSecond: 5.5, tremble: 0.12 };
const HALO = { radius: 0.42, alpha: 0.55, towardEye: 0.25 };

/** How much of a lamp's light is missing, from 0 to 1. */
export function dipOf({ flicker }: Lamp, index: number, seconds: number): number {
  const own = index * 517;
  const isBadSpell = scatter(own + Math.floor(seconds * GUTTER.spellsPerSecond)) < GUTTER.badShare;
  const stutter = scatter(own + 131 + Math.floor(seconds * GUTTER.stuttersPerSecond));
  return flicker * (isBadSpell && stutter > 0.45 ? stutter : GUTTER.tremble * stutter);
}

export function drawLamps(
  { viewpoint: { eye }, atmosphere }: Stage,
  cards: Cards,
  lamps: readonly Lamp[],
  seconds: number,
): void {
  const lit = lamps.map((lamp, index) => ({ ...lamp, dip: dipOf(lamp, index, seconds) }));
  const nearest = (a: { position: Vec3 }, b: { position: Vec3 }): number =>
    distance(a.position, eye) - distance(b.position, eye);
  atmosphere.setGutteringLamps(lit.filter(({ flicker }) => flicker > 0).sort(nearest));
  for (const { position, colour, power, dip, glow } of lit) {
    if (!glow) continue;
    // In front of its own fitting, which would otherwise cut the halo in half.
    const centre = addScaled(position, normalise(subtract(eye, position)), HALO.towardEye);
    const radius = HALO.radius * Math.min(2, Math.sqrt(power));
    cards.facingCamera(centre, radius, {
      shape: 'glow',
      colour: fromHex(colour),
      alpha: HALO.alpha * (1 - dip),
      glows: true,
    });
  }
}
