import { expect } from 'chai';
import { randomStream } from '../../src/math/random';
import { add, scale } from '../../src/math/vector';
import { CORNELL_BOX, LIGHT, metres, normalOf, SHORT_BLOCK, TALL_BLOCK, tracePath, WALLS } from './cornellBox';
import { bake, grey, pointsOn } from './rooms';

const DETAIL = { texelsPerMetre: 100 };

describe('the Cornell box', () => {
  it('has the form factors of its light', async () => {
    const black = [...Object.values(WALLS), TALL_BLOCK[0]].map((surface) => ({ ...surface, reflectance: grey(0) }));
    const [floor, , back, green, , , blockTop] = black;
    const empty = await bake(black.slice(0, -1), DETAIL);
    const withBlock = await bake(black, DETAIL);
    expect(empty.lightAt(floor, metres(278, 0, 279.5))[0] / LIGHT[0] / 0.014207).to.be.closeTo(1, 0.02);
    expect(empty.lightAt(back, metres(278, 274.4, 559.2))[0] / LIGHT[0] / 0.013895).to.be.closeTo(1, 0.02);
    expect(empty.lightAt(green, metres(0, 274.4, 279.6))[0] / LIGHT[0] / 0.014063).to.be.closeTo(1, 0.02);
    expect(withBlock.lightAt(blockTop, metres(368.5, 330, 351.25))[0] / LIGHT[0] / 0.054098).to.be.closeTo(1, 0.02);
  });

  describe('with every bounce', () => {
    let box: Awaited<ReturnType<typeof bake>>;
    before(async () => (box = await bake(CORNELL_BOX, DETAIL)));

    const { back, green, red } = WALLS;
    const compared = {
      back,
      green,
      red,
      'short top': SHORT_BLOCK[0],
      'tall top': TALL_BLOCK[0],
      'tall front': TALL_BLOCK[1],
    };
    for (const [name, surface] of Object.entries(compared)) {
      it(`agrees within 2% with a path tracer on the ${name} face`, () => {
        const stream = randomStream(7);
        const points = pointsOn(surface, 180);
        const traced = scale(
          points.map((point) => tracePath(point, normalOf(surface), stream)).reduce(add),
          1 / points.length,
        );
        box.meanOn(surface).forEach((light, channel) => expect(light / traced[channel]).to.be.closeTo(1, 0.02));
      });
    }

    it('bleeds red and green on to its white ceiling', () => {
      const redness = (x: number) => {
        const light = box.lightAt(WALLS.ceiling, metres(x, 548.8, 280));
        return light[0] / light[1] / (LIGHT[0] / LIGHT[1]);
      };
      expect(redness(530)).to.be.above(1.5);
      expect(redness(25)).to.be.below(0.9);
    });
  });
});
