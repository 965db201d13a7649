import { expect } from 'chai';
import fc from 'fast-check';
import { atan2, cos, sin, turnToward } from '../../src/math/angle';

const number = fc.double({ min: -100, max: 100, noNaN: true });

describe('our own trigonometry', () => {
  it("agrees with the host's sine and cosine", () => {
    const property = fc.property(number, (angle) => {
      expect(sin(angle)).to.be.closeTo(Math.sin(angle), 1e-9);
      expect(cos(angle)).to.be.closeTo(Math.cos(angle), 1e-9);
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });

  it("agrees with the host's arctangent all the way round", () => {
    for (let angle = -3.14; angle < 3.14; angle += 0.01)
      expect(atan2(Math.sin(angle), Math.cos(angle))).to.be.closeTo(angle, 1e-8);
    expect(atan2(0, 0)).to.equal(0);
  });

  it('turns the short way round', () => expect(turnToward(3, -3, 0.1)).to.be.closeTo(3.1, 1e-12));
});
