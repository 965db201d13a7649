// Files as each version of the formats wrote them. They are never edited: a later release must open them as they are.
import { readdirSync, readFileSync } from 'node:fs';
import { expect } from 'chai';
import { folderHost } from '../../src/cli/hosts';
import { GameFolder } from '../../src/world/GameFolder';
import { hashWorld } from '../../src/world/packedState';
import { Playthrough, playReplay } from '../../src/world/Playthrough';
import { readSave, startOf } from '../../src/world/save';
import { LEVEL_VERSION } from '../../src/world/schema/level';
import { REPLAY_VERSION, RULES_VERSION } from '../../src/world/schema/replay';
import { SAVE_VERSION } from '../../src/world/schema/save';
import { folderWith, lowwater } from '../support/files';
import { run } from '../support/world';

const FIXTURES = readdirSync('test/fixtures').filter((name) => name.startsWith('version-'));

describe('the fixtures', () => {
  it('include the newest version of every format', () => {
    for (const version of [LEVEL_VERSION, SAVE_VERSION, REPLAY_VERSION])
      expect(FIXTURES).to.include(`version-${version}`);
  });
});

for (const name of FIXTURES) {
  describe(`the files of ${name}`, () => {
    const path = `test/fixtures/${name}`;
    let folder;
    before(async () => (folder = await GameFolder.open(folderHost(path))));

    it('open as levels, whole', async () => {
      for (const id of ['flat', 'kit']) {
        const written = JSON.parse(readFileSync(`${path}/levels/${id}.level.json`, 'utf8'));
        const { plan, warnings } = await folder.level(id);
        expect(warnings).to.deep.equal([]);
        for (const list of ['objects', 'enemies', 'triggers'])
          expect(plan[list]).to.have.length(written[list]?.length ?? 0);
      }
    });

    it('open as a save, whole, and play on', async () => {
      const bytes = readFileSync(`${path}/save.json`);
      const { state } = JSON.parse(String(bytes));
      const start = startOf(readSave('save.json', bytes, folder.game));
      const { world } = new Playthrough(folder.game, await folder.level(start.level), start);
      for (const key of ['tick', 'flags', 'trunk', 'lead', 'tally']) expect(world[key]).to.deep.equal(state[key]);
      expect(world.player).to.deep.include(state.player);
      state.here.enemies.forEach((enemy, index) => expect(world.here.enemies[index]).to.deep.include(enemy));
      run(world, 60);
      expect(world.tick).to.equal(state.tick + 60);
    });

    it('open as a replay, which ends as it was recorded unless RULES_VERSION has been raised', async () => {
      const replay = await folder.replay('replays/brawl.json');
      const world = await playReplay(folder.game, replay, (id) => folder.level(id));
      expect(hashWorld(world) === replay.hash).to.equal(replay.rules === RULES_VERSION);
    });
  });
}

describe('a replay made under other rules', () => {
  it('says so', () => {
    const replay = { version: 1, rules: 0, start: { level: 'cafe', seed: 1 }, commands: [{ ticks: 1 }] };
    const { status, stderr } = lowwater('replay', folderWith({ 'old.json': replay })('old.json'));
    expect(status).to.equal(0);
    expect(stderr).to.include('old.json: it was made under rules 0');
  });
});
