// Paints patches into a colour atlas, each texel through its patch's material.
import { forEachTexel, texelAt, type Atlas } from '../../formats/atlas';
import { sample, type Patch } from '../../kit/patch';
import { spans, type Pool, type IndexRange, type Task } from '../pool';
import { addBilinear, fillCell } from '../texels';
import { fitAtlas, type LightmapBudget } from './budget';
import type { Image } from './model';
import { between, type PatchCharts } from './patchCharts';

/** Materials are closures, which cannot be sent to a worker. It is sent their `source`, and makes the patches again. */
export interface PaintCanvas<Source> {
  source: Source;
  atlas: Atlas;
  charts: PatchCharts;
  /** For each texel of `charts`. */
  occlusion: Float32Array;
  /** How far occlusion also darkens the paint, from 0 to 1: for what will have no lightmap. */
  shading: number;
}

/** Some rows of one patch's chart. */
type Stroke = [patch: number, rows: IndexRange];

export type PaintTask<Source> = Task<PaintCanvas<Source>, Stroke[], Uint8ClampedArray>;

const TEXELS_PER_JOB = 50_000;

export const paintTask = <Source>(name: string, patchesOf: (source: Source) => Patch[]): PaintTask<Source> => ({
  name,
  prepare(canvas) {
    const patches = patchesOf(canvas.source);
    return (strokes) => paintStrokes(canvas, patches, strokes);
  },
});

/** A patch that is `hidden` gets the least room there is. */
export function colourAtlas(
  patches: readonly Patch[],
  hidden: readonly boolean[],
  budget: LightmapBudget,
  detail: number,
): Atlas {
  const side = (metres: number, rate: number): number => Math.max(1, Math.round(metres * rate)) + 1;
  return fitAtlas(budget, detail, (texelsPerMetre) =>
    patches.map(({ width, height, density }, index) => {
      const rate = hidden[index] ? 0 : texelsPerMetre * density;
      return { width: side(width, rate), height: side(height, rate) };
    }),
  ).atlas;
}

export async function paint<Source>(task: PaintTask<Source>, canvas: PaintCanvas<Source>, pool: Pool): Promise<Image> {
  const { width, height, cells } = canvas.atlas;
  const jobs = shareOut(canvas.atlas);
  const results = await pool.run(task, canvas, jobs);

  const bytes = new Uint8Array(width * height * 4);
  const painted = new Uint8Array(width * height);
  jobs.forEach((strokes, job) => {
    let read = 0;
    for (const [patch, [firstRow, endRow]] of strokes) {
      const { chart } = cells[patch];
      for (let row = firstRow; row < endRow; row++) {
        const start = (chart.y + row) * width + chart.x;
        bytes.set(results[job].subarray(read, (read += chart.width * 4)), start * 4);
        painted.fill(1, start, start + chart.width);
      }
    }
  });
  for (const cell of cells) fillCell(bytes, 4, width, cell, painted);
  painted.forEach((isPainted, texel) => isPainted || (bytes[texel * 4 + 3] = 255));
  return { width, height, bytes, channels: 4 };
}

function shareOut({ cells }: Atlas): Stroke[][] {
  const jobs: Stroke[][] = [];
  let room = 0;
  cells.forEach(({ chart }, patch) => {
    for (const rows of spans(chart.height, Math.ceil(TEXELS_PER_JOB / chart.width))) {
      if (room <= 0) {
        jobs.push([]);
        room = TEXELS_PER_JOB;
      }
      jobs[jobs.length - 1].push([patch, rows]);
      room -= (rows[1] - rows[0]) * chart.width;
    }
  });
  return jobs;
}

function paintStrokes(canvas: PaintCanvas<unknown>, patches: Patch[], strokes: Stroke[]): Uint8ClampedArray {
  const { atlas, charts, shading } = canvas;
  const count = strokes.reduce((sum, [patch, rows]) => sum + atlas.cells[patch].chart.width * (rows[1] - rows[0]), 0);
  const bytes = new Uint8ClampedArray(count * 4);
  const occlusion = [0];
  let at = 0;
  for (const [index, rows] of strokes) {
    const patch = patches[index];
    const { across, up } = charts.stops[index];
    const paintTexel = (_x: number, _y: number, u: number, v: number): void => {
      const point = texelAt(charts.atlas.cells[index], between(patch.us, across, u), between(patch.vs, up, v));
      occlusion[0] = 0;
      addBilinear(canvas.occlusion, charts.atlas.width, point, 1, occlusion);
      const texel = sample(patch, u, v, Math.min(1, occlusion[0]));
      const colour = patch.material(texel);
      const shade = patch.emission > 0 ? 1 : 1 - shading * texel.occlusion;
      for (let channel = 0; channel < 3; channel++) bytes[at++] = colour[channel] * shade * 255;
      bytes[at++] = patch.blend === 'opaque' ? 255 : patch.opacity(texel) * 255;
    };
    forEachTexel(atlas.cells[index], paintTexel, rows);
  }
  return bytes;
}
