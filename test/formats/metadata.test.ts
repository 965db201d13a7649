import { readdirSync, readFileSync } from 'node:fs';
import { expect } from 'chai';
import fc from 'fast-check';
import sharp from 'sharp';
import { InputError } from '../../src/formats/InputError';
import { barePicture } from '../../src/formats/metadata/barePicture';
import { bareSound } from '../../src/formats/metadata/bareSound';
import { hasSecret, photograph, SOUNDS } from '../support/secrets';

const shown = (bytes) => sharp(bytes, { failOn: 'warning' }).rotate().raw().toBuffer({ resolveWithObject: true });

describe("a picture's metadata", () => {
  for (const [format, options] of [['png'], ['jpeg'], ['jpeg', { progressive: true }], ['webp']]) {
    it(`is taken out of a ${options ? 'progressive ' : ''}${format}, and its pixels are the same`, async () => {
      const photo = await photograph({ format, options });
      const bare = barePicture('photo', photo);
      expect([hasSecret(photo), hasSecret(bare)]).to.deep.equal([true, false]);
      expect(await sharp(bare).metadata()).to.not.have.any.keys('exif', 'xmp', 'icc', 'comments');
      expect((await shown(bare)).data).to.deep.equal((await shown(photo)).data);
    });
  }

  it('keeps which way up a photograph is', async () => {
    for (let orientation = 1; orientation <= 8; orientation++) {
      const photo = await photograph({ orientation });
      const [before, after] = [await shown(photo), await shown(barePicture('photo', photo))];
      expect(before.info.width).to.equal(orientation < 5 ? 32 : 16);
      expect([after.info.width, after.data]).to.deep.equal([before.info.width, before.data]);
    }
  });

  it('refuses a picture that is cut short, or of another kind', async () => {
    const photo = await photograph();
    expect(() => barePicture('a.glb', photo.subarray(0, 300))).to.throw('a.glb: it is damaged or cut short');
    expect(() => barePicture('a.glb', Buffer.from('GIF89a'))).to.throw('not a PNG, JPEG or WebP');
  });
});

describe("a sound's tags", () => {
  const sounds = readdirSync(SOUNDS).map((name) => ({ name, bytes: readFileSync(`${SOUNDS}/${name}`) }));

  it('are taken out of every format, and nothing more is taken the second time', () => {
    expect(sounds).to.have.length(8);
    for (const { name, bytes } of sounds) {
      const bare = bareSound(name, bytes);
      expect([hasSecret(bytes), hasSecret(bare)], name).to.deep.equal([true, false]);
      expect(Buffer.from(bareSound(name, bare)).equals(bare), name).to.equal(true);
    }
  });

  it("are taken from an MP3's end, however many taggers have been at it", () => {
    const { bytes } = sounds.find(({ name }) => name === 'tone.mp3');
    const tags = ['LYRICSBEGINSECRET000017LYRICS200', 'TAG+SECRET'.padEnd(227), 'TAGSECRET'.padEnd(128)].join('');
    expect(bareSound('a', Buffer.concat([bytes, Buffer.from(tags)]))).to.deep.equal(bareSound('a', bytes));
  });

  it('end in a sound or a message, however the file is damaged', () => {
    const damage = fc.tuple(fc.constantFrom(...sounds), fc.nat(), fc.nat(255), fc.boolean());
    const isSoundOrRefused = ([{ name, bytes }, place, byte, isCut]) => {
      const damaged = Buffer.from(isCut ? bytes.subarray(0, place % bytes.length) : bytes);
      damaged[place % 600] = byte;
      try {
        return bareSound(name, damaged).length <= damaged.length;
      } catch (error) {
        return error instanceof InputError && error.file === name;
      }
    };
    fc.assert(fc.property(damage, isSoundOrRefused), { seed: 1, numRuns: 1000 });
  });
});
