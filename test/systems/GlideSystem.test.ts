import { expect } from 'chai';
import { packedState } from '../../src/schema/save';
import { unpackObjects, packMemory } from '../../src/world/memory';
import { hashWorld, packState } from '../../src/world/packedState';
import { enemy, run, worldOf } from '../support/world';

const WEIGHT = { type: 'prop', id: 'weight', model: 'crate', position: [0, 4, 5] };
const move = (y, seconds) => ({ do: 'move', id: 'weight', to: [0, y, 5], seconds });
const running = (actions, plan = { objects: [WEIGHT] }) => worldOf({ ...plan, triggers: [{ id: 't', actions }] });
const heightOf = (world) => world.here.objects[0].position[1];

describe('a prop that a script moves', () => {
  it('goes at an even speed and stops exactly, while the script goes on', () => {
    const world = running([move(0, 1), { do: 'set', flag: 'after' }]);
    run(world, 15);
    expect(heightOf(world)).to.be.closeTo(3, 1e-9);
    expect(world.flags).to.include('after');
    run(world, 100);
    expect(heightOf(world)).to.equal(0);
  });

  it('turns back from where it has got to', () => {
    const world = running([move(0, 1), { do: 'wait', seconds: 0.5 }, move(4, 1)]);
    run(world, 60);
    expect(heightOf(world)).to.be.closeTo(3, 1e-9);
  });

  it('is there at once if its scene is skipped, or the player leaves', () => {
    const skipped = running([{ do: 'scene' }, { do: 'wait', seconds: 5 }, move(0, 5)]);
    run(skipped, 2, { skip: true });
    const left = running([move(0, 5), { do: 'teleport', level: 'elsewhere' }]);
    run(left, 2);
    expect([skipped, left].map(heightOf)).to.deep.equal([0, 0]);
  });

  it('keeps its job in a save, and in the hash', () => {
    const world = running([move(0, 1)]);
    run(world, 15);
    const hash = hashWorld(world);
    const { here } = packedState.parse(JSON.parse(JSON.stringify(packState(world))));
    world.here.objects = unpackObjects(world.place.plan.objects, here);
    expect(packMemory(world).objects[0].glide).to.deep.equal({ to: [0, 0, 5], ticksLeft: 45 });
    world.here.objects[0].glide.ticksLeft++;
    expect(hashWorld(world)).to.not.equal(hash);
  });

  it('stays where it is if it is solid', () => {
    const world = running([move(0, 0)], { objects: [{ ...WEIGHT, size: [1, 1, 1] }] });
    run(world, 5);
    expect(heightOf(world)).to.equal(4);
  });
});

describe('an enemy that a script hurts', () => {
  it('reels for as long as it is told to', () => {
    const enemies = [enemy('zombie', [0, 0, 8], { id: 'z' })];
    const world = running([{ do: 'hurt', id: 'z', damage: 1, reels: 2 }], { enemies });
    run(world, 119);
    expect(world.here.enemies[0].state).to.equal('reel');
    run(world, 3);
    expect(world.here.enemies[0].state).to.equal('chase');
  });
});
