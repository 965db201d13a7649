import { expect } from 'chai';
import { IDLE } from '../../src/actors/Command';
import { InputError } from '../../src/formats/InputError';
import { createWorld, enterLevel, resumeWorld } from '../../src/world/enterLevel';
import { hashWorld } from '../../src/world/packedState';
import { Playthrough, playReplay } from '../../src/world/Playthrough';
import { retryOf, saveOf, startOf } from '../../src/world/save';
import { read, reloaded, written } from '../support/saving';
import { box } from '../support/shapes';
import { enemy, GAME, HALL, levelOf, press, run, worldOf } from '../support/world';

const pickup = (id, position, item = 'tonic', extras = {}) => ({ type: 'pickup', id, position, item, ...extras });

describe('a save', () => {
  it('holds nothing of objects that play has not changed', () => {
    const objects = [
      pickup('taken', [0, 0, 0.5]),
      pickup('settled', [9, 0.02, 9]),
      pickup('hidden', [9, 0, 8], 'tonic', { hidden: true }),
      { type: 'door', id: 'shut', position: [5, 0, 5] },
    ];
    const world = worldOf({ objects });
    press(world);
    enterLevel(world, levelOf({}, HALL, 'next'), 'default');
    expect(written(world).state.elsewhere[0].memory).to.deep.equal({ gone: ['taken'], trodden: '???' });
  });

  it("keeps the music that an object's script chose, in its level and on coming back", () => {
    const level = levelOf({
      objects: [{ type: 'spot', id: 'organ', position: [0, 0, 0.5], actions: [{ do: 'music', name: 'dread' }] }],
    });
    const world = createWorld(GAME, level, 'default', 1);
    press(world);
    const loaded = reloaded(world, level);
    expect(loaded.here).to.include({ music: 'dread', musicOfVisit: 'dread' });
    enterLevel(loaded, level, 'default');
    expect(loaded.here).to.include({ music: 'dread', musicOfVisit: null });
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
    it(`gives the player ${health} health from a save with ${saved}, and changes nothing else`, () => {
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

  /** After play in the first level, the second's memory both where the save was made and on coming back to it. */
  function afterEdit(before, after, play = (world) => run(world, 2)) {
    const world = worldOf(before);
    play(world);
    const here = reloaded(world, levelOf(after));
    const next = levelOf({}, HALL, 'next');
    enterLevel(world, next, 'default');
    const back = reloaded(world, next);
    enterLevel(back, levelOf(after), 'default');
    for (const each of [here, back]) run(each, 60);
    return [here.here, back.here];
  }

  for (const mistake of [{ hidden: true }, { when: 'never' }]) {
    it(`shows what ${JSON.stringify(mistake)} no longer hides`, () => {
      const plan = (extras) => ({
        objects: [
          pickup('key', [5, 0, 5], 'key', extras),
          { type: 'door', id: 'door', position: [8, 0, 8], ...extras },
        ],
        enemies: [enemy('dummy', [9, 0, 9], extras)],
      });
      for (const { objects, enemies } of afterEdit(plan(mistake), plan({}))) {
        expect(objects.map(({ active, solid }) => [active, solid]).join(' ')).to.equal('true,false true,true');
        expect(enemies).to.have.length(1);
      }
    });
  }

  it('does not bring back what was revealed and taken', () => {
    const key = (hidden) => ({ objects: [pickup('key', [0, 0, 0.5], 'key', { hidden })] });
    const triggers = [{ id: 'reveal', actions: [{ do: 'spawn', id: 'key' }] }];
    const take = (world) => [run(world, 2), press(world)];
    for (const { objects } of afterEdit({ ...key(true), triggers }, key(false), take))
      expect(objects[0]).to.include({ active: false, awaited: false });
  });

  it('makes a spawn that has been added to a trigger which had fired', () => {
    const plan = (...actions) => ({
      objects: [pickup('key', [5, 0, 5], 'key', { hidden: true })],
      triggers: [{ id: 'reveal', actions: [{ do: 'set', flag: 'seen' }, ...actions] }],
    });
    for (const { objects } of afterEdit(plan(), plan({ do: 'spawn', id: 'key' })))
      expect(objects[0].active).to.equal(true);
  });

  it('brings back a pickup that fell out of the level, once it is put on the floor', () => {
    const [before, after] = [40, 5].map((x) => ({ objects: [pickup('key', [x, 0, 5], 'key')] }));
    const lose = (world) => [run(world, 200), expect(world.here.objects[0].active).to.equal(false)];
    for (const { objects } of afterEdit(before, after, lose)) expect(objects[0].active).to.equal(true);
  });

  it("takes up a new health for a crate, and an enemy's new health, pose and place", () => {
    const plan = (health, pose, x) => ({
      objects: [{ type: 'crate', id: 'crate', position: [5, 0, 5], health }],
      enemies: [enemy('dummy', [x, 0, 9], { id: 'guard', health: 500 - health, pose })],
    });
    const stray = (world) => (world.here.enemies[0].position[0] += 1);
    for (const { objects, enemies } of afterEdit(plan(0, 'lying', 9), plan(20, undefined, -9), stray)) {
      expect(objects[0].health).to.equal(20);
      expect(enemies[0]).to.deep.include({ health: 480, state: 'idle', position: [-9, 0, 9] });
    }
  });

  it('begins a living enemy again as its new kind, and leaves a dead one dead', () => {
    const plan = (kind, health) => ({
      enemies: ['alive', 'dead'].map((id, x) => enemy(kind, [x, 0, 14], { id, health })),
    });
    const wound = ({ here: { enemies } }) => [
      (enemies[0].health = 1),
      Object.assign(enemies[1], { health: 0, state: 'dead' }),
    ];
    for (const { enemies } of afterEdit(plan('zombie', 50), plan('dummy', 70), wound))
      expect(enemies.map(({ kind, health }) => `${kind} ${health}`)).to.deep.equal(['dummy 70', 'dummy 0']);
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

  it('leaves the player empty-handed if what they held is no longer a weapon', () => {
    const game = { ...GAME, weapons: {} };
    const world = resumeWorld(game, levelOf(), read(written(worldOf()), game).state);
    run(world, 30, { aim: true, action: true });
    expect([world.player.weapon, world.player.state]).to.deep.equal([null, 'free']);
  });

  it('moves the player out of new furniture, or to a spawn if there is no room near', () => {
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
    'version: 3 needs a newer Low Water; this one reads version 2': () => ({ ...good(), version: 3, novelty: 1 }),
    'not JSON': () => JSON.stringify(good()).slice(0, 300),
    'it is empty': () => '',
    'state.player.health': () => JSON.stringify(good()).replace('"health":100', '"health":"x"'),
    'it does not match its own hash': () => JSON.stringify(good()).replace('"health":100', '"health":10'),
  };
  for (const [cause, make] of Object.entries(faults)) {
    it(`is refused with "${cause}"`, () => {
      expect(() => read(make())).to.throw(InputError, cause);
    });
  }

  it('is not made bad by an editor', () => {
    const text = `\uFEFF${JSON.stringify(good(), null, 2).replaceAll('\n', '\r\n')}`;
    expect(read(text)).to.deep.equal(read(good()));
  });
});

describe('a save at the limits of what a game may say', () => {
  const MOST = 1_000_000;

  it('can be read with a million rounds and more, carried, stored and dropped', () => {
    const start = { ...GAME.start, items: [{ item: 'rounds', count: 999_999 }] };
    const level = levelOf({ objects: [pickup('more', [0, 0, 0.5], 'rounds', { count: MOST })] });
    const world = createWorld({ ...GAME, start }, level, 'default', 1, 'easy');
    press(world);
    world.trunk.push({ item: 'rounds', count: 3 * MOST });
    expect(reloaded(world, level).player.inventory).to.deep.equal([{ item: 'rounds', count: 2_499_999 }]);
    run(world, 1, { drop: 'rounds' });
    expect(reloaded(world, level).here.objects.at(-1).count).to.equal(2_499_999);
  });

  it('can be read with more than a thousand keys', () => {
    const keys = Array.from({ length: 1001 }, (_, index) => `key ${index}`);
    const game = {
      ...GAME,
      items: Object.fromEntries(keys.map((key) => [key, GAME.items.pass])),
      start: { ...GAME.start, items: keys.map((item) => ({ item, count: 1 })) },
    };
    expect(reloaded(createWorld(game, levelOf(), 'default', 1), levelOf()).player.inventory).to.have.length(1001);
  });

  it('can be read at every tick of a blow that would throw the player a kilometre', () => {
    const attack = { ...GAME.enemies.zombie.attack, shove: 1000 };
    const game = { ...GAME, enemies: { zombie: { ...GAME.enemies.zombie, attack } } };
    const world = createWorld(game, levelOf({ enemies: [enemy('zombie', [0, 0, 0.8])] }), 'default', 1);
    run(world, 90, {}, () => read(written(world), game));
    expect(Math.abs(world.player.shoveZ)).to.be.above(900);
  });

  it('can be read whatever the clock says, and however often the game was saved', () => {
    expect(read(saveOf(worldOf(), { savedAt: -5, count: 2 * MOST })).count).to.equal(2 * MOST);
  });

  it('is not written at all if it could not be read', () => {
    const world = worldOf();
    world.player.position[0] = NaN;
    expect(() => written(world)).to.throw(InputError, 'state.player.position[0]');
  });
});

describe('whose save it is', () => {
  const ours = { ...GAME, id: 'ours' };
  const saveIn = (game) => written(createWorld(game, levelOf(), 'default', 1));

  it("is told by the game's id, whatever the title", () => {
    expect(read(saveIn(ours), { ...ours, title: 'Retitled' })).to.include({ game: 'Retitled', gameId: 'ours' });
    expect(() => read(saveIn(ours), { ...GAME, id: 'theirs', title: 'Other' })).to.throw(
      InputError,
      'slot 1: it is a save of "Test", not of "Other"',
    );
    expect(() => read(saveIn(ours), { ...GAME, id: 'theirs' })).to.throw('a save of "ours", not of "theirs"');
    expect(() => read(saveIn(ours), { ...GAME, title: 'Other' })).to.throw('a save of "Test"');
  });

  it('is told, with no id, by the title or else by the levels and items', () => {
    const elsewhere = { ...ours, start: { ...GAME.start, level: 'prologue' } };
    expect(read(saveIn(GAME), elsewhere).gameId).to.equal('ours');
    expect(read(saveIn(GAME), { ...ours, title: 'Retitled' }).gameId).to.equal('ours');
    expect(() => read(saveIn(GAME), { ...elsewhere, title: 'Other' })).to.throw('a save of "Test"');
    expect(() => read(saveIn(GAME), { ...ours, title: 'Other', items: {} })).to.throw('a save of "Test"');
    const renames = [{ kind: 'text', from: 'Test', to: 'Other' }];
    expect(read(saveIn(GAME), { ...elsewhere, title: 'Other', renames }).game).to.equal('Other');
  });
});
