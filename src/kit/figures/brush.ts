// Marks for drawing a face from the front, in millimetres.
import { smoothstep } from '../../math/scalar';
import { distanceToSegment } from '../../math/segment';
import { addScaled, dot, normalise, type Vec3 } from '../../math/vector';
import { hex, mix, tint, type Colour } from '../colour';
import { localPosition, type Texel } from '../material';
import { bell } from '../noise';
import type { Shape } from '../shapes';
import { features, type Skull } from './skull';

export type BrushMark = [shape: Shape, colour: Colour, strength: number];

export const mark = (shape: Shape, code: string, strength = 1): BrushMark => [shape, hex(code), strength];

export const smudge =
  (middleX: number, middleY: number, width: number, height: number): Shape =>
  (x, y) =>
    bell(x - middleX, width) * bell(y - middleY, height);

/** Through points given as x, y and the line's thickness there. */
export const stroke =
  (...points: Vec3[]): Shape =>
  (x, y) => {
    let cover = 0;
    for (let index = 1; index < points.length; index++) {
      const [from, to] = [points[index - 1], points[index]];
      cover = Math.max(cover, bell(distanceToSegment(x, y, from, to), (from[2] + to[2]) / 3));
    }
    return Math.min(1, 1.25 * cover);
  };

export const within =
  (outer: Shape, inner: Shape): Shape =>
  (x, y) =>
    outer(x, y) * inner(x, y);

export const drawn = (ground: Colour, marks: BrushMark[], x: number, y: number, opacity = 1): Colour =>
  marks.reduce((under, [shape, colour, strength]) => mix(under, colour, shape(x, y) * strength * opacity), ground);

/** 1 on the face, and 0 behind the ears. */
export const frontShare = (texel: Texel): number => smoothstep(5, 40, localPosition(texel)[2]);

const KEY_LIGHT = normalise([0.22, 0.6, 0.77]);
const FULL_LIGHT: Colour = [1.14, 1.12, 1.08];

/** Lights the face by its fine relief, so that it looks far more modelled than its mesh is. */
export function faceLit(colour: Colour, skull: Skull, texel: Texel, shadow: Colour, depth: number): Colour {
  const [x, y, z] = localPosition(texel);
  const front = frontShare(texel);
  const slope: Vec3 = [
    (features(skull, x - 1, y) - features(skull, x + 1, y)) / 2,
    (features(skull, x, y - 1) - features(skull, x, y + 1)) / 2,
    0,
  ];
  const round = normalise([x * 1.1, y * 0.3, Math.abs(z)]);
  const normal = normalise(addScaled(mix(texel.normal, round, 0.7 * front), slope, depth * front));
  const light = (0.5 + 0.5 * dot(normal, KEY_LIGHT)) ** 2;
  return tint(colour, mix(shadow, FULL_LIGHT, 0.62 + (light - 0.62) * front));
}
