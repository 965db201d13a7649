import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { expect } from 'chai';
import { serve } from '../../src/cli/serve';
import { MOST_BYTES } from '../../src/cli/server/Saver';
import { folderWith } from '../support/files';
import { room, toObj } from '../support/shapes';

describe("the server's side of the editor", () => {
  const game = readFileSync('example/game.json');
  let path, server, url;

  beforeEach(() => {
    path = folderWith({
      'page/index.html': 'the page',
      'outside/kept.png': 'kept',
      'game/game.json': game,
      'game/levels/a.level.json': 'old',
      'game/.git/config': '',
      'game/node_modules/x/index.json': '',
      'node_modules/lowwater/game.json': game,
      'loose/room.obj': toObj(room(0, 0, 4, 4)),
      'loose/textures/Wall.PNG': 'picture',
      'loose/other.obj': '',
    });
  });
  afterEach(() => server.close().closeAllConnections());

  const start = async (served) => ({ url, server } = await serve(path(served), 0, path('page')));
  const listing = async () => (await fetch(`${url}game/files.json`)).json();
  const sending = (file, headers) => request(url, { method: 'PUT', path: `/game/${file}`, headers });
  const statusOf = async (sent) => (await once(sent, 'response'))[0].resume().statusCode;
  const put = (file, body = 'new', headers = {}) => statusOf(sending(file, headers).end(body));
  const textOf = (file) => readFileSync(path(file), 'utf8');

  it("lists the game's files, the models that it may borrow and the page's files, under one id", async () => {
    await start('game');
    const { files, ...rest } = await listing();
    expect(files.filter((file) => !file.startsWith('models/'))).to.deep.equal(['game.json', 'levels/a.level.json']);
    expect(files).to.include('models/door.glb');
    expect(rest).to.deep.include({ writable: true, page: ['index.html'] });
    server.close();
    await start('game/game.json');
    expect((await listing()).id).to.equal(rest.id);
  });

  it('saves files into new folders, and leaves nothing else behind', async () => {
    await start('game');
    expect(await put('levels/a.level.json', 'new', { origin: url.slice(0, -1) })).to.equal(204);
    expect(await put('levels/pictures/caf%C3%A9%20wall.png')).to.equal(204);
    expect([textOf('game/levels/a.level.json'), textOf('game/levels/pictures/café wall.png')]).to.eql(['new', 'new']);
    expect(readdirSync(path('game/levels'))).to.have.members(['a.level.json', 'pictures']);
  });

  it('ends with one whole file when several saves of it cross', async () => {
    await start('game');
    const bodies = [...'abcdef'].map((letter) => letter.repeat(200_000));
    expect(await Promise.all(bodies.map((body) => put('levels/a.level.json', body)))).to.eql(bodies.map(() => 204));
    expect(bodies).to.include(textOf('game/levels/a.level.json'));
  });

  it('keeps the old file when a save is cut off, or is too large', async () => {
    await start('game');
    const cut = sending('levels/a.level.json', { 'content-length': 100 }).on('error', () => undefined);
    cut.write('half');
    const [received] = await once(server, 'request');
    cut.destroy();
    await new Promise((resolve) => received.on('close', resolve));
    expect(await put('levels/a.level.json', '', { 'content-length': 32_000_001 })).to.equal(413);
    expect(await put('levels/a.glb', '', { 'content-length': MOST_BYTES + 1 })).to.equal(413);
    expect(textOf('game/levels/a.level.json')).to.equal('old');
  });

  it("saves nothing outside the folder, hidden, of no use to a game, or from another site's page", async () => {
    await start('game');
    symlinkSync(path('outside'), path('game/link'));
    symlinkSync(path('outside/kept.png'), path('game/levels/link.png'));
    const outside = ['..%2foutside/kept.png', '..%5coutside%5ckept.png', 'link/kept.png', 'levels/link.png'];
    for (const file of [...outside, '.git/a.png', 'levels/.a.png', 'package.json', 'levels/a.js', 'node_modules/a.png'])
      expect(await put(file), file).to.equal(403);
    for (const origin of ['http://game.invalid', 'null', 'http://127.0.0.1'])
      expect(await put('levels/a.level.json', 'new', { origin }), origin).to.equal(403);
    expect([textOf('outside/kept.png'), textOf('game/levels/a.level.json')]).to.eql(['kept', 'old']);
  });

  it('saves through a link that stays inside the folder, unless to a hidden file or another type', async () => {
    await start('game');
    symlinkSync('a.level.json', path('game/levels/b.level.json'));
    symlinkSync('../.git', path('game/levels/git'));
    symlinkSync('a.level.json', path('game/levels/a.png'));
    expect([await put('levels/git/a.png'), await put('levels/a.png')]).to.eql([403, 403]);
    expect([await put('levels/b.level.json'), textOf('game/levels/a.level.json')]).to.eql([204, 'new']);
  });

  for (const served of ['loose/room.obj', 'node_modules/lowwater']) {
    it(`saves nothing when it serves ${served}`, async () => {
      await start(served);
      expect([(await listing()).writable, await put('text/made-by-a-test.json')]).to.eql([false, 403]);
      expect(existsSync('assets/text/made-by-a-test.json')).to.equal(false);
    });
  }

  it("serves a bare mesh's side files in any case, and no other mesh", async () => {
    await start('loose/room.obj');
    expect(await (await fetch(`${url}game/levels/textures/wall.png`)).text()).to.equal('picture');
    expect((await fetch(`${url}game/levels/other.obj`)).status).to.equal(404);
  });

  for (const [served, edited, told] of [
    ['game', 'game/levels/a.level.json', 'levels/a.level.json'],
    ['loose/room.obj', 'loose/room.obj', 'levels/room.obj'],
  ]) {
    it(`tells of each edit to ${edited}`, async () => {
      await start(served);
      const events = (await fetch(`${url}events`)).body.pipeThrough(new TextDecoderStream()).getReader();
      for (const text of ['first', 'the second']) {
        writeFileSync(path(edited), text);
        expect((await events.read()).value).to.equal(`data: ${told}\n\n`);
      }
    });
  }
});
