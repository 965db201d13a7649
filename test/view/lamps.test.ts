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

  it('that does not is steady', () => expect(Math.max(...dips(0, 0, 0))).to.equal(0));
});
