import { readFileSync } from 'node:fs';
import { get } from 'node:http';
import { expect } from 'chai';
import { serve } from '../../src/cli/serve';
import { folderWith, refusalOf } from '../support/files';
import { room, toObj } from '../support/shapes';

describe('the server', () => {
  const path = folderWith({
    'page/index.html': 'the page',
    'private.txt': 'private',
    'game/game.json': readFileSync('example/game.json'),
    'game/.hidden': 'private',
    'loose/room.obj': toObj(room(0, 0, 4, 4)),
    'loose/broken.obj': 'f 1 2 3',
    'loose/diary.txt': 'private',
    'loose/my room.level.json': { version: 1, mesh: 'room.obj' },
  });
  const servers = [];
  afterEach(() => servers.splice(0).forEach((server) => server.close()));

  async function start(served, port = 0) {
    const { server } = await serve(path(served), port, path('page'));
    servers.push(server);
    const address = { host: '127.0.0.1', port: server.address().port };
    return (route, headers = {}) =>
      new Promise((resolve) => get({ ...address, path: route, headers }, (response) => resolve(response.resume())));
  }

  it("serves the page and the game's files, on the loopback address only", async () => {
    const ask = await start('game');
    expect(servers[0].address().address).to.equal('127.0.0.1');
    for (const route of ['/', '/game/game.json', '/game/models/door.glb'])
      expect((await ask(route)).statusCode).to.equal(200);
  });

  it('serves nothing hidden, nothing outside the game, and nothing under another name', async () => {
    const ask = await start('game');
    for (const route of ['/game/.hidden', '/game/..%2fprivate.txt', '/game/..%5cprivate.txt', '/../private.txt']) {
      expect((await ask(route)).statusCode, route).to.equal(404);
    }
    expect((await ask('/game/%ff')).statusCode).to.equal(400);
    expect((await ask('/', { host: 'game.invalid' })).statusCode).to.equal(403);
  });

  it('goes straight into a level file, and serves nothing else from beside it', async () => {
    const ask = await start('loose/my room.level.json');
    expect((await ask('/?debug')).headers.location).to.equal('/?debug=&level=my+room');
    expect((await ask('/game/levels/room.obj')).statusCode).to.equal(200);
    expect((await ask('/game/levels/diary.txt')).statusCode).to.equal(404);
  });

  it('refuses a broken mesh before it starts', async () => {
    expect(await refusalOf(start('loose/broken.obj'))).to.match(
      /broken\.obj: line 1: a face uses vertex 1, and there are only 0/,
    );
  });

  it('says when its port is in use', async () => {
    await start('game');
    expect(await refusalOf(start('game', servers[0].address().port))).to.match(/port \d+: it is in use/);
  });
});
