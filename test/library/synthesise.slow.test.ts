import { expect } from 'chai';
import { cello, humming, musicBox, piano, strings } from '../../library/music/instruments';
import { LULLABY, LULLABY_IN_MAJOR } from '../../library/music/lullaby';
import { hertzOf, notesOf } from '../../library/music/notation';
import { LOOPING, SOUND_NAMES, VOICES } from '../../library/sounds/names';
import { RECIPES, synthesise } from '../../library/sounds/synthesise';
import { highPass } from '../../src/audio/dsp/filters';
import { loudnessOf } from '../../src/audio/dsp/measure';
import { diceOf, peakOf, samplesIn } from '../../src/audio/dsp/signal';
import { noise, sine } from '../../src/audio/dsp/sources';
import { RATE } from '../../src/audio/rate';
import { impulseOf } from '../../src/audio/rooms';
import { ACOUSTICS } from '../../src/schema/soundNames';
import { binOf, spectrumAt, spectrumOf } from '../../tools/spectrum';

const SIZE = 2048;
const decibels = (gain) => 20 * Math.log10(gain);
const sum = (values) => values.reduce((all, value) => all + value, 0);
const rms = (signal) => Math.sqrt(sum(signal.map((sample) => sample * sample)) / signal.length);
const share = (spectrum, low, high) => sum(spectrum.subarray(binOf(low, SIZE), binOf(high, SIZE)));
const centroid = (spectrum) => (sum(spectrum.map((power, bin) => power * bin)) * RATE) / SIZE;

const isBeep = (spectrum) => {
  const top = spectrum.indexOf(Math.max(...spectrum));
  return sum(spectrum.subarray(Math.max(0, top - 3), top + 4)) > 0.9;
};
const isMud = (spectrum) => share(spectrum, 0, 120) > 0.7;
const isHiss = (spectrum) => share(spectrum, 6000, RATE / 2) > 0.3;

/** A click is a jump in the waveform, so it stands out above the treble that is round it. */
function clickAtSeam(loop) {
  const half = samplesIn(0.1);
  const treble = highPass(Float32Array.of(...loop.subarray(-half), ...loop.subarray(0, half)), 12_000);
  const round = Math.max(peakOf(treble.subarray(100, half - 8)), peakOf(treble.subarray(half + 24)));
  return peakOf(treble.subarray(half - 8, half + 24)) / (round + 1e-5) > 1.5;
}

describe('the synthesiser', function () {
  this.timeout(240_000);
  const sounds = [];
  const named = (isFaulty, among = sounds) => among.filter(isFaulty).map(({ name, take }) => `${name} ${take}`);
  const first = (name) => sounds.find((sound) => sound.name === name);

  before(() => {
    for (const name of SOUND_NAMES.filter((each) => each !== 'silence')) {
      for (let take = 0; take < RECIPES[name].takes; take++) {
        const channels = synthesise(name, take);
        sounds.push({
          name,
          take,
          channels,
          spectrum: spectrumOf(channels[0], SIZE, LOOPING.includes(name) ? 64 : 16),
        });
      }
    }
  });

  it('is judged by measures that know a beep, mud, hiss and a click', () => {
    expect(isBeep(spectrumOf(sine(1, 880), SIZE))).to.equal(true);
    expect(isMud(spectrumOf(sine(1, 60), SIZE))).to.equal(true);
    expect(isHiss(spectrumOf(noise(diceOf(1), 1), SIZE))).to.equal(true);
    expect([clickAtSeam(sine(1, 100.25)), clickAtSeam(sine(1, 100))]).to.deep.equal([true, false]);
  });

  it('makes every take within 2 dB of its level, and never clips', () => {
    const error = ({ name, channels }) => decibels(Math.max(...channels.map(loudnessOf))) - RECIPES[name].level;
    expect(named((sound) => !(Math.abs(error(sound)) < 2))).to.deep.equal([]);
    expect(named(({ channels }) => channels.some((channel) => !(peakOf(channel) <= 0.95)))).to.deep.equal([]);
  });

  it('leaves no offset', () => {
    const hasOffset = (channel) => Math.abs(sum(channel) / channel.length) > 0.002;
    expect(named(({ channels }) => channels.some(hasOffset))).to.deep.equal([]);
  });

  it('starts and ends each short sound at rest', () => {
    const clicks = ({ name, channels: [signal] }) =>
      !LOOPING.includes(name) && (signal[0] !== 0 || peakOf(signal.subarray(-samplesIn(0.002))) > 0.002);
    expect(named(clicks)).to.deep.equal([]);
  });

  it('joins each loop without a click', () => {
    expect(named(({ name, channels }) => LOOPING.includes(name) && channels.some(clickAtSeam))).to.deep.equal([]);
  });

  it('makes nothing that is a beep, mud or hiss, but for the heart and a drip', () => {
    const judged = sounds.filter(({ name }) => name !== 'heartbeat' && name !== 'drip');
    expect(
      named(({ spectrum }) => isBeep(spectrum), judged),
      'beeps',
    ).to.deep.equal([]);
    expect(
      named(({ spectrum }) => isMud(spectrum), judged),
      'mud',
    ).to.deep.equal([]);
    expect(
      named(({ spectrum }) => isHiss(spectrum), judged),
      'hiss',
    ).to.deep.equal([]);
  });

  it('makes a take the same each time, and unlike the others', () => {
    expect(synthesise('step-wood', 1)).to.deep.equal(synthesise('step-wood', 1));
    const prints = sounds.map(({ spectrum }) => centroid(spectrum));
    expect(new Set(prints).size).to.equal(sounds.length);
  });

  it('gives weight to what is heavy', () => {
    const brightness = (name) => centroid(first(name).spectrum);
    expect(brightness('shotgun')).to.be.below(brightness('handgun'));
    expect(brightness('keeper-alert')).to.be.below(brightness('hunter-alert') / 2);
    expect(brightness('step-carpet')).to.be.below(brightness('step-tile') / 2);
  });

  it('makes every wind-up plain within a quarter of a second, and louder than a mutter', () => {
    for (const voice of VOICES) {
      const [warning] = first(`${voice}-wind-up`).channels;
      expect(loudnessOf(warning.slice(0, samplesIn(0.25))), voice).to.be.above(loudnessOf(warning) / 4);
      expect(loudnessOf(warning), voice).to.be.above(2 * loudnessOf(first(`${voice}-idle`).channels[0]));
    }
  });

  it('makes rooms that ring for longer the larger they are', () => {
    const late = (acoustic) => rms(impulseOf(acoustic)[0].subarray(samplesIn(0.45), samplesIn(0.55)));
    const lates = ACOUSTICS.filter((acoustic) => acoustic !== 'open' && acoustic !== 'street').map(late);
    expect(lates).to.deep.equal(lates.toSorted((a, b) => a - b));
    expect(late('open')).to.be.below(late('hall') / 10);
  });

  it('plays its instruments in tune, to a sixth of a semitone', () => {
    const size = 32_768;
    for (const [name, instrument] of Object.entries({ piano, musicBox, strings, cello, humming })) {
      const near = spectrumAt(instrument(diceOf(1), hertzOf('A4'), 2), samplesIn(0.6), size).subarray(
        binOf(330, size),
        binOf(600, size),
      );
      const hertz = ((near.indexOf(Math.max(...near)) + binOf(330, size)) * RATE) / size;
      expect(1200 * Math.log2(hertz / 440), name).to.be.closeTo(0, 17);
    }
  });

  it('reads the lullaby as sixteen bars of three that end on D', () => {
    for (const line of [LULLABY, LULLABY_IN_MAJOR])
      expect(notesOf(line).at(-1)).to.include({ beat: 45, hertz: hertzOf('D4') });
    expect(() => notesOf('A4 H2')).to.throw('"H2" is not a note');
  });
});
