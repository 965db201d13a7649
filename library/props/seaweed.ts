import { hex, shade } from '../../src/kit/colour';
import { LOOSE } from '../../src/kit/finishes';
import { scatter } from '../../src/kit/layout';
import { localPosition, type Mask, type Material, type Texel } from '../../src/kit/material';
import { bell, fraction, hash, noise } from '../../src/kit/noise';
import type { Prop } from '../../src/kit/prop';
import { smoothstep } from '../../src/math/scalar';
import { flatLength, mix, type Vec3 } from '../../src/math/vector';

const [OLIVE_WRACK, BROWN_WRACK, BLADDER, WET_GLEAM] = ['#3a4018', '#4a3414', '#7c7028', '#b4bab0'].map(hex);
const HEAP = { length: 1.3, depth: 0.85, height: 0.12 };
/** Fronds lie in layers, each combed a little to one side of the last. */
const FROND = { layers: 4, pitch: 0.075, halfWidth: 0.3, bladderPitch: 0.07 };

/** 0 in the middle of a heap and 1 at its rim, which is lobed. */
const heapSpread = (x: number, z: number, luck: number): number =>
  2 * flatLength(x / HEAP.length, z / HEAP.depth) * (1 + 0.55 * noise(x * 3.5, z * 4, luck));

/** Where a point lies on a frond: how many `layer`s down, metres `along`, and `offset` from -1 to 1 across. */
interface FrondPoint {
  layer: number;
  luck: number;
  along: number;
  offset: number;
}

/** The topmost frond at a point of a heap. They are short and wavy, and thin out toward its rim. */
function frondAt(texel: Texel): FrondPoint | undefined {
  const [x, , z] = localPosition(texel);
  const seed = texel.patch.seed * 30;
  const plenty = 0.72 * smoothstep(1.15, 0.65, heapSpread(x, z, seed));
  for (let layer = 0; layer < FROND.layers; layer++) {
    const waver = 0.2 * noise(x * 4, z * 3, seed + layer * 3) + 0.035 * noise(x * 17, z * 9, layer);
    const place = (z + x * 0.3 * (layer - 1.5) + waver) / FROND.pitch;
    const luck = hash(Math.floor(place), layer);
    const halfWidth = FROND.halfWidth * smoothstep(0, 0.12, plenty - noise(x * 6, luck * 30, seed));
    const aside = fraction(place) - 0.5;
    if (Math.abs(aside) < halfWidth) return { layer, luck, along: x + luck, offset: aside / halfWidth };
  }
  return undefined;
}

const wrack: Material = (texel) => {
  const frond = frondAt(texel);
  if (!frond) return shade(OLIVE_WRACK, 0.25);
  const { layer, luck, along, offset } = frond;
  const bladder = luck > 0.55 ? bell(fraction(along / FROND.bladderPitch) - 0.5, 0.2) * bell(offset, 0.7) : 0;
  const blade = shade(mix(mix(OLIVE_WRACK, BROWN_WRACK, luck), BLADDER, bladder), 1.2 - 0.2 * layer + 0.25 * offset);
  const gleam = smoothstep(0.6, 0.85, noise(along * 22, luck * 30)) * bell(offset - 0.3, 0.45);
  return mix(blade, WET_GLEAM, (0.7 * gleam) / (1 + layer));
};

const wrackCover: Mask = (texel) => {
  const [x, , z] = localPosition(texel);
  return heapSpread(x, z, texel.patch.seed * 30) < 0.75 || frondAt(texel) ? 1 : 0;
};

/** Heaps of wet bladderwrack, as the ebb leaves them: matted in the middle and ragged at the rim. */
export const seaweed: Prop = (builder, { length = 1.2, depth = length }) =>
  scatter(builder, 0.6 + length * depth * 0.25, [length, depth], (index) => {
    const pointAt = (across: number, up: number): Vec3 => {
      const mound = smoothstep(0.45, 0.05, flatLength(across - 0.5, up - 0.5)) * builder.random(0.55, 1);
      return [(across - 0.5) * HEAP.length, 0.012 + (index % 4) * 0.004 + HEAP.height * mound, (0.5 - up) * HEAP.depth];
    };
    builder.surface([8, 6], pointAt, wrack, { ...LOOSE, blend: 'cutOut', opacity: wrackCover, density: 1.4 });
  });
