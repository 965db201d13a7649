import { expect } from 'chai';
import { dipOf } from '../../src/view/effects/lamps';

const dips = (flicker, index, from) =>
  Array.from({ length: 300 }, (_, tick) => dipOf({ flicker }, index, from + tick / 60));

describe('a lamp', () => {
  it('that flickers both gutters and recovers within any five seconds', () => {
    for (let index = 0; index < 20; index++) {
      for (let from = 0; from < 60; from += 5) {
        expect(Math.max(...dips(0.8, index, from))).to.be.within(0.4, 0.8);
        expect(Math.min(...dips(0.8, index, from))).to.be.below(0.1);
      }
    }
  });

  it('that flickers flashes no more than three times in any second', () => {
    for (let index = 0; index < 20; index++) {
      const isDark = [0, 5, 10, 15].flatMap((from) => dips(1, index, from)).map((dip) => dip > 0.3);
      const returns = isDark.flatMap((dark, tick) => (!dark && isDark[tick - 1] ? tick : []));
      expect(returns.length).to.be.above(3);
      returns.slice(3).forEach((tick, at) => expect(tick - returns[at]).to.be.at.least(60));
    }
  });

  it('that does not is steady', () => expect(Math.max(...dips(0, 0, 0))).to.equal(0));
});
