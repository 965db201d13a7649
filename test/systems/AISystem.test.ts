import { expect } from 'chai';
import { flatDistance } from '../../src/math/vector';
import { hurtEnemy } from '../../src/systems/DamageSystem';
import { notice } from '../../src/systems/SenseSystem';
import { box, chair, room, spiralStairs, stairs, table, wall } from '../support/shapes';
import { enemy, fire, HALL, run, runUntil, startingAt, typesOf, worldOf } from '../support/world';

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const fence = (x0, z0, x1, z1) => wall(x0, z0, x1, z1, 0, 1);
const isBitten = (world) => () => world.player.health < 100;

function statesOf(world, ticks, command = {}) {
  const states = [];
  run(
    world,
    ticks,
    command,
    () => world.here.enemies[0].state !== states.at(-1) && states.push(world.here.enemies[0].state),
  );
  return states;
}

describe('a zombie', () => {
  it('comes straight at the player, winds up, and strikes', () => {
    const world = worldOf({ enemies: [enemy('zombie', [0, 0, 6])] });
    expect(statesOf(world, 460)).to.deep.equal(['idle', 'chase', 'windUp', 'recover']);
    expect(world.player.health).to.equal(90);
    expect(world.here.enemies[0].position[0]).to.be.closeTo(0, 0.001);
  });

  it('misses a player who backs off during the wind-up', () => {
    const world = worldOf({ enemies: [enemy('zombie', [0, 0, 2])] });
    runUntil(world, () => world.here.enemies[0].state === 'windUp', 200);
    expect(statesOf(world, 50, { forward: -1 })).to.deep.equal(['windUp', 'recover']);
    expect(world.player.health).to.equal(100);
  });

  it('cannot strike through a wall', () => {
    const world = worldOf({ enemies: [enemy('zombie', [0, 0, 0.8])] }, [...HALL, wall(-15, 0.4, 15, 0.4)]);
    notice(world, world.here.enemies[0], [0, 0, 0]);
    run(world, 600);
    expect(world.player.health).to.equal(100);
  });

  it('flinches when hit, dies, stays down, and can be walked over', () => {
    const world = worldOf({ enemies: [enemy('zombie', [0, 0, 3])] });
    const [zombie] = world.here.enemies;
    hurtEnemy(world, zombie, 11);
    expect(statesOf(world, 30)).to.deep.equal(['flinch', 'chase']);
    hurtEnemy(world, zombie, 50);
    expect(statesOf(world, 300, { forward: 1 })).to.deep.equal(['dead']);
    expect(world.player.position).to.satisfy(([x, , z]) => x === 0 && z > 7.9);
  });

  it('meets a wall, turns left or right at random, follows it, and then resumes', () => {
    const sides = SEEDS.map((seed) => {
      const world = worldOf({ enemies: [enemy('zombie', [0, 0, 4])] }, [...HALL, fence(-10, 3, 10, 3)], seed);
      const [zombie] = world.here.enemies;
      expect(runUntil(world, () => zombie.state === 'detour', 200)).to.be.below(Infinity);
      const follow = runUntil(
        world,
        () => (expect(zombie.position[2]).to.be.closeTo(3.3, 0.05), zombie.state !== 'detour'),
        200,
      );
      expect(follow).to.be.within(48, 120);
      expect(zombie.state).to.equal('chase');
      expect(Math.abs(zombie.position[0])).to.be.above(0.25);
      return Math.sign(zombie.position[0]);
    });
    expect(sides).to.include.members([-1, 1]);
  });

  const TRAPS = {
    'a long fence': [fence(-4, 3, 4, 3)],
    'a U of fences': [fence(-1.5, 3, 1.5, 3), fence(-1.5, 3, -1.5, 5), fence(1.5, 3, 1.5, 5)],
    'a sharp V': [fence(0, 2, -1, 5), fence(0, 2, 1, 5)],
    furniture: [...table(0, 3), ...chair(1, 3.2), ...chair(-1, 3.4), ...chair(0.5, 2)],
  };
  for (const [name, parts] of Object.entries(TRAPS)) {
    it(`does not stay stuck behind ${name}`, () => {
      for (const seed of SEEDS) {
        const world = worldOf({ enemies: [enemy('zombie', [0, 0, 4.5])] }, [...room(-7, -7, 7, 7), ...parts], seed);
        expect(runUntil(world, isBitten(world), 60 * 120), `seed ${seed}`).to.be.below(Infinity);
      }
    });
  }

  it('searches where it last knew the player, and then gives up', () => {
    const world = worldOf({ enemies: [enemy('zombie', [0, 0, 6])] }, [...HALL, wall(10, -15, 10, 15)]);
    run(world, 30);
    world.player.position = [12, 0, 0];
    const [zombie] = world.here.enemies;
    runUntil(world, () => zombie.state === 'search', 600);
    expect(flatDistance(zombie.position, [0, 0, 0])).to.be.below(0.75);
    expect(statesOf(world, 400)).to.deep.equal(['search', 'idle']);
  });
});

describe('the senses of an enemy', () => {
  const DARK = { darkZones: [{ from: [-15, 0, -15], to: [15, 3, 15] }] };
  const SCREEN = [...HALL, wall(-15, 2, 15, 2)];
  const notices = (act, position, facing, plan = {}, parts = HALL) =>
    typesOf(act(worldOf({ enemies: [enemy('zombie', position, { facing })], ...plan }, parts))).includes(
      'enemyAlerted',
    );
  const standing = (world) => run(world, 30);
  const lit = (world) => [...run(world, 1, { flashlight: true }), ...standing(world)];
  const circling = (command) => (world) => run(world, 90, { forward: 1, turn: 1, ...command });
  const firingAway = (world) => ((world.player.heading = Math.PI), fire(world, { turn: 0.001 }));

  it('see within a cone and a range', () => {
    expect([180, 120, 110, 0].map((facing) => notices(standing, [0, 0, 6], facing))).to.deep.equal([
      true,
      true,
      false,
      false,
    ]);
    expect(notices(standing, [0, 0, 11], 180)).to.equal(false);
  });

  it('do not see through a wall', () => expect(notices(standing, [0, 0, 6], 180, {}, SCREEN)).to.equal(false));

  it('see an unlit player in the dark from 2 m, and a flashlight from 12', () => {
    expect([1.9, 2.2].map((z) => notices(standing, [0, 0, z], 180, DARK))).to.deep.equal([true, false]);
    expect([11.5, 12.5].map((z) => notices(lit, [0, 0, z], 180, DARK))).to.deep.equal([true, false]);
  });

  it('hear running, and not walking', () => {
    expect([circling({ run: true }), circling({})].map((act) => notices(act, [0, 0, 5], 0))).to.deep.equal([
      true,
      false,
    ]);
  });

  it('hear a shot from afar, and from half as far through a wall', () => {
    expect(notices(firingAway, [0, 0, 14], 0)).to.equal(true);
    expect([9, 14].map((z) => notices(firingAway, [0, 0, z], 0, {}, SCREEN))).to.deep.equal([true, false]);
  });
});

describe('an enemy that finds routes', () => {
  const hunt = (parts, from, to, seconds, count = 1) => {
    const enemies = Array.from({ length: count }, (_, index) =>
      enemy('hunter', [from[0] + index * 0.7, from[1], from[2]]),
    );
    const world = worldOf({ ...startingAt(to), enemies }, [...HALL, ...parts]);
    for (const hunter of world.here.enemies) notice(world, hunter, to);
    expect(runUntil(world, isBitten(world), 60 * seconds)).to.be.below(Infinity);
    return world;
  };

  it('goes straight round a U-shaped wall', () => {
    hunt([wall(-3, 2, 3, 2), wall(-3, 2, -3, 8), wall(3, 2, 3, 8)], [0, 0, 3], [0, 0, 0], 9);
  });

  it('goes away from the player to reach the stairs that lead there', () => {
    hunt([box(-3, 2.5, -2, 3, 2.7, 2), ...stairs(1.5, 2.5, -6.2, 15)], [-2, 0, 0], [-2, 2.7, 0], 9);
  });

  it('climbs a spiral stair', () => {
    hunt([...spiralStairs(16), box(0, 2.9, 0.1, 3, 3.06, 3)], [-4, 0, -4], [2, 3.06, 2], 9);
  });

  it('shares one field with its pack, through a 0.8 m doorway', () => {
    const world = hunt([wall(-15, 2, 5, 2), wall(5.8, 2, 15, 2)], [-2, 0, 5], [0, 0, -1], 10, 5);
    world.player.health = 1e6;
    run(world, 600);
    expect(world.here.enemies.filter(({ position }) => position[2] < 2)).to.have.length(5);
  });
});
