import { readFileSync, symlinkSync, truncateSync } from 'node:fs';
import { expect } from 'chai';
import { openPath } from '../../src/cli/hosts';
import { serve } from '../../src/cli/serve';
import { walk } from '../../src/cli/walk';
import { Downloads } from '../../src/platform/downloads';
import { sourceOf } from '../../src/platform/localFiles';
import { folderWith, lowwater, refusalOf } from '../support/files';
import { room, toObj } from '../support/shapes';

const LEADS_OUT = "a link leads it out of the game's folder";
const servers = [];
const closeServers = () => servers.splice(0).forEach((server) => server.close().closeAllConnections());

const folders = (files = {}) =>
  folderWith({ 'page/index.html': 'the page', 'game/game.json': readFileSync('example/game.json'), ...files });

/** Returns a function that fetches a game's file as the page does. */
async function served(path, name) {
  const { server, url } = await serve(path(name), 0, path('page'));
  servers.push(server);
  return async (file) => Buffer.from(await new Downloads().fetch(`${url}game/${file}`)).toString();
}

describe("a symbolic link in a game's folder", () => {
  afterEach(closeServers);
  const path = folders({
    'game/levels/pictures/own.png': 'own',
    'game-private/photo.png': 'private',
    'game-private/room.obj': toObj(room(0, 0, 4, 4)),
    'loose/notes.txt': '',
  });
  const LINKS = {
    'game/levels/same.png': 'pictures/own.png',
    'game/levels/same': path('game/levels/pictures'),
    'game/levels/out.png': '../../game-private/photo.png',
    'game/levels/out': path('game-private'),
    'game/levels/twice.png': 'out.png',
    'loose/room.obj': path('game-private/room.obj'),
    'loose/photo.png': path('game-private/photo.png'),
    shortcut: 'game',
  };
  for (const [link, target] of Object.entries(LINKS)) symlinkSync(target, path(link));

  for (const name of ['game', 'shortcut']) {
    it(`is followed inside the folder, and refused with the cause outside it, in "${name}"`, async () => {
      const get = await served(path, name);
      for (const file of ['same.png', 'SAME.png', 'same/own.png']) expect(await get(`levels/${file}`)).to.equal('own');
      for (const file of ['out.png', 'OUT.png', 'twice.png', 'out/photo.png', 'OUT/photo.png', 'out/absent.png'])
        expect(await refusalOf(get(`levels/${file}`)), file).to.include(`403: ${LEADS_OUT}`);
    });
  }

  it('is listed only if it stays inside, and is named in a warning if not', async () => {
    const [warnings, { error }] = [[], console];
    console.error = (line) => warnings.push(line);
    const files = await (await openPath(path('game'))).list().finally(() => (console.error = error));
    expect(files.filter((file) => file.startsWith('levels/'))).to.deep.equal(
      ['pictures/own.png', 'same.png', 'same/own.png'].map((file) => `levels/${file}`),
    );
    expect(warnings.join()).to.include(`${path('game/levels/out')}: ${LEADS_OUT}`);
  });

  it('is followed anywhere if it is the very file that was asked for', async () => {
    const get = await served(path, 'loose/room.obj');
    expect(await get('levels/room.obj')).to.match(/^v /m);
    expect(await refusalOf(get('levels/photo.png'))).to.include(LEADS_OUT);
  });
});

describe('a file past its limit', () => {
  afterEach(closeServers);
  const LIMITS = { 'a.level.json': 32, 'a.wav': 32, 'a.png': 64, 'a.bsp': 64, 'a.smd': 64, 'a.glb': 256, 'a.obj': 256 };
  const path = folders(Object.fromEntries(Object.keys(LIMITS).map((name) => [`game/levels/${name}`, ''])));
  // Node cannot read so much at once, so these messages can only come from the size. The files take no room on disk.
  for (const name of Object.keys(LIMITS)) truncateSync(path(`game/levels/${name}`), 3e9);

  it('is refused unread by the server, and the page is told why', async () => {
    const get = await served(path, 'game');
    for (const [name, megabytes] of Object.entries(LIMITS))
      expect(await refusalOf(get(`levels/${name}`))).to.include(`it is over the limit of ${megabytes} MB`);
  });

  it('is refused unread on the command line', async () => {
    const level = path('game/levels/a.level.json');
    const refusal = 'a.level.json: it is over the limit of 32 MB';
    expect(await refusalOf(walk('a.obj', level))).to.include(refusal);
    expect(await refusalOf(serve(level, 0, path('page')))).to.include(refusal);
    expect(lowwater('check', level)).to.include({ status: 1 }).and.property('stdout').to.include(refusal);
  });

  it('is refused unread when it is dropped on the page', async () =>
    expect(await refusalOf(sourceOf({ name: 'a.smd', size: 65e6 }))).to.include(
      'a.smd: it is over the limit of 64 MB',
    ));

  it('is not downloaded from another host, whether or not its size is announced', async () => {
    const real = globalThis.fetch;
    for (const [headers, mostPulls] of [
      [{ 'Content-Length': '1500000000' }, 1],
      [{}, 34],
    ]) {
      let pulls = 0;
      const pull = (stream) => (++pulls > 100 ? stream.close() : stream.enqueue(new Uint8Array(1e6)));
      globalThis.fetch = async () => new Response(new ReadableStream({ pull }), { headers });
      const refusal = await refusalOf(new Downloads().fetch('a.json?v=1')).finally(() => (globalThis.fetch = real));
      expect(refusal).to.include('it is over the limit of 32 MB');
      expect(pulls).to.be.at.most(mostPulls);
    }
  });
});
