import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { exportSite } from '../../src/cli/export';
import { listFiles } from '../../src/cli/listFiles';
import { folderWith } from '../support/files';
import { gameWithSecrets, SOUND_FORMATS } from '../support/secrets';
import { siteOfEdition, useSites, wholly } from './siteVisits';

describe('an exported site', function () {
  this.timeout(240_000);
  const sites = useSites();

  it('plays from a sub-path and then offline, and asks no other origin for anything', async () => {
    await sites.deploy(1);
    const tab = await sites.visit();
    await tab.step(30);
    expect(await tab.workerCount(), 'workers before the player can move').to.equal(0);
    await tab.newGame();
    await tab.whenKept(1);

    await sites.goOffline(tab);
    await tab.page.reload();
    expect(await tab.playThrough()).to.equal(wholly(1));
  });

  it('takes up a new version on the next visit, while a tab that was open goes on with the old', async () => {
    await sites.deploy(1);
    const old = await sites.visit();
    await old.newGame();
    await old.whenKept(1);

    await sites.deploy(2);
    sites.host.answered.length = 0;
    const next = await sites.visit();
    await next.newGame();
    await next.whenKept(2);
    expect(
      sites.host.answered.filter(({ path }) => /\.glb$|main\.js$/.test(path)),
      'unchanged files',
    ).to.deep.equal([]);

    await sites.goOffline(next);
    await old.page.bringToFront();
    await old.throughDoor();
    await old.throughDoor();
    expect(await old.place()).to.equal('third 1');
    await old.page.reload();
    expect(await old.playThrough()).to.equal(wholly(2));
  });

  it('has the licence of the engine, and of every package that the page imports', async () => {
    const notices = (await siteOfEdition(1)).get('licences.txt').toString();
    const sources = (await listFiles('src')).filter((file) => !file.startsWith('cli/'));
    const imports =
      /^(?:import (?!type)[^;]*?|.* import\((?:\/\*.*\*\/ )?| {2}src: url\()'((?:@[\w-]+\/)?\w[\w-]*)[/']/gm;
    const packages = new Set(
      sources.flatMap((file) => [...readFileSync(`src/${file}`, 'utf8').matchAll(imports)].map(([, name]) => name)),
    );
    expect(packages).to.include.keys('@babylonjs/core', '@fontsource/pt-mono', '@mdi/js', 'draco3dgltf', 'watr');
    expect([...packages].filter((name) => !notices.includes(`${name} `))).to.deep.equal([]);
    expect(notices).to.include(readFileSync('LICENSE', 'utf8').trim());
  });

  it('plays its built meshes and its drafts, and the same samples of each sound, with their sources left behind', async () => {
    const [game, site] = [await gameWithSecrets(), folderWith()];
    await exportSite(game(), site());
    const filesOf = async (path) => (await listFiles(path())).map((file) => [file, readFileSync(path(file))]);
    sites.host.deploy('games/mine/', await filesOf(site));
    sites.host.deploy('source/', await filesOf(game));

    const tab = await sites.visit();
    const shots = [];
    for (const level of ['built', 'unbuilt', 'lodge']) {
      await tab.page.goto(`${sites.host.url}games/mine/?manual&level=${level}`);
      await tab.step(2);
      const { shot } = await tab.state();
      shots.push([shot.camera, shot.isBuilt]);
    }
    expect(shots.slice(0, 2)).to.deep.equal([
      ['Hall camera', true],
      ['Hall camera', false],
    ]);
    expect((await tab.state()).player.items).to.include.members(['doll', 'brick.obj', 'toy']);

    const samplesOf = (path) =>
      tab.page.evaluate(`fetch('${sites.host.url}${path}')
        .then((file) => file.arrayBuffer())
        .then((bytes) => new OfflineAudioContext(1, 1, 8000).decodeAudioData(bytes))
        .then((sound) => [...sound.getChannelData(0)], () => 'not decoded')`);
    for (const format of SOUND_FORMATS) {
      const before = await samplesOf(`source/sounds/tone.${format}`);
      // Some builds of Chromium have no AAC.
      if (before === 'not decoded' && ['m4a', 'aac'].includes(format)) continue;
      expect(Math.max(...before), format).to.be.above(0.05);
      expect(await samplesOf(`games/mine/game/sounds/tone.${format}`), format).to.deep.equal(before);
    }
  });

  it("plays inside another origin's frame", async () => {
    await sites.deploy(1);
    const tab = await sites.visitFramed();
    expect(await tab.playThrough()).to.equal(wholly(1));
  });
});
