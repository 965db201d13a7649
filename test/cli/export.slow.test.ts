import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { expect } from 'chai';
import { unzipSync } from 'fflate';
import sharp from 'sharp';
import { library } from '../../library';
import { replaceFile } from '../../src/cli/build/builtFile';
import { exportSite } from '../../src/cli/export';
import { folderHost } from '../../src/cli/hosts';
import { decoders } from '../../src/formats/decoders';
import { without } from '../../src/math/records';
import { GameFolder } from '../../src/project/GameFolder';
import { MODEL_RULES } from '../../src/project/modelRules';
import { folderWith, refusalOf } from '../support/files';
import { gameWithSecrets, hasSecret, SOUND_FORMATS } from '../support/secrets';
import { faultsOf } from './buildFixtures';

const PAGE = folderWith({ 'index.html': '<title>Low Water</title>', 'main.js': 'the script' })();
const LEVELS = ['lodge', 'store', 'built', 'unbuilt', 'cave', 'bare'];

/** Hidden files too. */
const filesIn = (folder) =>
  new Map(
    readdirSync(folder, { recursive: true })
      .filter((file) => statSync(`${folder}/${file}`).isFile())
      .map((file) => [file.replaceAll('\\', '/'), readFileSync(`${folder}/${file}`)]),
  );

describe('what an export publishes', () => {
  let game, summary, files, source, published;
  const site = folderWith();

  before(async function () {
    this.timeout(240_000);
    game = await gameWithSecrets();
    ({ summary } = await exportSite(game(), site(), PAGE));
    files = filesIn(site());
    source = await GameFolder.open(folderHost(game()));
    published = await GameFolder.open({ decoders, library, read: async (path) => files.get(`game/${path}`) });
  });

  it('has nothing private in any name or byte', () => {
    expect([...filesIn(game()).values()].filter(hasSecret)).to.have.length.above(30);
    expect([...files].filter((file) => file.some(hasSecret)).map(([name]) => name)).to.deep.equal([]);
  });

  it('is only what play needs', () => {
    const isLent = (file) => existsSync(file.replace(/^game\/models/, 'library/models'));
    expect([...files.keys()].filter((file) => !isLent(file))).to.have.members([
      ...['.nojekyll', 'index.html', 'main.js'],
      ...[
        ...['game.json', 'files.json', 'text/en.json', 'replays/demo.json'],
        ...LEVELS.map((id) => `levels/${id}.level.json`),
        ...['store.glb', 'built.glb', 'prints/lodge/1.png'].map((file) => `levels/${file}`),
        ...['unbuilt', 'cave', 'bare'].map((id) => `levels/meshes/${id}.glb`),
        ...['toy.glb', 'converted/doll.glb', 'converted/brick.obj.glb'].map((file) => `models/${file}`),
        ...SOUND_FORMATS.map((format) => `sounds/tone.${format}`),
      ].map((file) => `game/${file}`),
    ]);
    expect(files).to.include.keys('game/models/ines.glb').and.not.include.keys('game/models/keeper.glb');
  });

  it('says what was left out', () => {
    expect(summary).to.match(/nothing leads to them.*\n {2}levels\/SECRET-ending.level.json\nLeft out/);
    for (const file of ['diary.txt', 'levels/photos/wall.jpg', 'levels/house.gltf', 'replays/passwords.json'])
      expect(summary).to.include(`\n  ${file}\n`);
    expect(summary).to.not.include('lodge');
  });

  for (const id of LEVELS) {
    it(`keeps the level "${id}" as it was, with its cameras, spawns and empties`, async () => {
      const [before, after] = [await source.level(id), await published.level(id)];
      const played = ({ plan, built, warnings, parts, map }) => ({
        plan: JSON.parse(JSON.stringify(without(plan, ['$schema', 'mesh', 'scale', 'grid']))),
        built,
        warnings,
        solid: parts.map(({ solid, indices }) => [solid, indices.length]),
        bounds: [map.soup.low, map.soup.high],
      });
      expect(played(after)).to.deep.equal(played(before));
      expect(after.built).to.equal(['store', 'built'].includes(id) ? 'current' : undefined);
      if (id.endsWith('built')) expect([after.plan.cameras.length, after.plan.objects.length]).to.deep.equal([3, 4]);
    });
  }

  it('gives a draft its photograph upright: what was the top left is the top right', async () => {
    const { data, info } = await sharp(files.get('game/levels/prints/lodge/1.png'))
      .raw()
      .toBuffer({ resolveWithObject: true });
    const isRed = (x, y) => data[(y * info.width + x) * info.channels] > 128;
    expect([info.width, info.height]).to.deep.equal([16, 32]);
    expect([isRed(3, 5), isRed(12, 5), isRed(3, 26), isRed(12, 26)]).to.deep.equal([false, true, false, false]);
    expect((await published.level('lodge')).plan.grid.rooms[0].walls).to.equal('prints/lodge/1.png 1.5');
  });

  it('keeps the bones and clips of every model', async () => {
    const rigOf = async ({ host, game }, name) => (await MODEL_RULES.readerOf(host, game).read(name)).character.rig;
    for (const name of ['doll', 'brick.obj', 'toy', 'ines']) {
      const [before, after] = [await rigOf(source, name), await rigOf(published, name)];
      expect(before.bones).to.not.have.length(0);
      expect([after.bones, after.rest, after.clips], name).to.deep.equal([before.bones, before.rest, before.clips]);
    }
  });

  it('writes valid glTF', async () => {
    for (const file of ['levels/built.glb', 'levels/meshes/unbuilt.glb', 'levels/meshes/bare.glb', 'models/toy.glb'])
      expect(await faultsOf(files.get(`game/${file}`)), file).to.deep.equal([]);
  });

  it('gives the same files as a zip, and replaces no zip but its own', async () => {
    const path = folderWith({ 'mine.zip': 'mine' });
    for (let times = 0; times < 2; times++) await exportSite(game(), path('game.zip'), PAGE);
    const zipped = Object.entries(unzipSync(readFileSync(path('game.zip'))));
    expect(zipped.filter(([name, bytes]) => files.get(name)?.equals(bytes))).to.have.length(files.size);
    expect(zipped).to.have.length(files.size);
    expect(await refusalOf(exportSite(game(), path('mine.zip'), PAGE))).to.include('did not write it');
    expect(readdirSync(path())).to.have.members(['game.zip', 'mine.zip']);
  }).timeout(60_000);
});

describe('an export that cannot be finished', () => {
  let path;
  const edit = (file, from, to) => writeFileSync(path(file), readFileSync(path(file), 'utf8').replace(from, to));
  const refusal = (output = 'site') => refusalOf(exportSite(path('game'), path(output), PAGE));

  beforeEach(() => {
    path = folderWith();
    cpSync('example', path('game'), { recursive: true });
  });

  it('refuses a door to a missing spawn', async () => {
    edit('game/levels/lodge.level.json', /"spawn": "[^"]*"/, '"spawn": "attic"');
    expect(await refusal()).to.match(
      /lodge.level.json: objects\[\d\].spawn: levels\/store.level.json has no spawn "attic"/,
    );
    expect(readdirSync(path())).to.deep.equal(['game']);
  });

  it('refuses a start at a missing spawn', async () => {
    edit('game/game.json', '"level": "lodge"', '"level": "lodge", "spawn": "attic"');
    expect(await refusal()).to.include('game.json: start.spawn: levels/lodge.level.json has no spawn "attic"');
  });

  it("refuses a place inside the game's folder, by whatever path, but not one beside it", async () => {
    symlinkSync(path('game'), path('link'), 'junction');
    for (const output of ['game', 'game/site', 'game/levels/new/site', 'link/site', 'game/game.zip'])
      expect(await refusal(output), output).to.include("it is inside the game's folder");
    expect(await refusal('game-site')).to.equal('it was accepted');
  });

  it('leaves no temporary file when a file cannot be written', async () => {
    mkdirSync(path('site/index.html/taken'), { recursive: true });
    expect(await refusalOf(replaceFile(path('site/index.html'), Buffer.of(1)))).to.include('could not be written');
    expect(readdirSync(path('site'))).to.deep.equal(['index.html']);
  });

  it('leaves no temporary file on Ctrl-C', async function () {
    if (process.platform === 'win32') this.skip();
    // The disk never finishes, so the signal comes while a temporary file is there.
    const script = `
      const handle = await (await import('node:fs/promises')).open(process.execPath);
      handle.constructor.prototype.sync = () => new Promise(() => setInterval(console.log, 10));
      await handle.close();
      await (await import('./src/cli/export.ts')).exportSite(...process.argv.slice(1));`;
    const words = ['--import', 'tsx/esm', '--input-type=module', '-e', script, path('game'), path('site'), PAGE];
    const child = spawn(process.execPath, words, { stdio: ['ignore', 'pipe', 'inherit'] });
    await once(child.stdout, 'data');
    expect(filesIn(path('site')).size).to.equal(1);
    child.kill('SIGINT');
    expect(await once(child, 'exit')).to.deep.equal([null, 'SIGINT']);
    expect([...filesIn(path('site')).keys()]).to.deep.equal([]);
    expect(await refusal()).to.equal('it was accepted');
  }).timeout(120_000);
});
