import { expect } from 'chai';
import { hurtEnemy } from '../../src/systems/DamageSystem';
import { notice } from '../../src/systems/SenseSystem';
import { enemy, press, run, runUntil, typesOf } from '../support/world';
import { attack, eventsOf, fight, HIGH, LEVEL, LOW, SEEDS } from './fight';

const post = (z, extras = {}) => enemy('still zombie', [0, 0, z], { health: 99, ...extras });

function hitsToFell(seed, height) {
  const { world, foe } = fight('handgun', [post(3, { health: 200 })], { seed });
  let hits = 0;
  for (; foe.state !== 'fallen' && hits < 8; hits++) attack(world, height);
  return hits;
}

describe('one of the drowned', () => {
  it('falls after 3 to 5 handgun hits to the body, 1 or 2 to the legs, and none to the head', () => {
    const counts = (height) => [...new Set(SEEDS.map((seed) => hitsToFell(seed, height)))].sort();
    expect([LEVEL, LOW, HIGH].map(counts)).to.deep.equal([[3, 4, 5], [1, 2], [8]]);
  });

  it('can be walked over while it is down, and then gets up and comes on', () => {
    const { world, foe, player } = fight('shotgun', [enemy('zombie', [0, 0, 2], { health: 99 })]);
    attack(world);
    run(world, 120, { forward: 1 });
    expect(player.position).to.satisfy(([x, , z]) => x === 0 && z > 3);
    expect(typesOf(run(world, 700))).to.include.members(['enemyRose', 'grabbed']);
    expect(foe.health).to.equal(46);
  });
});

describe('a corpse', () => {
  const killed = (weapon, height, extras = {}, seed = 1) => {
    const scene = fight(weapon, [post(2, { health: 5, rises: true, ...extras })], { seed });
    attack(scene.world, height);
    return scene;
  };

  it('rises about three times in ten, unless the level gives its health', () => {
    const rising = (health) =>
      Array.from({ length: 100 }, (_, seed) => {
        const { world, foe } = fight('handgun', [post(2, { health })], { seed });
        foe.health = 5;
        attack(world);
        return foe.state;
      }).filter((state) => state === 'shamming').length;
    expect(rising(undefined)).to.be.within(20, 40);
    expect(rising(50)).to.equal(0);
  });

  it('waits until the player is near, rises once, and counts as one kill', () => {
    const { world, foe, player } = killed('handgun', LEVEL);
    player.position = [0, 0, -6];
    run(world, 1800);
    expect([foe.state, foe.health]).to.deep.equal(['shamming', 0]);
    player.position = [0, 0, 0];
    expect(typesOf(run(world, 200))).to.include('enemyRose');
    expect(foe.health).to.equal(22);
    for (let shot = 0; shot < 2; shot++) attack(world);
    expect([foe.state, world.tally.kills, world.tally.shots]).to.deep.equal(['dead', 1, 3]);
  });

  const awaiting = (id) => ({ triggers: [{ id: 't', if: { dead: [id] }, actions: [{ do: 'set', flag: 'won' }] }] });

  it('that will rise is not dead to a script until it is killed again', () => {
    const { world, foe } = fight('handgun', [post(2, { id: 'z', health: 5, rises: true })], { plan: awaiting('z') });
    attack(world);
    expect([foe.state, world.flags.includes('won')]).to.deep.equal(['shamming', false]);
    runUntil(world, () => foe.state === 'chase', 2000);
    for (let shot = 0; shot < 2; shot++) attack(world);
    expect([foe.state, world.flags.includes('won')]).to.deep.equal(['dead', true]);
  });

  it('that a script waits for never rises by chance', () => {
    const enemies = ['z', 'other'].map((id, index) => post(2 + index, { id, health: undefined }));
    const { world } = fight('handgun', enemies, { plan: awaiting('z') });
    expect(world.here.enemies.map(({ riseChance }) => riseChance)).to.deep.equal([0, 0.3]);
  });

  it('never rises if it was burnt or shot in the head, or a script killed it', () => {
    const scripted = fight('handgun', [post(2, { rises: true })]);
    hurtEnemy(scripted.world, scripted.foe, 99);
    const ends = [killed('flare-pistol', LEVEL), killed('handgun', HIGH), killed('shotgun', HIGH), scripted];
    expect(ends.map(({ foe }) => [foe.state, foe.headless])).to.deep.equal(
      [false, false, true, false].map((headless) => ['dead', headless]),
    );
  });

  it('is finished by a low shot or a stamp', () => {
    const [shot, stamped] = [killed('handgun', LEVEL), killed('handgun', LEVEL)];
    attack(shot.world, LOW);
    run(stamped.world, 30, { forward: 1 });
    press(stamped.world);
    run(stamped.world, 60);
    expect([shot.foe.state, stamped.foe.state]).to.deep.equal(['dead', 'dead']);
  });
});

describe('a stamp', () => {
  const crawler = (position) => enemy('still crawler', position);
  const stampsOn = (target, plan = {}) => {
    const { world } = fight('handgun', [target], { plan });
    return eventsOf([...press(world), ...run(world, 60)], 'stamp').length;
  };

  it('hurts once', () => {
    const { world, foe } = fight('handgun', [crawler([0, 0, 1.3])]);
    run(world, 48, { action: true });
    expect(foe.health).to.equal(34);
  });

  it("is only for what lies before the player's feet", () => {
    const targets = [crawler([0, 0, 1]), crawler([0, 0, 1.6]), crawler([0, 0, -1]), post(1)];
    expect(targets.map((target) => stampsOn(target))).to.deep.equal([1, 0, 0, 0]);
  });

  it('gives way to an item at hand', () => {
    const objects = [{ type: 'pickup', id: 'tonic', item: 'tonic', position: [0, 0, 0.6] }];
    expect(stampsOn(crawler([0, 0, 1]), { objects })).to.equal(0);
  });
});

describe('a posed enemy', () => {
  const posed = (pose, z) => fight('handgun', [enemy('zombie', [0, 0, z], { pose })]);

  it('ignores a player who does not come close', () => {
    for (const [pose, metres] of [
      ['feeding', 2.5],
      ['lying', 1.5],
    ]) {
      const { world, foe, player } = posed(pose, 6);
      runUntil(world, () => foe.state !== pose, 400, { forward: 1 });
      expect([foe.state, 6 - player.position[2]]).to.satisfy(
        ([state, away]) => state === 'rising' && away < metres && away > metres - 0.5,
      );
    }
  });

  it('is woken by a shot if it is feeding, but not if it is lying', () => {
    const states = ['feeding', 'lying'].map((pose) => {
      const { world, foe } = posed(pose, 6);
      attack(world, HIGH);
      return foe.state;
    });
    expect(states).to.deep.equal(['rising', 'lying']);
  });

  it('gets up and goes where it is sent', () => {
    const { world, foe } = posed('lying', 14);
    notice(world, foe, [4, 0, 14]);
    expect(runUntil(world, () => foe.position[0] > 3.2, 600)).to.be.within(156, 600);
  });
});

describe('the Keeper', () => {
  it('loses no health and does not flinch, but reels after a blast or a run of bullets', () => {
    for (const [weapon, shots] of [
      ['shotgun', 1],
      ['handgun', 6],
    ]) {
      const { world, foe } = fight(weapon, [enemy('still keeper', [0, 0, 2])]);
      const states = new Set();
      for (let shot = 0; shot < shots; shot++) states.add((attack(world), foe.state));
      expect([foe.health, foe.state, states.has('flinch')]).to.deep.equal([50, 'reel', false]);
    }
  });

  it('keeps its head even when it is mortal', () => {
    const { world, foe } = fight('shotgun', [enemy('still keeper', [0, 0, 2], { health: 400 })]);
    world.flags.push('keeper-mortal');
    attack(world, HIGH);
    expect(foe.health).to.be.within(300, 399);
  });

  it('outlives fire and a blast to the head, until its flag is set', () => {
    for (const weapon of ['shotgun', 'flare-pistol']) {
      const { world, foe } = fight(weapon, [enemy('still keeper', [0, 0, 2], { health: 5 })]);
      attack(world, HIGH);
      run(world, 400);
      expect(foe.health).to.equal(5);
      world.flags.push('keeper-mortal');
      world.player.inventory[0].count = 1;
      attack(world);
      expect(foe.state).to.equal('dead');
    }
  });
});
