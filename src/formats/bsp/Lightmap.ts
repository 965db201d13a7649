// Every face's light, gathered into one image. Both games draw `colour * light * 2`, as we do.
import type { Vec3 } from '../../math/vector';
import { packAtlas, type AtlasCell, type Size } from '../atlas';
import { OPAQUE } from '../images/picture';
import { BinaryFile } from '../importing/BinaryFile';
import type { ImportJob } from '../importing/ImportJob';
import { folderOf, stemOf } from '../importing/paths';
import type { RgbaImage } from '../rigged';
import type { BspFile } from './BspFile';
import type { BspFace } from './faces';

const TEXELS_PER_LUXEL = 16;
const MOST_LUXELS = { aSide: 512, inAll: 4_000_000 };
/** The light that shows a texture in its own colours. */
const FULL_BRIGHT = 128;
/** Both games are played with the screen's gamma raised, and their maps are lit for that. FULL_BRIGHT is kept. */
const GAMMA = 0.7;
const LIT = { magic: 'QLIT', version: 1, headerBytes: 8 };
const ONE_LUXEL: Size = { width: 1, height: 1 };

/** The lighting lump, or a `.lit` file's colours in its place. */
export interface LightmapSamples {
  bytes: Uint8Array;
  channels: number;
  /** Bytes here for each that a face's offset counts. */
  stretch: number;
}

interface Chart extends Size {
  /** Of the first luxel, in luxels along the texture's axes. */
  least: number[];
}

export async function findSamples(job: ImportJob, file: BspFile): Promise<LightmapSamples> {
  const own = { bytes: file.lumpBytes('lighting'), channels: file.dialect.bytesPerLuxel, stretch: 1 };
  const found = file.dialect.isQuake && (await job.find([`${stemOf(file.name)}.lit`], [folderOf(file.name)]));
  if (!found) return own;
  const lit = new BinaryFile(found);
  const fits = lit.bytes.length === LIT.headerBytes + 3 * own.bytes.length;
  if (fits && lit.text(0, 4) === LIT.magic && lit.i32(4) === LIT.version) {
    return { bytes: lit.bytes.subarray(LIT.headerBytes), channels: 3, stretch: 3 };
  }
  job.warn(lit.name, 'it is not a version 1 .lit file of this map, so the light is white');
  return own;
}

export class Lightmap {
  readonly image: RgbaImage;
  private readonly places = new Map<BspFace, { chart?: Chart; cell: AtlasCell }>();

  /** `glows` says which faces are at full brightness, whatever the light. */
  constructor(
    private readonly file: BspFile,
    private readonly samples: LightmapSamples,
    faces: readonly BspFace[],
    glows: (face: BspFace) => boolean,
  ) {
    const isBright = (face: BspFace): boolean => samples.bytes.length === 0 || glows(face);
    const lit = faces.filter((face) => !isBright(face) && face.light.layers > 0);
    const charts = lit.map((face) => this.chartOf(face));
    if (charts.reduce((sum, { width, height }) => sum + width * height, 0) > MOST_LUXELS.inAll) {
      file.refuseAt(file.lump('lighting').start)(`it has over ${MOST_LUXELS.inAll} light samples, the limit`);
    }
    // No gutter is needed: a face ends at the middles of its outer luxels, and the image has no mipmaps.
    const { width, height, cells } = packAtlas([ONE_LUXEL, ONE_LUXEL, ...charts], { block: 1, gutter: () => 0 });
    const [dark, bright, ...litCells] = cells;
    const pixels = new Uint8Array(width * height * 4).map((_, at) => (at % 4 === 3 ? OPAQUE : 0));
    this.image = { width, height, pixels };
    pixels.set([FULL_BRIGHT, FULL_BRIGHT, FULL_BRIGHT], this.pixelAt(bright, 0, 0));
    for (const face of faces) this.places.set(face, { cell: isBright(face) ? bright : dark });
    lit.forEach((face, index) => this.copy(face, charts[index], litCells[index]));
  }

  /** Of a point on a face, by its place on the texture. */
  uvOf(face: BspFace, texel: number[]): number[] {
    const { chart, cell } = this.places.get(face) as { chart?: Chart; cell: AtlasCell };
    const [s, t] = chart ? texel.map((value, axis) => value / TEXELS_PER_LUXEL - chart.least[axis]) : [0, 0];
    const [x, y] = cell.transposed ? [t, s] : [s, t];
    return [(cell.chart.x + x + 0.5) / this.image.width, (cell.chart.y + y + 0.5) / this.image.height];
  }

  lightAt(face: BspFace, texel: number[]): Vec3 {
    const { width, height, pixels } = this.image;
    const [u, v] = this.uvOf(face, texel);
    const at = (Math.floor(v * height) * width + Math.floor(u * width)) * 4;
    return [pixels[at], pixels[at + 1], pixels[at + 2]];
  }

  private chartOf({ texels, at }: BspFace): Chart {
    const ranges = [0, 1].map((axis) => texels.map((texel) => texel[axis] / TEXELS_PER_LUXEL).sort((a, b) => a - b));
    const least = ranges.map((values) => Math.floor(values[0]));
    const [width, height] = ranges.map((values, axis) => Math.ceil(values[values.length - 1]) - least[axis] + 1);
    if (Math.max(width, height) <= MOST_LUXELS.aSide) return { least, width, height };
    return this.file.refuseAt(at)(`a face's lightmap is over ${MOST_LUXELS.aSide} samples across, the limit`);
  }

  /** A face has a layer for each way that its lamps flicker or switch. All are shown on. */
  private copy(face: BspFace, chart: Chart, cell: AtlasCell): void {
    const { bytes, channels, stretch } = this.samples;
    const [start, layerBytes] = [face.light.offset * stretch, chart.width * chart.height * channels];
    if (start + face.light.layers * layerBytes > bytes.length) {
      this.file.refuseAt(face.at)("a face's lightmap runs past the end of the lighting lump");
    }
    for (let luxel = 0; luxel < chart.width * chart.height; luxel++) {
      const pixel = this.pixelAt(cell, luxel % chart.width, Math.floor(luxel / chart.width));
      for (let channel = 0; channel < 3; channel++) {
        const first = start + luxel * channels + (channel % channels);
        let sum = 0;
        for (let layer = 0; layer < face.light.layers; layer++) sum += bytes[first + layer * layerBytes];
        this.image.pixels[pixel + channel] = Math.round(FULL_BRIGHT * (Math.min(0xff, sum) / FULL_BRIGHT) ** GAMMA);
      }
    }
    this.places.set(face, { chart, cell });
  }

  private pixelAt({ chart, transposed }: AtlasCell, s: number, t: number): number {
    return ((chart.y + (transposed ? s : t)) * this.image.width + chart.x + (transposed ? t : s)) * 4;
  }
}
