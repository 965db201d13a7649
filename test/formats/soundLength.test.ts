import { expect } from 'chai';
import { secondsOfSound } from '../../src/formats/soundLength';
import { wavOf } from '../support/wav';

const join = (...parts) =>
  Buffer.concat(parts.map((part) => (typeof part === 'number' ? Buffer.alloc(part) : Buffer.from(part, 'latin1'))));
const little = (...values) => Buffer.from(Uint32Array.from(values).buffer);
const big = (...values) => little(...values).swap32();
const box = (name, ...parts) => join(big(8 + join(...parts).length), name, ...parts);
const page = (samples, packet) => join('OggS', 2, little(samples, 0, 1, 0, 0), [1, packet.length], packet);
const frames = (count, header, size) => Array(count).fill(join(header, size - header.length));
const TAG = join('ID3', [4, 0, 0, 0, 0, 0, 20], 20);

describe("a sound's length", () => {
  it('is read from each kind of file', () => {
    const files = {
      wav: wavOf(1.5),
      'wav with no size': wavOf(1.5).fill(0, 40, 44),
      'mp3 of two bit rates': join(
        TAG,
        ...frames(25, [0xff, 0xfb, 0x94], 384),
        ...frames(25, [0xff, 0xfb, 0x56], 193),
        ...frames(12, [0xff, 0xfb, 0x94], 384),
      ),
      'mp3 at half the rate': join(...frames(62, [0xff, 0xf3, 0x84], 192)),
      vorbis: join(page(0, join('\x01vorbis', 5, little(22_050))), page(0, join(20)), page(33_075, join(9))),
      opus: join(page(0, join('OpusHead', 2, little(4800))), page(0, join(20)), page(76_800, join(9))),
      flac: join('fLaC', [0x80, 0, 0, 34], 10, big((44_100 << 12) | 0x2f0, 66_150), 16),
      m4a: join(box('ftyp', 'M4A '), box('mdat', 9), box('moov', box('mvhd', 12, big(600, 900)))),
    };
    for (const [name, bytes] of Object.entries(files))
      expect(secondsOfSound(name, bytes), name).to.be.closeTo(1.5, 0.015);
  });

  it('is refused, with the cause, if the file does not give it', () => {
    expect(() => secondsOfSound('a.wav', wavOf(1).subarray(0, 30))).to.throw('a.wav: it is damaged or cut short');
    expect(() => secondsOfSound('a.wav', join('hello'))).to.throw('a.wav: it is not a WAV');
    expect(() => secondsOfSound('a.aac', join([0xff, 0xf1], 20))).to.throw('a.aac: it does not say how long it is');
  });
});
