// The first half of a bake: every ray that the lightmap needs. It does not depend on what colour anything is, so the
// level can be painted, with the occlusion found here, before the second half bounces light off that paint.
import type { AtlasCell } from '../formats/atlas';
import { dot } from '../math/vector';
import { directLight, EDGE_REACH } from './direct';
import { Gatherer } from './Gatherer';
import { JOINED_DOWN, JOINED_RIGHT, OPEN, WALL_DOWN, WALL_RIGHT } from './links';
import { spans, type Pool, type IndexRange, type Task } from './pool';
import { traceable, type TraceableScene } from './rays/bvh';
import { Tracer } from './rays/Tracer';
import type { LightScene, Quality } from './scene';
import { seamTask, type Seams } from './seams';
import { fillGaps, smooth } from './smooth';
import { lifted, placeSurfels, type Surfel } from './surfels';

/** What was found for each texel of some rows of the atlas. */
interface Texels {
  /** `OPEN`, and how it stands to the texels right of it and below it. */
  links: Uint8Array;
  /** Light from lamps and the moon. */
  direct: Float32Array;
  /** Light from the sky and from glowing surfaces, unfiltered. */
  glow: Float32Array;
  occlusion: Float32Array;
  rayCounts: Uint16Array;
}

interface Band extends Texels {
  /** The texel that each ray met, texel after texel. */
  hits: Int32Array;
}

export interface TexelSurvey extends Texels {
  scene: TraceableScene;
  quality: Quality;
  /** One list for each `BAND_ROWS` rows. */
  hits: Int32Array[];
  seams: Seams;
}

export const BAND_ROWS = 32;
/** A texel with more of its rays buried than this cannot be seen, and takes its neighbours' light. */
const MOST_BURIAL = 0.8;
/** Cosines between neighbours' normals: light is smoothed round a gentle bend, and only a flat has walls on it. */
const GENTLE_BEND = 0.85;
const FLAT = 0.999;

export const surveyTask: Task<{ scene: TraceableScene; quality: Quality }, IndexRange, Band> = {
  name: 'tracing',
  prepare({ scene, quality }) {
    const tracer = new Tracer(scene);
    const gatherer = new Gatherer(tracer);
    return (rows) => surveyBand(tracer, gatherer, quality, rows);
  },
};

export async function surveyLight(given: LightScene, quality: Quality, pool: Pool): Promise<TexelSurvey> {
  const scene = traceable(given);
  const { width, height } = scene.atlas;
  const bands = await pool.run(surveyTask, { scene, quality }, spans(height, BAND_ROWS));
  const [seams] = await pool.run(seamTask, scene, [null]);
  const texels = emptyTexels(width * height);
  bands.forEach((band, index) => {
    const first = index * BAND_ROWS * width;
    texels.links.set(band.links, first);
    texels.direct.set(band.direct, first * 3);
    texels.glow.set(band.glow, first * 3);
    texels.occlusion.set(band.occlusion, first);
    texels.rayCounts.set(band.rayCounts, first);
  });
  smooth(texels.occlusion, 1, scene.atlas, texels.links, quality.smoothing * 0.6);
  fillGaps(texels.occlusion, 1, scene.atlas, texels.links);
  return { ...texels, scene, quality, hits: bands.map((band) => band.hits), seams };
}

const emptyTexels = (count: number): Texels => ({
  links: new Uint8Array(count),
  direct: new Float32Array(count * 3),
  glow: new Float32Array(count * 3),
  occlusion: new Float32Array(count).fill(1),
  rayCounts: new Uint16Array(count),
});

function surveyBand(tracer: Tracer, gatherer: Gatherer, quality: Quality, [firstRow, endRow]: IndexRange): Band {
  const { width, cells } = tracer.scene.atlas;
  const surfels = placeSurfels(tracer, [firstRow - EDGE_REACH, endRow + EDGE_REACH]);
  const margin = EDGE_REACH * width;
  const band = emptyTexels((endRow - firstRow) * width);
  const raysOf = (surfel?: Surfel): number => (surfel ? quality.gatherRays * rayBoost(cells[surfel.cell]) : 0);
  const hits = new Int32Array(surfels.slice(margin, -margin).reduce((sum, surfel) => sum + raysOf(surfel), 0));

  let hitCount = 0;
  for (let texel = 0; texel < band.links.length; texel++) {
    const surfel = surfels[margin + texel];
    if (!surfel) continue;
    gatherer.gather(surfel, raysOf(surfel), hits, hitCount);
    if (gatherer.burial > MOST_BURIAL) {
      surfels[margin + texel] = undefined;
      continue;
    }
    hitCount += band.rayCounts[texel] = raysOf(surfel);
    for (let channel = 0; channel < 3; channel++) band.glow[texel * 3 + channel] = gatherer.glow[channel];
    band.occlusion[texel] = gatherer.occlusion;
    band.links[texel] =
      OPEN |
      link(tracer, surfel, surfels[margin + texel + 1], JOINED_RIGHT, WALL_RIGHT) |
      link(tracer, surfel, surfels[margin + texel + width], JOINED_DOWN, WALL_DOWN);
  }
  return { ...band, direct: directLight(tracer, surfels, quality.shadowRays), hits: hits.slice(0, hitCount) };
}

/** A narrow chart has few neighbours to be smoothed with, so it casts more rays. */
function rayBoost({ chart }: AtlasCell): number {
  return chart.width * chart.height <= 9 ? 4 : Math.min(chart.width, chart.height) <= 3 ? 2 : 1;
}

function link(tracer: Tracer, from: Surfel, to: Surfel | undefined, joined: number, wall: number): number {
  if (to?.cell !== from.cell) return 0;
  const cosine = dot(from.normal, to.normal);
  if (cosine < GENTLE_BEND) return 0;
  if ((from.isClear && to.isClear) || !tracer.isBlockedBetween(lifted(from), lifted(to))) return joined;
  return cosine > FLAT ? wall : 0;
}
