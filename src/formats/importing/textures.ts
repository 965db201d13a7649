import { decodeBmp, isBmp } from '../images/bmp';
import { checkJpeg, isJpeg } from '../images/jpeg';
import { isCutOut, masked, opaque, type Picture } from '../images/picture';
import { checkPng, isPng } from '../images/png';
import { decodeTga } from '../images/tga';
import type { RgbaImage, RiggedMaterial } from '../rigged';
import { hasLostLetters, NOT_UTF8 } from '../text';
import { BinaryFile } from './BinaryFile';
import { quoted } from './faults';
import type { ImportJob } from './ImportJob';
import { extensionOf, withoutExtension } from './paths';

export const IMAGE_EXTENSIONS = ['.bmp', '.tga', '.png', '.jpg', '.jpeg'];

/** How Half-Life draws a texture. An MDL holds these as flags, and a QC as `$texrendermode`. */
export interface RenderMode {
  chrome?: boolean;
  fullbright?: boolean;
  additive?: boolean;
  masked?: boolean;
}

type Look = Pick<RiggedMaterial, 'image' | 'blend'>;

const CHECKS = 8;
const CHECK_PIXELS = 8;
const CHECK_GREYS = [112, 144];

/** Shown for a texture that is missing. */
export const PLACEHOLDER: RgbaImage = checkerboard();

function checkerboard(): RgbaImage {
  const side = CHECKS * CHECK_PIXELS;
  const pixels = new Uint8Array(side * side * 4).fill(0xff);
  for (let pixel = 0; pixel < side * side; pixel++) {
    const [column, row] = [pixel % side, pixel / side].map((place) => Math.floor(place / CHECK_PIXELS));
    pixels.fill(CHECK_GREYS[(column + row) % 2], pixel * 4, pixel * 4 + 3);
  }
  return { width: side, height: side, pixels };
}

export const materialOf = (name: string, look: Look, mode: RenderMode): RiggedMaterial => ({
  name,
  image: look.image,
  blend: mode.additive ? 'additive' : look.blend,
  unlit: mode.fullbright,
});

export function lookOf(picture: Picture, mode: RenderMode): Look {
  const image = mode.masked ? masked(picture) : picture;
  return mode.masked || isCutOut(image) ? { image, blend: 'cutOut' } : { image: opaque(image) };
}

/** Finds and reads the image files of one model, each once. */
export class Textures {
  private readonly looks = new Map<string, Look>();

  constructor(
    private readonly job: ImportJob,
    private readonly folders: string[],
  ) {}

  /** `name` is as `owner` wrote it: its folder, case and extension may all be wrong. */
  async find(owner: string, name: string, mode: RenderMode = {}): Promise<Look> {
    const names = IMAGE_EXTENSIONS.flatMap((extension) => [withoutExtension(name) + extension, name + extension]);
    const isImage = IMAGE_EXTENSIONS.includes(extensionOf(name));
    const candidates = isImage ? [name, ...names.filter((each) => !each.startsWith(`${name}.`))] : names;
    const file = await this.job.find([...new Set(candidates)], this.folders);
    if (!file) {
      this.job.warn(owner, `the texture ${quoted(name)} was not found, so a checkerboard stands in`);
      if (hasLostLetters(name)) this.job.warn(owner, NOT_UTF8);
      return { image: PLACEHOLDER };
    }
    const key = `${mode.masked ? 'masked' : 'whole'} ${file.name}`;
    const look = this.looks.get(key) ?? this.read(new BinaryFile(file), mode);
    this.looks.set(key, look);
    return look;
  }

  /** By content, since images are often renamed. TGA alone has no signature. */
  private read(file: BinaryFile, mode: RenderMode): Look {
    const { bytes } = file;
    const { budget } = this.job;
    if (isPng(bytes)) {
      return { image: { mimeType: 'image/png', bytes }, blend: checkPng(file, budget).hasAlpha ? 'cutOut' : 'opaque' };
    }
    if (isJpeg(bytes)) {
      checkJpeg(file, budget);
      return { image: { mimeType: 'image/jpeg', bytes } };
    }
    if (isBmp(bytes)) return lookOf(decodeBmp(file, budget), mode);
    if (extensionOf(file.name) === '.tga') return lookOf(decodeTga(file, budget), mode);
    return file.refuseAt(0)('it does not start as a BMP, PNG or JPEG image does');
  }
}
