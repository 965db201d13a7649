import { expect } from 'chai';
import sharp from 'sharp';
import { decodeBmp } from '../../src/formats/images/bmp';
import { encodePng } from '../../src/formats/images/png';
import { decodeTga } from '../../src/formats/images/tga';
import { BinaryFile } from '../../src/formats/importing/BinaryFile';
import { ImportBudget } from '../../src/formats/importing/limits';
import { converted, pixelsOf, refusal } from './converted';
import { bmp, PALETTE, PATTERN, rgbaOf, tga, u16, u32 } from './fixtures/images';
import { referenceSmd } from './fixtures/smd';

const decoded = (decode, bytes) => [...decode(new BinaryFile({ name: 'image', bytes }), new ImportBudget()).pixels];
const wearing = (name, bytes) => ({ 'figure.smd': referenceSmd({ material: name }), [name]: bytes });
const sharpPattern = () => sharp(Buffer.from(rgbaOf(PATTERN)), { raw: { width: 5, height: 3, channels: 4 } });

describe('a BMP', () => {
  const fullPalette = Array.from({ length: 256 }, (_, index) => PALETTE[index] ?? [9, 9, 9]);
  const pixel565 = ([red, green, blue]) => u16(((red >> 3) << 11) | ((green >> 2) << 5) | (blue >> 3));
  const forms = {
    '2 bits': { depth: 2 },
    '4 bits': { depth: 4 },
    '8 bits and padded rows': {},
    '"colours used" of 0, meaning 256': { palette: fullPalette, coloursUsed: 0 },
    'a gap before its pixels': { gap: 6 },
    '16 bits': { depth: 16 },
    '16 bits with masks': { depth: 16, coding: 3, masks: [0xf800, 0x7e0, 0x1f], pixel: pixel565 },
    '24 bits': { depth: 24 },
    '32 bits with masks in a long header': {
      ...{ depth: 32, coding: 3, infoSize: 124, masks: [0xff00, 0xff0000, 0xff000000, 0xff] },
      pixel: (colour) => [255, ...colour],
    },
    'its top row first': { isTopDown: true },
    "OS/2's header": { infoSize: 12 },
    '8-bit runs': { coding: 1, runs: [4, 2, 1, 3, 0, 0, 2, 3, 0, 3, 0, 1, 0, 0, 0, 0, 0, 2, 1, 0, 3, 1, 1, 2, 0, 1] },
    '4-bit runs': {
      ...{ depth: 4, coding: 2 },
      runs: [3, 0x22, 2, 0x23, 0, 0, 0, 5, 0x33, 0x01, 0x00, 0, 0, 0, 2, 0x01, 2, 0x11, 1, 0x20, 0, 1],
    },
  };
  for (const [form, options] of Object.entries(forms)) {
    it(`is read upright with ${form}`, () => {
      expect(decoded(decodeBmp, bmp(options))).to.deep.equal(rgbaOf(PATTERN));
    });
  }

  it('is read with 1 bit, across a byte', () => {
    const rows = [[1, 0, 0, 1, 1, 1, 0, 1, 1, 0]];
    expect(decoded(decodeBmp, bmp({ rows, depth: 1, palette: PALETTE.slice(0, 2) }))).to.deep.equal(rgbaOf(rows));
  });

  it('is opaque when its fourth bytes are all zero', async () => {
    const model = await converted(wearing('skin.bmp', bmp({ depth: 32 })));
    expect(await model.imageOf()).to.deep.equal(rgbaOf(PATTERN));
    expect(model.materials[0].getAlphaMode()).to.equal('OPAQUE');
  });
});

describe('a TGA', () => {
  const forms = {
    '15 bits': { depth: 15 },
    '16 bits and no alpha': { depth: 16 },
    '24 bits and a note': { note: [1, 2, 3] },
    '32 bits': { depth: 32, flags: 8 },
    'runs that cross rows': { type: 10 },
    'its top row first': { flags: 0x20 },
    'its right column first': { flags: 0x10 },
    'a palette that starts at 2': { type: 1, depth: 8 },
    '16-bit indices in runs': { type: 9, depth: 16 },
  };
  for (const [form, options] of Object.entries(forms)) {
    it(`is read upright with ${form}`, () => {
      expect(decoded(decodeTga, tga(options))).to.deep.equal(rgbaOf(PATTERN));
    });
  }

  it('is read in grey', () => {
    const greys = PALETTE.map((_, index) => Array(3).fill(index * 80));
    expect(decoded(decodeTga, tga({ type: 11, depth: 8 }))).to.deep.equal(rgbaOf(PATTERN, greys));
  });

  it('is cut out by an alpha of all or nothing, and not by one that holds shininess', async () => {
    const modeWith = async (alphaOf) =>
      (await converted(wearing('skin.tga', tga({ depth: 32, alphaOf })))).materials[0].getAlphaMode();
    expect(await modeWith((index) => (index === 0 ? 0 : 255))).to.equal('MASK');
    expect(await modeWith((index) => index * 85)).to.equal('OPAQUE');
  });
});

describe('a PNG that we write', () => {
  const images = {
    'a few colours': (at) => [at % 7, 0, 200, 255],
    'a few colours, a late one clear': (at) => [at % 7, 0, 200, at % 7 === 5 ? 0 : 255],
    'many colours': (at) => [at % 256, at >> 8, 3, 255],
    'many colours and alpha': (at) => [at % 256, at >> 8, 3, at % 200],
  };
  for (const [name, pixelAt] of Object.entries(images)) {
    it(`keeps every pixel of ${name}`, async () => {
      const pixels = Array.from({ length: 37 * 11 }, (_, at) => pixelAt(at)).flat();
      const unaligned = Uint8Array.from([0, ...pixels]).subarray(1);
      expect(await pixelsOf(encodePng({ width: 37, height: 11, pixels: unaligned }).bytes)).to.deep.equal(pixels);
    });
  }
});

describe('a texture file', () => {
  it('goes in unchanged if it is a PNG or a JPEG, whatever it is named', async () => {
    for (const bytes of [await sharpPattern().png().toBuffer(), await sharpPattern().jpeg().toBuffer()]) {
      const { materials } = await converted(wearing('skin.tga', bytes));
      expect([...materials[0].getBaseColorTexture().getImage()]).to.deep.equal([...bytes]);
    }
  });

  it('is refused with its name, the offset and the cause', async () => {
    const [png, jpeg] = [await sharpPattern().png().toBuffer(), await sharpPattern().jpeg().toBuffer()];
    const inFrame = (offset, byte) => Uint8Array.from(jpeg).with(jpeg.indexOf(Buffer.of(0xff, 0xc0)) + offset, byte);
    const faults = [
      ['skin.bmp', bmp().subarray(0, 80), /byte 70: it is cut short or damaged: the pixels would take 21 bytes/],
      ['skin.bmp', bmp({ size: [40_000, 3] }), /byte 18: an image of 40000 by 3 pixels/],
      ['skin.bmp', bmp({ size: [16_000, 16_000] }), /byte 18: .* over 67108864 pixels, the limit/],
      ['skin.bmp', bmp({ size: [8000, 8000], coding: 1, runs: [0, 1] }), /byte 70: it is cut short/],
      ['skin.bmp', bmp({ coding: 4 }), /byte 28: 8 bits a pixel with compression 4/],
      ['skin.bmp', 'some text', /byte 0: it does not start as a BMP/],
      ['skin.tga', tga({ type: 10, size: [8000, 8000] }), /byte 18: it is cut short/],
      ['skin.tga', Uint8Array.from([...u32(0), ...Array(20).fill(7)]), /byte 2: it is not a TGA image/],
      ['skin.png', png.subarray(0, -14), /byte \d+: it is cut short/],
      ['skin.png', png.map((byte, at) => (at === 24 ? 16 : byte)), /byte 8: the chunk "IHDR" is damaged/],
      ['skin.jpg', inFrame(1, 1), /byte \d+: it is damaged: a JPEG marker should be here/],
      ['skin.jpg', inFrame(4, 12), /byte \d+: it is a kind of JPEG that browsers do not show/],
      ['skin.jpg', inFrame(9, 2), /byte \d+: it is damaged: its header is the wrong length for 2 channels/],
      ['skin.jpg', jpeg.subarray(0, -4), /byte \d+: it is cut short/],
    ];
    for (const [name, bytes, cause] of faults) {
      expect(await refusal(wearing(name, bytes)))
        .to.match(cause)
        .and.include(`InputError: ${name}: `);
    }
  });
});
