import { expect } from 'chai';
import { stackOf } from '../../src/actors/inventory';
import { TRANSIT_TICKS } from '../../src/systems/DoorSystem';
import { objectAtHand } from '../../src/systems/reach';
import { needsLevel } from '../../src/systems/tick';
import { enterLevel } from '../../src/world/enterLevel';
import { hashWorld } from '../../src/world/packedState';
import { floor, table, wall } from '../support/shapes';
import { enemy, fire, HALL, levelOf, press, run, startingAt, typesOf, worldOf } from '../support/world';

const pickup = (id, position, extras = {}) => ({ type: 'pickup', id, item: 'key', position, ...extras });
const atHand = (objects, parts = []) => objectAtHand(worldOf({ objects }, [...HALL, ...parts]))?.id;
const DOORWAY = [...HALL, wall(-15, 1, -0.5, 1), wall(0.5, 1, 15, 1)];
const door = (extras = {}) => ({ type: 'door', id: 'door', position: [0, 0, 1], ...extras });

describe('the action key', () => {
  it('takes the nearest object that the player faces', () => {
    expect(
      atHand([pickup('far', [0, 0, 1.1]), pickup('near', [0.3, 0, 0.7]), pickup('behind', [0, 0, -0.5])]),
    ).to.equal('near');
  });

  it('reaches nothing too far off, on another storey, or through a wall', () => {
    expect(atHand([pickup('far', [0, 0, 1.3])])).to.equal(undefined);
    expect(atHand([pickup('above', [0, 2.2, 0.5])], [floor(-2, -2, 2, 2, 2.2)])).to.equal(undefined);
    expect(atHand([pickup('walled', [0, 0, 0.8])], [wall(-2, 0.5, 2, 0.5)])).to.equal(undefined);
  });

  it('reaches onto a table and under it', () => {
    expect(atHand([pickup('on', [0, 0.75, 1])], table(0, 0.9))).to.equal('on');
    expect(atHand([pickup('under', [0, 0, 1])], table(0, 0.9))).to.equal('under');
  });
});

describe('a pickup', () => {
  it('is taken once, and stacks', () => {
    const world = worldOf({ objects: [pickup('box', [0, 0, 1], { item: 'rounds', count: 5 })] });
    press(world);
    press(world);
    expect(stackOf(world.player, 'rounds').count).to.equal(13);
  });

  it('can be dropped at the feet and taken again, a weapon with its rounds', () => {
    const world = worldOf();
    fire(world);
    run(world, 30, { forward: 1 });
    run(world, 1, { drop: 'gun' });
    expect(world.player.weapon).to.equal(null);
    expect(world.here.objects[0].position).to.deep.equal(world.player.position);
    press(world);
    expect([world.player.weapon, stackOf(world.player, 'gun').count]).to.deep.equal(['gun', 5]);
  });

  it('heals when used, and is not wasted on the healthy', () => {
    const world = worldOf({ objects: [pickup('tonic', [0, 0, 1], { item: 'tonic' })] });
    press(world);
    run(world, 1, { use: 'tonic' });
    world.player.health = 50;
    run(world, 2, { use: 'tonic' });
    expect([world.player.health, stackOf(world.player, 'tonic')]).to.deep.equal([80, undefined]);
  });

  it('can set a flag that makes objects and enemies appear', () => {
    const objects = [
      pickup('bait', [0, 0, 1], { sets: 'sprung' }),
      pickup('prize', [0, 0, 0.8], { item: 'tonic', when: 'sprung' }),
    ];
    const world = worldOf({ objects, enemies: [enemy('dummy', [5, 0, 5], { when: 'sprung' })] });
    expect([objectAtHand(world).id, world.here.enemies.length]).to.deep.equal(['bait', 0]);
    press(world);
    expect([objectAtHand(world).id, world.here.enemies.length]).to.deep.equal(['prize', 1]);
  });
});

describe('a door', () => {
  const walkOn = (world) => (run(world, 120, { forward: 1 }), world.player.position[2]);

  it('blocks the way until it is opened', () => {
    const world = worldOf({ objects: [door()] }, DOORWAY);
    expect(walkOn(world)).to.be.closeTo(0.67, 0.01);
    press(world);
    expect(walkOn(world)).to.be.above(3.5);
  });

  it('swings away from whoever opens it, and then stands solid there', () => {
    for (const [z, facing, side] of [
      [0, 0, 1],
      [2, 180, -1],
    ]) {
      const world = worldOf({ objects: [door()], ...startingAt([0, 0, z], facing) }, DOORWAY);
      press(world);
      run(world, 40);
      Object.assign(world.player, { position: [0.3, 0, 1 + side * 0.6], heading: -Math.PI / 2 });
      run(world, 60, { forward: 1 });
      expect(world.player.position[0]).to.be.closeTo(-0.17, 0.01);
    }
  });

  it('needs its key', () => {
    const world = worldOf({ objects: [door({ key: 'key' })] }, DOORWAY);
    expect(typesOf(press(world))).to.deep.equal(['doorLocked']);
    expect(walkOn(world)).to.be.below(1);
    world.player.inventory.push({ item: 'key', count: 1 });
    expect(typesOf(press(world))).to.deep.equal(['doorUnlocked', 'doorOpened']);
  });
});

describe('a teleporter', () => {
  const teleporter = { type: 'teleporter', id: 'out', position: [0, 0, -1], level: 'other', spawn: 'porch' };
  const other = () =>
    levelOf({ spawns: { porch: { position: [4, 0, 4], facing: 90 } } }, [...HALL, ...table(4, 4)], 'other');

  it('takes a fixed number of ticks, and then no tick runs until the level is entered', () => {
    const world = worldOf({ objects: [teleporter], ...startingAt([0, 0, 0], 180) });
    press(world);
    run(world, TRANSIT_TICKS - 1, { forward: 1 });
    expect([needsLevel(world), world.player.position]).to.deep.equal([false, [0, 0, 0]]);
    run(world, 1);
    expect(() => run(world, 1)).to.throw(/No tick may run/);
  });

  it('never lands the player in furniture', () => {
    const world = worldOf();
    enterLevel(world, other(), 'porch');
    expect(world.player.position[1]).to.equal(0);
    expect(Math.abs(world.player.position[2] - 4)).to.be.within(0.7, 0.8);
  });

  it('changes nothing when its spawn is missing', () => {
    const world = worldOf();
    const before = hashWorld(world);
    expect(() => enterLevel(world, other(), 'constructor')).to.throw(
      'other.level.json: it has no spawn "constructor"; it has porch',
    );
    expect(hashWorld(world)).to.equal(before);
  });

  it('leads back to a level that remembers what was taken, dropped, killed and opened', () => {
    const plan = {
      objects: [pickup('key', [0.3, 0, 0.4]), door({ key: 'key' })],
      enemies: [enemy('dummy', [0, 0, 5], { health: 5 })],
    };
    const world = worldOf(plan, DOORWAY);
    press(world);
    press(world);
    fire(world);
    run(world, 1, { drop: 'rounds' });
    enterLevel(world, other(), 'porch');
    enterLevel(world, levelOf(plan, DOORWAY), 'default');
    expect(world.here.enemies[0].state).to.equal('dead');
    expect(world.here.objects.filter(({ active }) => active).map((each) => each.item ?? each.id)).to.deep.equal([
      'door',
      'rounds',
    ]);
    run(world, 120, { forward: 1 });
    expect(world.player.position[2]).to.be.above(3);
  });
});
