import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect } from 'chai';
import { folderHost, openPath } from '../../src/cli/hosts';
import { GameFolder } from '../../src/project/GameFolder';
import { ModelFiles } from '../../src/project/ModelFiles';
import { modelsNeeded } from '../../src/project/modelsNeeded';
import { loadLanguages } from '../../src/text/languages';
import { createWorld } from '../../src/world/enterLevel';
import { FIRST_SCRIPTS } from '../../tools/firstScripts.js';
import { bundle } from '../../tools/make.js';

/** What static hosts compress. Meshes and fonts are counted as they lie. */
const COMPRESSED = /\.(js|css|html|json|svg)$/;
/** Every font counts, though a player needs only those of one alphabet. */
const STYLING = /\.(css|html|svg|woff2)$/;

const sum = (values) => values.reduce((total, value) => total + value, 0);
const sent = (name, bytes) => (COMPRESSED.test(name) ? gzipSync(bytes) : bytes).length;
const pageSent = (names) => sum(names.map((name) => sent(name, readFileSync(join('dist', name)))));
const scriptSent = () => pageSent(JSON.parse(readFileSync(FIRST_SCRIPTS, 'utf8')));

/** Found by starting a game as the page does, and noting each file that is read. */
async function gameSentBeforePlay() {
  const [source, sizes] = [folderHost('assets'), new Map()];
  const read = async (path) => {
    const bytes = await source.read(path);
    if (bytes) sizes.set(path, sent(path, bytes));
    return bytes;
  };
  const folder = await GameFolder.open({ ...source, read });
  const { game, host } = folder;
  await loadLanguages(folder);
  const level = await folder.level(game.start.level);
  const models = new ModelFiles(host, game.models);
  for (const name of modelsNeeded(createWorld(game, level, game.start.spawn, 1), level)) await models.read(name);
  expect([...sizes.keys()]).to.include(`levels/${game.start.level}.glb`);
  return sum([...sizes.values()]);
}

/** The size joins the test's name, so that a run shows how much room is left. */
function itKeepsTo(kilobytes, what, measure) {
  it(`keeps to ${kilobytes.toLocaleString('en')} KB ${what}`, async function () {
    const size = Math.ceil((await measure()) / 1000);
    this.test.title += `, with ${size.toLocaleString('en')}`;
    expect(size).to.be.within(1, kilobytes);
  });
}

describe("the campaign's download", function () {
  this.timeout(900_000);
  before(() => bundle());

  itKeepsTo(600, 'of gzipped script', scriptSent);

  itKeepsTo(3_000, 'before the player can move', async () => {
    const styling = pageSent(readdirSync('dist').filter((name) => STYLING.test(name)));
    return scriptSent() + styling + (await gameSentBeforePlay());
  });

  itKeepsTo(60_000, "in all, the library's models included", async () => {
    const { host, list } = await openPath('assets');
    const page = sum(readdirSync('dist').map((name) => statSync(join('dist', name)).size));
    let game = 0;
    for (const path of await list()) game += (await host.read(path)).length;
    return page + game;
  });
});
