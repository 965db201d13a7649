// Lays the kit's patches out in a lightmap, and turns them into the solver's triangles.
import { forEachTexel, texelAt, type Atlas, type AtlasCell } from '../../formats/atlas';
import { sample, spanAt, triangleIndices, type Patch } from '../../kit/patch';
import { clamp } from '../../math/scalar';
import { addScaled, type Vec3 } from '../../math/vector';
import { linear } from '../look';
import { CUT_OUT, NO_SHADOW, trianglesOf, TWO_SIDED, type LightScene, type Rgb } from '../scene';
import { fitAtlas, type LightmapBudget } from './budget';

/** Where each column and each row of a patch lies in its chart, from 0 to 1. */
interface Stops {
  across: number[];
  up: number[];
}

export interface PatchCharts {
  atlas: Atlas;
  texelsPerMetre: number;
  stops: Stops[];
}

/** Lettering needs more colour texels than its neighbours, but no more light. */
const MOST_DENSITY = 1.25;
/** A tube needs light from a few directions, however thin it is. */
const LEAST_ROUND_TEXELS = 3;
const EMISSION_SAMPLES = 6;

/** In texels. The faces on either side of a crease get texels of their own, so that the crease stays sharp. */
function texelStops(shares: number[], texels: number): number[] {
  const stops: number[] = [];
  for (let first = 0, start = 0; first < shares.length;) {
    let last = first;
    while (last + 1 < shares.length && shares[last + 1] > shares[last]) last++;
    const extent = shares[last] - shares[first];
    const length = Math.max(Math.ceil(extent * texels), Math.min(last - first, LEAST_ROUND_TEXELS));
    for (let i = first; i <= last; i++) stops.push(start + ((shares[i] - shares[first]) / (extent || 1)) * length);
    start += length + 1;
    first = last + 1;
  }
  return stops;
}

const lastOf = (stops: number[]): number => stops[stops.length - 1];

export function chartPatches(patches: readonly Patch[], budget: LightmapBudget, detail: number): PatchCharts {
  const stopsAt = (texelsPerMetre: number): Stops[] =>
    patches.map(({ us, vs, width, height, density, blend }) => {
      const rate = blend === 'additive' ? 0 : texelsPerMetre * Math.min(density, MOST_DENSITY);
      return { across: texelStops(us, width * rate), up: texelStops(vs, height * rate) };
    });
  const fitted = fitAtlas(budget, detail, (rate) =>
    stopsAt(rate).map(({ across, up }) => ({ width: lastOf(across) + 1, height: lastOf(up) + 1 })),
  );
  const toShares = (stops: number[]): number[] => stops.map((stop) => stop / lastOf(stops));
  const stops = stopsAt(fitted.texelsPerMetre).map(({ across, up }) => ({
    across: toShares(across),
    up: toShares(up),
  }));
  return { ...fitted, stops };
}

/** Carries a value from one set of stops to the other. */
export function between(from: number[], to: number[], value: number): number {
  const span = spanAt(from, value);
  return to[span] + ((to[span + 1] - to[span]) * (value - from[span])) / (from[span + 1] - from[span] || 1);
}

/** Where each of a patch's points lies in an atlas. */
export const texelsOf = (cell: AtlasCell, { across, up }: Stops): number[] =>
  up.flatMap((upShare) => across.flatMap((acrossShare) => texelAt(cell, acrossShare, upShare)));

/** Calls `visit` with each lightmap texel of a patch, and the patch's own `u` and `v` there. */
export function forEachLightTexel(
  { atlas, stops }: PatchCharts,
  patch: Patch,
  index: number,
  visit: (texel: number, u: number, v: number) => void,
): void {
  forEachTexel(atlas.cells[index], (x, y, across, up) => {
    visit(y * atlas.width + x, between(stops[index].across, patch.us, across), between(stops[index].up, patch.vs, up));
  });
}

export function sceneOf(patches: readonly Patch[], charts: PatchCharts): Omit<LightScene, 'lights' | 'sky'> {
  const { atlas, stops, texelsPerMetre } = charts;
  const opacity = new Uint8Array(atlas.width * atlas.height);
  const surfaces = patches.flatMap((patch, cell) => {
    if (patch.blend === 'additive') return [];
    const flags =
      (patch.twoSided ? TWO_SIDED : 0) | (patch.castsShadow ? 0 : NO_SHADOW) | (patch.blend === 'opaque' ? 0 : CUT_OUT);
    if (patch.castsShadow && patch.blend !== 'opaque') {
      forEachLightTexel(charts, patch, cell, (texel, u, v) => (opacity[texel] = 255 * coverage(patch, u, v)));
    }
    return {
      positions: patch.points.flat(),
      normals: patch.normals.flat(),
      texels: texelsOf(atlas.cells[cell], stops[cell]),
      indices: triangleIndices(patch),
      cell,
      flags,
      emission: emissionOf(patch),
    };
  });
  return { triangles: trianglesOf(surfaces), atlas, opacity, texelSize: 1 / texelsPerMetre };
}

function coverage(patch: Patch, u: number, v: number): number {
  if (patch.blend === 'opaque') return 1;
  const opacity = clamp(patch.opacity(sample(patch, u, v)), 0, 1);
  return patch.blend === 'cutOut' ? Math.round(opacity) : opacity;
}

function emissionOf(patch: Patch): Rgb {
  let sum: Vec3 = [0, 0, 0];
  if (patch.emission === 0) return sum;
  const count = EMISSION_SAMPLES * EMISSION_SAMPLES;
  for (let i = 0; i < count; i++) {
    const u = (i + 0.5) / count;
    const v = ((i % EMISSION_SAMPLES) + 0.5) / EMISSION_SAMPLES;
    const [red, green, blue] = patch.material(sample(patch, u, v)).map(linear);
    sum = addScaled(sum, [red, green, blue], (coverage(patch, u, v) * patch.emission) / count);
  }
  return sum;
}
