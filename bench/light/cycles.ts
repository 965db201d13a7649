// Hands the room to Blender.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { lifted, type Surfel } from '../../src/light/surfels';
import { addScaled, cross, dot } from '../../src/math/vector';
import type { Room } from './room';

export interface Timing {
  wallSeconds: number;
  cpuSeconds: number;
}

export interface Baked extends Timing {
  /** Three numbers a texel. */
  light: Float32Array;
}

interface Shape {
  positions: number[];
  texels: number[];
  size: [width: number, height: number];
}

const SCRIPT = fileURLToPath(new URL('cycles.py', import.meta.url));
const METERS_A_ROW = 32;
const METER_CORNERS = [
  [-0.5, -0.5],
  [1.48, -0.5],
  [-0.5, 1.48],
];

// Blender takes the first Python on the path for its own.
const blender = (...args: string[]): ReturnType<typeof spawnSync> =>
  spawnSync('blender', args, { env: { ...process.env, PATH: `/usr/bin:/bin:${process.env.PATH}` }, encoding: 'utf8' });

export const blenderVersion = (): string | undefined => /Blender \S+/.exec(String(blender('--version').stdout))?.[0];

/** Bakes the whole lightmap; or, given `meters`, only those texels, in that order. */
export function bakeWithCycles({ scene, reflectance }: Room, samples: number, meters?: Surfel[]): Baked {
  const { triangles, atlas, lights, sky } = scene;
  const room: Shape = {
    positions: [...triangles.positions],
    texels: [...triangles.texels],
    size: [atlas.width, atlas.height],
  };
  const job = {
    room,
    meters: meters && shapeOfMeters(meters),
    reflectance: [...reflectance],
    lights,
    sky,
    samples,
    seed: meters ? 1 : 0,
  };
  const folder = mkdtempSync(join(tmpdir(), 'lowwater-cycles-'));
  try {
    writeFileSync(join(folder, 'job.json'), JSON.stringify(job));
    const { status, stderr } = blender('-b', '--python-exit-code', '1', '-P', SCRIPT, '--', folder);
    if (status !== 0) throw new Error(`Blender failed (on Debian it also needs python3-numpy):\n${String(stderr)}`);
    const result = JSON.parse(readFileSync(join(folder, 'result.json'), 'utf8')) as Timing & { light: number[] };
    return {
      ...result,
      light: Float32Array.from(meters?.flatMap((_, index) => readMeter(result.light, index)) ?? result.light),
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/**
 * A triangle just over each texel, which no ray sees. It covers one pixel of a small image, whole, since Cycles
 * averages a pixel only over the triangle that holds its centre.
 */
function shapeOfMeters(meters: Surfel[]): Shape {
  const rows = Math.ceil(meters.length / METERS_A_ROW);
  const shape: Shape = { positions: [], texels: [], size: [METERS_A_ROW * 2, rows * 2] };
  meters.forEach((meter, index) => {
    const [alongX, alongY] = meter.steps;
    const middle = lifted({ ...meter, lift: meter.lift / 8 });
    const isMirrored = dot(cross(alongX, alongY), meter.face) < 0;
    for (const [x, y] of isMirrored ? METER_CORNERS.toReversed() : METER_CORNERS) {
      shape.positions.push(...addScaled(addScaled(middle, alongX, x), alongY, y));
      shape.texels.push(pixelOf(index)[0] + x, pixelOf(index)[1] + y);
    }
  });
  return shape;
}

const pixelOf = (meter: number): number[] => [(meter % METERS_A_ROW) * 2, Math.floor(meter / METERS_A_ROW) * 2];

function readMeter(image: number[], meter: number): number[] {
  const [x, y] = pixelOf(meter);
  const at = (y * METERS_A_ROW * 2 + x) * 3;
  return image.slice(at, at + 3);
}
