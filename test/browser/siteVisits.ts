import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { exportSite } from '../../src/cli/export';
import { listFiles } from '../../src/cli/listFiles';
import { releaseIn } from '../../src/project/release';
import { StaticHost } from '../../tools/staticHost';
import { folderWith } from '../support/files';
import { Tab, useChromium } from '../support/page';
import { room, toObj } from '../support/shapes';

const START_Z = 2;

/** Three rooms in a row, each with a door straight ahead. The player arrives in each at an x that is the edition's number. */
export function smallGame(edition) {
  const level = (next) => ({
    version: 1,
    mesh: 'room.obj',
    spawns: { default: { position: [edition, 0, START_Z] } },
    objects: next
      ? [{ type: 'teleporter', id: 'on', position: [edition, 0, START_Z + 0.7], facing: 180, level: next }]
      : [],
  });
  return folderWith({
    'game.json': {
      ...JSON.parse(readFileSync('example/game.json', 'utf8')),
      title: `Edition ${edition}`,
      languages: [],
      start: { level: 'first' },
    },
    'levels/room.obj': toObj(room(0, 0, 5, 5)),
    'levels/first.level.json': level('second'),
    'levels/second.level.json': level('third'),
    'levels/third.level.json': level(),
  })();
}

const sites = new Map();
export async function siteOfEdition(edition) {
  if (!sites.has(edition)) {
    const path = folderWith();
    await exportSite(smallGame(edition), path());
    sites.set(edition, new Map((await listFiles(path())).map((file) => [file, readFileSync(path(file))])));
  }
  return sites.get(edition);
}

export const versionOf = async (edition) => releaseIn((await siteOfEdition(edition)).get('index.html')).version;

class Visit extends Tab {
  /** `frame` is the page's own, or one within it. */
  constructor(
    page,
    readonly frame = page.mainFrame(),
  ) {
    super(page);
  }

  step(ticks) {
    return this.frame.evaluate(`lowwater.step(${ticks})`);
  }

  state() {
    return this.frame.evaluate('lowwater.state()');
  }

  async newGame() {
    await this.frame.evaluate('lowwater.ready');
    await this.frame.getByRole('button', { name: 'New game' }).click();
    await this.press('Enter', 0);
  }

  throughDoor() {
    return this.press('KeyC', 100);
  }

  /** The player's level, and the edition that it came from. */
  async place() {
    const { level, player } = await this.state();
    return `${level} ${Math.round(player.position[0])}`;
  }

  /** The edition of each level, from a new game to the last room. */
  async playThrough() {
    await this.newGame();
    const places = [await this.place()];
    while (places.length < 3) places.push(await this.throughDoor().then(() => this.place()));
    return places.join(', ');
  }

  async until(expression) {
    while (!(await this.frame.evaluate(expression))) await new Promise((resolve) => setTimeout(resolve, 50));
  }

  async whenKept(edition) {
    await this.until(`navigator.serviceWorker.controller?.state === 'activated' &&
      navigator.serviceWorker.controller.scriptURL.endsWith('${await versionOf(edition)}')`);
  }

  workerCount() {
    return this.frame.evaluate('navigator.serviceWorker.getRegistrations().then(({ length }) => length)');
  }

  /** How many of the files in the origin's caches have this in their address. */
  keptCount(part) {
    return this.frame.evaluate(`caches.keys()
      .then((names) => Promise.all(names.map(async (name) => (await caches.open(name)).keys())))
      .then((lists) => lists.flat().filter(({ url }) => url.includes('${part}')).length)`);
  }
}

export const wholly = (edition) => ['first', 'second', 'third'].map((level) => `${level} ${edition}`).join(', ');

/** Call inside `describe`. Each test has a new host and a new profile, and fails on any request to another origin. */
export function useSites() {
  const browser = useChromium({ paints: false, synthesises: false });
  let context, hosts, faults;
  const sites = {
    host: undefined,

    async newHost() {
      hosts.push(await StaticHost.start());
      return hosts.at(-1);
    },

    async deploy(edition, folder = 'games/mine/') {
      sites.host.deploy(folder, await siteOfEdition(edition));
    },

    /** With the HTTP cache emptied, so that only the worker can answer. */
    async goOffline({ page }) {
      await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
      sites.host.isDown = true;
    },

    async visit(folder = 'games/mine/') {
      const page = await context.newPage();
      await page.goto(`${sites.host.url}${folder}?manual`);
      return new Visit(page);
    },

    async visitFramed(attributes = '') {
      const portal = await sites.newHost();
      const html = `<iframe src="${sites.host.url}games/mine/?manual" ${attributes} style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>`;
      portal.deploy('', [['index.html', Buffer.from(html)]]);
      const page = await context.newPage();
      await page.goto(portal.url);
      return new Visit(page, page.frames()[1]);
    },

    addInitScript: (script) => context.addInitScript(script),
  };

  beforeEach(async () => {
    [hosts, faults] = [[], []];
    sites.host = await sites.newHost();
    context = await browser().newContext({ viewport: { width: 320, height: 240 } });
    context.setDefaultTimeout(120_000);
    // A context hears of its service workers' requests too.
    context.on('request', (request) => {
      const url = request.url();
      if (/^https?:/.test(url) && !hosts.some((host) => url.startsWith(host.url))) faults.push(url);
    });
  });

  afterEach(async () => {
    await context.close();
    for (const host of hosts) host.close();
    expect(faults, 'requests to other origins').to.deep.equal([]);
  });

  return sites;
}
