// Files as each version of the formats wrote them. They are never edited: a later release must open them as they are.
import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { folderHost } from '../../src/cli/hosts';
import { without } from '../../src/math/records';
import { carryOver } from '../../src/project/carryOver';
import { GameFolder } from '../../src/project/GameFolder';
import { LEVEL_VERSION } from '../../src/schema/level';
import { REPLAY_VERSION, RULES_VERSION } from '../../src/schema/replay';
import { SAVE_VERSION } from '../../src/schema/save';
import { commandsOf, Playthrough, playReplay } from '../../src/world/Playthrough';
import { readReplay } from '../../src/world/readReplay';
import { report } from '../../src/world/report';
import { readSave, startOf } from '../../src/world/save';
import { folderWith, lowwater } from '../support/files';
import { run } from '../support/world';

const LEVELS = ['flat', 'kit'];
/** Each of these is of the game in version-1. A replay is listed with what `lowwater replay` printed for it then. */
const SAVES = ['version-1/save.json', 'version-2/save.json'];
const REPLAYS = {
  'version-1/replays/brawl.json': 'version-1/brawl-end.json',
  'version-1/resumed.json': 'version-1/resumed-end.json',
  'version-2/brawl.json': 'version-2/brawl-end.json',
};

const bytesOf = (path) => readFileSync(`test/fixtures/${path}`);
const jsonOf = (path) => JSON.parse(String(bytesOf(path)));
const levelFile = (id) => `version-1/levels/${id}.level.json`;

const folder = await GameFolder.open(folderHost('test/fixtures/version-1'));
const { game } = folder;

describe('the fixtures', () => {
  it('include the newest version of every format', () => {
    expect(LEVELS.map((id) => jsonOf(levelFile(id)).version)).to.include(LEVEL_VERSION);
    expect(SAVES.map((path) => jsonOf(path).version)).to.include(SAVE_VERSION);
  });

  it('include a replay of the present version and rules, so that raising either needs a new one', () => {
    const versions = Object.keys(REPLAYS)
      .map(jsonOf)
      .map(({ version, rules }) => ({ version, rules }));
    expect(versions).to.deep.include({ version: REPLAY_VERSION, rules: RULES_VERSION });
  });

  it('open as levels, whole', async () => {
    for (const id of LEVELS) {
      const written = jsonOf(levelFile(id));
      const { plan, warnings } = await folder.level(id);
      expect(warnings).to.deep.equal([]);
      for (const list of ['objects', 'enemies', 'triggers'])
        expect(plan[list]).to.have.length(written[list]?.length ?? 0);
    }
  });

  for (const path of SAVES) {
    it(`open as a save, whole, and play on: ${path}`, async () => {
      const { state } = jsonOf(path);
      const { save, losses } = await carryOver(readSave(path, bytesOf(path), game), folder);
      const { world } = new Playthrough(game, await folder.level(state.level), startOf(save));
      expect(losses).to.deep.equal([]);
      for (const key of ['tick', 'flags', 'trunk', 'lead', 'tally']) expect(world[key]).to.deep.equal(state[key]);
      expect(world.player).to.deep.include(state.player);
      expect(world.here.enemies).to.have.length(state.here.enemies.length);
      state.here.enemies.forEach((enemy, index) =>
        expect(world.here.enemies[index]).to.deep.include(without(enemy, ['origin'])),
      );
      run(world, 60);
      expect(world.tick).to.equal(state.tick + 60);
    });
  }

  for (const [path, endPath] of Object.entries(REPLAYS)) {
    it(`open as a replay, which ends as it did: ${path}`, async () => {
      const replay = readReplay(path, bytesOf(path), game);
      const { hash, ...end } = jsonOf(endPath);
      const state = report(await playReplay(game, replay, (id) => folder.level(id)));
      expect([...commandsOf(replay)]).to.have.length(end.tick - (replay.start.saved?.tick ?? 0));
      expect(state).to.deep.include(end);
      if (jsonOf(path).version === REPLAY_VERSION) expect([state.hash, replay.hash]).to.deep.equal([hash, hash]);
      else expect(replay.hash).to.equal(undefined);
    });
  }
});

describe('lowwater replay', () => {
  const path = folderWith({
    'game.json': bytesOf('version-1/game.json'),
    'levels/kit.level.json': bytesOf(levelFile('kit')),
    ...Object.fromEntries(
      Object.entries({
        wrong: { version: REPLAY_VERSION, rules: RULES_VERSION },
        other: { version: REPLAY_VERSION, rules: 0 },
        released: { version: 1, rules: 1 },
        unstated: { version: 1 },
      }).map(([name, versions]) => [
        `replays/${name}.json`,
        { ...versions, start: { level: 'kit', seed: 1 }, commands: [{ ticks: 1 }], hash: '0123456789abcdef' },
      ]),
    ),
  });
  const replay = (name) => lowwater('replay', path(`replays/${name}.json`));

  it('fails, and still prints the state, when a replay of the present rules ends on another hash', () => {
    const { status, stdout, stderr } = replay('wrong');
    expect([status, JSON.parse(stdout).tick]).to.deep.equal([1, 1]);
    expect(stderr).to.include('but was recorded ending on 0123456789abcdef');
  });

  it('says so, and does not fail, when it was made under other rules', () => {
    const { status, stderr } = replay('other');
    expect(status).to.equal(0);
    expect(stderr).to.include('other.json: it was made under rules 0');
  });

  it('says that one saved by version 1 is of other rules, and holds one that states none to the present rules', () => {
    const { status, stderr } = replay('released');
    expect([status, stderr.trim().split('\n').length]).to.deep.equal([0, 1]);
    expect(stderr).to.include('it was made under rules 1');
    expect(replay('unstated').status).to.equal(1);
  });
});
