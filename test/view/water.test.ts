import { expect } from 'chai';
import { DepthMap } from '../../src/depth/DepthMap';
import { mirroredLamps } from '../../src/view/effects/water';
import { floor, wall } from '../support/shapes';

const lamp = (position, glow = true) => ({ position, glow });

describe('the lamps that water mirrors', () => {
  const map = new DepthMap([floor(-10, -10, 10, 10), wall(-10, 7, 10, 7)]);
  const [near, far] = [lamp([0, 2.5, 2]), lamp([1, 2.5, 6])];
  const from = (eye, ...lamps) => mirroredLamps(map, lamps, 0.5, eye);

  it('come nearest first', () => expect(from([0, 2, 0], far, near)).to.deep.equal([near, far]));

  it('include none that is unseen, under it, or behind a wall', () => {
    expect(from([0, 2, 0], lamp([0, 2, 3], false), lamp([0, 0.2, 3]), lamp([0, 2.5, 9]))).to.deep.equal([]);
  });

  it('are none from below', () => expect(from([0, 0.3, 0], near)).to.deep.equal([]));
});
