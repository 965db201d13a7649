import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { unzipSync } from 'fflate';
import { useBrowser } from '../support/page';
import { expectFault } from '../support/pageFaults';
import { siteOfEdition, smallGame, useSites, wholly } from './siteVisits';

const LAST_ROOM = 'games/mine/game/levels/third.level.json';
const NOT_INSTALLING = 'navigator.serviceWorker.getRegistration().then((found) => !found?.installing)';

describe('an exported site, on a bad day', function () {
  this.timeout(400_000);
  const sites = useSites();

  /** Does something just before a file is next answered. The last room is first asked for by the worker. */
  const upon = (file, act) =>
    new Promise((resolve) => {
      sites.host.onRequest = async (path) => {
        if (path !== file) return;
        sites.host.onRequest = () => undefined;
        resolve(await act());
      };
    });

  async function kept(edition, folder = undefined) {
    await sites.deploy(edition, folder);
    const tab = await sites.visit(folder);
    await tab.newGame();
    await tab.whenKept(edition);
    return tab;
  }

  it('has no worker on an insecure page, and still refuses the files of a version that came during the visit', async () => {
    expectFault(/failure screen.*reload the page/s);
    // As on plain HTTP, which a loopback address is exempt from.
    await sites.addInitScript(`delete Navigator.prototype.serviceWorker; delete Navigator.prototype.locks;
      delete Crypto.prototype.subtle; delete window.caches;`);
    await sites.deploy(1);
    const tab = await sites.visit();
    await tab.step(0);
    await sites.deploy(2);
    await tab.newGame();
    expect(await tab.page.textContent('.failure')).to.include('reload the page');
    await tab.page.reload();
    expect(await tab.playThrough()).to.equal(wholly(2));
  });

  it('keeps the last whole version when a third comes while the second is being installed', async () => {
    const tab = await kept(1);
    await sites.deploy(2);
    const overtaken = upon(LAST_ROOM, () => sites.deploy(3));
    await tab.page.reload();
    await tab.newGame();
    await overtaken;
    await tab.until(NOT_INSTALLING);

    await sites.goOffline(tab);
    await tab.page.reload();
    expect(await tab.playThrough()).to.equal(wholly(1));

    sites.host.isDown = false;
    await tab.page.reload();
    expect(await tab.playThrough()).to.equal(wholly(3));
    await tab.whenKept(3);
    expect(await tab.keptCount('first.level.json'), 'versions left in storage').to.equal(1);
  });

  it('goes on with an install that the link cut short, and fetches nothing twice', async () => {
    await sites.deploy(1);
    const cut = upon(LAST_ROOM, () => (sites.host.isDown = true));
    const tab = await sites.visit();
    await tab.newGame();
    await cut;
    await tab.until(NOT_INSTALLING);
    await sites.goOffline(tab);
    sites.host.answered.length = 0;
    sites.host.isDown = false;
    await tab.whenKept(1);
    const asked = sites.host.answered.map(({ path }) => path);
    expect(asked).to.include(LAST_ROOM).and.not.include('games/mine/game/game.json');
  });

  it('recovers when the HTTP cache has taken old files for new, from a site that was half uploaded', async () => {
    for (const cause of [/could not be downloaded/, /failure screen.*reload the page/s]) expectFault(cause);
    const [old, next] = [await siteOfEdition(1), await siteOfEdition(2)];
    const index = ['index.html', next.get('index.html')];
    sites.host.deploy('games/mine/', [...old, index, ['main.js', Buffer.from('window.isStale = true')]]);
    const tab = await sites.visit();
    await tab.page.waitForSelector('#unloaded[open]');
    expect(await tab.page.evaluate('window.isStale')).to.equal(undefined);

    sites.host.deploy('games/mine/', [...old, index]);
    await tab.page.click('#unloaded button');
    await tab.page.waitForSelector('.failure');

    await sites.deploy(2);
    await tab.page.reload();
    expect(await tab.playThrough()).to.equal(wholly(2));
  });

  it('shares an origin with another game, even one in a folder of its own', async () => {
    await (await kept(1, 'games/')).page.close();
    await (await kept(2, 'games/mine/')).page.close();
    const inner = await kept(3, 'games/mine/');
    await sites.goOffline(inner);
    await inner.page.reload();
    expect(await inner.playThrough()).to.equal(wholly(3));
    expect(await (await sites.visit('games/')).playThrough()).to.equal(wholly(1));
  });

  it('plays on with a full disk, and gives back the room that it took', async () => {
    await sites.deploy(1);
    const tab = await sites.visit();
    const session = await tab.page.context().newCDPSession(tab.page);
    await session.send('Storage.overrideQuotaForOrigin', { origin: new URL(sites.host.url).origin, quotaSize: 1e6 });
    const begun = upon(LAST_ROOM, () => undefined);
    expect(await tab.playThrough()).to.equal(wholly(1));
    await begun;
    await tab.until(NOT_INSTALLING);
    expect(await tab.page.evaluate('navigator.serviceWorker.controller')).to.equal(null);
    expect(await tab.keptCount('')).to.equal(0);
  });

  it('fetches the game again after another script has emptied the caches', async () => {
    const tab = await kept(1);
    await tab.page.evaluate('caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))');
    await tab.page.reload();
    await tab.newGame();
    const { size } = await siteOfEdition(1);
    while ((await tab.keptCount('')) < size) await tab.page.waitForTimeout(50);
    await sites.goOffline(tab);
    await tab.page.reload();
    expect(await tab.playThrough()).to.equal(wholly(1));
  });

  it('plays in a frame that is denied workers and storage', async () => {
    await sites.addInitScript(`for (const [owner, name] of [[navigator, 'serviceWorker'], [navigator, 'locks'], [window, 'localStorage']])
      Object.defineProperty(owner, name, { get() { throw new DOMException('Denied', 'SecurityError'); } });`);
    await sites.deploy(1);
    expect(await (await sites.visitFramed()).playThrough()).to.equal(wholly(1));
  });

  it('can be exported again by its own editor while offline, and that zip plays offline too', async () => {
    const tab = await kept(1);
    await sites.goOffline(tab);
    await tab.page.setViewportSize({ width: 1100, height: 620 });
    await tab.page.reload();
    const click = (name) => tab.page.getByRole('button', { name, exact: true }).click();
    await click('Level editor');
    await tab.step(0);
    await click('Export');
    const [zip] = await Promise.all([
      tab.page.waitForEvent('download', { timeout: 300_000 }),
      click('Quick, in draft light'),
    ]);
    sites.host.deploy('copy/', Object.entries(unzipSync(readFileSync(await zip.path()))));
    await tab.page.close();

    sites.host.isDown = false;
    const copy = await sites.visit('copy/');
    await copy.newGame();
    await copy.until(`navigator.serviceWorker.controller?.state === 'activated'`);
    await sites.goOffline(copy);
    await copy.page.reload();
    expect(await copy.playThrough()).to.equal(wholly(1));
  });
});

describe('lowwater serve', function () {
  this.timeout(240_000);
  const open = useBrowser();

  it('registers no service worker', async () => {
    const { page } = await open('level=first', { path: smallGame(1) });
    await page.addInitScript(`navigator.serviceWorker.register = () => { window.hasRegistered = true; };`);
    await page.reload();
    await page.evaluate('lowwater.step(30).then(() => navigator.serviceWorker.getRegistration())');
    expect(await page.evaluate('window.hasRegistered')).to.equal(undefined);
  });
});
