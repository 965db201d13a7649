import { expect } from 'chai';
import { PURSUIT } from '../../src/systems/PursuitSystem';
import { enterLevel } from '../../src/world/enterLevel';
import { enemy, HALL, levelOf, run, typesOf, worldOf } from '../support/world';

const HAUNTED = { pursuer: 'him', enemies: [enemy('hunter', [0, 0, 9], { id: 'him', hidden: true })] };
const go = (world, id, plan = HAUNTED) => enterLevel(world, levelOf(plan, HALL, id), 'default');
const wait = (world) => typesOf(run(world, PURSUIT.delay)).filter((type) => type.startsWith('pursuer'));

function chased() {
  const world = worldOf({
    ...HAUNTED,
    triggers: [
      {
        id: 't',
        actions: [
          { do: 'spawn', id: 'him' },
          { do: 'send', id: 'him' },
        ],
      },
    ],
  });
  run(world, 5);
  return world;
}

describe('an enemy that chased the player to the door', () => {
  it('is back in its place when the player returns', () => {
    const plan = { enemies: [enemy('zombie', [0, 0, 7])] };
    const world = worldOf(plan);
    run(world, 400);
    expect(world.here.enemies[0].position[2]).to.be.below(2.5);
    go(world, 'next', {});
    go(world, 'test', plan);
    expect(world.here.enemies[0].position[2]).to.be.closeTo(7, 0.05);
    expect(world.here.enemies[0].state).to.equal('idle');
  });
});

describe('a pursuer', () => {
  it('is heard at the door, and then comes in by it', () => {
    const world = chased();
    go(world, 'next');
    world.player.position = [5, 0, 5];
    expect(wait(world)).to.deep.equal(['pursuerAtDoor', 'pursuerEntered']);
    expect(world.here.enemies[0].position[2]).to.be.closeTo(0, 0.1);
    expect(world.here.enemies[0].state).to.equal('chase');
  });

  it('keeps on through a room that the player only runs across', () => {
    const world = chased();
    go(world, 'next');
    go(world, 'last');
    expect(wait(world)).to.include('pursuerEntered');
  });

  it('is lost in a safe room, and is not waiting outside it', () => {
    const world = chased();
    go(world, 'safe', {});
    expect(wait(world)).to.deep.equal([]);
    go(world, 'test');
    expect([wait(world), world.here.enemies]).to.deep.equal([[], []]);
  });

  it('does not follow one whom it has not noticed', () => {
    const world = worldOf({ ...HAUNTED, triggers: [{ id: 't', actions: [{ do: 'spawn', id: 'him' }] }] });
    world.player.position = [14, 0, 14];
    run(world, 2);
    go(world, 'next');
    expect(wait(world)).to.deep.equal([]);
  });
});
