import type { Builder } from '../../src/kit/Builder';
import { LOOSE } from '../../src/kit/finishes';
import { SIDES } from '../../src/kit/layout';
import { LIGHT_WOOD } from '../../src/kit/materials/basic';
import { withVariants } from '../../src/kit/prop';
import { mix, raised, type Vec3 } from '../../src/math/vector';
import { BARE_TIMBER, hullLines, planking } from './hull';

function oar(builder: Builder, blade: Vec3, handle: Vec3): void {
  const throat = mix(blade, handle, 0.28);
  builder.beam(blade, throat, 0.13, 0.02, BARE_TIMBER, LOOSE);
  builder.tube([throat, handle], 0.025, BARE_TIMBER, { sides: 5, ...LOOSE });
}

/** A clinker-built rowing boat with its bow to +Z. An `upturned` one lies keel up. */
export const boat = withVariants(
  ['upright', 'upturned'],
  (builder, variant, { length = 3.8, colour = '#4c6c78', text = 'BK 14' }) => {
    const depth = length * 0.16;
    const hullAt = hullLines(length, length * 0.2, depth);
    const isUpright = variant === 'upright';
    builder.at(isUpright ? { roll: 9 } : { position: [0, depth * 1.36, 0], roll: 180, pitch: 4 }, () => {
      planking(builder, hullAt, { colour, registration: text, strakes: 6 });
      for (const along of [0.08, 0.4, 0.68])
        builder.beam(hullAt(along, -0.8, 0.05), hullAt(along, 0.8, 0.05), 0.24, 0.035, LIGHT_WOOD);
      if (isUpright)
        for (const side of SIDES) oar(builder, hullAt(0.2, side * 0.3, 0.1), raised(hullAt(0.82, side, 0.04), 0.1));
    });
  },
);
