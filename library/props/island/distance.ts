// Light that hangs in the air. None of it is solid.
import type { FinishOptions } from '../../../src/kit/Builder';
import { GLARE } from '../../../src/kit/finishes';
import { SIDES } from '../../../src/kit/layout';
import type { Mask } from '../../../src/kit/material';
import { plain } from '../../../src/kit/materials/basic';
import { fractal } from '../../../src/kit/noise';
import type { Prop } from '../../../src/kit/prop';
import { panel } from '../../../src/kit/solids';
import { smoothstep } from '../../../src/math/scalar';

const LIGHT: FinishOptions = { ...GLARE, twoSided: true };
/** A backdrop is painted as finely as this many metres of wall would be, however large it is. */
const BACKDROP_METRES = 9;

/** Light low in the sky, behind bars of cloud. It adds to the fog's colour. Laid flat, it is that light on water. */
export const skyGlow: Prop = (builder, { length = 60, height = 20, colour = '#ff9a50' }) => {
  const opacity: Mask = (texel) => {
    const [x, y] = [(texel.across / length) * 2 - 1, texel.up / height];
    const clear = smoothstep(0.62, 0.42, fractal([x * 1.6, Math.sqrt(y) * 5, 0], 2, 4, 0.55));
    const glow = smoothstep(1, 0, Math.abs(x)) * (1 - y) ** 2;
    return glow * (1 - 0.75 * (1 - clear) * smoothstep(0.04, 0.25, y));
  };
  const density = BACKDROP_METRES / Math.max(length, height, BACKDROP_METRES);
  panel(builder, [0, height / 2, 0], [length, height], plain(colour), { ...LIGHT, opacity, density });
};

const BEAM = { apart: 0.47, height: 0.66, lens: 0.2, strength: 0.13 };

/** A car's lamps in fog, shining `depth` along +Z from the ground under its nose. */
export const headlampBeams: Prop = (builder, { depth = 7, colour = '#ffe2a8' }) => {
  for (const side of SIDES) {
    for (const roll of [30, 90, 150]) {
      const opacity: Mask = ({ across, up, patch }) => {
        const along = up / patch.height;
        const width = BEAM.lens + Math.sqrt(along) * (BEAM.height - BEAM.lens);
        return BEAM.strength * smoothstep(width, 0, Math.abs(across - BEAM.height)) * (1 - along) ** 1.5;
      };
      builder.at({ position: [side * BEAM.apart, BEAM.height, 0], roll }, () =>
        builder.quad([-BEAM.height, 0, 0], [2 * BEAM.height, 0, 0], [0, 0, depth], plain(colour), {
          ...LIGHT,
          opacity,
          density: 0.3,
        }),
      );
    }
  }
};
