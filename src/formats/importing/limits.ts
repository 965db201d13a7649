// A few bytes can claim any amount of work, so each claim is counted before it is believed.
import { MOST_BYTES_OF, overLimit } from '../fileSizes';
import { quoted, type Refuse } from './faults';

/** Of a coordinate or an angle. It keeps every later sum far inside a 32-bit float's range. */
export const LARGEST_NUMBER = 1e8;
export const MOST_BONES = 1024;
export const DEFAULT_FPS = 30;
const FPS = { lowest: 0.01, highest: 10_000 };

/** For one model, over all its files. */
export const LIMITS = {
  bytes: 256_000_000,
  triangles: 500_000,
  materials: 512,
  pixels: 8192 * 8192,
  clips: 2048,
  events: 65_536,
  'tracks (bones times clips)': 32_768,
  'poses (bones times frames)': 2_000_000,
  'SMD frames': 200_000,
  'SMD poses to step through': 10_000_000,
  'words of QC': 500_000,
};

type Resource = keyof typeof LIMITS;

export class ImportBudget {
  private readonly spent = new Map<Resource, number>();

  spend(resource: Resource, amount: number, refuse: Refuse): void {
    const total = (this.spent.get(resource) ?? 0) + amount;
    if (total > LIMITS[resource]) refuse(`the model would have over ${LIMITS[resource]} ${resource}, the limit`);
    this.spent.set(resource, total);
  }

  spendOnClip(bones: number, frames: number, refuse: Refuse): void {
    this.spend('clips', 1, refuse);
    this.spend('tracks (bones times clips)', bones, refuse);
    this.spend('poses (bones times frames)', bones * frames, refuse);
  }
}

export function checkFileSize(size: number, refuse: Refuse): void {
  if (size === 0) refuse('it is empty');
  if (size > MOST_BYTES_OF.other) refuse(overLimit(MOST_BYTES_OF.other));
}

/** Some exporters write the decimal comma of their locale. Spaces part the numbers, so it cannot be misread. */
export const numberOf = (word: string): number => (word === '' ? NaN : Number(word.replace(',', '.')));

export function readNumber(word: string, refuse: Refuse): number {
  const value = numberOf(word);
  if (Number.isNaN(value)) refuse(`${quoted(word)} is not a number`);
  return Math.abs(value) <= LARGEST_NUMBER ? value : refuse(`${quoted(word)} is over the limit of ${LARGEST_NUMBER}`);
}

export function readInteger(word: string, refuse: Refuse): number {
  const value = readNumber(word, refuse);
  return Number.isInteger(value) ? value : refuse(`${quoted(word)} is not a whole number`);
}

/** For normals and UVs, where exporters write "nan" or "-1.#IND00" if a triangle has no area. */
export function readDirection(word: string, refuse: Refuse): number {
  return /nan|inf|#ind/i.test(word) ? 0 : readNumber(word, refuse);
}

/** Still poses are often given a rate of 0. */
export function checkFps(fps: number, refuse: Refuse): number {
  if (fps === 0) return DEFAULT_FPS;
  if (fps >= FPS.lowest && fps <= FPS.highest) return fps;
  return refuse(`${fps} frames a second is not between ${FPS.lowest} and ${FPS.highest}`);
}
