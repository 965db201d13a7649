// What the paintings show.
import { hex, shade, type Colour } from '../../src/kit/colour';
import { bell, fractal, noise } from '../../src/kit/noise';
import { inside, oval } from '../../src/kit/shapes';
import { sin } from '../../src/math/angle';
import { flatLength, mix } from '../../src/math/vector';

/** A picture: its X and Y run from -1 to 1. */
type Picture = (x: number, y: number) => Colour;

const [VARNISH, COAT, SKIN, COLLAR, HAIR] = ['#4a3f28', '#16150f', '#b08f6c', '#b8b098', '#55504a'].map(hex);
const [SEA, STORM, SAILCLOTH] = ['#2c4240', '#8a8466', '#c2b48c'].map(hex);

const dab = (x: number, y: number, halfWidth: number, halfHeight: number): number =>
  oval(0, 0, halfWidth, halfHeight, 0.08)(x, y);

const layered = (ground: Colour, ...layers: [Colour, cover: number][]): Colour =>
  layers.reduce((under, [colour, cover]) => mix(under, colour, cover), ground);

export const portrait: Picture = (x, y) =>
  layered(
    shade(VARNISH, 0.5 + 0.9 * bell(flatLength(x + 0.2, y - 0.3), 0.8)),
    [COAT, dab(x, y + 0.95, 0.85, 0.85)],
    [COLLAR, dab(x, y + 0.2, 0.17, 0.3) * inside(y + 0.55 - Math.abs(x) * 2.4)],
    [COAT, dab(x, y + 0.3, 0.04, 0.18)],
    [HAIR, dab(x, y - 0.36, 0.35, 0.32)],
    [shade(SKIN, 0.85 - x * 1.3), dab(x, y - 0.24, 0.29, 0.33)],
    [COAT, 0.9 * dab(Math.abs(x) - 0.115, y - 0.29, 0.075, 0.04)],
    [VARNISH, 0.6 * dab(x - 0.03, y - 0.19, 0.035, 0.08)],
    [HAIR, dab(x, y - 0.08, 0.16, 0.035)],
  );

export const seascape: Picture = (x, y) => {
  const sail = (mast: number, height: number): number =>
    inside(Math.min(y + 0.12, 0.2 * (1 - (y + 0.12) / height) - Math.abs(x - mast)));
  return layered(
    shade(STORM, 0.3 + 1.2 * fractal([x, y * 2, 0], 1.6, 3)),
    [SAILCLOTH, Math.max(sail(-0.2, 0.7), sail(0.12, 0.9))],
    [COAT, dab(x + 0.02, y + 0.17, 0.45, 0.2) * inside(-0.16 - y)],
    [shade(SEA, 0.4 + 1.6 * noise(x * 5, y * 16) ** 2), inside(0.04 * sin(x * 13) - 0.32 - y)],
  );
};
