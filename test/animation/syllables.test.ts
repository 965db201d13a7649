import { expect } from 'chai';
import { opennessAt, syllablesOf } from '../../src/animation/syllables';

const endOf = (syllables) => syllables.at(-1).start + syllables.at(-1).seconds;
const gapsIn = (syllables) =>
  syllables.slice(1).map(({ start }, index) => start - endOf(syllables.slice(0, index + 1)));

describe('the syllables of a line', () => {
  it('are counted in English and in Russian', () => {
    const counts = {
      ...{ 'the gate': 2, drowned: 1, waited: 2, houses: 2, table: 2, 'Nobody here': 4, kicsim: 2, café: 2, '1961': 4 },
      ...{ 'Моя милая': 5, 'в доме': 2, ёлка: 2, '': 0, '…': 0, 水位: 2 },
    };
    for (const [text, count] of Object.entries(counts)) expect(syllablesOf(text, 9), text).to.have.length(count);
  });

  it('pause at a comma, and for longer at a full stop', () => {
    const [plain, comma, stop] = gapsIn(syllablesOf('Come in, Tom. Sit', 9));
    expect(plain).to.be.closeTo(0, 1e-9);
    expect(comma).to.be.within(0.1, stop / 2);
  });

  it('fall at the end of a statement, and rise at the end of a question', () => {
    const slopeOf = (text) =>
      syllablesOf(text, 9)
        .at(-1)
        .tune.reduce((from, to) => to - from);
    for (const words of ['It is you', 'Это ты']) {
      expect(slopeOf(`${words}.`)).to.be.below(-2);
      expect(slopeOf(`${words}?`)).to.be.above(4);
    }
  });

  it('keep their pace in a long caption, hurry in a short one, and fill a recording', () => {
    const text = 'There is a transmitter in the lamp room.';
    expect(endOf(syllablesOf(text, 60))).to.be.within(2, 3);
    expect(endOf(syllablesOf(text, 60, 0.5))).to.be.within(4, 6);
    expect(syllablesOf(text, 1.6)).to.have.length(10);
    for (const seconds of [0.5, 1.6]) expect(endOf(syllablesOf(text, seconds))).to.be.at.most(seconds);
    expect(endOf(syllablesOf(text, 7, 0))).to.be.within(6.7, 7);
  });

  it('open the jaw on each vowel, and shut it for the lips and in a pause', () => {
    const syllables = syllablesOf('Mama. Mama', 9);
    const [first, second, third] = syllables;
    expect(opennessAt(syllables, first.start + first.seconds / 2)).to.be.above(0.9);
    expect(opennessAt(syllables, second.start)).to.be.closeTo(0, 0.01);
    expect(opennessAt(syllables, third.start - 0.1)).to.equal(0);
  });
});
