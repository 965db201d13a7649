import type { Builder } from '../../../src/kit/Builder';
import { hex, mix, shade } from '../../../src/kit/colour';
import { spaced } from '../../../src/kit/curves';
import { LOOSE, OPENWORK } from '../../../src/kit/finishes';
import { bays, path, SIDES } from '../../../src/kit/layout';
import { localPosition, type Material } from '../../../src/kit/material';
import { cloth, paint } from '../../../src/kit/materials/basic';
import { decorated, masked, shaded, weedGrown } from '../../../src/kit/materials/layers';
import { SHADOW } from '../../../src/kit/materials/stock';
import { bell, fractal, streaks } from '../../../src/kit/noise';
import type { Prop } from '../../../src/kit/prop';
import { rectangle, words } from '../../../src/kit/shapes';
import { cos, sin } from '../../../src/math/angle';
import { smoothstep } from '../../../src/math/scalar';
import { flatLength, type Vec3 } from '../../../src/math/vector';

/** From the hem to the collar: height, half width and half depth. */
const GOWN: Vec3[] = [
  [0.2, 0.24, 0.18],
  [0.62, 0.2, 0.15],
  [0.95, 0.185, 0.125],
  [1.1, 0.16, 0.11],
  [1.3, 0.19, 0.125],
  [1.41, 0.2, 0.085],
  [1.48, 0.05, 0.05],
];
const HEAD = { centre: [0, 1.6, -0.02] as Vec3, width: 0.088, height: 0.125, depth: 0.1, jaw: 0.25 };
const EYE = { x: 0.036, y: 0.018, radius: 0.024 };
const MOUTH = { y: -0.066, radius: 0.022 };
/** Close enough that no body slips between two. */
const PITCH = 0.8;
const GOWNS = ['#b4b8a8', '#98a8a8', '#b0a890'].map(cloth);
const HAIR = ['#1e1a16', '#4a3c2c', '#77756a'].map(hex);
const [PALLOR, BRUISE, HOLLOW] = ['#d0d6c4', '#66706e', '#0c0e0e'].map(hex);
const TAG = paint('#d6cfae', 0);

const skin: Material = ({ position }) => mix(PALLOR, BRUISE, smoothstep(0.45, 0.85, fractal(position, 9, 3)));

const face =
  (hair: Vec3): Material =>
  (texel) => {
    const [x, y, z] = localPosition(texel);
    if (z < 0.035 + 0.6 * (y - 0.03) && y > -0.07) return shade(hair, 0.6 + 0.8 * streaks(texel.position, 60));
    if (z < 0) return skin(texel);
    const fromEye = flatLength(Math.abs(x) - EYE.x, y - EYE.y) / EYE.radius;
    const fromMouth = flatLength(x, (y - MOUTH.y) * 0.75) / MOUTH.radius;
    const sunken = bell(fromEye, 1.7) * 0.7 + bell(flatLength(x, y + 0.025), 0.012);
    return mix(
      mix(skin(texel), BRUISE, Math.min(1, sunken)),
      HOLLOW,
      smoothstep(1.1, 0.7, Math.min(fromEye, fromMouth)),
    );
  };

function head(builder: Builder): void {
  const { centre, width, height, depth, jaw } = HEAD;
  const pointAt = (across: number, up: number): Vec3 => {
    const [round, girth, level] = [(across * 2 - 1) * Math.PI, sin(up * Math.PI), -cos(up * Math.PI)];
    return [sin(round) * girth * width * (1 + jaw * Math.min(0, level)), level * height, cos(round) * girth * depth];
  };
  builder.at({ position: centre, pitch: -builder.random(25, 55), roll: builder.random(-14, 14) }, () =>
    builder.surface([8, 5], pointAt, face(builder.pick(HAIR)), { density: 2.2 }),
  );
}

function figure(builder: Builder): void {
  const linen = builder.pick(GOWNS);
  const folded = shaded(linen, ({ position }) => 0.6 + 0.8 * streaks(position, 22));
  const number = words(String(Math.ceil(builder.random(0, 60))), 0, 1.22, 0.11, 0.08);
  const back = weedGrown(folded, 0.45);
  const front = decorated(back, [rectangle(0, 1.22, 0.15, 0.11), TAG], [number, SHADOW]);
  const gown = masked(back, (texel) => Number(localPosition(texel)[2] > 0), front);
  const rings = GOWN.map(([y, width, depth]) =>
    spaced(-Math.PI, Math.PI, 8).map((angle): Vec3 => [width * sin(angle), y, depth * cos(angle)]),
  );
  builder.patch(rings, gown, OPENWORK);
  builder.with(LOOSE, () => {
    builder.tube(path([0, 1.44, 0], [0, 1.56, -0.01]), 0.045, skin, { sides: 4 });
    head(builder);
    for (const side of SIDES) {
      // The water lifts their hands a little.
      const drift = builder.random(0, 0.25);
      const [shoulder, elbow] = path([side * 0.18, 1.4, 0], [side * 0.255, 1.1, -0.01]);
      const [wrist, palm, fingers] = [0.7, 0.85, 1.15].map((share): Vec3 => [
        side * 0.26,
        elbow[1] - share * (0.4 - drift / 2),
        share * (0.04 + drift),
      ]);
      builder.tube([shoulder, elbow], [0.052, 0.055], folded, { sides: 5 });
      builder.tube([elbow, wrist, palm, fingers], [0.04, 0.024, 0.038, 0.008], skin, { sides: 4 });
      builder.tube(
        path([side * 0.08, 0.3, 0], [side * 0.08, 0.03, 0], [side * 0.1, 0.02, 0.17]),
        [0.045, 0.035, 0.02],
        skin,
        { sides: 4 },
      );
    }
  });
}

/** The standing dead, in a row along X, with their faces turned up. */
export const kept: Prop = (builder, { length = 3 }) => {
  for (const x of bays(length, PITCH)) {
    const position: Vec3 = [x + builder.random(-0.03, 0.03), 0, builder.random(-0.08, 0.08)];
    const stance = { facing: builder.random(-16, 16), roll: builder.random(-3, 3), scale: builder.random(0.92, 1.06) };
    builder.at({ position, ...stance }, () => figure(builder));
  }
};
