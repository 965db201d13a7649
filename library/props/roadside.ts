import { profile, type Builder } from '../../src/kit/Builder';
import { circle, hanging, range, spaced } from '../../src/kit/curves';
import { FINE, LOOSE, OPENWORK, SHEET } from '../../src/kit/finishes';
import type { Placement } from '../../src/kit/frame';
import { around, bays, path, SIDES } from '../../src/kit/layout';
import { edgeDistance, localPosition, type Material } from '../../src/kit/material';
import { BRASS, cloth, IRON, LIGHT_WOOD, metal, paint, RUBBER, STEEL, wood } from '../../src/kit/materials/basic';
import { boarded, damp, decorated, masked, panelled, shaded, typeset } from '../../src/kit/materials/layers';
import { CHINA, GLASS, PAPER, SHADOW } from '../../src/kit/materials/stock';
import { noise } from '../../src/kit/noise';
import type { Prop } from '../../src/kit/prop';
import { band, inside, rectangle, words } from '../../src/kit/shapes';
import { panel, plate, squareLathe, symmetrical } from '../../src/kit/solids';
import { SLAB } from '../../src/kit/typefaces';
import { cos } from '../../src/math/angle';
import { smoothstep } from '../../src/math/scalar';
import { add, raised, type Vec3 } from '../../src/math/vector';
import { flooded } from './buildings/shell';
import { glazingBars } from './buildings/windowsAndDoors';
import { sign } from './wallHung';
import { spokedWheel } from './wheels';

const PILLAR_BOX_RED = '#862a22';

export const telephoneBox: Prop = (builder, { colour = PILLAR_BOX_RED }) => {
  const [half, plinth, glassBottom, glassTop, eaves] = [0.46, 0.1, 0.38, 2.02, 2.3];
  const red = flooded(paint(colour, 0.42));
  const panes = masked(GLASS, glazingBars(0.24, 0.2), red);
  const transom = decorated(paint('#c4c0ac', 0), [words('TELEPHONE', 0, glassTop + 0.14, 0.62, 0.09, SLAB), SHADOW]);
  const crown = decorated(red, [rectangle(0, eaves + 0.07, 0.1, 0.06), BRASS]);
  const dome = (across: number, up: number): Vec3 => {
    const [x, z] = [across * 2 - 1, 1 - up * 2];
    return [x * half, eaves + 0.02 + 0.16 * (2 - x * x - z * z), z * half];
  };
  squareLathe(builder, [0, 0, 0], [half, half], profile([0.03, 0], [0.03, plinth], [-0.03, plinth]), RUBBER);
  squareLathe(
    builder,
    [0, eaves - 0.05, 0],
    [half, half],
    profile([-0.04, 0], [0.035, 0.02], [0.035, 0.06], [0, 0.07]),
    red,
  );
  builder.surface([4, 4], dome, red);
  around(builder, 4, () => {
    const wall = half - 0.03;
    builder.beam([half - 0.04, plinth, half - 0.04], [half - 0.04, eaves, half - 0.04], 0.09, 0.09, red);
    panel(builder, [0, (plinth + glassBottom) / 2, wall], [2 * wall, glassBottom - plinth], panelled(red, 1, 1));
    panel(builder, [0, (glassBottom + glassTop) / 2, wall], [2 * wall, glassTop - glassBottom], panes, {
      density: 1.3,
    });
    panel(builder, [0, (glassTop + eaves) / 2, wall], [2 * wall, eaves - glassTop], red);
    panel(builder, [0, glassTop + 0.14, wall + 0.01], [0.68, 0.13], transom, FINE);
    plate(builder, [0, eaves + 0.02, half], symmetrical(profile([half, 0], [half / 2, 0.12], [0, 0.16])), crown);
  });
  builder.block([-0.33, 1.05, half - 0.02], [0.04, 0.14, 0.04], STEEL, LOOSE);
};

export const postBox: Prop = (builder, { colour = PILLAR_BOX_RED }) => {
  const [radius, slotHeight, capHeight] = [0.24, 1.2, 1.34];
  const red = damp(paint(colour, 0.4), 0.7);
  const casting = profile([radius + 0.03, 0], [radius + 0.03, 0.26], [radius, 0.3], [radius, capHeight]);
  const cap = profile([radius, 0], [radius + 0.05, 0.02], [radius + 0.05, 0.08], [radius * 0.8, 0.15], [0, 0.2]);
  const front = decorated(
    red,
    [rectangle(0, slotHeight, 0.28, 0.055), SHADOW],
    [rectangle(0, 0.97, 0.16, 0.2), typeset(PAPER)],
    [words('POST\nOFFICE', 0, 0.62, 0.28, 0.17), paint('#b09848', 0)],
  );
  const body = decorated(
    masked(red, (texel) => inside(localPosition(texel)[2]), front),
    [band(0, 0.29), RUBBER],
  );
  builder.lathe([0, 0, 0], casting, body, { sides: 12, density: 1.7 });
  builder.lathe([0, capHeight, 0], cap, red, { sides: 12 });
  builder.block([0, slotHeight + 0.035, radius - 0.02], [0.3, 0.025, 0.1], red, LOOSE);
};

/** A telegraph pole. Its wires run `length` along +X, to where the next one should stand. */
export const pole: Prop = (builder, { length = 6, height = 7 }) => {
  const timber = wood('#50463a');
  const armHeights = [height - 0.35, height - 0.85];
  builder.lathe([0, 0, 0], profile([0.14, 0], [0.09, height], [0, height + 0.04]), timber, { sides: 7, density: 0.7 });
  builder.with({ ...LOOSE, density: 0.3 }, () => {
    for (const y of armHeights) {
      builder.beam([0.1, y, -0.65], [0.1, y, 0.65], 0.08, 0.09, timber);
      for (const z of [-0.56, -0.25, 0.25, 0.56])
        builder.lathe([0.1, y, z], profile([0.015, 0], [0.045, 0.1], [0.03, 0.18], [0, 0.2]), CHINA, { sides: 4 });
      for (const z of [-0.56, 0.56]) {
        const wire = hanging([0.1, y + 0.14, z], [length + 0.1, y + 0.14, z], length * builder.random(0.03, 0.08));
        builder.tube(wire, 0.014, RUBBER, { sides: 3, density: 0.3, castsShadow: false });
      }
    }
    spaced(height * 0.5, height - 1.3, 5).forEach((y, step) =>
      builder.beam([0, y, 0], [0, y, step % 2 ? 0.28 : -0.28], 0.025, 0.025, IRON),
    );
  });
};

/** A warning on two posts. */
export const signpost: Prop = (
  builder,
  { text = 'DANGER\nDO NOT CROSS\nAT HIGH WATER', colour = '#b4ae98', length = 1.3, height = 0.8 },
) => {
  const bottom = 1.15;
  for (const side of SIDES)
    builder.block(
      [side * length * 0.36, 0, -0.045],
      [0.09, bottom + height + 0.08, 0.09],
      flooded(paint('#8c8a7c', 0.6)),
      OPENWORK,
    );
  builder.at({ position: [0, bottom + height / 2, 0], roll: 1.5 }, () => {
    sign(builder, { variant: 'enamel', text, colour, length, height });
    builder.at({ facing: 180 }, () =>
      panel(builder, [0, 0, 0], [length, height], boarded(LIGHT_WOOD, 0.2, 'up'), LOOSE),
    );
  });
};

/** It stands along Z; give it a roll of about 10 to lean it on a wall. */
export const bicycle: Prop = (builder, { colour = '#2c3c34' }) => {
  const radius = 0.34;
  const frame = metal(colour, 0.45);
  const [rearHub, frontHub, crank] = path([0, radius, -0.55], [0, radius, 0.55], [0, 0.28, -0.1]);
  const [seat, head, crown] = path([0, 0.82, -0.27], [0, 0.86, 0.34], [0, 0.72, 0.38]);
  builder.with(OPENWORK, () => {
    for (const hub of [rearHub, frontHub]) spokedWheel(builder, hub, radius, 10);
    const tubes = [
      [rearHub, crank],
      [rearHub, seat],
      [crank, raised(seat, 0.1)],
      [seat, head],
      [crank, crown],
      [frontHub, crown, raised(head, 0.16)],
    ];
    for (const tube of tubes) builder.tube(tube, 0.018, frame, { sides: 4 });
    const bars = path([-0.27, 1, 0.16], [-0.22, 1.02, 0.35], [0.22, 1.02, 0.35], [0.27, 1, 0.16]);
    builder.tube(bars, 0.014, STEEL, { sides: 4, bend: 0.07 });
    builder.tube(
      [-0.14, -0.1, 0, 0.14, 0.15].map((z) => add(seat, [0, 0.12, z])),
      [0, 0.1, 0.07, 0.025, 0],
      paint('#3c2a1e', 0),
      { squash: 0.4 },
    );
    builder.tube(circle(add(crank, [0.04, 0, 0]), 0.09, 'x', 8), 0.01, STEEL, { sides: 3 });
    for (const side of SIDES)
      builder.tube(
        [crank, add(crank, [side * 0.07, side * 0.12, side * 0.1]), add(crank, [side * 0.18, side * 0.12, side * 0.1])],
        0.014,
        IRON,
        { sides: 3 },
      );
  });
};

/** Two puffed sheets that meet in a seam, and a tied neck at +X. */
function sandbag(builder: Builder, hessian: Material): void {
  const [halfLength, halfWidth, halfHeight] = [0.28, 0.18, 0.1];
  const spread = (share: number): number => -cos(share * Math.PI);
  const puff = (offset: number): number => 1 - offset ** 6;
  for (const side of SIDES) {
    const pointAt = (across: number, up: number): Vec3 => {
      const [x, z] = [spread(across), -side * spread(up)];
      return [x * halfLength, halfHeight * (1 + side * puff(x) * puff(z)), z * halfWidth * (x > 0.9 ? 0.3 : 1)];
    };
    builder.surface([4, 4], pointAt, hessian, { density: side > 0 ? 1 : 0.5 });
  }
  const neck = [-0.03, 0.02, 0.09].map((out): Vec3 => [halfLength + out, halfHeight, 0]);
  builder.tube(neck, [0.06, 0.025, 0.075], hessian, { sides: 4, ...SHEET });
}

/** A low wall of them along X, stepped at its ends. */
export const sandbags: Prop = (builder, { length = 2, height = 0.48, colour = '#8c7c58' }) => {
  const [pitch, course] = [0.52, 0.16];
  const hessian = shaded(cloth(colour), (texel) => {
    const seam = 0.5 + 0.5 * smoothstep(0, 0.07, edgeDistance(texel));
    return seam * (0.75 + 0.3 * texel.patch.seed) * (0.8 + 0.4 * noise(texel.across * 40, texel.up * 6));
  });
  for (const tier of range(Math.max(1, Math.round(height / course)))) {
    for (const x of bays(Math.max(0, length - tier * pitch), pitch)) {
      const placement: Placement = {
        position: [x, tier * course, builder.random(-0.03, 0.03)],
        facing: builder.random(-28, -8),
      };
      builder.at(placement, () => sandbag(builder, hessian));
    }
  }
};
