import { expect } from 'chai';
import { BULLET_POOL_SIZE } from '../../src/schema/limits';
import { fireBullet } from '../../src/systems/BulletSystem';
import { box, rotated, wall } from '../support/shapes';
import { enemy, fire, HALL, run, startingAt, typesOf, worldOf } from '../support/world';

const shoot = (world, shot = {}) =>
  fireBullet(world, {
    owner: world.player.id,
    position: [0, 1.3, 0],
    direction: [0, 0, 1],
    speed: 90,
    power: 11,
    lifetime: 30,
    weapon: 'gun',
    ...shot,
  });
const healths = (world) => world.here.enemies.map(({ health }) => health);
const flying = (world) => world.bullets.filter(({ active }) => active);

describe('a bullet', () => {
  it('hurts only the first body in its way, at any speed', () => {
    for (const speed of [20, 90, 5000]) {
      const world = worldOf({ enemies: [enemy('dummy', [0, 0, 7]), enemy('dummy', [0.2, 0, 5])] });
      shoot(world, { speed });
      run(world, 30);
      expect(healths(world)).to.deep.equal([50, 39]);
    }
  });

  it('never passes a wall with no thickness, though the gun is pressed to it', () => {
    for (let degrees = 0; degrees < 360; degrees += 13) {
      const angle = (degrees * Math.PI) / 180;
      const behind = enemy('dummy', [2 * Math.sin(angle), 0, 2 * Math.cos(angle)]);
      const world = worldOf({ ...startingAt([0, 0, 0], degrees), enemies: [behind] }, [
        ...HALL,
        ...rotated([wall(-5, 0.5, 5, 0.5)], angle),
      ]);
      run(world, 20, { forward: 1 });
      expect(fire(world).find(({ type }) => type === 'bulletHit').struck).to.equal('level');
      expect(healths(world)).to.deep.equal([50]);
    }
  });

  it('passes through a railing', () => {
    const world = worldOf({ enemies: [enemy('dummy', [0, 0, 5])] }, [
      ...HALL,
      wall(-5, 2, 5, 2, 0, 3, { shootThrough: true }),
    ]);
    fire(world);
    expect(healths(world)).to.deep.equal([39]);
  });

  it('goes over a head when aimed high, and follows an enemy up to a gallery when aimed level', () => {
    const world = worldOf({ enemies: [enemy('dummy', [0, 0, 5])] });
    fire(world, { forward: 1 });
    expect(healths(world)).to.deep.equal([50]);
    const gallery = worldOf({ enemies: [enemy('dummy', [0, 2.5, 6])] }, [...HALL, box(-2, 2.3, 5.5, 2, 2.5, 8)]);
    fire(gallery);
    expect(healths(gallery)).to.deep.equal([39]);
  });

  it('may be fired by an enemy, hurts the player, and spares its owner', () => {
    const world = worldOf({ enemies: [enemy('dummy', [0, 0, 5])] });
    shoot(world, { owner: world.here.enemies[0].id, position: [0, 1.3, 5], direction: [0, 0, -1], weapon: null });
    run(world, 10);
    expect([world.player.health, ...healths(world)]).to.deep.equal([89, 50]);
  });

  it('breaks a crate, which leaves what it held and is no longer in the way', () => {
    const world = worldOf({
      objects: [{ type: 'crate', id: 'crate', position: [0, 0, 2], holds: { item: 'key' }, sets: 'broken' }],
    });
    expect(typesOf(fire(world, { forward: -1 }))).to.not.include('crateBroken');
    expect(typesOf(fire(world, { forward: -1 }))).to.include('crateBroken');
    expect(world.here.objects.filter(({ active }) => active)).to.have.nested.property('[0].item', 'key');
    expect(world.flags).to.deep.equal(['broken']);
    run(world, 150, { forward: 1 });
    expect(world.player.position[2]).to.be.above(3.5);
  });

  it('is spent when its lifetime ends', () => {
    const world = worldOf();
    shoot(world, { direction: [0, 1, 0], lifetime: 5 });
    expect(typesOf(run(world, 4))).to.deep.equal(Array(4).fill('tracer'));
    expect(flying(world)).to.have.length(1);
    run(world, 1);
    expect(flying(world)).to.have.length(0);
  });

  it('comes from a pool that never grows, where the oldest makes way', () => {
    const world = worldOf();
    for (let shot = 1; shot <= 100; shot++) shoot(world, { lifetime: shot });
    expect(world.bullets).to.have.length(BULLET_POOL_SIZE);
    expect(Math.min(...flying(world).map(({ lifetime }) => lifetime))).to.equal(101 - BULLET_POOL_SIZE);
  });
});
