// A map's textures: its own, or from the WADs and the palette that come with it.
import { checkSize, fromPalette, masked, PALETTE_BYTES, withAlpha } from '../images/picture';
import { BinaryFile } from '../importing/BinaryFile';
import { quotedList } from '../importing/faults';
import type { ImportJob } from '../importing/ImportJob';
import { extensionOf, folderOf } from '../importing/paths';
import { PLACEHOLDER } from '../importing/textures';
import type { RgbaImage } from '../rigged';
import type { BspFile } from './BspFile';
import { STAND_IN_PALETTE } from './palette';
import { readWad, type TextureRecord, type Wad } from './wad';

const RECORD = { nameBytes: 16, width: 16, height: 20, firstMip: 24, lastMip: 36 };
/** The last of the four mipmaps has this share of the pixels. A count of two bytes follows it, and then the palette. */
const LAST_MIP_SHARE = 1 / 64;
const MOST_WADS = 32;
const MOST_NAMES_SHOWN = 3;

export interface MapTexture {
  image: RgbaImage;
  /** In texels, as the map was made. A stand-in's own size may differ. */
  size: [width: number, height: number];
}

export class MapTextures {
  private wads: Promise<Wad[]> | undefined;
  private palette: Promise<Uint8Array> | undefined;
  private readonly missing: string[] = [];
  /** Games keep maps in a folder of their own, under the one with the WADs. */
  private readonly folders: string[];

  /** `wadList` is the world's own: paths on its author's disk, parted by semicolons. */
  constructor(
    private readonly job: ImportJob,
    private readonly file: BspFile,
    private readonly wadList: string,
  ) {
    this.folders = [folderOf(file.name), `${folderOf(file.name)}../`];
  }

  /** In lower case; empty for one that the compiler could not find. */
  nameOf(index: number): string {
    const record = this.recordOf(index);
    return record ? this.file.text(record.at, RECORD.nameBytes).toLowerCase() : '';
  }

  async read(index: number): Promise<MapTexture> {
    const [own, name] = [this.recordOf(index), this.nameOf(index)];
    const isInside = own && this.file.u32(own.at + RECORD.firstMip) !== 0;
    const record = isInside ? own : (await this.openWads()).find((wad) => wad.textures.has(name))?.textures.get(name);
    const image = record ? await this.decode(record, name) : PLACEHOLDER;
    if (!record) this.missing.push(name || `number ${index}`);
    const [width, height] = own ? sizeOf(own) : [];
    return { image, size: [width || image.width, height || image.height] };
  }

  /** Once, since a map without its WAD lacks dozens. */
  warnOfMissing(): void {
    const { missing } = this;
    if (missing.length === 0) return;
    const names = quotedList(missing, MOST_NAMES_SHOWN);
    this.job.warn(this.file.name, `a checkerboard stands in for ${names}; give the map's WAD files with it`);
  }

  private recordOf(index: number): TextureRecord | undefined {
    const { file } = this;
    const { start, length } = file.lump('textures');
    if (length === 0 || index < 0 || index >= file.i32(start)) return undefined;
    const offset = file.i32(start + 4 * (1 + index));
    return offset < 0 ? undefined : { file, at: start + offset, hasPalette: !file.dialect.isQuake };
  }

  private async decode(record: TextureRecord, name: string): Promise<RgbaImage> {
    const { file, at, hasPalette } = record;
    const [width, height] = sizeOf(record);
    checkSize(width, height, this.job.budget, file.refuseAt(at + RECORD.width));
    const indices = file.slice(at + file.u32(at + RECORD.firstMip), width * height, 'a texture');
    const paletteAt = at + file.u32(at + RECORD.lastMip) + Math.floor(width * height * LAST_MIP_SHARE) + 2;
    const palette = hasPalette
      ? withAlpha(file.slice(paletteAt, Math.min(PALETTE_BYTES, 3 * file.u16(paletteAt - 2)), 'a palette'))
      : await (this.palette ??= this.findPalette());
    const picture = fromPalette(width, height, indices, palette);
    return name.startsWith('{') ? masked(picture) : picture;
  }

  private async findPalette(): Promise<Uint8Array> {
    const found = await this.job.find(['palette.lmp', 'gfx/palette.lmp'], this.folders);
    const rgb = found
      ? new BinaryFile(found).slice(0, PALETTE_BYTES, 'a palette')
      : (await this.openWads()).find(({ palette }) => palette)?.palette;
    if (rgb) return withAlpha(rgb);
    this.job.warn(this.file.name, "its colours are stand-ins; give its game's palette.lmp with it for the true ones");
    return STAND_IN_PALETTE;
  }

  private openWads(): Promise<Wad[]> {
    const { job } = this;
    const open = async (): Promise<Wad[]> => {
      const given = job.unopened().filter(({ name }) => extensionOf(name) === '.wad');
      const files = new Set(given.map((file) => job.open(file)));
      for (const path of this.wadList.split(';').filter(Boolean).slice(0, MOST_WADS)) {
        const found = extensionOf(path) === '.wad' && (await job.find([path], this.folders));
        if (found) files.add(found);
      }
      return [...files].map(readWad);
    };
    return (this.wads ??= open());
  }
}

const sizeOf = ({ file, at }: TextureRecord): number[] => [file.u32(at + RECORD.width), file.u32(at + RECORD.height)];
