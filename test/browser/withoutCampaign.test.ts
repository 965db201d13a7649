import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect } from 'chai';
import { listFiles } from '../../src/cli/listFiles';
import { StaticHost } from '../../tools/staticHost';
import { folderWith } from '../support/files';
import { Tab, useChromium } from '../support/page';
import { wordsOfTheSea } from '../support/sea';

describe('with the campaign deleted, a new game', function () {
  this.timeout(400_000);
  const browser = useChromium({ paints: false, synthesises: false });
  const path = folderWith();
  const lowwater = (...words) =>
    execFileSync(process.execPath, ['bin/lowwater.js', ...words], { cwd: path(), encoding: 'utf8', stdio: 'pipe' });
  let host;

  before(async () => {
    const { files } = JSON.parse(readFileSync('package.json', 'utf8'));
    for (const name of ['package.json', ...files.filter((each) => each !== 'assets')])
      cpSync(name, path(name), { recursive: true });
    symlinkSync(resolve('node_modules'), path('node_modules'), 'junction');
    host = await StaticHost.start();
  });
  after(() => host?.close());

  it('builds, checks and exports, and plays to its end with nothing of the sea', async () => {
    lowwater('init', 'mine');
    expect(lowwater('build', 'mine', '--draft')).to.match(/lodge\.glb: drafted.*store\.glb: drafted/s);
    expect(lowwater('check', 'mine')).to.include('no faults');
    lowwater('export', 'mine', '-o', 'site');
    const files = await listFiles(path('site'));
    host.deploy(
      '',
      files.map((file) => [file, readFileSync(path(`site/${file}`))]),
    );

    const page = await browser().newPage({ viewport: { width: 480, height: 270 }, serviceWorkers: 'block' });
    page.setDefaultTimeout(120_000);
    const tab = new Tab(page);
    const shown = [];
    const read = async (words) => {
      shown.push(`${await page.title()}\n${await page.innerText('body')}`);
      expect(shown.at(-1)).to.match(words);
    };
    await page.goto(`${host.url}?manual`);
    await tab.step(0);
    await read(/The Night Porter.*New game/is);
    await page.keyboard.press('Enter');
    await read(/Normal/i);
    await tab.press('Enter', 60);
    expect(await tab.state()).to.nested.include({ level: 'lodge', 'shot.isBuilt': true });
    for (const [key, words] of [
      ['Escape', /Options/i],
      ['KeyZ', /Inventory/i],
    ]) {
      await tab.press(key, 0);
      await read(words);
      await tab.press('Escape', 1);
    }

    await tab.runThrough([3.5, 3.4]);
    await tab.face(4.2, 3.4);
    await tab.press('KeyC', 90);
    await read(/Brass key/i);
    await tab.runThrough([2.5, 4.5], [2.5, 5.3]);
    await tab.press('KeyC', 150);
    await tab.runThrough([3.4, 3], [3.4, 8], [2.6, 9.2]);
    await tab.face(2.5, 9.8);
    await tab.press('KeyC', 240);
    expect((await tab.state()).scene).to.equal('ending');
    await read(/Out/i);
    expect(shown.flatMap(wordsOfTheSea)).to.deep.equal([]);
  });
});
