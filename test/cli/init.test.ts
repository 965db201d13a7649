import { expect } from 'chai';
import { readFileSync, writeFileSync } from 'node:fs';
import { exportSite } from '../../src/cli/export';
import { init } from '../../src/cli/init';
import { folderWith } from '../support/files';
import { room, toObj } from '../support/shapes';

describe("a game's id", () => {
  const gameIn = (folder) => JSON.parse(readFileSync(`${folder}/game.json`, 'utf8'));

  it('is all that differs between two new games, even in folders of one name', async () => {
    const folders = [folderWith()('game'), folderWith()('game')];
    for (const folder of folders) await init(folder);
    const games = [...folders, 'example'].map(gameIn);
    expect(new Set(games.map(({ id }) => id)).size).to.equal(3);
    for (const game of games) expect({ ...game, id: '' }).to.deep.equal({ ...games[2], id: '' });
  });

  it('is asked for when a game that has none is exported', async () => {
    const path = folderWith({ 'page/index.html': '<title></title>' });
    const warnings = async () => (await exportSite(path('game'), path('site'), path('page'))).warnings.join();
    await init(path('game'));
    expect(await warnings()).not.to.include('"id"');
    writeFileSync(path('game/game.json'), JSON.stringify({ ...gameIn(path('game')), id: undefined }));
    expect(await warnings()).to.include('game.json: it has no "id"');
  });

  it('is not borrowed from the campaign by a mesh that is exported alone', async () => {
    const path = folderWith({ 'page/index.html': '<title></title>', 'room.obj': toObj(room(0, 0, 4, 4)) });
    await exportSite(path('room.obj'), path('site'), path('page'));
    expect(gameIn(path('site/game')))
      .to.include.keys('title')
      .and.not.include.keys('id');
  });
});
