import { expect } from 'chai';
import fc from 'fast-check';
import { DepthMap } from '../../src/depth/DepthMap';
import { castRay } from '../../src/depth/ray';
import { distance, mix } from '../../src/math/vector';
import { Oracle } from '../support/oracle';
import { box, floor, room, rotated, spiralStairs, table, wall } from '../support/shapes';

describe('a ray through the depth map', () => {
  it('never passes a triangle, and stops only beside one', () => {
    const parts = [
      ...room(-4, -4, 4, 4),
      ...rotated([...table(2, 2), wall(-3, 1, -1, 3), box(1, 0, -2, 1.01, 3, -1.99)], 0.3),
      ...spiralStairs(8),
    ];
    const [map, oracle] = [new DepthMap(parts), new Oracle(parts)];
    const metres = (min, max) =>
      fc.integer({ min: min * 100, max: max * 100 }).map((centimetres) => centimetres / 100 + 0.001);
    const point = fc.tuple(metres(-5, 5), metres(-1, 4), metres(-5, 5));
    const property = fc.property(point, point, (from, to) => {
      const share = castRay(map, from, to, true);
      expect(share * distance(from, to)).to.be.at.most(oracle.cast(from, to) + 0.005);
      if (share < 1) expect(oracle.distance(mix(from, to, share))).to.be.below(0.15);
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });

  it('passes a railing, but not the floor that the railing stands on', () => {
    const map = new DepthMap([floor(-3, -3, 3, 3), wall(-3, 1.01, 3, 1.01, 0, 1, { shootThrough: true })]);
    expect(castRay(map, [0, 0.5, 0], [0, 0.5, 2])).to.equal(1);
    expect(castRay(map, [0, 0.5, 0], [0, 0.5, 2], true)).to.be.closeTo(0.5, 0.02);
    expect(castRay(map, [0, 1.5, 1.01], [0, -0.5, 1.01])).to.be.closeTo(0.75, 0.001);
  });
});
