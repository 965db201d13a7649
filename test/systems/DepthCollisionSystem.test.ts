import { expect } from 'chai';
import fc from 'fast-check';
import { flatDistance } from '../../src/math/vector';
import { hurtCrate } from '../../src/systems/DamageSystem';
import { notice } from '../../src/systems/SenseSystem';
import { Oracle } from '../support/oracle';
import { box, floor, ramp, rotated, wall } from '../support/shapes';
import { enemy, HALL, press, run, runUntil, startingAt, worldOf } from '../support/world';

const leastApart = (actors) =>
  Math.min(...actors.flatMap((a, index) => actors.slice(index + 1).map((b) => flatDistance(a.position, b.position))));

describe('a crowd', () => {
  it('never overlaps, and squeezes nobody through a wall', () => {
    const property = fc.property(fc.nat(), fc.double({ min: -0.2, max: 0.2, noNaN: true }), (seed, angle) => {
      const parts = [...HALL, ...rotated([wall(0, -1.5, -4, 8), wall(0, -1.5, 4, 8)], angle)];
      const enemies = Array.from({ length: 24 }, (_, index) =>
        enemy(index % 2 ? 'hunter' : 'zombie', [(index % 4) * 0.7 - 1, 0, 7 + Math.floor(index / 4) * 0.7]),
      );
      const [world, oracle] = [worldOf({ enemies }, parts, seed), new Oracle(parts)];
      const actors = [world.player, ...world.here.enemies];
      for (const each of world.here.enemies) notice(world, each, [0, 0, 0]);
      for (let tick = 0; tick < 600; tick++) {
        const before = actors.map(({ position }) => [...position]);
        world.player.health = 100;
        run(world, 1, { forward: -1 });
        expect(leastApart(actors)).to.be.at.least(0.599);
        actors.forEach(({ position }, index) => expect(oracle.fault(before[index], position)).to.equal(undefined));
      }
      expect(
        Math.min(...world.here.enemies.map(({ position }) => flatDistance(position, world.player.position))),
      ).to.be.below(1);
    });
    fc.assert(property, { seed: 1, numRuns: 4, endOnFailure: true });
  });

  it('parts bodies that were placed on one spot', () => {
    const world = worldOf({ enemies: ['a', 'b', 'c'].map((id) => enemy('dummy', [3, 0, 3], { id })) });
    run(world, 90);
    expect(leastApart(world.here.enemies)).to.be.at.least(0.599);
  });

  it('lets the player slide round a body, and ignores one on the storey above', () => {
    const world = worldOf({ enemies: [enemy('dummy', [0.2, 0, 2]), enemy('dummy', [-0.4, 2.2, 4])] }, [
      ...HALL,
      floor(-2, 3, 2, 6, 2.2),
    ]);
    run(world, 260, { forward: 1 });
    expect(world.player.position[0]).to.be.closeTo(-0.4, 0.01);
    expect(world.player.position[2]).to.be.above(6);
    expect(world.here.enemies[0].position).to.deep.equal([0.2, 0, 2]);
  });
});

describe('gravity', () => {
  it('drops an actor and a pickup at 9.8 m/s², onto the floor', () => {
    const world = worldOf({
      enemies: [enemy('dummy', [3, 10, 3])],
      objects: [{ type: 'pickup', id: 'key', item: 'key', position: [5, 10, 5] }],
    });
    const heights = () => [world.here.enemies[0], world.here.objects[0]].map(({ position }) => position[1]);
    run(world, 60);
    // An object has a tick's start, since it is set down before anyone is placed.
    expect(heights()[0]).to.be.closeTo(10 - 4.9, 1e-6);
    expect(heights()[1]).to.be.closeTo(10 - 4.9 * (61 / 60) ** 2, 1e-6);
    run(world, 60);
    expect(heights()).to.deep.equal([0, 0]);
  });

  it('brings down all that stood on a crate when it breaks', () => {
    const crate = (id, y) => ({ type: 'crate', id, position: [0, y, 0] });
    const world = worldOf({ ...startingAt([0, 1.6, 0]), objects: [crate('upper', 0.8), crate('lower', 0)] });
    run(world, 10);
    expect(world.player.position[1]).to.equal(1.6);
    hurtCrate(world, world.here.objects[1], 100);
    run(world, 90);
    expect([world.here.objects[0].position[1], world.player.position[1]]).to.deep.equal([0, 0.8]);
  });

  it('kills whoever falls out of the level', () => {
    const world = worldOf(startingAt([40, 0, 0]));
    run(world, 180);
    expect(world.player.health).to.equal(0);
  });
});

describe('water', () => {
  const POOL = [floor(-9, -9, 9, 1), ramp(-9, 1, 9, 5, 0, -2), ramp(-9, 5, 9, 9, -2, 0), floor(-9, 9, 9, 14)];
  const water = { height: -0.2, tides: [{ when: 'drained', height: -1.8 }] };

  it('stops the player at waist depth, and allows a slide along that line', () => {
    const world = worldOf({ water, ...startingAt([0, 0, 0], 30) }, POOL);
    run(world, 200, { forward: 1 });
    const [x] = world.player.position;
    run(world, 120, { forward: 1 }, () => expect(world.player.position[1]).to.be.within(-1.2, -1.1));
    expect(world.player.position[0] - x).to.be.closeTo(1.6, 0.1);
  });

  it('stops a hunter, and not the drowned', () => {
    const world = worldOf({ water, enemies: [enemy('zombie', [0, 0, 9.5]), enemy('hunter', [2, 0, 9.5])] }, POOL);
    run(world, 900);
    expect(world.here.enemies.map(({ position }) => position[2] < 5)).to.deep.equal([true, false]);
  });

  it('drains when a lever is pulled, and lets the player cross', () => {
    const world = worldOf(
      { water, objects: [{ type: 'lever', id: 'sluice', position: [0.6, 0, 0.6], sets: 'drained' }] },
      POOL,
    );
    press(world);
    run(world, 500, { forward: 1 });
    expect(world.here.waterHeight).to.equal(-1.8);
    expect(world.player.position[2]).to.be.above(9);
  });

  it('lets a player climb out when it has risen overhead', () => {
    const world = worldOf({ water, ...startingAt([0, -1.8, 4.6], 180) }, POOL);
    run(world, 180, { forward: 1 });
    expect(world.player.position[1]).to.equal(0);
  });
});

describe('a lift', () => {
  const SHAFT = [...HALL, box(-3, 2.8, 2.8, 3, 3, 6)];
  const lift = { type: 'lift', id: 'lift', position: [0, 0.1, 2], rise: 2.9 };

  it('carries its rider to the floor above, and back', () => {
    const world = worldOf({ objects: [lift] }, SHAFT);
    run(world, 75, { forward: 1 });
    press(world);
    run(world, 240, { forward: 1 }, () => expect(world.player.fallSpeed).to.equal(0));
    run(world, 60, { forward: 1 });
    expect(world.player.position).to.satisfy(([, y, z]) => y === 3 && z > 3.5);
    runUntil(world, () => world.player.position[2] < 2, 300, { forward: -1 });
    press(world);
    run(world, 240);
    expect(world.player.position[1]).to.be.closeTo(0.1, 0.001);
  });

  it('leaves nothing solid behind if it is removed as it moves', () => {
    const actions = [
      { do: 'open', id: 'lift' },
      { do: 'wait', seconds: 1 },
      { do: 'remove', id: 'lift' },
    ];
    const world = worldOf({ objects: [{ ...lift, rise: 1.2 }], triggers: [{ id: 't', actions }] });
    run(world, 120);
    run(world, 150, { forward: 1 });
    expect(world.player.position[2]).to.be.closeTo(4, 0.01);
  });

  it('is a ledge while it is away', () => {
    const world = worldOf({ objects: [lift], ...startingAt([0, 3, 4], 180) }, SHAFT);
    run(world, 120, { forward: 1 });
    expect(world.player.position).to.satisfy(([, y, z]) => y === 3 && z > 3.05);
  });

  it('waits rather than crush whoever is under it', () => {
    const world = worldOf({ objects: [lift], ...startingAt([0, 0, 0.8]) }, SHAFT);
    press(world);
    run(world, 240);
    run(world, 45, { forward: 1 });
    press(world);
    run(world, 300);
    expect(0.1 + 2.9 * world.here.objects[0].travel).to.be.within(1.8, 1.85);
    run(world, 300, { forward: -1 });
    expect(world.here.objects[0].travel).to.equal(0);
  });
});

describe('pushing', () => {
  const pushed = (parts, crate = {}, plan = {}) => {
    const world = worldOf(
      { objects: [{ type: 'crate', id: 'crate', position: [0, 0, 1.5], pushable: true, ...crate }], ...plan },
      parts,
    );
    run(world, 600, { forward: 1 });
    expect(world.here.objects[0].position[2] - world.player.position[2]).to.be.closeTo(0.7, 0.03);
    return world.here.objects[0].position[2] + 0.4;
  };

  it('slides a crate up to a wall', () => expect(pushed([...HALL, wall(0.2, 4, 5, 4)])).to.be.within(3.85, 4));
  it('stops it at a ledge', () => expect(pushed([floor(-3, -3, 3, 4)])).to.be.within(3.85, 4));
  it('stops it at a body', () =>
    expect(pushed(HALL, {}, { enemies: [enemy('dummy', [0, 0, 4.3])] })).to.be.within(3.95, 4.05));
  it('does not move a crate that is not pushable', () => expect(pushed(HALL, { pushable: false })).to.equal(1.9));
});
