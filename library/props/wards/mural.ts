// A seaside for a nursery wall. It is drawn 6 m by 2 m about its middle, and stretched to the piece's size.
import { hex, mix, shade, type Colour } from '../../../src/kit/colour';
import { spaced } from '../../../src/kit/curves';
import { LOOSE } from '../../../src/kit/finishes';
import { SIDES } from '../../../src/kit/layout';
import { edgeDistance, localPosition, type Material } from '../../../src/kit/material';
import { dirty, waterStained } from '../../../src/kit/materials/wear';
import { fractal, fraction } from '../../../src/kit/noise';
import { withVariants } from '../../../src/kit/prop';
import { inside, oval, rectangle, spot, type Shape } from '../../../src/kit/shapes';
import { panel } from '../../../src/kit/solids';
import { atan2, sin } from '../../../src/math/angle';
import { lerp, smoothstep } from '../../../src/math/scalar';

const [WIDTH, HEIGHT] = [6, 2];
const [SKY, SHALLOWS, DEEPS, SAND] = ['#bcd4d0', '#4c9ca4', '#24587c', '#cdb478'].map(hex);
const [WHITE, RED, YELLOW] = ['#ece6d2', '#b8402e', '#ecbc34'].map(hex);
const [INK, SKIN, BARE_PLASTER] = ['#22262c', '#e4c4a4', '#8e8670'].map(hex);
const SEA_LEVEL = 0.25;

type Stroke = [Shape, Colour];

/** Upright, with one half-width at its foot and another at its head. */
const taper =
  (middleX: number, foot: number, height: number, [below, above]: [number, number]): Shape =>
  (x, y) =>
    inside(Math.min(y - foot, foot + height - y, lerp(below, above, (y - foot) / height) - Math.abs(x - middleX)));

const child = (x: number, foot: number, frock: Colour): Stroke[] => [
  ...SIDES.map((side): Stroke => [rectangle(x + side * 0.045, foot + 0.06, 0.035, 0.14), SKIN]),
  [rectangle(x, foot + 0.33, 0.44, 0.035), SKIN],
  [taper(x, foot + 0.11, 0.29, [0.13, 0.045]), frock],
  [spot(x, foot + 0.49, 0.092), INK],
  [spot(x, foot + 0.465, 0.078), SKIN],
  ...SIDES.map((side): Stroke => [spot(x + side * 0.032, foot + 0.475, 0.016), INK]),
];

const fish = (x: number, y: number, colour: Colour): Stroke[] => [
  [(atX, atY) => taper(y, x - 0.24, 0.14, [0.08, 0])(atY, atX), colour],
  [oval(x, y, 0.15, 0.075), colour],
  [spot(x + 0.08, y + 0.015, 0.015), INK],
];

const sunRays: Shape = (x, y) => spot(-2.3, 0.68, 0.3)(x, y) * Number(sin(12 * atan2(y - 0.68, x + 2.3)) > 0);
const tower = taper(2.3, 0.3, 0.5, [0.14, 0.085]);

/** One child is in the boat. The rest hold hands along the bottom. */
const STROKES: Stroke[] = [
  [sunRays, YELLOW],
  [spot(-2.3, 0.68, 0.18), YELLOW],
  [oval(-1.1, 0.75, 0.36, 0.08), WHITE],
  [oval(-1.2, 0.82, 0.17, 0.09), WHITE],
  [oval(1.5, 0.8, 0.3, 0.07), WHITE],
  [taper(2.3, -0.05, 0.37, [0.5, 0.22]), shade(SAND, 0.45)],
  [tower, WHITE],
  [(x, y) => tower(x, y) * Number(fraction(y / 0.2) < 0.5), RED],
  [rectangle(2.3, 0.84, 0.12, 0.08), YELLOW],
  [taper(2.3, 0.88, 0.08, [0.11, 0]), RED],
  ...child(0.55, 0.27, YELLOW),
  [taper(0.55, 0.19, 0.2, [0.3, 0.48]), RED],
  ...fish(-2.2, -0.05, YELLOW),
  ...fish(-1.3, 0.02, RED),
  ...fish(-0.5, -0.1, YELLOW),
  ...fish(1.4, -0.08, RED),
  ...spaced(-2.64, 2.64, 12).flatMap((x) => (Math.abs(x - 0.44) < 0.1 ? [] : child(x, -0.88, WHITE))),
];

function pictureAt(x: number, y: number): Colour {
  const depth = SEA_LEVEL + 0.08 * (0.6 - Math.abs(sin(x * 7))) - y;
  const sea = depth < 0.035 ? WHITE : mix(SHALLOWS, DEEPS, Math.floor(depth * 4) / 4);
  const ground = depth < 0 ? SKY : y < 0.04 * sin(x * 3) - 0.8 ? SAND : sea;
  return STROKES.findLast(([shape]) => shape(x, y) > 0.5)?.[1] ?? ground;
}

export const mural = withVariants(['flaking', 'fresh'], (builder, variant, { length = WIDTH, height = HEIGHT }) => {
  const painted: Material = (texel) => {
    const [x, y] = localPosition(texel);
    const brushed = 0.85 + 0.3 * fractal(texel.position, 6, 2);
    const colour = shade(
      edgeDistance(texel) < 0.04 ? WHITE : pictureAt((x * WIDTH) / length, (y * HEIGHT) / height),
      brushed,
    );
    if (variant === 'fresh') return colour;
    const flaked = smoothstep(
      0.6,
      0.62,
      fractal(texel.position, 2.2, 5, 0.75) + 0.12 * smoothstep(0.3, 0, edgeDistance(texel)),
    );
    return dirty(waterStained(mix(colour, BARE_PLASTER, flaked), texel), texel);
  };
  panel(builder, [0, 0, 0.012], [length, height], painted, { ...LOOSE, density: 1.4 });
});
