import { expect } from 'chai';
import { DepthMap } from '../../src/depth/DepthMap';
import { SIGHT } from '../../src/depth/outline/explore';
import { isOnPlan, outlineOf } from '../../src/depth/outline/outline';
import { areaOf } from '../../src/depth/outline/trace';
import { box, chair, floor, room, rotated, stairs, wall } from '../support/shapes';

function outline(parts, trail, water = undefined) {
  const work = outlineOf(new DepthMap(parts), trail, water);
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

const planOf = (parts, trail = [[0, 0, 0]], water = undefined) => outline(parts, trail, water).plans[0];
const strokesOf = (lines) => lines.flatMap((line) => line.slice(1).map((to, at) => [line[at], to]));
const lengthOf = (lines) => strokesOf(lines).reduce((sum, [a, b]) => sum + Math.hypot(a[0] - b[0], a[1] - b[1]), 0);
const ROOM = room(-3, -2, 3, 2);

describe('the outline of a level', () => {
  it('draws a whole room, in four ruled strokes, from one step inside it', () => {
    const { walls, ground } = planOf(ROOM, [[2.5, 0, 1.5]]);
    expect(strokesOf(walls)).to.have.length(4);
    for (const [a, b] of strokesOf(walls)) expect(a[0] === b[0] || a[1] === b[1]).to.equal(true);
    expect(areaOf(ground[0])).to.be.closeTo(24, 2);
  });

  it('draws slanting walls as lines, and not as the teeth of texels', () => {
    for (const heading of [0.2, 0.5, Math.PI / 4, 1.1]) {
      const { walls } = planOf(rotated(ROOM, heading));
      expect(strokesOf(walls).length, `at ${heading}`).to.be.within(4, 8);
      expect(lengthOf(walls)).to.be.closeTo(20, 1.5);
    }
  });

  it('keeps the room beyond a wall of no thickness secret until the player has been in it', () => {
    for (const x of [0, 0.03, 0.07]) {
      const parts = [...ROOM, wall(x, -2, x, 2)];
      expect(isOnPlan(planOf(parts, [[-0.4, 0, 0]]), [2, 0, 0])).to.equal(false);
      expect(
        isOnPlan(
          planOf(parts, [
            [-0.4, 0, 0],
            [0.4, 0, 0],
          ]),
          [2, 0, 0],
        ),
      ).to.equal(true);
    }
  });

  it('sees through a doorway, but not through a gap that the player cannot pass', () => {
    const divided = (gap) => planOf([...ROOM, wall(0, -2, 0, -gap / 2), wall(0, gap / 2, 0, 2)], [[-1, 0, 0]]);
    expect(isOnPlan(divided(1), [2.5, 0, 1.5])).to.equal(true);
    expect(isOnPlan(divided(0.3), [2.5, 0, 1.5])).to.equal(false);
  });

  it('draws large furniture, with the wall behind it, and leaves out a chair', () => {
    const { furniture, walls } = planOf([...ROOM, box(1, 0, 1, 3, 0.8, 2), ...chair(-2, -1)].flat());
    expect(furniture).to.have.length(1);
    expect(areaOf(furniture[0])).to.be.closeTo(2, 0.4);
    expect(strokesOf(walls)).to.have.length(4);
  });

  it('fills a pillar', () => {
    expect(planOf([...ROOM, box(1, 0, 0, 1.5, 3, 0.5)]).pillars).to.have.length(1);
  });

  it('ends without a line where the floor goes on out of sight', () => {
    const plan = planOf([floor(-1, -2, 1, 40), wall(-1, -2, -1, 40), wall(1, -2, 1, 40), wall(-1, -2, 1, -2)]);
    expect([isOnPlan(plan, [0, 0, SIGHT - 1]), isOnPlan(plan, [0, 0, SIGHT + 2])]).to.deep.equal([true, false]);
    expect(plan.brinks).to.deep.equal([]);
    expect(lengthOf(plan.walls)).to.be.closeTo(2 * (SIGHT + 2) + 2, 1);
  });

  describe('with storeys', () => {
    const house = [floor(-3, -3, 3, 7), ...stairs(-1, 1, 0, 15, { rise: 0.2, run: 0.3 }), floor(-3, 4.5, 3, 7, 3)];

    it('has a plan only of those that the player has stood on', () => {
      const { storeys, plans } = outline(house, [[0, 0, -2]]);
      expect(storeys).to.deep.equal([0, 3]);
      expect(plans.map(({ height }) => height)).to.deep.equal([0]);
    });

    it('draws the stairs on both, and a brink where the gallery ends', () => {
      const [lower, upper] = outline(house, [
        [0, 0, -2],
        [2, 3, 6],
      ]).plans;
      for (const { steps } of [lower, upper]) expect(steps.length).to.be.at.least(10);
      expect([isOnPlan(upper, [2, 3, 6]), isOnPlan(upper, [2.5, 3, -2])]).to.deep.equal([true, false]);
      expect(lengthOf(upper.brinks)).to.be.above(15);
      expect(upper.walls).to.deep.equal([]);
    });
  });

  it('marks water where it is too deep to wade, and beyond a quay', () => {
    const upTo = (surface) => ({ covers: ([, y]) => y < surface, wadeable: 1 });
    expect(planOf(ROOM, undefined, upTo(0.9)).water).to.deep.equal([]);
    expect(areaOf(planOf(ROOM, undefined, upTo(1.1)).water[0])).to.be.closeTo(24, 2);
    expect(planOf([floor(-2, -2, 2, 2)], undefined, upTo(-1)).water).to.have.length(2);
  });

  it('is empty for a trail that is on no floor', () => {
    expect(outline(ROOM, [[50, 0, 50]])).to.deep.equal({ storeys: [], plans: [] });
  });
});
