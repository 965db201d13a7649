// Bakes one room beside Blender's Cycles, and compares the time that each takes to reach the same error.
import { availableParallelism } from 'node:os';
import { ThreadPool } from '../src/cli/build/threadPool';
import { FINAL } from '../src/light/levels/model';
import { JOINED_DOWN, JOINED_RIGHT } from '../src/light/links';
import { onCurve } from '../src/light/look';
import { solveRadiosity } from '../src/light/radiosity';
import { traceable } from '../src/light/rays/bvh';
import { Tracer } from '../src/light/rays/Tracer';
import { triangleCount } from '../src/light/scene';
import { seamTask } from '../src/light/seams';
import { smooth } from '../src/light/smooth';
import { placeSurfels, type Surfel } from '../src/light/surfels';
import { surveyLight, type TexelSurvey } from '../src/light/survey';
import { random, randomStream } from '../src/math/random';
import { bakeWithCycles, blenderVersion, type Baked, type Timing } from './light/cycles';
import { benchRoom, type Room } from './light/room';
import type { Report } from './Report';
import { rounded } from './timing';

const TEXELS_PER_METRE = 16;
const COMPARED_TEXELS = 768;
const CONVERGED_SAMPLES = 16384;
const CYCLES_SAMPLES = [16, 64, 256, 1024];
/** Debian's Cycles has no denoiser, so it is also scored with our own filter, at whichever width suits it best. */
const SMOOTHINGS = [0.4, 0.5, 0.6, 0.8, 1.2];

interface Meter {
  texel: number;
  surfel: Surfel;
}

interface Trial extends Timing {
  samples: number;
  error: number;
  smoothedError: number;
}

export async function run(args: string[]): Promise<Report> {
  if (args.length > 0) throw new Error(`the light benchmark takes no arguments, and was given ${args.join(' ')}`);
  const room = benchRoom(TEXELS_PER_METRE);
  const { survey, ...ours } = await bakeOurs(room);
  const size = { triangles: triangleCount(room.scene.triangles), texels: survey.links.filter(Boolean).length };
  const seconds = { wallSeconds: rounded(ours.wallSeconds), cpuSeconds: rounded(ours.cpuSeconds) };
  const version = blenderVersion();
  if (!version) {
    const skipped = 'Blender is not installed, so nothing was compared (Debian: apt-get install blender python3-numpy)';
    return { timesFaster: {}, skipped, ...size, ours: seconds };
  }

  const meters = chooseMeters(survey);
  const converged = bakeWithCycles(
    room,
    CONVERGED_SAMPLES,
    meters.map(({ surfel }) => surfel),
  ).light;
  const error = errorOf(ours.light, meters, converged);

  const trials: Trial[] = [];
  for (const samples of CYCLES_SAMPLES) {
    const { light, ...timing } = bakeWithCycles(room, samples);
    const smoothedErrors = SMOOTHINGS.map((deviation) => {
      const smoothed = light.slice();
      smooth(smoothed, 3, room.scene.atlas, survey.links, deviation);
      return errorOf(smoothed, meters, converged);
    });
    const plainError = errorOf(light, meters, converged);
    trials.push({ samples, ...timing, error: plainError, smoothedError: Math.min(plainError, ...smoothedErrors) });
    if (plainError <= error) break;
  }

  const ratios = (clock: keyof Timing): Record<string, number> => ({
    cycles: rounded(secondsToReach(error, trials, 'error', clock) / ours[clock]),
    cyclesSmoothed: rounded(secondsToReach(error, trials, 'smoothedError', clock) / ours[clock]),
  });
  return {
    timesFaster: ratios('cpuSeconds'),
    timesFasterByWallClock: ratios('wallSeconds'),
    isLowerBound: trials.every((trial) => trial.error > error),
    ...size,
    cores: availableParallelism(),
    ours: { ...seconds, error: rounded(error), meanOverConverged: rounded(meanRatio(ours.light, meters, converged)) },
    peer: version,
    cycles: trials.map((trial) =>
      Object.fromEntries(
        Object.entries(trial).map(([key, value]) => [key, key === 'samples' ? trial.samples : rounded(Number(value))]),
      ),
    ),
  };
}

/** From triangles to light, tree included. Starting the threads is left out, as starting Blender is. */
async function bakeOurs({ scene, reflectance }: Room): Promise<Baked & { survey: TexelSurvey }> {
  const pool = new ThreadPool(availableParallelism());
  try {
    const nothing = traceable({ ...scene, triangles: { ...scene.triangles, flags: new Uint8Array(0) } });
    await pool.run(seamTask, nothing, new Array<null>(availableParallelism()).fill(null));
    const [started, used] = [performance.now(), process.cpuUsage()];
    const survey = await surveyLight(scene, FINAL, pool);
    const { direct, indirect } = solveRadiosity(survey, reflectance);
    const light = direct.map((value, at) => value + indirect[at]);
    const { user, system } = process.cpuUsage(used);
    return { survey, light, wallSeconds: (performance.now() - started) / 1000, cpuSeconds: (user + system) / 1e6 };
  } finally {
    await pool.close();
  }
}

/** Texels at random from those that lie wholly on a surface: at a chart's edge, the two bakers measure different points. */
function chooseMeters({ scene, links }: TexelSurvey): Meter[] {
  const { width, height } = scene.atlas;
  const isInside = (texel: number): boolean =>
    (links[texel] & links[texel - 1] & JOINED_RIGHT) !== 0 && (links[texel] & links[texel - width] & JOINED_DOWN) !== 0;
  const stream = randomStream(1);
  return placeSurfels(new Tracer(scene), [0, height])
    .flatMap((surfel, texel) => (surfel?.isClear && isInside(texel) ? [{ texel, surfel, lot: random(stream) }] : []))
    .sort((a, b) => a.lot - b.lot)
    .slice(0, COMPARED_TEXELS);
}

const atMeters = (light: Float32Array, meters: Meter[]): number[] =>
  meters.flatMap(({ texel }) => [...light.subarray(texel * 3, texel * 3 + 3)]);

/** Root mean square, in steps of the 8-bit lightmap. */
function errorOf(light: Float32Array, meters: Meter[], converged: Float32Array): number {
  const squares = atMeters(light, meters).map((value, at) => (255 * (onCurve(value) - onCurve(converged[at]))) ** 2);
  return Math.sqrt(squares.reduce((sum, square) => sum + square) / squares.length);
}

function meanRatio(light: Float32Array, meters: Meter[], converged: Float32Array): number {
  const values = atMeters(light, meters);
  return values.reduce((sum, value) => sum + value) / values.reduce((sum, _, at) => sum + converged[at], 0);
}

/** Between the trials on either side, on logarithmic axes. Never beyond the last: then the true figure is higher. */
function secondsToReach(error: number, trials: Trial[], score: 'error' | 'smoothedError', clock: keyof Timing): number {
  const index = trials.findIndex((trial) => trial[score] <= error);
  if (index <= 0) return trials[index < 0 ? trials.length - 1 : 0][clock];
  const [before, after] = [trials[index - 1], trials[index]];
  const share = Math.log(before[score] / error) / Math.log(before[score] / after[score]);
  return before[clock] * (after[clock] / before[clock]) ** share;
}
