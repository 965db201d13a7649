import { expect } from 'chai';
import { DepthMap } from '../../src/depth/DepthMap';
import { findStart } from '../../src/depth/routes/findStart';
import { FlowField } from '../../src/depth/routes/FlowField';
import { Waypoints } from '../../src/depth/routes/Waypoints';
import { turned } from '../../src/math/angle';
import { distance } from '../../src/math/vector';
import { box, floor, room, rotated, wall } from '../support/shapes';

function lengthOfRoute(field, from, goal) {
  field.spread(goal, Infinity);
  let length = 0;
  for (let at = from; distance(at, goal) > 0.01;) {
    const next = field.nextFrom(at);
    if (!next) return Infinity;
    length += distance(at, next);
    at = next;
  }
  return length;
}

const fieldOver = (parts) => new FlowField(new Waypoints(new DepthMap(parts)));
const divided = (gap) => [...room(-4, -4, 4, 4), wall(-4, 0, -gap / 2, 0), wall(gap / 2, 0, 4, 0)];

describe('the flow field', () => {
  it('finds a 0.8 m doorway at any angle, and never a gap too narrow for a body', () => {
    for (let angle = 0; angle < 1.6; angle += 0.13) {
      const [from, goal] = [turned([2, 0, -2], angle), turned([2, 0, 2], angle)];
      expect(lengthOfRoute(fieldOver(rotated(divided(0.8), angle)), from, goal)).to.be.within(5.5, 7.2);
      expect(lengthOfRoute(fieldOver(rotated(divided(0.5), angle)), from, goal)).to.equal(Infinity);
    }
  });

  it('follows a door as it shuts and opens', () => {
    const field = fieldOver(divided(1));
    const route = () => lengthOfRoute(field, [0, 0, -2], [0, 0, 2]);
    expect(route()).to.be.below(5);
    field.waypoints.map.setSolid('door', box(-0.5, 0, -0.03, 0.5, 2, 0.03));
    expect(route()).to.equal(Infinity);
    field.waypoints.map.setSolid('door');
    expect(route()).to.be.below(5);
  });

  it('holds the same whether its work is done a little at a time or at once', () => {
    const [gradual, sudden] = [fieldOver(divided(1)), fieldOver(divided(1))];
    gradual.spread([-3, 0, -3], 500);
    for (let work = 10; work <= 150; work += 10) gradual.spread([2, 0, 2], work);
    sudden.spread([2, 0, 2], 150);
    const samples = Array.from({ length: 225 }, (_, index) => [
      (index % 15) / 2 - 3.5,
      0,
      Math.floor(index / 15) / 2 - 3.5,
    ]);
    const [first, second] = [gradual, sudden].map((field) => samples.map((feet) => field.nextFrom(feet)));
    expect(first).to.deep.equal(second);
    expect(first.filter(Boolean).length).to.be.within(50, 150);
  });
});

describe('the start of a bare mesh', () => {
  it('is inside a closed room, not on its roof', () => {
    const { position } = findStart(new DepthMap([...room(0, 0, 6, 6), box(-0.2, 3, -0.2, 6.2, 3.2, 6.2)]));
    expect(position[1]).to.equal(0);
  });

  it('is on the largest floor', () => {
    expect(findStart(new DepthMap([floor(0, 0, 3, 3), floor(10, 0, 20, 10, 5)])).position[1]).to.equal(5);
  });

  it('is missing where nobody could stand', () => {
    expect(findStart(new DepthMap([floor(0, 0, 0.4, 0.4), wall(2, 0, 9, 0)]))).to.equal(undefined);
  });
});
