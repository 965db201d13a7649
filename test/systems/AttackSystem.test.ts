import { expect } from 'chai';
import { notice } from '../../src/systems/SenseSystem';
import { room, wall } from '../support/shapes';
import { enemy, HALL, run, runUntil, startingAt, typesOf } from '../support/world';
import { attack, eventsOf, fight, HIGH, SEEDS, TABLES } from './fight';

const KINDS = Object.keys(TABLES.enemies);
const REACTION_TICKS = 18;
const RUN = { forward: 1, run: true };

/** The enemy has come for her, and has this tick begun its attack. */
function warned(kind, z = 8, options = {}) {
  const scene = fight('handgun', [enemy(kind, [0, 0, z], { health: 500 })], options);
  const { world, foe, player } = scene;
  const hasBegun = () => (notice(world, foe, player.position), typesOf(world.events).includes('enemyWindUp'));
  expect(runUntil(world, hasBegun, 1500)).to.be.below(Infinity);
  return scene;
}

/** Whether this one attack, with any glob from it, touched her. */
function isCaught({ world, foe, player }, command) {
  const { health } = player;
  const isOver = () => !['windUp', 'leap'].includes(foe.state) && !world.bullets.some(({ active }) => active);
  for (let ticks = 0; !isOver(); ticks++) run(world, 1, command(ticks));
  return player.health < health || player.state === 'grabbed';
}

describe('every attack', () => {
  const backAway = () => ({ forward: -1 });
  const runAside = (ticks) => ({ ...RUN, turn: ticks < REACTION_TICKS + 25 ? 1 : 0 });
  const DODGES = { zombie: backAway, crawler: backAway, keeper: backAway, hunter: runAside, spitter: runAside };

  for (const kind of KINDS) {
    it(`${kind}: lands if she stands, and misses if she moves 0.3 s after the warning, however hurt she is`, () => {
      for (const z of kind === 'hunter' || kind === 'spitter' ? [8, 2.5, 1.2] : [8]) {
        expect(
          isCaught(warned(kind, z), () => ({})),
          `standing, from ${z}`,
        ).to.equal(true);
        for (const health of [100, 10]) {
          const scene = warned(kind, z);
          scene.player.health = health;
          const late = (ticks) => (ticks < REACTION_TICKS ? {} : DODGES[kind](ticks));
          expect(isCaught(scene, late), `health ${health}, from ${z}`).to.equal(false);
        }
      }
    });

    it(`${kind}: neither begins nor lands in a scene`, () => {
      const { world, player } = warned(kind);
      world.scene = { camera: null };
      expect(typesOf(run(world, 400))).to.not.include.members(['enemyWindUp']);
      expect([player.health, player.state]).to.deep.equal([100, 'free']);
    });

    it(`${kind}: does not pass a wall with no thickness`, () => {
      const { world, foe, player } = fight('handgun', [enemy(kind, [0, 0, 0.8])], {
        parts: [...HALL, wall(-15, 0.4, 15, 0.4)],
      });
      run(world, 400, {}, () => notice(world, foe, player.position));
      expect([player.health, foe.position[2] > 0.4]).to.deep.equal([100, true]);
    });
  }

  it('hurts less on easy and more on hard, and counts as that much health lost', () => {
    const wounds = ['easy', 'normal', 'hard'].map((difficulty) => {
      const scene = warned('keeper', 3, { difficulty });
      isCaught(scene, () => ({}));
      return [100 - scene.player.health, scene.world.tally.wounds];
    });
    expect(wounds).to.deep.equal([
      [18, 18],
      [30, 30],
      [45, 45],
    ]);
  });

  it("throws her, if it is the Keeper's", () => {
    const { world, player } = warned('keeper', 3);
    run(world, 100);
    expect(player.position[2]).to.be.closeTo(-1.2, 0.06);
  });
});

describe('running past, in a corridor 2.5 m wide', () => {
  for (const kind of KINDS) {
    it(`gets her by a ${kind} in the middle of it, unhurt`, () => {
      for (const seed of SEEDS.slice(0, 8)) {
        const side = seed % 2 ? 0.9 : -0.9;
        const options = { parts: room(-1.25, -2, 1.25, 30), plan: startingAt([0, 0, 0]), seed };
        const { world, player, foe } = fight('handgun', [enemy(kind, [0, 0, 5 + seed * 0.6])], options);
        run(world, 30);
        // She sees which side it leaves open, and makes for that.
        while (player.position[2] < 16 && world.tick < 600) {
          const lane = Math.abs(foe.position[0]) > 0.3 ? -0.9 * Math.sign(foe.position[0]) : side;
          const wanted = Math.atan2(lane - player.position[0], 1.2);
          run(world, 1, { ...RUN, turn: Math.max(-1, Math.min(1, (wanted - player.heading) * 15)) });
        }
        expect([player.health, player.position[2] >= 16], `seed ${seed}`).to.deep.equal([100, true]);
      }
    });
  }
});

describe('the hunter', () => {
  const stalked = (position = [0, 0, 6]) => fight('handgun', [enemy('hunter', position)]);

  it('does not see her or her flashlight, and lets her walk by', () => {
    const { world, foe } = stalked([2.8, 0, 4]);
    run(world, 1, { flashlight: true });
    run(world, 300, { forward: 1 });
    expect(foe.state).to.equal('idle');
  });

  it('hears her run, or walk close by', () => {
    for (const [position, command] of [
      [[12, 0, 0], RUN],
      [[1.5, 0, 2], { forward: 1 }],
    ]) {
      expect(typesOf(run(stalked(position).world, 90, command))).to.include('enemyAlerted');
    }
  });

  it('goes to where a shot was fired, and finds her only if she has stayed', () => {
    const healths = [0, -1].map((forward) => {
      const { world, player } = stalked([0, 0, 14]);
      attack(world, HIGH);
      run(world, 240, { forward });
      run(world, 200);
      return player.health;
    });
    expect(healths).to.deep.equal([82, 100]);
  });
});

describe("the spitter's glob", () => {
  it('comes from the pool, takes over a second to cross a room, and bursts', () => {
    const { world } = warned('spitter');
    runUntil(world, () => world.bullets.some(({ active }) => active), 100);
    expect(runUntil(world, () => typesOf(world.events).includes('spitLanded'), 200)).to.be.within(61, 100);
    expect(world.player.health).to.equal(86);
  });
});

describe('a grab', () => {
  function held(enemies = [enemy('zombie', [0, 0, 1])]) {
    const scene = fight('handgun', enemies);
    runUntil(scene.world, () => scene.player.state === 'grabbed', 300);
    return scene;
  }

  /** The ticks that she was held, and the health that it cost. */
  function heldFor(command) {
    const { world, player } = held();
    let ticks = 0;
    while (player.state === 'grabbed') run(world, 1, command(ticks++));
    return [ticks, 100 - player.health];
  }

  it('lasts 3.5 s at 10 a bite, and a held key does next to nothing', () => {
    expect(heldFor(() => ({}))).to.deep.equal([210, 30]);
    expect(heldFor(() => ({ turn: 1 }))).to.deep.equal([196, 30]);
  });

  it('is shortened by presses or by changes of direction, but always costs a bite', () => {
    const efforts = [
      (ticks) => ({ action: ticks % 10 === 0 }),
      (ticks) => ({ turn: Math.floor(ticks / 10) % 2 ? 1 : -1 }),
      (ticks) => ({ forward: 1, course: Math.floor(ticks / 10) * 90 }),
    ];
    for (const effort of efforts) expect(heldFor(effort)).to.deep.equal([84, 10]);
    expect(heldFor(() => ({ action: true }))[1]).to.equal(10);
  });

  it('keeps her from walking and firing', () => {
    const { world, player } = held();
    expect(typesOf(run(world, 50, { forward: 1, aim: true, action: true }))).to.not.include('shot');
    expect(player.position).to.deep.equal([0, 0, 0]);
  });

  it('is by one at a time, and ends with a shove and time to get away', () => {
    const { world, player } = held(
      [
        [0, 0, 1],
        [1, 0, 0],
        [-1, 0, 0],
      ].map((position) => enemy('zombie', position, { facing: 270 * position[0] || 180 })),
    );
    const holder = world.here.enemies.find(({ id }) => id === player.grabber);
    const events = run(world, 210 + 90);
    expect(eventsOf(events, 'bitten').map(({ id }) => id)).to.deep.equal(Array(3).fill(holder.id));
    expect(typesOf(events)).to.include('brokeFree').and.not.include('grabbed');
    expect(Math.hypot(...holder.position)).to.be.above(1.3);
  });

  it('ends if the grabber dies or is removed, or a scene begins', () => {
    const ends = [
      ({ foe }) => Object.assign(foe, { health: 1, burning: 1, burntBy: 'flare-pistol' }),
      ({ world }) => world.here.enemies.pop(),
      ({ world }) => (world.scene = { camera: null }),
    ];
    for (const end of ends) {
      const scene = held();
      end(scene);
      run(scene.world, 3);
      expect(scene.player).to.include({ state: 'free', grabber: null, health: 100 });
    }
  });

  it('can kill her, and then lets go', () => {
    const { world, player, foe } = held();
    player.health = 10;
    expect(eventsOf(run(world, 300), 'playerDied')).to.have.length(1);
    expect([player.state, foe.state === 'grab']).to.deep.equal(['dead', false]);
  });
});
