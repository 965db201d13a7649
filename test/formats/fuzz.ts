// Seeded damage to our own fixtures. Whatever comes of it must be a valid file, or an InputError that names its file.
import { expect } from 'chai';
import CRC32 from 'crc-32';
import sharp from 'sharp';
import { convertMap } from '../../src/formats/convertMap';
import { convertModel } from '../../src/formats/convertModel';
import { decodeImage } from '../../src/formats/images/decodeImage';
import { encodePng, isPng } from '../../src/formats/images/png';
import { InputError } from '../../src/formats/InputError';
import { randomInteger, randomStream } from '../../src/math/random';
import { capped } from '../support/capped';
import { mutate } from '../support/mutate';
import { faultsOf, sourcesOf } from './converted';
import { bspFiles, paletteOf, wad, YARD, box } from './fixtures/bsp';
import { bmp, PATTERN, rgbaOf, tga } from './fixtures/images';
import { mdlFiles, SKIN, STROLL } from './fixtures/mdl';
import { wallFiles } from './fixtures/obj';
import { CORNERS, FIGURE_QC, figureFiles, referenceSmd } from './fixtures/smd';

const MOST_MUTATIONS = 3;

const linked = referenceSmd({ corners: CORNERS.with(1, `${CORNERS[1]} 2 0 0.25 1 0.75`) });
const richQc = `${FIGURE_QC}$origin 1 2 3 90\n$texrendermode skin.bmp masked\n$sequence b walk walk blend XR 0 1 frame 0 1`;
const wearing = (bytes) => ({ 'figure.smd': referenceSmd(), 'skin.tga': bytes });
const withSideFiles = mdlFiles({
  hasTextureFile: true,
  sequences: [{ ...STROLL, group: 1 }],
  textures: [{ ...SKIN, flags: 0x42 }],
});

const entities = [{ ...YARD[0], boxes: [box([0, 0, -16], [96, 96, 0])] }, ...YARD.slice(1)];
const quake = bspFiles({ entities });
const quakeFiles = { 'a.bsp': quake.bsp, 'a.lit': quake.lit, 'palette.lmp': Uint8Array.from(paletteOf(0)) };
const halfLifeFiles = (texturesInside) => ({
  'a.bsp': bspFiles({ version: 30, entities, texturesInside }).bsp,
  'a.wad': wad({ textures: ['stone', '{fence'] }),
});

const pattern = { width: 5, height: 3, pixels: Uint8Array.from(rgbaOf(PATTERN)) };
const photograph = () => sharp(pattern.pixels, { raw: { width: 5, height: 3, channels: 4 } });
const png = encodePng(pattern).bytes;
const jpeg = await photograph().jpeg().toBuffer();

/** What a level's walls may show. These are decoded, where a model's are only checked. */
const PICTURES = {
  PNG: png,
  JPEG: jpeg,
  'progressive JPEG': await photograph().jpeg({ progressive: true }).toBuffer(),
  'JPEG on its side': await photograph().withMetadata({ orientation: 6 }).jpeg().toBuffer(),
};

/** The file to damage, and all the model's files. */
const TARGETS = {
  'a reference SMD': ['figure.smd', figureFiles({ 'figure.smd': linked })],
  'a clip': ['walk.smd', figureFiles()],
  'a QC': ['figure.qc', figureFiles({ 'figure.qc': richQc })],
  "iqmtool's QC": ['a.qc', figureFiles({ 'a.qc': 'scene figure.smd\nscale 2\nevent 1 4 "a"\nscene walk fps 9 loop' })],
  'an MDL': ['figure.mdl', mdlFiles({ sequences: [STROLL, { ...STROLL, blends: Array(2).fill(STROLL.blends[0]) }] })],
  "an MDL's textures": ['figureT.mdl', withSideFiles],
  "an MDL's animations": ['figure01.mdl', withSideFiles],
  'an OBJ': ['wall.obj', wallFiles()],
  'an MTL': ['wall.mtl', wallFiles()],
  'a Quake map': ['a.bsp', quakeFiles],
  'a Half-Life map': ['a.bsp', halfLifeFiles(true)],
  'a WAD': ['a.wad', halfLifeFiles(false)],
  'a BMP': ['skin.tga', wearing(bmp())],
  'a BMP in runs': [
    'skin.tga',
    wearing(bmp({ coding: 1, runs: [4, 2, 0, 0, 0, 3, 0, 1, 0, 0, 0, 2, 1, 1, 3, 1, 0, 1] })),
  ],
  'a BMP with masks': ['skin.tga', wearing(bmp({ depth: 16, coding: 3, masks: [0x7c00, 0x3e0, 0x1f] }))],
  'a TGA in runs': ['skin.tga', wearing(tga({ type: 10, depth: 32 }))],
  'a TGA with a palette': ['skin.tga', wearing(tga({ type: 1, depth: 8 }))],
  'a PNG': ['skin.tga', wearing(png)],
  'a JPEG': ['skin.tga', wearing(jpeg)],
};

/** Otherwise nearly all damage to a PNG is refused for its checksum, and reaches nothing else. */
function withRightChecksums(bytes) {
  const file = Buffer.from(bytes);
  for (let at = 8, end; at + 4 <= file.length; at = end + 4) {
    end = at + 8 + file.readUInt32BE(at);
    if (end + 4 <= file.length) file.writeInt32BE(CRC32.buf(file.subarray(at + 4, end)), end);
  }
  return Uint8Array.from(file);
}

function damaged(contents, seed) {
  const stream = randomStream(seed);
  let result = contents;
  for (let count = randomInteger(stream, 1, MOST_MUTATIONS); count > 0; count--) result = mutate(result, stream);
  return result instanceof Uint8Array && isPng(result) && seed % 4 > 0 ? withRightChecksums(result) : result;
}

export function describeFuzzing(firstSeed, rounds) {
  describe(`${rounds} seeded mutations`, () => {
    for (const [target, [name, files]] of Object.entries(TARGETS)) {
      it(`of ${target} each end in a valid file or a clear refusal`, async () => {
        let refused = 0;
        for (let seed = firstSeed; seed < firstSeed + rounds; seed++) {
          const convert = 'a.bsp' in files ? convertMap : convertModel;
          const result = await capped(seed, () => convert(sourcesOf({ ...files, [name]: damaged(files[name], seed) })));
          if (result instanceof InputError) {
            expect(files, `seed ${seed}`).to.have.property(result.file);
            refused++;
          } else {
            expect(result, `seed ${seed}: ${result.stack}`).to.have.property('glb');
            expect(await faultsOf(result.glb), `seed ${seed}`).to.deep.equal([]);
          }
        }
        expect(refused, 'mutations that were refused: some, and not all').to.be.within(1, rounds - 1);
      }).timeout(600_000);
    }

    for (const [kind, bytes] of Object.entries(PICTURES)) {
      it(`of a picture, a ${kind}, each end in whole pixels or a clear refusal`, async () => {
        let refused = 0;
        for (let seed = firstSeed; seed < firstSeed + rounds; seed++) {
          const result = await capped(seed, () => decodeImage({ name: 'poster', bytes: damaged(bytes, seed) }));
          if (result instanceof InputError) {
            expect(result.file).to.equal('poster');
            refused++;
          } else {
            expect(result.pixels?.length, `seed ${seed}: ${result.stack}`)
              .to.equal(result.width * result.height * 4)
              .and.be.above(0);
          }
        }
        expect(refused, 'mutations that were refused: some, and not all').to.be.within(1, rounds - 1);
      }).timeout(600_000);
    }
  });
}
