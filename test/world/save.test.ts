import { expect } from 'chai';
import fc from 'fast-check';
import { InputError } from '../../src/formats/InputError';
import { IDLE } from '../../src/world/Command';
import { createWorld, enterLevel, resumeWorld } from '../../src/world/enterLevel';
import { hashWorld } from '../../src/world/packedState';
import { Playthrough, playReplay } from '../../src/world/Playthrough';
import { readSave, retryOf, saveOf, startOf } from '../../src/world/save';
import { needsLevel, tick } from '../../src/world/tick';
import { campaign, freshLevel } from '../support/campaign';
import { flailing } from '../support/flailing';
import { box } from '../support/shapes';
import { enemy, GAME, HALL, levelOf, press, run, worldOf } from '../support/world';

const bytesOf = (value) => new TextEncoder().encode(typeof value === 'string' ? value : JSON.stringify(value));
const written = (world) => JSON.parse(JSON.stringify(saveOf(world, { savedAt: 5, count: 1 })));
const read = (save, game = GAME) => readSave('slot 1', bytesOf(save), game);
const reloaded = (world, level) => resumeWorld(world.game, level, read(written(world), world.game).state);

describe('a loaded save', () => {
  it('equals unbroken play, by hash, from any moment of a brawl (pitfall 17)', async () => {
    const { game } = campaign;
    const arena = await campaign.level('arena');
    const play = (world, commands) => {
      for (const command of commands) {
        tick(world, command);
        if (needsLevel(world)) enterLevel(world, freshLevel(arena), world.transit.spawn);
      }
    };
    const property = fc.property(fc.nat(), fc.integer({ min: 0, max: 700 }), (seed, saveAt) => {
      const { world } = new Playthrough(game, freshLevel(arena), { level: 'arena', spawn: 'default', seed });
      world.player.inventory.push(...['boat-hook', 'shotgun', 'flare-pistol'].map((item) => ({ item, count: 2 })));
      const loosed = arena.plan.enemies.flatMap(({ id }) => [
        { do: 'spawn', id },
        { do: 'open', id: `${id}-door` },
        { do: 'send', id },
      ]);
      world.scripts.push({ source: 'test', left: loosed, wait: 0, hasScene: false });
      const stream = flailing(
        seed,
        world.player.inventory.map(({ item }) => item),
      );
      const commands = Array.from({ length: saveAt + 400 }, () => stream.next().value);
      play(world, commands.slice(0, saveAt));
      const loaded = reloaded(world, freshLevel(arena));
      expect(hashWorld(loaded)).to.equal(hashWorld(world));
      for (const each of [world, loaded]) play(each, commands.slice(saveAt));
      expect(written(loaded)).to.deep.equal(written(world));
    });
    fc.assert(property, { seed: 6, numRuns: 5, endOnFailure: true });
  });

  it('can begin a replay', async () => {
    const world = worldOf({ enemies: [enemy('zombie', [0, 0, 5])] });
    run(world, 50, { forward: 1 });
    const level = () => levelOf({ enemies: [enemy('zombie', [0, 0, 5])] });
    const playthrough = new Playthrough(GAME, level(), startOf(read(written(world))));
    for (let count = 0; count < 50; count++) playthrough.tick({ ...IDLE, turn: 1, course: 0 });
    const replay = JSON.parse(JSON.stringify(playthrough.replay()));
    expect(hashWorld(await playReplay(GAME, replay, async () => level()))).to.equal(replay.hash);
  });
});

describe('going on after a death', () => {
  for (const [saved, health] of [
    [1, 50],
    [49, 50],
    [80, 80],
  ]) {
    it(`gives her ${health} health from a save with ${saved}, and changes nothing else`, () => {
      const world = worldOf({ enemies: [enemy('zombie', [0, 0, 5])] });
      world.player.health = saved;
      const save = read(written(world));
      const again = new Playthrough(GAME, levelOf({ enemies: [enemy('zombie', [0, 0, 5])] }), retryOf(save));
      expect(save.state.player.health).to.equal(saved);
      world.player.health = health;
      expect(written(again.world)).to.deep.equal(written(world));
    });
  }
});

describe('a save of a level that has since been edited', () => {
  const pickup = (id, position, item = 'tonic') => ({ type: 'pickup', id, position, item });

  it('remembers by id, and takes the rest from the file', () => {
    const world = worldOf({
      objects: [pickup('taken', [0, 0, 0.5]), pickup('moved', [5, 0, 5]), pickup('cut', [6, 0, 6])],
      enemies: [enemy('dummy', [9, 0, 9], { id: 'hurt' }), enemy('dummy', [7, 0, 9], { id: 'cut' })],
    });
    press(world);
    world.here.enemies[0].health = 7;
    const { here } = reloaded(
      world,
      levelOf({
        objects: [pickup('new', [1, 0, 1]), pickup('moved', [-5, 0, 5], 'cure'), pickup('taken', [3, 0, 3])],
        enemies: [enemy('dummy', [1, 0, 9], { id: 'new' }), enemy('dummy', [9, 0, 9], { id: 'hurt' })],
      }),
    );
    expect(here.objects.map(({ id, active, item, position }) => [id, active, item, position[0]])).to.deep.equal([
      ['new', true, 'tonic', 1],
      ['moved', true, 'cure', -5],
      ['taken', false, 'tonic', 3],
    ]);
    expect(here.enemies.map(({ id, health }) => [id, health])).to.deep.equal([
      ['hurt', 7],
      ['new', 50],
    ]);
  });

  it('remembers an enemy that has been crippled twice over', () => {
    const { zombie, hunter } = GAME.enemies;
    const enemies = {
      ...GAME.enemies,
      zombie: { ...zombie, crippled: 'hunter' },
      hunter: { ...hunter, crippled: 'dummy' },
    };
    const plan = { enemies: [enemy('zombie', [9, 0, 9])] };
    const world = createWorld({ ...GAME, enemies }, levelOf(plan), 'default', 1);
    Object.assign(world.here.enemies[0], { kind: 'dummy', health: 7 });
    expect(reloaded(world, levelOf(plan)).here.enemies[0]).to.include({ kind: 'dummy', health: 7 });
  });

  it('leaves her empty-handed if what she held is no longer a weapon', () => {
    const game = { ...GAME, weapons: {} };
    const world = resumeWorld(game, levelOf(), read(written(worldOf()), game).state);
    run(world, 30, { aim: true, action: true });
    expect([world.player.weapon, world.player.state]).to.deep.equal([null, 'free']);
  });

  it('moves her out of new furniture, or to a spawn if there is no room near (pitfall 17)', () => {
    const spawns = { default: { position: [10, 0, 10] } };
    const xAmong = (half) =>
      reloaded(worldOf(), levelOf({ spawns }, [...HALL, ...[box(-half, 0, -half, half, 1, half)].flat()])).player
        .position;
    expect(Math.max(...xAmong(0.5).map(Math.abs))).to.be.within(0.75, 1.2);
    expect(xAmong(5)[0]).to.be.closeTo(10, 0.1);
  });
});

describe('a bad save', () => {
  const good = () => written(worldOf());
  const faults = {
    'version: 2 needs a newer Low Water; this one reads version 1': () => ({ ...good(), version: 2, novelty: 1 }),
    'not JSON': () => JSON.stringify(good()).slice(0, 900),
    'it is empty': () => '',
    'state.player.health': () => JSON.stringify(good()).replace('"health":100', '"health":"x"'),
    'it does not match its own hash': () => JSON.stringify(good()).replace('"health":100', '"health":10'),
  };
  for (const [cause, make] of Object.entries(faults)) {
    it(`is refused with "${cause}"`, () => {
      expect(() => read(make())).to.throw(InputError, cause);
    });
  }

  it('is refused by a game that lacks what she carries', () => {
    expect(() => read(good(), { ...GAME, items: { gun: GAME.items.gun } })).to.throw(
      InputError,
      'has no item "rounds"',
    );
  });

  it('is not made bad by an editor', () => {
    const text = `\uFEFF${JSON.stringify(good(), null, 2).replaceAll('\n', '\r\n')}`;
    expect(read(text)).to.deep.equal(read(good()));
  });
});
