import { expect } from 'chai';
import { speak } from '../../library/sounds/speech';
import { syllablesOf } from '../../src/animation/syllables';
import { peakOf, samplesIn } from '../../src/audio/dsp/signal';
import { timbreOf } from '../../src/audio/hearing/timbres';
import { RATE } from '../../src/audio/rate';
import { binOf, spectrumOf } from '../../tools/spectrum';

const spoken = (text, row = {}, radio = false) =>
  speak({ text, seconds: 9, radio, timbre: timbreOf('someone', { rasp: 0.1, melody: 1, ...row }) });
const cut = (signal, from, seconds) => signal.subarray(samplesIn(from), samplesIn(from + seconds));

/** The shortest shift at which 40 ms is nearly as like itself as at any. */
function pitchAt(signal, seconds) {
  const start = samplesIn(seconds - 0.02);
  const likeness = Array.from({ length: RATE / 70 }, (_, shift) => {
    let sum = 0;
    for (let at = start; at < start + 1280 && shift > RATE / 450; at++) sum += signal[at] * signal[at + shift];
    return sum;
  });
  const best = Math.max(...likeness);
  return RATE / likeness.findIndex((each, shift) => each > 0.85 * best && each >= likeness[shift + 1]);
}

describe('a murmured line', () => {
  const ASKED = 'Are we nearly alone';
  const vowelsOf = (text) => syllablesOf(text, 9).map(({ start, seconds }) => start + 0.62 * seconds);

  it("is at its speaker's pitch, in person and on the air", () => {
    for (const [pitch, radio] of [
      [105, false],
      [210, false],
      [210, true],
    ]) {
      const signal = spoken(ASKED, { pitch, static: 0 }, radio);
      const heard = vowelsOf(ASKED)
        .map((seconds) => pitchAt(signal, seconds))
        .sort((a, b) => a - b);
      expect(heard[heard.length >> 1] / pitch).to.be.closeTo(1, 0.12);
    }
  });

  it('ends higher for a question, in either language', () => {
    for (const words of [ASKED, 'Мы одни']) {
      const [told, asked] = ['.', '?'].map((mark) =>
        pitchAt(spoken(words + mark, { pitch: 150 }), vowelsOf(words).at(-1)),
      );
      expect(asked / told, words).to.be.above(1.2);
    }
  });

  it('sounds on every syllable, and is quiet in a pause', () => {
    const text = 'Mayday, mayday. Any station.';
    const signal = spoken(text);
    const quietest = Math.min(...vowelsOf(text).map((seconds) => peakOf(cut(signal, seconds - 0.02, 0.04))));
    const { start, seconds } = syllablesOf(text, 9)[3];
    expect(quietest).to.be.above(peakOf(signal) / 6);
    expect(peakOf(cut(signal, start + seconds + 0.05, 0.08))).to.be.below(quietest / 10);
  });

  it('loses its bass on the air', () => {
    const bassOf = (radio) =>
      spectrumOf(spoken(ASKED, { pitch: 105 }, radio), 1024)
        .subarray(0, binOf(250, 1024))
        .reduce((a, b) => a + b);
    expect(bassOf(true)).to.be.below(bassOf(false) / 10);
  });

  it('is sound and not too loud at the ends of every range, and with nothing to say', () => {
    const most = { pitch: 500, throat: 0.5, melody: 2, breath: 1, rasp: 1, tremor: 1, gurgle: 1, static: 1 };
    const least = { pitch: 50, throat: 1.6, melody: 0, breath: 0, rasp: 0, static: 0 };
    for (const radio of [false, true]) {
      for (const row of [most, least]) expect(peakOf(spoken('Who?', row, radio))).to.be.within(0.03, 0.95);
      expect(peakOf(spoken('…', {}, radio))).to.be.within(0, 0.95);
    }
  });
});
