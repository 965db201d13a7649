import { expect } from 'chai';
import { IDLE } from '../../src/actors/Command';
import { InputError } from '../../src/formats/InputError';
import { validate } from '../../src/formats/json';
import { carryOver } from '../../src/project/carryOver';
import { game as gameSchema } from '../../src/schema/game';
import { createWorld, enterLevel, resumeWorld } from '../../src/world/enterLevel';
import { playReplay, Playthrough } from '../../src/world/Playthrough';
import { readReplay } from '../../src/world/readReplay';
import { bytesOf, read, written } from '../support/saving';
import { enemy, GAME, GAME_PLAN, HALL, levelOf, press, run } from '../support/world';

const spawns = { default: { position: [0, 0, 0] }, side: { position: [4, 0, 0] } };
const FILES = {
  game: { ...GAME_PLAN, id: 'test', start: { ...GAME.start, level: 'cellar' } },
  levels: {
    cellar: {
      title: 'The cellar',
      spawns,
      objects: [{ type: 'pickup', id: 'shelf', item: 'pass', position: [0, 0, 0.5], sets: 'found' }],
      enemies: [enemy('dummy', [9, 0, 9], { id: 'rat' })],
      triggers: [
        {
          id: 'welcome',
          actions: [
            { do: 'hurt', id: 'rat', damage: 99 },
            { do: 'give', item: 'tonic' },
          ],
        },
      ],
    },
    attic: {
      spawns,
      objects: [{ type: 'prop', id: 'bat', model: 'm', position: [0, 2, 0] }],
      triggers: [
        {
          id: 'finale',
          actions: [
            ...[
              { do: 'wait', seconds: 1 },
              { do: 'remove', id: 'bat' },
              { do: 'give', item: 'cure' },
            ],
            ...[
              { do: 'teleport', level: 'roof', spawn: 'side' },
              { do: 'ending', name: 'home' },
            ],
          ],
        },
      ],
    },
    roof: { spawns },
  },
};

function folderOf({ game, levels }) {
  const files = new Map(
    Object.entries(levels).map(([id, plan]) => [`levels/${id}.level.json`, { version: 1, ...plan }]),
  );
  return {
    game: {
      ...validate('game.json', game, gameSchema),
      stock: GAME.stock,
    },
    host: { read: async (path) => (files.has(path) ? bytesOf(files.get(path)) : undefined) },
    level: (id) => levelOf(levels[id], HALL, id),
  };
}

/** The pass is taken and the rat dead in the cellar, and the attic's script is waiting. */
function played(folder) {
  const world = createWorld(folder.game, folder.level(folder.game.start.level), 'default', 1);
  press(world);
  enterLevel(world, folder.level('attic'), 'default');
  run(world, 5);
  return written(world);
}

/** The game's files with each name changed throughout, as a maker would do it. */
const edited = (changes, renames = []) => {
  const text = Object.entries(changes).reduce(
    (all, [from, to]) => all.replaceAll(`"${from}"`, `"${to}"`),
    JSON.stringify(FILES),
  );
  const files = JSON.parse(text);
  return folderOf({ ...files, game: { ...files.game, renames } });
};
const without = (table, ...names) => Object.fromEntries(Object.entries(table).filter(([key]) => !names.includes(key)));

const SAVE = played(folderOf(FILES));
const carried = (folder, save = SAVE) => carryOver(read(save, folder.game), folder);

describe('a save of a game that has not been edited', () => {
  it('is carried over as it is', async () => {
    expect(await carried(folderOf(FILES))).to.deep.equal({ save: SAVE, losses: [] });
  });

  it('loses nothing while its levels cannot be read', async () => {
    const host = { read: (path) => Promise.reject(new InputError(path, 'it could not be downloaded')) };
    expect(await carried({ ...folderOf(FILES), host })).to.deep.equal({ save: SAVE, losses: [] });
  });
});

describe('the table of renames', () => {
  const RENAMES = [
    { kind: 'id', level: 'cellar', from: 'shelf', to: 'niche' },
    { kind: 'level', from: 'cellar', to: 'vault' },
    { kind: 'id', level: 'vault', from: 'rat', to: 'vermin' },
    { kind: 'trigger', level: 'vault', from: 'welcome', to: 'greeting' },
    { kind: 'trigger', level: 'attic', from: 'finale', to: 'last' },
    { kind: 'id', level: 'attic', from: 'bat', to: 'owl' },
    { kind: 'spawn', level: 'roof', from: 'side', to: 'ladder' },
    { kind: 'flag', from: 'found', to: 'has-pass' },
    { kind: 'item', from: 'pass', to: 'permit' },
    { kind: 'item', from: 'gun', to: 'pistol' },
    { kind: 'enemyKind', from: 'dummy', to: 'statue' },
    { kind: 'ending', from: 'home', to: 'dawn' },
  ];
  const changes = Object.fromEntries(RENAMES.map(({ from, to }) => [from, to]));

  it('makes an old save the same as one played in the edited game', async () => {
    const folder = edited(changes, RENAMES);
    const { save, losses } = await carried(folder);
    expect(losses).to.deep.equal([]);
    expect(save.state).to.deep.equal(played(folder).state);
  });

  it('follows a name through several changes, and leaves alone a newer use of the old name', () => {
    const renames = [
      { kind: 'flag', from: 'found', to: 'seen' },
      { kind: 'flag', from: 'seen', to: 'taken' },
    ];
    const folder = edited({}, renames);
    expect(read(SAVE, folder.game).state.flags).to.deep.equal(['taken']);
    expect(read(played(folder), folder.game).state.flags).to.deep.equal(['found']);
    expect(read(read(SAVE, edited({}, renames.slice(0, 1)).game), folder.game).state.flags).to.deep.equal(['taken']);
  });

  it('changes an id only in its own level, and not a trigger of that name', () => {
    const renames = [
      { kind: 'id', level: 'attic', from: 'shelf', to: 'wrong' },
      { kind: 'id', level: 'cellar', from: 'welcome', to: 'wrong' },
    ];
    expect(read(SAVE, edited({}, renames).game).state).to.deep.equal(SAVE.state);
  });

  it('reaches a replay', async () => {
    const before = folderOf(FILES);
    const playthrough = new Playthrough(before.game, before.level('cellar'), {
      level: 'cellar',
      spawn: 'default',
      seed: 1,
    });
    playthrough.tick({ ...IDLE, drop: 'gun' });
    const after = edited(changes, RENAMES);
    const replay = readReplay('replay.json', bytesOf(playthrough.replay()), after.game);
    const { level, here } = await playReplay(after.game, replay, after.level);
    expect([level, here.objects.at(-1).item, replay.hash]).to.deep.equal(['vault', 'pistol', undefined]);
  });

  it('must say which level an id is in', () => {
    expect(() => edited({}, [{ kind: 'id', from: 'a', to: 'b' }])).to.throw(InputError, 'level: expected with');
  });
});

describe('a save that names something gone', () => {
  it('lists what was renamed with no row in the table, once', async () => {
    const folder = edited({ shelf: 'niche', rat: 'vermin', welcome: 'greeting', found: 'has-pass', pass: 'permit' });
    const { save, losses } = await carried(folder);
    expect(losses).to.deep.equal([
      { kind: 'item', name: 'pass', count: 1 },
      { kind: 'progress', place: 'The cellar', names: ['shelf', 'rat', 'welcome'] },
      { kind: 'flag', name: 'found' },
    ]);
    expect((await carried(folder, save)).losses).to.deep.equal([]);
  });

  it('keeps a flag that only a level not yet visited still names', async () => {
    const cellar = { ...FILES.levels.cellar, objects: [{ ...FILES.levels.cellar.objects[0], sets: undefined }] };
    const roof = { spawns, triggers: [{ id: 'gate', if: { set: ['found'] }, actions: [] }] };
    const { save, losses } = await carried(folderOf({ ...FILES, levels: { ...FILES.levels, cellar, roof } }));
    expect([save.state.flags, losses]).to.deep.equal([['found'], []]);
  });

  it("plays on without a script's lost item, level and ending", async () => {
    const game = { ...FILES.game, items: without(GAME.items, 'cure'), recipes: [], endings: {} };
    const folder = folderOf({ game, levels: without(FILES.levels, 'roof') });
    const { save, losses } = await carried(folder);
    expect(losses.map(({ kind, name }) => `${kind} ${name}`)).to.deep.equal(['item cure', 'ending home', 'level roof']);
    const world = resumeWorld(folder.game, folder.level('attic'), save.state);
    run(world, 200);
    expect([world.scripts, world.transit, world.here.objects[0].active]).to.deep.equal([[], null, false]);
  });

  it('arrives at another spawn if the one that it was bound for has gone', async () => {
    const { save } = await carried(edited({ side: 'ladder' }));
    expect(save.state.scripts[0].left.find((action) => action.do === 'teleport').spawn).to.equal('default');
  });

  it('goes back to the last level that is left, as the player left it', async () => {
    const folder = folderOf({ ...FILES, levels: without(FILES.levels, 'attic') });
    const { save, losses } = await carried(folder);
    expect(losses).to.deep.equal([
      { kind: 'level', name: 'attic' },
      { kind: 'place', place: 'The cellar' },
    ]);
    const world = resumeWorld(folder.game, folder.level(save.state.level), read(save, folder.game).state);
    run(world, 200);
    expect([world.level, world.here.objects[0].active, world.player.health]).to.deep.equal(['cellar', false, 100]);
  });

  it('goes back to the start if no level is left', async () => {
    const game = { ...FILES.game, start: { ...GAME.start, level: 'roof', spawn: 'side' } };
    const { save } = await carried(folderOf({ game, levels: { roof: FILES.levels.roof } }));
    expect([save.state.level, save.state.player.position]).to.deep.equal(['roof', [4, 0, 0]]);
    expect(save.state.player.inventory).to.deep.equal(SAVE.state.player.inventory);
  });
});
