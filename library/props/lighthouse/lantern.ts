// The glazed room at the top of a lighthouse, and its lens.
import { profile, type Profile } from '../../../src/kit/Builder';
import { hex } from '../../../src/kit/colour';
import { circle, spaced } from '../../../src/kit/curves';
import { GLARE, LOOSE } from '../../../src/kit/finishes';
import { around, SIDES } from '../../../src/kit/layout';
import { localPosition, type Material } from '../../../src/kit/material';
import { BRASS, IRON, metal, plain } from '../../../src/kit/materials/basic';
import { flagstones } from '../../../src/kit/materials/ground';
import { panelled } from '../../../src/kit/materials/layers';
import { bell, fractal, fraction, streaks } from '../../../src/kit/noise';
import type { Prop } from '../../../src/kit/prop';
import { sharpLathe } from '../../../src/kit/solids';
import { atan2 } from '../../../src/math/angle';
import { lerp, smoothstep } from '../../../src/math/scalar';
import { flatLength, mix, type Vec3 } from '../../../src/math/vector';
import { polar, ring } from './round';

const BAYS = 16;
const HALF_BAY = 180 / BAYS;
const SILL = 1.1;
const ROOF_PITCH = 0.35;
const RAIN_ON_GLASS = plain('#7f9fb2');

/** The inside only. `length` is its diameter, `height` is to the eaves, and `colour` is the ironwork's. */
export const lanternRoom: Prop = (builder, { length = 14, height = 4.7, colour = '#4c5452' }) => {
  const radius = length / 2;
  const iron = metal(colour, 0.45);
  const apex = height + radius * ROOF_PITCH;
  const floor = flagstones('#565c5e');
  ring(builder, profile([radius, 0], [0, 0]), floor, { steps: 8 });
  ring(builder, profile([radius, height], [radius - 0.15, height], [0, apex]).reverse(), metal('#5c6a64', 0.5), {
    density: 0.35,
  });
  around(builder, BAYS, () => {
    const corner = (side: number, y: number): Vec3 => polar(radius, side * HALF_BAY, y);
    const [half, , wall] = corner(1, 0);
    builder.box([-half, 0, wall - 0.06], [half, SILL, wall + 0.2], panelled(iron, 0.9, SILL, 0.12), {
      faces: { bottom: null, left: null, right: null, front: null, top: BRASS },
      density: 0.8,
    });
    builder.with({ density: 0.5 }, () => {
      builder.beam(corner(1, 0), corner(1, height), 0.16, 0.16, iron);
      builder.beam(corner(-1, height - 0.1), corner(1, height - 0.1), 0.2, 0.3, iron);
      builder.beam(corner(1, height - 0.1), [0, apex - 0.1, 0], 0.1, 0.18, iron);
      const middle = (SILL + height) / 2;
      for (const side of SIDES) {
        builder.beam(corner(side, SILL), corner(-side, height), 0.05, 0.05, iron, LOOSE);
        for (const y of [SILL, height]) builder.beam(corner(side, middle), [0, y, wall], 0.05, 0.05, iron, LOOSE);
      }
    });
    builder.quad([half, SILL, wall + 0.04], [-2 * half, 0, 0], [0, height - SILL, 0], RAIN_ON_GLASS, {
      ...GLARE,
      opacity: ({ position }) => 0.16 * smoothstep(0.62, 0.8, streaks(position, 22)) * fractal(position, 1.2, 2),
      density: 0.6,
    });
  });
};

export const LENS = { pedestal: 1.15, radius: 1.15, height: 3, panels: 8 };
/** Metres from the floor to the middle of the bull's-eyes. */
export const FOCUS = LENS.pedestal + LENS.height * 0.42;
const PRISM_PITCH = 0.105;
const BULLS_EYE = 0.46;
const [DEEP_GLASS, LIT_GLASS, FLAME] = ['#16282c', '#8fb4b8', '#ffb860'].map(hex);

/** A beehive, `proud` metres outside the glass. */
export const lensOutline = (proud = 0): Profile =>
  spaced(0, 1, 10).map((share) => {
    const y = LENS.pedestal + share * LENS.height;
    const fromFocus = (y - FOCUS) / (LENS.height * 0.62);
    return [LENS.radius * Math.sqrt(1 - fromFocus * fromFocus) + proud, y];
  });

/** From 0 to 1: how brightly a prism shines here. They lie in rings round each bull's-eye, and level elsewhere. */
export function prismAt([x, y, z]: Vec3): number {
  const sideways = (fraction((atan2(x, z) / (2 * Math.PI)) * LENS.panels + 0.5) - 0.5) * 0.9;
  const fromEye = flatLength(sideways, y - FOCUS);
  const facet = fraction((Math.abs(y - FOCUS) < BULLS_EYE + 0.1 ? fromEye : y) / PRISM_PITCH);
  // Each ring gathers the flame into a short arc, so that together they show one upright bar of light.
  return Math.min(
    1,
    facet ** 3 * (0.3 + 0.7 * bell(sideways, 0.17)) + 0.8 * bell(sideways, 0.045) * bell(y - FOCUS, 0.5),
  );
}

const PRISMS: Material = (texel) => {
  const point = localPosition(texel);
  const light = mix(LIT_GLASS, FLAME, bell(point[1] - FOCUS, 0.85));
  // Some of the flame comes through every prism, or the lens would pass for lacquer.
  return mix(DEEP_GLASS, light, lerp(0.05 + 0.13 * bell(point[1] - FOCUS, 0.6), 1, prismAt(point)));
};

/** A first-order Fresnel lens on its pedestal, with only the pilot flame in it. */
export const lens: Prop = (builder, { colour = '#3a594d' }) => {
  const { pedestal, radius } = LENS;
  const casing = panelled(metal(colour, 0.3), 0.8, pedestal, 0.1);
  sharpLathe(builder, [0, 0, 0], profile([radius + 0.15, 0], [radius + 0.15, 0.12], [radius - 0.05, 0.2]), IRON, {
    sides: 16,
  });
  builder.lathe([0, 0, 0], profile([radius - 0.05, 0.2], [radius - 0.05, pedestal - 0.2]), casing, { sides: 16 });
  const table = profile(
    [radius - 0.05, pedestal - 0.2],
    [radius + 0.12, pedestal - 0.12],
    [radius + 0.12, pedestal],
    [0, pedestal],
  );
  sharpLathe(builder, [0, 0, 0], table, BRASS, { sides: 16 });
  builder.lathe([0, 0, 0], lensOutline(), PRISMS, { sides: 16, emission: 0.9, castsShadow: false, density: 1.6 });
  const frame = lensOutline(0.015);
  builder.with({ castsShadow: false }, () => {
    around(builder, LENS.panels, () =>
      builder.tube(
        frame.map(([out, y]) => polar(out, 180 / LENS.panels, y)),
        0.03,
        BRASS,
        { sides: 4 },
      ),
    );
    for (const [out, y] of [frame[2], frame[6]])
      builder.tube(circle([0, y, 0], out, 'y', 16), 0.035, BRASS, { sides: 4 });
    const [crown, top] = frame[frame.length - 1];
    sharpLathe(builder, [0, top, 0], profile([crown + 0.04, -0.05], [crown, 0.12], [0.12, 0.35], [0.12, 2.4]), BRASS);
  });
};
