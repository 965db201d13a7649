// What stands beside a hospital bed.
import { profile, type Builder } from '../../../src/kit/Builder';
import { hex, mix, shade } from '../../../src/kit/colour';
import { LOOSE, OPENWORK, TUBING } from '../../../src/kit/finishes';
import { corners, path, SIDES } from '../../../src/kit/layout';
import { localPosition, type Material } from '../../../src/kit/material';
import { BRASS, cloth, ENAMEL, metal, paint } from '../../../src/kit/materials/basic';
import { damp, decorated, panelled } from '../../../src/kit/materials/layers';
import { CHINA, SHADOW } from '../../../src/kit/materials/stock';
import { bell, streaks } from '../../../src/kit/noise';
import { withVariants, type Prop } from '../../../src/kit/prop';
import { band, rectangle, spot } from '../../../src/kit/shapes';
import { sin } from '../../../src/math/angle';
import { smoothstep } from '../../../src/math/scalar';
import { flatLength, type Vec3 } from '../../../src/math/vector';
import { castor } from '../wheels';

const LAMPLIT_LINEN = hex('#ffcf8a');
const SHADOW_ON_LINEN = hex('#2e2014');
/** Metres between pleats. */
const PLEAT = 0.11;

/** The shadow of a nurse who stands close behind the cloth, as ovals: x, y, half-width and half-height. */
const NURSE = [
  [0.06, 1.65, 0.135, 0.075],
  [0.04, 1.55, 0.105, 0.125],
  [0.02, 1.44, 0.13, 0.13],
  [0, 1.22, 0.235, 0.2],
  [0, 1.1, 0.27, 0.2],
  [0, 0.95, 0.17, 0.3],
  [0, 0.4, 0.27, 0.6],
  [-0.235, 0.88, 0.045, 0.24],
  [0.235, 0.88, 0.045, 0.24],
];

const pleatAt = (x: number): number => sin((x * 2 * Math.PI) / PLEAT + sin(x * 11));

const backlit: Material = (texel) => {
  const [x, y] = localPosition(texel);
  const depth = Math.max(...NURSE.map(([atX, atY, wide, tall]) => 1 - flatLength((x - atX) / wide, (y - atY) / tall)));
  const glow =
    (0.4 + 0.6 * bell(flatLength(x, y - 1.15), 1.1)) * (0.8 + 0.08 * pleatAt(x) + 0.3 * streaks(texel.position));
  return mix(shade(LAMPLIT_LINEN, glow), SHADOW_ON_LINEN, 0.9 * smoothstep(-0.15, 0.15, depth));
};

/** Three leaves on castors, with the outer two folded back. A `lit` one glows, and has a nurse's shadow on it. */
export const bedScreen = withVariants(['plain', 'lit'], (builder, variant, { colour = '#8fa08e' }) => {
  const [half, wing, foldedBack, hem, top] = [0.5, 0.8, 0.32, 0.22, 1.9];
  const hinges = [-half - wing, -half, half, half + wing].map((x): Vec3 => [
    x,
    0,
    Math.abs(x) > half ? -foldedBack : 0,
  ]);
  const [linen, emission] = variant === 'lit' ? [backlit, 1] : [cloth(colour), 0];
  for (const foot of hinges) castor(builder, foot, 0.04);
  hinges.slice(1).forEach((right, leaf) => {
    const along = (share: number, y: number): Vec3 => {
      const [x, , z] = mix(hinges[leaf], right, share);
      return [x, y, z];
    };
    builder.tube([along(0.01, 0.1), along(0.01, top), along(0.99, top), along(0.99, 0.1)], 0.016, ENAMEL, TUBING);
    builder.tube([along(0, hem), along(1, hem)], 0.01, ENAMEL, TUBING);
    const pleated = (across: number, up: number): Vec3 => {
      const [x, y, z] = along(0.04 + 0.92 * across, hem + up * (top - hem - 0.05));
      return [x, y, z + 0.018 * pleatAt(x)];
    };
    builder.surface([24, 1], pleated, linen, { twoSided: true, emission });
  });
});

const JUG = profile([0.05, 0], [0.075, 0.07], [0.045, 0.17], [0.06, 0.23], [0.04, 0.17]);
const BLUE_RIM = paint('#2c4068', 0);

function jug(builder: Builder, position: Vec3): void {
  builder.at({ position, facing: builder.random(0, 360) }, () => {
    builder.lathe([0, 0, 0], JUG, decorated(CHINA, [band(0.21, 1), BLUE_RIM]), LOOSE);
    const handle = path([0.05, 0.2, 0], [0.12, 0.19, 0], [0.075, 0.07, 0]);
    builder.tube(handle, 0.009, CHINA, { sides: 3, ...LOOSE });
  });
}

export const bedsideLocker: Prop = (builder, { colour = '#a3a892' }) => {
  const [width, legs, top] = [0.42, 0.16, 0.8];
  const steel = metal(colour, 0.3);
  const front = decorated(
    panelled(steel, 1, 1, 0.03),
    [rectangle(0, top - 0.13, width - 0.07, 0.15), SHADOW],
    [spot(0.13, 0.42, 0.018), BRASS],
  );
  for (const foot of corners(width / 2 - 0.03, width / 2 - 0.03))
    builder.beam(foot, [foot[0], legs, foot[2]], 0.03, 0.03, steel);
  builder.block([0, legs, 0], [width, top - legs, width], steel, { faces: { front, bottom: null } });
  jug(builder, [-0.11, top, -0.11]);
};

/** A wooden stand with a tiled back, and a basin whose water is at 0.82. */
export const washstand: Prop = (builder, { colour = '#a9ab98' }) => {
  const [halfLength, halfDepth, top] = [0.5, 0.26, 0.76];
  const timber = damp(paint(colour));
  const basin = profile([0.13, 0], [0.23, 0.07], [0.26, 0.11], [0.24, 0.11], [0.21, 0.06]);
  builder.with(OPENWORK, () => {
    for (const foot of corners(halfLength - 0.04, halfDepth - 0.04))
      builder.beam(foot, [foot[0], top, foot[2]], 0.05, 0.05, timber);
    builder.block([0, 0.2, 0], [2 * halfLength - 0.08, 0.025, 2 * halfDepth - 0.08], timber);
    builder.block([0, top - 0.1, 0], [2 * halfLength, 0.1, 2 * halfDepth], timber);
  });
  builder.block([0, top, 0.015 - halfDepth], [2 * halfLength, 0.42, 0.03], timber, {
    faces: { front: panelled(paint('#8fb0ac', 0), 0.14, 0.14, 0.008) },
  });
  builder.with({ ...LOOSE, density: 1.5 }, () => {
    builder.at({ position: [0, top, 0.02] }, () => {
      builder.lathe([0, 0, 0], basin, decorated(CHINA, [band(0.1, 1), BLUE_RIM]), { sides: 12 });
      builder.lathe([0, 0.06, 0], profile([0.21, 0], [0, 0]), paint('#22403c', 0), { sides: 12 });
    });
    for (const side of SIDES) jug(builder, side > 0 ? [0.38, top, -0.05] : [-0.2, 0.225, 0]);
    builder.block([-halfLength - 0.01, 0.3, 0], [0.025, top - 0.29, 0.3], cloth('#b4b09c'));
  });
};
