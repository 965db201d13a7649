// glTF's lights, in a level file's terms.
import type { Light } from '@gltf-transform/extensions';
import { scale } from '../../math/vector';
import { toShown } from '../gamma';
import type { PlacedPrimitive } from './placed';

/** Candelas at a metre, or lux, under which Blender shows a surface in its own colour; and our `power` for the same. */
const OWN_COLOUR = { intensity: 683 * Math.PI, power: 0.7 };
/** If no light is as bright as this, the file is not in those units, and its brightest is given the usual power. */
const UNITLESS = { below: 150, lampPower: 3, moonPower: 1 };

export interface PlacedLight {
  from: PlacedPrimitive;
  isSun: boolean;
  /** The keys of a lamp, or of the moon. */
  keys: Record<string, unknown>;
}

/** A spot shines every way, since lamps have no cones. */
export function lightsIn(placed: PlacedPrimitive[], metresPerUnit: number): PlacedLight[] {
  const lit = placed.filter(
    (each): each is PlacedPrimitive & { light: Light } => (each.light?.getIntensity() ?? 0) > 0,
  );
  const brightest = lit.reduce((most, { light }) => Math.max(most, light.getIntensity()), 0);
  return lit.map((from) => {
    const { light, position, forward } = from;
    const isSun = light.getType() === 'directional';
    const power =
      brightest < UNITLESS.below
        ? (light.getIntensity() / brightest) * (isSun ? UNITLESS.moonPower : UNITLESS.lampPower)
        : (light.getIntensity() / OWN_COLOUR.intensity) * OWN_COLOUR.power * (isSun ? 1 : metresPerUnit ** 2);
    const colour = `#${light.getColor().map(toHex).join('')}`;
    return {
      from,
      isSun,
      keys: isSun ? { toward: scale(forward, -1), colour, power } : { position, colour, power, glow: false },
    };
  });
}

const toHex = (linear: number): string =>
  Math.round(0xff * toShown(Math.min(linear, 1)))
    .toString(16)
    .padStart(2, '0');
