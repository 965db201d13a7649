import { expect } from 'chai';
import { setTide } from '../../src/systems/tides';
import { enterLevel } from '../../src/world/enterLevel';
import { box, floor } from '../support/shapes';
import { levelOf, run, worldOf } from '../support/world';

const CHANNEL = [floor(-5, -5, 5, 10, -2), box(-5, -2, -5, 5, 0, 1), box(-5, -2, 4, 5, 0, 10)].flat();
const PLAN = {
  water: { height: -2.5, tides: [{ when: 'tide-high', height: -0.15 }] },
  objects: [{ type: 'raft', id: 'raft', position: [0, -2, 2.5] }],
};
const farthest = (world) => (run(world, 240, { forward: 1 }), world.player.position[2]);

describe('a raft', () => {
  it('is a bridge at high water, and not before', () => {
    const world = worldOf(PLAN, CHANNEL);
    expect(farthest(world)).to.be.below(1);
    setTide(world, 'high');
    run(world, 600);
    expect(farthest(world)).to.be.above(5);
  });

  it('is already afloat when the player arrives', () => {
    const world = worldOf();
    setTide(world, 'high');
    enterLevel(world, levelOf(PLAN, CHANNEL, 'channel'), 'default');
    expect(farthest(world)).to.be.above(5);
  });

  it('carries the player down as it grounds', () => {
    const world = worldOf(
      { ...PLAN, start: { flags: ['tide-high'] }, spawns: { default: { position: [0, 0, 2.5] } } },
      CHANNEL,
    );
    setTide(world, 'low');
    run(world, 600);
    expect(world.player.position[1]).to.be.closeTo(-1.7, 0.02);
  });
});
