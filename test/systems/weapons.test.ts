import { expect } from 'chai';
import { validate } from '../../src/formats/json';
import { game } from '../../src/schema/game';
import { isUnlit } from '../../src/systems/darkness';
import { rotated, wall } from '../support/shapes';
import { enemy, HALL, run, runUntil, startingAt, typesOf } from '../support/world';
import { attack, eventsOf, fight, FIGHTS, HIGH, LEVEL, LOW, SEEDS, TABLES } from './fight';

const post = (z, extras = {}, kind = 'zombie') => enemy(`still ${kind}`, [0, 0, z], { health: 99, ...extras });
const lossTo = (weapon, target, height = LEVEL, options = {}) => {
  const { world, foe } = fight(weapon, [target], options);
  attack(world, height);
  return target.health - foe.health;
};

describe('every weapon', () => {
  for (const weapon of Object.keys(FIGHTS.weapons)) {
    it(`${weapon}: nothing passes a wall with no thickness, at any angle or height`, () => {
      for (let degrees = 0; degrees < 360; degrees += 37) {
        const angle = (degrees * Math.PI) / 180;
        const behind = (kind, z) => enemy(`still ${kind}`, [z * Math.sin(angle), 0, z * Math.cos(angle)]);
        const parts = [...HALL, ...rotated([wall(-5, 0.4, 5, 0.4)], angle)];
        for (const kind of ['zombie', 'crawler']) {
          const { world, foe } = fight(weapon, [behind(kind, 0.8)], { parts, plan: startingAt([0, 0, 0], degrees) });
          run(world, 10, { forward: 1 });
          const events = [HIGH, LEVEL, LOW].flatMap((height) => {
            world.player.inventory[0].count = 1;
            return attack(world, height);
          });
          run(world, 60, { action: true });
          expect([foe.health, foe.burning], `${kind} at ${degrees}`).to.deep.equal([50, 0]);
          const stops = [...eventsOf(events, 'bulletHit'), ...world.bullets.filter(({ active }) => active)];
          expect(stops).to.have.length.at.least(FIGHTS.weapons[weapon].ammunition ? 3 : 0);
          for (const { position } of stops)
            expect(position[0] * Math.sin(angle) + position[2] * Math.cos(angle)).to.be.below(0.401);
        }
      }
    });

    it(`${weapon}: one press hurts once, at point blank`, () => {
      const { world } = fight(weapon, [post(0.62)]);
      expect(eventsOf([...attack(world), ...run(world, 60, { aim: true })], 'enemyHurt')).to.have.length(1);
    });
  }

  it('clicks when it and the inventory are empty', () => {
    for (const weapon of ['handgun', 'shotgun', 'flare-pistol']) {
      const { world, player } = fight(weapon, []);
      player.inventory = [{ item: weapon, count: 0 }];
      expect(typesOf(attack(world))).to.deep.equal(['dryFire']);
    }
  });

  it('does more on easy and less on hard', () => {
    const losses = ['easy', 'normal', 'hard'].map((difficulty) => lossTo('handgun', post(5), LEVEL, { difficulty }));
    expect(losses).to.deep.equal([14, 11, 9]);
  });

  it('is refused if it is neither swung nor loaded', () => {
    const weapons = { handgun: { power: 1, range: 1, fireSeconds: 1 } };
    expect(() => validate('game.json', { ...TABLES, weapons }, game)).to.throw(
      /weapons.handgun.*"ammunition" or "swing"/,
    );
  });
});

describe('the boat hook', () => {
  it('hits within its reach and arc, and nowhere else', () => {
    expect([1.4, 1.6].map((z) => lossTo('boat-hook', post(z)))).to.deep.equal([8, 0]);
    const losses = [
      [0.7, 0, 0.8],
      [1, 0, 0.5],
    ].map((position) => {
      const { world, foe } = fight('boat-hook', [enemy('still zombie', position)]);
      attack(world, LEVEL, { manualAim: true });
      return 50 - foe.health;
    });
    expect(losses).to.deep.equal([8, 0]);
  });

  it('drives an enemy back, but not into a wall', () => {
    const ends = [HALL, [...HALL, wall(-5, 1.5, 5, 1.5)]].map((parts) => {
      const { world, foe } = fight('boat-hook', [post(1)], { parts });
      attack(world);
      return foe.position[2];
    });
    expect(ends[0]).to.be.closeTo(1.5, 0.03);
    expect(ends[1]).to.be.closeTo(1.2, 0.06);
  });

  it('never runs out, counts as no shot, and wakes nobody else', () => {
    const { world, foe } = fight('boat-hook', [enemy('hunter', [0, 0, 5])]);
    const events = run(world, 600, { aim: true, action: true, reload: true }).concat(
      run(world, 1200, { aim: true, action: true }),
    );
    expect(eventsOf(events, 'swing').length).to.be.above(20);
    expect([world.tally.shots, foe.state]).to.deep.equal([0, 'idle']);
  });

  it('breaks a crate', () => {
    const { world } = fight('boat-hook', [], {
      plan: { objects: [{ type: 'crate', id: 'crate', position: [0, 0, 1.2] }] },
    });
    expect(typesOf([1, 2, 3].flatMap(() => attack(world, LOW)))).to.include('crateBroken');
  });
});

describe('the shotgun', () => {
  it('does all its damage close, and less as the pellets spread', () => {
    expect(lossTo('shotgun', post(2))).to.equal(53);
    const far = SEEDS.map((seed) => lossTo('shotgun', post(9), LEVEL, { seed }));
    expect(Math.min(...far)).to.be.above(7);
    expect(far.reduce((sum, loss) => sum + loss) / far.length).to.be.below(53 / 2);
  });

  it('knocks down what it does not kill', () => {
    for (const seed of SEEDS) {
      const { world, foe } = fight('shotgun', [post(2.5)], { seed });
      expect(eventsOf(attack(world), 'shot')).to.have.length(1);
      expect(foe.state).to.equal('fallen');
    }
  });

  it('is fatal close and high, and only then', () => {
    for (const seed of SEEDS) {
      for (const z of [0.7, 1.5, 2.4]) expect(lossTo('shotgun', post(z), HIGH, { seed }), `${z}`).to.equal(99);
      expect(lossTo('shotgun', post(3.2), HIGH, { seed })).to.be.below(99);
    }
  });

  it('makes a crawler of one whose legs it takes', () => {
    const { world, foe } = fight('shotgun', [enemy('zombie', [0, 0, 2.5], { health: 99 })]);
    attack(world, LOW);
    expect(foe.kind).to.equal('crawler');
    expect(runUntil(world, () => world.player.health < 100, 600)).to.be.below(Infinity);
  });
});

describe('the flare pistol', () => {
  const DARK = { darkZones: [{ from: [-15, 0, -15], to: [15, 3, 15] }] };

  it('fires a slow flare, which burns its victim over time', () => {
    const { world, foe } = fight('flare-pistol', [post(9)]);
    attack(world);
    expect(foe.health).to.equal(99);
    expect(typesOf(run(world, 10))).to.include('enemyIgnited');
    expect(foe.health).to.equal(89);
    run(world, 180);
    expect(foe.health).to.equal(47);
    run(world, 600);
    expect([foe.health, foe.burning]).to.deep.equal([5, 0]);
  });

  it('lies where it misses, and is light in a dark zone until it burns out', () => {
    const { world } = fight('flare-pistol', [], { plan: DARK, parts: [...HALL, wall(-5, 4, 5, 4)] });
    expect(isUnlit(world)).to.equal(true);
    const [{ position }, again] = eventsOf([...attack(world), ...run(world, 120)], 'flareLanded');
    expect([position[1] < 0.1, position[2] > 3.5, again, isUnlit(world)]).to.deep.equal([true, true, undefined, false]);
    expect(runUntil(world, () => isUnlit(world), 3000)).to.be.within(37 * 60, 40 * 60);
  });

  it('lights nothing from behind a wall or from afar, and goes out in water', () => {
    const { world, player } = fight('flare-pistol', [], { plan: DARK, parts: [...HALL, wall(1, -5, 1, 5)] });
    attack(world, LOW);
    const unlitAt = (position) => ((player.position = position), isUnlit(world));
    expect(
      [
        [0, 0, -3],
        [0, 0, -5],
        [2, 0, 2],
      ].map(unlitAt),
    ).to.deep.equal([false, true, true]);
    const flooded = fight('flare-pistol', [], { plan: { ...DARK, water: { height: 0.4 } } }).world;
    attack(flooded, LOW);
    expect(isUnlit(flooded)).to.equal(true);
  });
});

describe("the height of the player's aim", () => {
  it('finds the head or the legs from near by, and misses from afar', () => {
    expect([HIGH, LEVEL, LOW].map((height) => lossTo('handgun', post(3), height))).to.deep.equal([18, 11, 6]);
    expect([HIGH, LEVEL, LOW].map((height) => lossTo('handgun', post(0.7), height))).to.deep.equal([18, 11, 6]);
    expect([HIGH, LEVEL, LOW].map((height) => lossTo('handgun', post(5), height))).to.deep.equal([0, 11, 0]);
  });

  it('must be low for a crawler or the fallen, and then finds them at any range', () => {
    for (const [weapon, z, power] of [
      ['handgun', 0.7, 11],
      ['handgun', 8, 11],
      ['boat-hook', 1.2, 8],
    ]) {
      for (const target of [post(z, {}, 'crawler'), post(z + 0.9, { pose: 'lying' })].slice(
        0,
        weapon === 'handgun' ? 2 : 1,
      )) {
        const losses = [HIGH, LEVEL, LOW].map((height) => lossTo(weapon, target, height));
        expect(losses, `${weapon} at ${z}`).to.deep.equal([0, 0, power]);
      }
    }
  });

  it('need not be low for a hunter', () => expect(lossTo('handgun', post(6, {}, 'hunter'))).to.equal(11));

  it("chooses the player's target: what stands when level, and the nearest when low", () => {
    const { world, player } = fight('handgun', [
      enemy('still crawler', [2, 0, 0], { id: 'low' }),
      post(5, { id: 'tall' }),
    ]);
    const targets = [LEVEL, LOW, LEVEL].map((forward) => (run(world, 5, { aim: true, forward }), player.target));
    expect(targets).to.deep.equal(['tall', 'low', 'tall']);
  });

  it('turns the player to the next enemy when one dies, and never to one that lies as if dead', () => {
    const enemies = [
      post(3, { health: 5 }),
      enemy('still zombie', [5, 0, 0], { id: 'next' }),
      enemy('zombie', [-2, 0, 0], { pose: 'lying' }),
    ];
    const { world, player } = fight('handgun', enemies);
    attack(world);
    run(world, 3, { aim: true, forward: LOW });
    expect(player.target).to.equal('next');
  });
});
