import { expect } from 'chai';
import { writeFileSync } from 'node:fs';
import { encode } from 'fast-png';
import sharp from 'sharp';
import { PIECES } from '../../library/pieces';
import { decodeImage } from '../../src/formats/images/decodeImage';
import { assembleLevel } from '../../src/kit/assemble';
import { sample } from '../../src/kit/patch';
import { decodePictures } from '../../src/kit/pictures';
import { levelPlan } from '../../src/schema/level';
import { io, quietly, scratchGame } from '../cli/buildFixtures';
import { bmp, PATTERN, rgbaOf } from '../formats/fixtures/images';

const SIDE = 32;
/** Red and green on top, blue and white below. */
const QUARTERS = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [255, 255, 255],
];
const pixels = Buffer.from(
  Array.from(
    { length: SIDE * SIDE },
    (_, at) => QUARTERS[(at % SIDE >= 16 ? 1 : 0) + (at >= SIDE * 16 ? 2 : 0)],
  ).flat(),
);
const quarters = () => sharp(pixels, { raw: { width: SIDE, height: SIDE, channels: 3 } });
const quarterOf = (colour) => QUARTERS.findIndex((each) => each.every((part, at) => Math.abs(part - colour[at]) < 40));
const room = (style) => ({
  grid: { rooms: [{ from: [0, 0], to: [2, 2], height: 2, floor: style, walls: style, ceiling: style }] },
});

describe("a maker's picture", () => {
  const forms = {
    PNG: [() => quarters().png(), [0, 1, 2, 3]],
    'PNG with a two-bit palette': [() => quarters().png({ palette: true, colours: 4 }), [0, 1, 2, 3]],
    '16-bit interlaced PNG': [() => quarters().toColourspace('rgb16').png({ progressive: true }), [0, 1, 2, 3]],
    'progressive JPEG': [() => quarters().jpeg({ progressive: true }), [0, 1, 2, 3]],
    'JPEG from a camera held upright': [() => quarters().withMetadata({ orientation: 6 }).jpeg(), [2, 0, 3, 1]],
  } as const;
  for (const [name, [make, expected]] of Object.entries(forms)) {
    it(`is read from a ${name}`, async () => {
      const image = decodeImage({ name, bytes: await make().toBuffer() });
      const found = [8, 24].flatMap((y) => [8, 24].map((x) => quarterOf(image.pixels.subarray((y * SIDE + x) * 4))));
      expect(found).to.deep.equal(expected);
    });
  }

  it('is read from a BMP, and from a grey PNG', () => {
    expect([...decodeImage({ name: 'a.bmp', bytes: Uint8Array.from(bmp()) }).pixels]).to.deep.equal(rgbaOf(PATTERN));
    const grey = encode({ width: 1, height: 1, channels: 1, data: Uint8Array.of(90) });
    expect([...decodeImage({ name: 'a.png', bytes: grey }).pixels]).to.deep.equal([90, 90, 90, 255]);
  });

  it('is refused by name if it is damaged, missing or outside the folder', async () => {
    const bytes = await quarters().png().toBuffer();
    expect(() => decodeImage({ name: 'cut.png', bytes: bytes.subarray(0, 60) })).to.throw(/^cut.png: /);
    expect(() => decodeImage({ name: 'note.png', bytes: Buffer.from('hello') })).to.throw(
      /^note.png: it does not start as/,
    );
    expect(() => assembleLevel(levelPlan.parse({ version: 1, ...room('gone.png') }), PIECES)).to.throw(
      'grid.rooms[0].floor: there is no picture "gone.png"',
    );
    for (const path of ['../a.png', '/a.png', 'x/../../a.png', 'http://host/a.png']) {
      expect(levelPlan.safeParse({ version: 1, ...room(path) }).success, path).to.equal(false);
    }
  });

  it('is upright and unmirrored on the floor, the ceiling and every wall, seen from inside', async () => {
    const plan = levelPlan.parse({ version: 1, ...room('my wall.png 2') });
    const files = new Map([['my wall.png', { name: 'my wall.png', bytes: await quarters().png().toBuffer() }]]);
    const faces = assembleLevel(plan, PIECES, 'a', decodePictures(plan, files)).filter(
      ({ width, height }) => width > 1.9 && height > 1.9,
    );
    expect(faces).to.have.length(6);
    for (const patch of faces) {
      // Clockwise from the top left, as the face is seen from its front.
      const corners = [
        [0.25, 0.75],
        [0.75, 0.75],
        [0.75, 0.25],
        [0.25, 0.25],
      ];
      const seen = corners
        .map(([u, v]) => quarterOf(patch.material(sample(patch, u, v)).map((part) => part * 255)))
        .join('');
      if (Math.abs(patch.normals[0][1]) < 0.5) expect(seen).to.equal('0132');
      else expect('01320132').to.contain(seen);
    }
  });

  describe('under lowwater build', () => {
    const { path, level } = scratchGame();

    it('is painted into the level, which is built again when the picture changes', async () => {
      const file = level('box', room('flat.png'));
      for (const [background, channel] of [
        ['#e00', 0],
        ['#00e', 2],
      ] as const) {
        writeFileSync(
          path('flat.png'),
          await sharp({ create: { width: 4, height: 4, channels: 3, background } })
            .png()
            .toBuffer(),
        );
        await quietly(file);
        const [colour] = (await io.read(path('box.glb'))).getRoot().listTextures();
        const means = (await sharp(colour.getImage()).stats()).channels.map(({ mean }) => mean);
        expect(means[channel]).to.be.above(4 * means[2 - channel]);
      }
    });
  });
});
