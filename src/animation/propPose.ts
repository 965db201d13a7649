import type { ObjectOf } from '../actors/LevelObject';
import { smoothstep } from '../math/scalar';
import type { Tilt } from '../schema/actors';
import { afterSwing } from '../systems/GlideSystem';

/** The share of a fall's time at which it lands, and of its angle that it bounces back. */
const LANDING = { at: 0.75, bounce: 0.06 };

/** How a prop's swings have left it, part way through any that is under way. */
export function tiltOf({ swung, swings }: ObjectOf<'prop'>): Tilt | undefined {
  const swing = swings?.[0];
  if (!swing) return swung;
  const along = swing.done / swing.ticks;
  return afterSwing(swung, swing, swing.falls ? fallen(along) : smoothstep(0, 1, along));
}

function fallen(along: number): number {
  if (along < LANDING.at) return (along / LANDING.at) ** 2.5;
  const after = (along - LANDING.at) / (1 - LANDING.at);
  return 1 - LANDING.bounce * 4 * after * (1 - after);
}
