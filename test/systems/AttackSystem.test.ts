import { expect } from 'chai';
import { notice } from '../../src/systems/SenseSystem';
import { wall } from '../support/shapes';
import { enemy, HALL, run, runUntil, typesOf } from '../support/world';
import { attack, eventsOf, fight, HIGH, isCaught, TABLES, warned } from './fight';

const KINDS = Object.keys(TABLES.enemies);
const RUN = { forward: 1, run: true };

describe('every attack', () => {
  for (const kind of KINDS) {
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

  it("throws the player, if it is the Keeper's", () => {
    const { world, player } = warned('keeper', 3);
    run(world, 100);
    expect(player.position[2]).to.be.closeTo(-1.2, 0.06);
  });
});

describe('the hunter', () => {
  const stalked = (position = [0, 0, 6]) => fight('handgun', [enemy('hunter', position)]);

  it('does not see the flashlight, and lets the player walk by', () => {
    const { world, foe } = stalked([2.8, 0, 4]);
    run(world, 1, { flashlight: true });
    run(world, 300, { forward: 1 });
    expect(foe.state).to.equal('idle');
  });

  it('hears the player run, or walk close by', () => {
    for (const [position, command] of [
      [[12, 0, 0], RUN],
      [[1.5, 0, 2], { forward: 1 }],
    ]) {
      expect(typesOf(run(stalked(position).world, 90, command))).to.include('enemyAlerted');
    }
  });

  it('goes to where a shot was fired, and finds only a player who has stayed', () => {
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

  /** The ticks that the player was held, and the health that it cost. */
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

  it('keeps the player from walking and firing', () => {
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

  it('can kill the player, and then lets go', () => {
    const { world, player, foe } = held();
    player.health = 10;
    expect(eventsOf(run(world, 300), 'playerDied')).to.have.length(1);
    expect([player.state, foe.state === 'grab']).to.deep.equal(['dead', false]);
  });
});
