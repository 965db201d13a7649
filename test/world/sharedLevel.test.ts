import { expect } from 'chai';
import { surfaceUnder } from '../../src/depth/floors';
import { createWorld } from '../../src/world/enterLevel';
import { hashWorld } from '../../src/world/packedState';
import { GAME, levelOf, run } from '../support/world';

const PLAN = {
  water: { height: 0.1, tides: [{ when: 'tide-high', height: 0.3 }] },
  objects: [
    { type: 'door', id: 'door', position: [0, 0, 1], actions: [{ do: 'tide', to: 'high' }] },
    { type: 'crate', id: 'crate', position: [0, 1, 3], pushable: true },
    { type: 'raft', id: 'raft', position: [5, 0, 5] },
  ],
};

function frozen(value) {
  if (value instanceof Object) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

describe('two worlds on one loaded level', () => {
  const opens = (tick) => ({ forward: 1, action: tick === 10 });
  const knocks = () => ({ forward: 1 });

  function play(levels, ...players) {
    const worlds = levels.map((level) => createWorld(GAME, level, 'default', 1));
    for (let tick = 0; tick < 100; tick++) worlds.forEach((world, index) => run(world, 1, players[index](tick)));
    return worlds;
  }

  it('each play as they would alone', () => {
    const level = levelOf(PLAN);
    const [through, outside] = play([level, level], opens, knocks);
    expect(through.player.position[2]).to.be.above(2);
    expect(outside.player.position[2]).to.be.below(1);
    const alone = [opens, knocks].flatMap((player) => play([levelOf(PLAN)], player));
    expect([through, outside].map(hashWorld)).to.deep.equal(alone.map(hashWorld));
  });

  it('leave its plan and its depth map as they were', () => {
    const level = levelOf(PLAN);
    frozen(level.plan);
    const [world] = play([level], opens);
    expect(surfaceUnder(world.place.map, [5, 2, 5], 0)).to.be.closeTo(0.45, 0.02);
    expect(surfaceUnder(level.map, [5, 2, 5], 0)).to.equal(0);
  });
});
