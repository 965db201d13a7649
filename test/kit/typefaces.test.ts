import { expect } from 'chai';
import { spaced } from '../../src/kit/curves';
import { GLYPHS } from '../../src/kit/font';
import { lettering } from '../../src/kit/lettering';
import { BLOCK, drawLetter, GROTESQUE, PLAIN, ROMAN, SLAB, STENCILLED } from '../../src/kit/typefaces';

const FACES = { PLAIN, ROMAN, SLAB, GROTESQUE, BLOCK, STENCILLED };
const STEP = 0.005;

/** The width of each run of ink on a level line through a letter. */
function runsAcross(character, face, y) {
  const { distance } = drawLetter(GLYPHS.get(character), face);
  const line = spaced(-0.5, 2, 2.5 / STEP).map((x) => (distance(x, y) < 0 ? '#' : ' '));
  return (line.join('').match(/#+/g) ?? []).map((run) => run.length * STEP);
}

describe('typefaces', () => {
  for (const [name, face] of Object.entries(FACES)) {
    it(`keeps the stems of the widest letters apart in ${name}`, () => {
      for (const character of 'ШЩ') expect(runsAcross(character, face, 0.5), character).to.have.length(3);
      expect(runsAcross('Ю', face, 0.7)).to.have.length(3);
    });

    it(`keeps Latin and Cyrillic inside their box in ${name}`, () => {
      for (const text of ['HIGH', 'ЖИЗНЬ']) {
        const ink = lettering(text, 1, 1, face);
        const heights = spaced(-0.5, 0.5, 100);
        expect(heights.some((y) => spaced(0.4, 0.5, 10).some((x) => ink(x, y) > 0.5))).to.equal(true);
        expect(heights.every((y) => ink(0.501, y) + ink(-0.501, y) === 0)).to.equal(true);
      }
    });
  }

  it('gives roman capitals a fine rising stroke, a full falling one, and feet', () => {
    const [rising, falling] = runsAcross('A', ROMAN, 0.2);
    expect(falling).to.be.above(rising * 2);
    expect(runsAcross('I', ROMAN, 0)[0]).to.be.above(runsAcross('I', ROMAN, 0.5)[0] * 1.5);
  });

  it('ties the middle of a stencilled O to the sheet', () => {
    expect(runsAcross('O', GROTESQUE, 1)).to.have.length(1);
    expect(runsAcross('O', STENCILLED, 1)).to.have.length(2);
  });
});
