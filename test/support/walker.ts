import { expect } from 'chai';
import { DepthMap } from '../../src/depth/DepthMap';
import { traceWalk } from '../../src/world/walk';
import { Oracle } from './oracle';

/** Walks at each [x, z] in turn, holds every tick to the exact triangles, and returns the feet after each. */
export function walkOver(parts, from, points, { speed = 3.6, ticks = 400 } = {}) {
  const legs = points.map((toward) => ({ toward, ticks }));
  const path = traceWalk(new DepthMap(parts), { from, speed, legs }).flat();
  const oracle = new Oracle(parts);
  path.forEach((feet, tick) => expect(oracle.fault(path[tick - 1] ?? feet, feet)).to.equal(undefined));
  return path;
}

export function expectNear(point, wanted, within = 0.1) {
  expect(Math.hypot(...point.map((value, axis) => value - wanted[axis])), `${point} is not at ${wanted}`).to.be.at.most(
    within,
  );
}
