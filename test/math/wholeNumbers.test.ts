import { expect } from 'chai';
import fc from 'fast-check';
import { numbersOfText, NUMBERS_TEXT, textOfNumbers } from '../../src/math/wholeNumbers';

describe('whole numbers as text', () => {
  it('read back as they were', () => {
    const number = fc.oneof(fc.integer({ min: -40, max: 40 }), fc.integer({ min: -2e10, max: 2e10 }));
    const property = fc.property(fc.array(number), (numbers) => {
      expect(textOfNumbers(numbers)).to.match(NUMBERS_TEXT);
      expect(numbersOfText(textOfNumbers(numbers))).to.deep.equal(numbers);
    });
    fc.assert(property, { seed: 1 });
  });

  it('take one character each if they are small', () => expect(textOfNumbers([-16, 0, 15, 16])).to.equal('^?]_@'));
});
