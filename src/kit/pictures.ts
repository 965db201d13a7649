// A maker's own pictures, made ready to paint with.
import { decodeImage } from '../formats/images/decodeImage';
import type { SourceFile } from '../formats/importing/ImportJob';
import type { RgbaImage } from '../formats/rigged';
import type { LevelPlan } from '../schema/level';
import { pictureStylesOf, type PictureStyle } from '../schema/pictureStyles';
import type { Pictures, Print } from './materials/printed';

/** A little over the rate at which a level is painted. Any finer, and a pattern would shimmer. */
const PIXELS_A_METRE = 80;
const WIDEST = 2048;
/** What shows where a picture is clear. */
const GROUND = 150;

/** A photograph takes seconds to decode, and an editor asks after every change. */
const prints = new WeakMap<Uint8Array, Map<number, Print>>();

/** `files` is by the path that the level gives. One that is missing is left out, for the kit to refuse by name. */
export const decodePictures = (plan: LevelPlan, files: ReadonlyMap<string, SourceFile>): Pictures =>
  new Map(
    pictureStylesOf(plan).flatMap((named) => {
      const file = files.get(named.path);
      return file ? [[named.style, printOf(file, named)]] : [];
    }),
  );

export function printOf(file: SourceFile, { metres }: Pick<PictureStyle, 'metres'>): Print {
  const known = prints.get(file.bytes) ?? new Map<number, Print>();
  const print = known.get(metres) ?? reduced(decodeImage(file), metres);
  prints.set(file.bytes, known.set(metres, print));
  return print;
}

/** Each pixel is the mean of those that it covers. */
function reduced(image: RgbaImage, metres: number): Print {
  const share = Math.min(1, (metres * PIXELS_A_METRE) / image.width, WIDEST / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((pixels) => Math.max(1, Math.round(pixels * share)));
  const sums = new Float64Array(width * height * 4);
  for (let y = 0; y < image.height; y++) {
    const row = Math.floor((y * height) / image.height) * width;
    for (let x = 0; x < image.width; x++) {
      const [from, to] = [(y * image.width + x) * 4, (row + Math.floor((x * width) / image.width)) * 4];
      const opacity = image.pixels[from + 3] / 255;
      for (let part = 0; part < 3; part++) sums[to + part] += GROUND + (image.pixels[from + part] - GROUND) * opacity;
      sums[to + 3]++;
    }
  }
  const colours = Uint8Array.from({ length: width * height * 3 }, (_, at) => {
    const pixel = Math.floor(at / 3) * 4;
    return Math.round(sums[pixel + (at % 3)] / sums[pixel + 3]);
  });
  return { width, height, colours, size: [metres, (metres * image.height) / image.width] };
}
