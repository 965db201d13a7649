// A map says nothing of the light in its air. As in Quake, whatever moves is lit by the floor under it.
import { clamp } from '../../math/scalar';
import { add, cross, distance, normalise, raised, subtract, type Vec3 } from '../../math/vector';
import { CUBE_FACES, encodeProbes, PROBE_BYTES, UNOBSTRUCTED, type EncodedProbes } from '../probes';
import { extentOf, type BspFace } from './faces';
import type { Lightmap } from './Lightmap';

/** Metres. */
const LEAST_SPACING = 1.5;
const SAMPLE_HEIGHTS = [0.5, 1.6];
const MOST_POINTS_A_SIDE = 128;
/** Shared among the faces. */
const MOST_SAMPLES = 4_000_000;
/** The upward part of a floor's normal, at the least. */
const LEVEL_ENOUGH = 0.7;
/** The share of the floor's light on each side of a body, so that it has a shape: +X, -X, +Y, -Y, +Z and -Z. */
const SHADING = [1, 0.8, 1.2, 0.55, 0.95, 0.85];
/** Of 255. The player's character must stay visible. */
const LEAST_LIGHT = 40;

export function floorProbes(faces: readonly BspFace[], lightmap: Lightmap): EncodedProbes {
  const { low: origin, high } = extentOf(faces);
  const size = subtract(raised(high, Math.max(...SAMPLE_HEIGHTS)), origin);
  const spacing = Math.max(LEAST_SPACING, ...size.map((metres) => metres / MOST_POINTS_A_SIDE));
  const counts = size.map((metres) => Math.ceil(metres / spacing) + 1) as Vec3;

  const sums = new Map<number, { light: Vec3; samples: number }>();
  for (const face of faces) {
    for (const { point, texel } of floorSamples(face, spacing, MOST_SAMPLES / faces.length)) {
      const light = lightmap.lightAt(face, texel);
      for (const height of SAMPLE_HEIGHTS) {
        const [x, y, z] = subtract(raised(point, height), origin).map((metres) => Math.round(metres / spacing));
        const index = x + counts[0] * (y + counts[1] * z);
        const sum = sums.get(index) ?? { light: [0, 0, 0], samples: 0 };
        sums.set(index, { light: add(sum.light, light), samples: sum.samples + 1 });
      }
    }
  }

  const probes = [...sums].sort(([a], [b]) => a - b);
  const data = new Uint8Array(probes.length * PROBE_BYTES).fill(UNOBSTRUCTED);
  probes.forEach(([, { light, samples }], probe) => {
    for (let side = 0; side < CUBE_FACES; side++) {
      const shaded = light.map((sum) => Math.min(0xff, Math.max(LEAST_LIGHT, sum / samples) * SHADING[side]));
      data.set(shaded, probe * PROBE_BYTES + side * 3);
    }
  });
  return encodeProbes(
    { origin, spacing, counts },
    probes.map(([index]) => index),
    data,
  );
}

function* floorSamples(
  { corners, texels }: BspFace,
  spacing: number,
  most: number,
): Generator<{ point: Vec3; texel: number[] }> {
  for (let last = 2; last < corners.length; last++) {
    const [a, b, c] = [corners[0], corners[last - 1], corners[last]];
    if (normalise(cross(subtract(b, a), subtract(c, a)))[1] < LEVEL_ENOUGH) continue;
    const steps = clamp(
      Math.ceil((2 * Math.max(distance(a, b), distance(a, c))) / spacing),
      1,
      Math.ceil(Math.sqrt(most / corners.length)),
    );
    for (let across = 0; across < steps; across++) {
      for (let down = 0; across + down < steps; down++) {
        const [u, v] = [across, down].map((step) => (step + 1 / 3) / steps);
        const blend = (values: number[][]): number[] =>
          values[0].map((first, axis) => first * (1 - u - v) + values[last - 1][axis] * u + values[last][axis] * v);
        yield { point: blend(corners) as Vec3, texel: blend(texels) };
      }
    }
  }
}
