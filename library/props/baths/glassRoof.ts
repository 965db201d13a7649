import { hex, shade } from '../../../src/kit/colour';
import { circle, spaced } from '../../../src/kit/curves';
import { LOOSE, SHADOWLESS } from '../../../src/kit/finishes';
import { posts, SIDES } from '../../../src/kit/layout';
import type { Material } from '../../../src/kit/material';
import { metal } from '../../../src/kit/materials/basic';
import { courses } from '../../../src/kit/materials/pattern';
import { fractal } from '../../../src/kit/noise';
import type { Prop } from '../../../src/kit/prop';
import { outline, plate } from '../../../src/kit/solids';
import { smoothstep } from '../../../src/math/scalar';
import { mix, type Vec3 } from '../../../src/math/vector';

const PANE = { width: 0.55, height: 1.1 };
const TRUSS = { pitch: 3.4, rafter: 0.16, tie: 0.035, purlins: 3, barPitch: 1.1 };
const [NIGHT_SKY, SLIME] = ['#7fa8b8', '#243626'].map(hex);
const PAINTED_IRON = metal('#3a4a44', 0.4);
const GLAZING = { ...SHADOWLESS, emission: 0.5, density: 0.35 };

/** Moonlit cloud behind panes that go green toward the gutter. */
const glass: Material = ({ across, up, position }) => {
  const pane = courses(across, up, PANE.width, PANE.height, 0);
  if (pane.joint < 0.03) return shade(SLIME, 0.5);
  const sky = shade(NIGHT_SKY, (0.6 + 0.4 * pane.luck) * (0.45 + fractal(position, 0.35, 3)));
  return pane.luck > 0.95
    ? shade(sky, 0.3)
    : mix(SLIME, sky, smoothstep(0.1, 1, up * 0.4 + fractal(position, 1.5, 3) - 0.3));
};

/** A pitched roof of glass on iron trusses, seen from beneath. Its ridge runs along X, and the moon shines through. */
export const glassRoof: Prop = (builder, { length = 10, depth = 8, height = 2.6 }) => {
  const { pitch, rafter, tie, purlins, barPitch } = TRUSS;
  const [end, eaves] = [length / 2, depth / 2];
  const onSlope = (x: number, side: number, share: number): Vec3 => [x, height * share, side * eaves * (1 - share)];
  const gable = outline([0, -eaves, eaves], [height, -0.01, 0.01]);
  for (const facing of [0, 180])
    builder.at({ facing }, () => {
      builder.quad([-end, 0, -eaves], [length, 0, 0], [0, height, eaves], glass, GLAZING);
      builder.at({ position: [-end, 0, 0], facing: 90 }, () => plate(builder, [0, 0, 0], gable, glass, GLAZING));
    });
  builder.with({ ...LOOSE, density: 0.4 }, () => {
    for (const side of SIDES) {
      for (const share of spaced(0, 1, purlins).slice(1))
        builder.beam(onSlope(-end, side, share), onSlope(end, side, share), 0.1, 0.12, PAINTED_IRON);
      for (const x of posts(length, barPitch))
        builder.beam(onSlope(x, side, 0), onSlope(x, side, 1), 0.07, 0.06, PAINTED_IRON);
    }
    for (const x of posts(length, pitch)) {
      for (const side of SIDES)
        builder.beam(onSlope(x, side, 0), onSlope(x, side, 1), rafter, 2 * rafter, PAINTED_IRON);
      builder.tube([onSlope(x, -1, 0), onSlope(x, 1, 0)], tie, PAINTED_IRON, { sides: 4 });
      builder.tube(circle([x, height * 0.43, 0], height * 0.43, 'x', 14), tie, PAINTED_IRON, { sides: 3 });
    }
  });
};
