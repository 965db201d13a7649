import { expect } from 'chai';
import { Builder } from '../../src/kit/Builder';
import { spaced } from '../../src/kit/curves';
import { mossy, puddled } from '../../src/kit/materials/growth';
import { sample } from '../../src/kit/patch';

const GREY = [0.4, 0.4, 0.4];
const builder = new Builder();
builder.quad([0, 0, 3], [3, 0, 0], [0, 0, -3], () => GREY);
const texels = spaced(0, 1, 30).flatMap((u) => spaced(0, 1, 30).map((v) => sample(builder.patches[0], u, v, 0)));
const shareThat = (holds) => texels.filter(holds).length / texels.length;
const isWater = ([red, , blue]) => blue > red + 0.005;
const isMoss = ([, green, blue]) => green > blue * 1.5;

describe('a puddle', () => {
  it('leaves distant ground alone, and darkens its margin', () => {
    expect(shareThat((texel) => puddled(GREY, texel, -2) === GREY)).to.equal(1);
    expect(shareThat((texel) => puddled(GREY, texel, -0.3, 1)[1] < GREY[1] * 0.7)).to.equal(1);
  });

  it('fills the joints before it covers the stones', () => {
    expect(shareThat((texel) => isWater(puddled(GREY, texel, -0.2, 0)))).to.be.above(0.9);
    expect(shareThat((texel) => isWater(puddled(GREY, texel, -0.2, 1)))).to.equal(0);
    expect(shareThat((texel) => isWater(puddled(GREY, texel, 1, 1)))).to.be.above(0.9);
  });
});

describe('moss', () => {
  it('takes the joints first', () => {
    expect(shareThat((texel) => isMoss(mossy(GREY, texel, 0.25, 1)))).to.be.above(0.4);
    expect(shareThat((texel) => isMoss(mossy(GREY, texel, 0.25, 0)))).to.be.below(0.05);
  });

  it('grows in cushions with bare ground between them', () => {
    expect(shareThat((texel) => isMoss(mossy(GREY, texel, 0.7)))).to.be.within(0.1, 0.7);
  });
});
