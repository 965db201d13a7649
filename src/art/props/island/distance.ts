// What is seen far off, or hangs in the air. None of it is solid.
import { smoothstep } from '../../../math/scalar';
import { flatLength, mix } from '../../../math/vector';
import { profile, type FinishOptions } from '../../Builder';
import { hex } from '../../colour';
import { spaced } from '../../curves';
import type { Mask, Material } from '../../material';
import { plain } from '../../materials/basic';
import { bell, fractal, noise } from '../../noise';
import type { Prop } from '../../prop';
import { GLARE, panel, plate, SHADOWLESS, SIDES, symmetrical, withVariants } from '../parts';

const LIGHT: FinishOptions = { ...GLARE, twoSided: true };
/** A backdrop is painted as finely as this many metres of wall would be, however large it is. */
const BACKDROP_METRES = 9;

/** In shares of the island's length. */
const BUILDINGS = [
  { x: -0.04, half: 0.17, eaves: 0.115, roof: 0.022, ridge: 0.15 },
  { x: -0.165, half: 0.034, eaves: 0.13, roof: 0.035, ridge: 0 },
  { x: 0.085, half: 0.034, eaves: 0.13, roof: 0.035, ridge: 0 },
  { x: -0.04, half: 0.05, eaves: 0.155, roof: 0.022, ridge: 0.03 },
  { x: -0.04, half: 0.012, eaves: 0.2, roof: 0.045, ridge: 0 },
  { x: -0.115, half: 0.005, eaves: 0.165, roof: 0.002, ridge: 0.005 },
  { x: 0.035, half: 0.005, eaves: 0.165, roof: 0.002, ridge: 0.005 },
  { x: -0.26, half: 0.04, eaves: 0.068, roof: 0.018, ridge: 0.025 },
  { x: -0.29, half: 0.008, eaves: 0.1, roof: 0.032, ridge: 0 },
];
const LIGHTHOUSE = {
  x: 0.27,
  outline: profile([0.022, 0], [0.011, 0.22], [0.018, 0.222], [0.018, 0.23], [0.01, 0.232], [0.01, 0.25], [0, 0.265]),
};
const CRAG = { height: 0.065, steps: 40 };

/** The outline of the sanatorium and its lighthouse, to stand deep in fog. A `lit` one has a lamp in one window. */
export const farIsland = withVariants(['lit', 'dead'], (builder, variant, { length = 40, colour = '#10141a' }) => {
  const shadow = plain(colour);
  const flat: FinishOptions = { ...SHADOWLESS, emission: 0.3, density: 0.05 };
  const skyline = (x: number): number =>
    CRAG.height * smoothstep(0.5, 0.22, Math.abs(x)) * (0.75 + 0.4 * noise(x * 30, 3));
  builder.at({ scale: length }, () => {
    const xs = spaced(-0.5, 0.5, CRAG.steps);
    builder.patch([xs.map((x) => [x, 0, 0]), xs.map((x) => [x, skyline(x) + 0.001, 0])], shadow, flat);
    for (const { x, half, eaves, roof, ridge } of BUILDINGS)
      plate(builder, [x, 0, 0], symmetrical(profile([half, 0], [half, eaves], [ridge, eaves + roof])), shadow, flat);
    plate(builder, [LIGHTHOUSE.x, 0, 0], symmetrical(LIGHTHOUSE.outline), shadow, flat);
    if (variant === 'lit')
      panel(builder, [-0.165, 0.112, 0.002], [0.008, 0.014], plain('#ffd890'), { ...flat, emission: 3 });
  });
});

const SUN = { height: 0.17, radius: 0.05, colour: hex('#ffd070') };

/** Light low in the sky, behind bars of cloud. It adds to the fog's colour. Laid flat, it is that light on water. */
export const skyGlow = withVariants(['afterglow', 'sunrise'], (builder, variant, options) => {
  const { length = 60, height = 20, colour = '#ff9a50' } = options;
  const tint = hex(colour);
  const sun: Mask = ({ across, up }) => {
    const out = flatLength(across - length / 2, up - SUN.height * height) / (SUN.radius * height);
    return variant === 'sunrise' ? Math.max(smoothstep(1.1, 0.9, out), 0.4 * bell(out, 3)) : 0;
  };
  const opacity: Mask = (texel) => {
    const [x, y] = [(texel.across / length) * 2 - 1, texel.up / height];
    const clear = smoothstep(0.62, 0.42, fractal([x * 1.6, Math.sqrt(y) * 5, 0], 2, 4, 0.55));
    const glow = smoothstep(1, 0, Math.abs(x)) * (1 - y) ** 2;
    return Math.max(sun(texel), glow * (1 - 0.75 * (1 - clear) * smoothstep(0.04, 0.25, y)));
  };
  const light: Material = (texel) => mix(tint, SUN.colour, sun(texel));
  const density = BACKDROP_METRES / Math.max(length, height, BACKDROP_METRES);
  panel(builder, [0, height / 2, 0], [length, height], light, { ...LIGHT, opacity, density });
});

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
