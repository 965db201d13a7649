import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { expect } from 'chai';
import { library } from '../../library';
import { decoders } from '../../src/formats/decoders';
import { GameFolder } from '../../src/project/GameFolder';
import { pathsOf, releaseIn } from '../../src/project/release';
import { LEVELS } from '../support/campaign';
import { folderWith } from '../support/files';
import { Tab, useChromium } from '../support/page';

/** What `npm run` says of this checkout would mislead an npm that is run elsewhere. */
const OF_THIS_RUN = /^(npm_(package_.*|lifecycle_.*|command|config_local_prefix)|INIT_CWD)$/;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OF_THIS_RUN.test(name)));
const run = (cwd, program, ...words) => execFileSync(program, words, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

function tarball() {
  const path = folderWith();
  run('.', 'npm', 'pack', '--pack-destination', path());
  return path(readdirSync(path())[0]);
}

/** Of the working tree, so that what is about to be committed is what is tried. */
function gitUrl() {
  const path = folderWith();
  const files = run('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const file of files.filter(existsSync)) cpSync(file, path(file));
  run(path(), 'git', 'init');
  run(path(), 'git', 'add', '.');
  run(
    path(),
    'git',
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.invalid',
    'commit',
    '--no-gpg-sign',
    '-m',
    'Copy',
  );
  return `git+${pathToFileURL(path())}`;
}

for (const [source, specifier] of Object.entries({ 'a tarball': tarball, 'a git URL': gitUrl })) {
  describe(`installed in an empty folder from ${source}, lowwater`, function () {
    this.timeout(900_000);
    let path;
    // With --no, npx never fetches a package of that name in place of ours.
    const lowwater = (...words) => run(path(), 'npx', '--no', '--', 'lowwater', ...words);

    before(() => {
      path = folderWith();
      run(path(), 'npm', 'install', '--prefix', path(), '--prefer-offline', '--no-audit', '--no-fund', specifier());
    });

    it('takes under 90 MB, with all that it depends on', function () {
      const sizes = readdirSync(path('node_modules'), { recursive: true })
        .map((name) => statSync(path(`node_modules/${name}`)))
        .map((found) => (found.isFile() ? found.size : 0));
      const megabytes = sizes.reduce((sum, size) => sum + size) / 1e6;
      this.test.title += `: ${megabytes.toFixed(1)}`;
      expect(megabytes).to.be.below(90);
    });

    describe('serve', () => {
      const browser = useChromium();
      let server, url;

      before(async () => {
        // In a group of its own, since npx starts the server as a grandchild.
        server = spawn('npx', ['--no', '--', 'lowwater', 'serve', '--port', '0'], {
          cwd: path(),
          env,
          detached: true,
          stdio: ['ignore', 'pipe', 'inherit'],
        });
        [url] = await Promise.race([once(createInterface(server.stdout), 'line'), once(server, 'exit')]);
        expect(url).to.match(/^http:\/\/127\.0\.0\.1:\d+\/$/);
      });

      after(() => server?.exitCode === null && process.kill(-server.pid));

      it('has every level of the campaign, built', async () => {
        const read = async (file) => {
          const response = await fetch(`${url}game/${file}`);
          return response.ok ? Buffer.from(await response.arrayBuffer()) : undefined;
        };
        const folder = await GameFolder.open({ decoders, library, read });
        for (const id of LEVELS) expect((await folder.level(id)).built, id).to.equal('current');
      });

      it('plays a new game', async () => {
        const page = await browser().newPage({ viewport: { width: 320, height: 180 } });
        const tab = new Tab(page);
        await page.goto(`${url}?manual`);
        await tab.step(0);
        await page.keyboard.press('Enter');
        await tab.press('Enter', 30);
        expect(await tab.state()).to.include({ scene: 'play', level: 'causeway', tick: 30 });
      });

      it('says when its port is in use', () => {
        expect(() => lowwater('serve', '--port', new URL(url).port)).to.throw(/port \d+: it is in use; choose another/);
      });
    });

    it('starts, builds, checks and exports a game', () => {
      lowwater('init', 'mine');
      lowwater('build', 'mine', '--draft');
      lowwater('check', 'mine');
      lowwater('export', 'mine', '-o', 'site');
      const paths = pathsOf(releaseIn(readFileSync(path('site/index.html'))));
      expect(paths).to.include.members(['main.js', 'offline.js', 'game/levels/lodge.glb', 'game/models/ines.glb']);
      expect(paths.filter((file) => !existsSync(path(`site/${file}`)))).to.deep.equal([]);
    });
  });
}
