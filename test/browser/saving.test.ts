import { expect } from 'chai';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { exportSite } from '../../src/cli/export';
import { listFiles } from '../../src/cli/listFiles';
import { StaticHost } from '../../tools/staticHost';
import { folderWith } from '../support/files';
import { Tab, useChromium } from '../support/page';
import { floor, toObj } from '../support/shapes';
import { RELEASED_STORAGE } from '../support/storage';

const SAFARI = 'Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Safari/605.1.15';
const EXAMPLE = JSON.parse(readFileSync('example/game.json', 'utf8'));
const spot = (id, position, ...actions) => ({ type: 'spot', id, position, actions });

/** The player stands with a door ahead, a pickup to the left, death behind and the ending to the right. */
function testGame(changes = {}, item = 'handgun') {
  return folderWith({
    'game.json': {
      ...EXAMPLE,
      id: 'test',
      title: 'Test',
      languages: [],
      start: { level: 'room' },
      endings: { home: { title: 'Home', pages: ['The end.'] } },
      ...changes,
    },
    'levels/room.obj': toObj([floor(-4, -4, 4, 4)]),
    'levels/room.level.json': {
      version: 1,
      mesh: 'room.obj',
      spawns: { default: { position: [0, 0, 0] } },
      objects: [
        spot('on', [0, 0.5, 1], { do: 'teleport', level: 'room' }),
        { type: 'pickup', id: item, position: [1, 0.5, 0], item },
        spot('die', [0, 0.5, -1], { do: 'hurt', damage: 500 }),
        spot('end', [-1, 0.5, 0], { do: 'ending', name: 'home' }),
      ],
    },
  })();
}

describe('in a browser, progress', function () {
  this.timeout(400_000);
  const browser = useChromium({ paints: false, synthesises: false });
  let host, portal, context;

  beforeEach(async () => ([host, portal] = [await StaticHost.start(), await StaticHost.start()]));
  afterEach(async () => {
    await context?.close();
    host.close();
    portal.close();
  });

  async function upload(folder, game) {
    const path = folderWith();
    await exportSite(game, path());
    host.deploy(
      folder,
      (await listFiles(path())).map((file) => [file, readFileSync(path(file))]),
    );
  }

  async function newProfile(options = {}) {
    context = await browser().newContext({
      viewport: { width: 400, height: 240 },
      serviceWorkers: 'block',
      ...options,
    });
    context.setDefaultTimeout(120_000);
    const tab = new Tab(await context.newPage());
    return Object.assign(tab, {
      async visit(folder, query = '') {
        await tab.page.goto(`${host.url}${folder}?manual${query}`);
        await tab.page.evaluate('lowwater.ready');
      },
      async choose(name) {
        await tab.page.locator('.layer:not([inert])').getByRole('button', { name }).first().click();
        await tab.step(0);
      },
    });
  }

  it('is continued from the very moment after a reload, a new upload or a crash, and from the door after a death', async () => {
    await upload('html/1/', testGame());
    await upload('html/2/', testGame({ title: 'Renamed' }));
    const tab = await newProfile();
    const expectContinued = async (leave = () => tab.visit('html/2/')) => {
      const { hash } = await tab.state();
      await leave();
      await tab.choose('Continue');
      expect((await tab.state()).hash).to.equal(hash);
    };
    await context.addInitScript('navigator.storage.persist = async () => (window.hasAsked = true)');
    await tab.visit('html/1/', '&level=room');
    expect(await tab.page.evaluate('window.hasAsked')).to.equal(true);
    await tab.press('KeyC', 40);
    expect((await tab.state()).scene).to.equal('door');
    await expectContinued();
    await tab.step(60);
    await tab.face(1, 0);
    await tab.press('KeyC', 50);
    expect((await tab.state()).player.items).to.deep.equal(['handgun']);

    // A killed tab runs no code, so what counts is what was in storage before.
    const kill = async () => {
      const stored = await tab.page.evaluate('JSON.stringify(localStorage)');
      await tab.page.evaluate('void (Storage.prototype.setItem = () => undefined)');
      await tab.visit('html/2/');
      expect(await tab.page.evaluate('({ ...localStorage })')).to.deep.equal(JSON.parse(stored));
    };
    await tab.page.evaluate(`Object.defineProperty(document, 'hidden', { value: true });
      document.dispatchEvent(new Event('visibilitychange'))`);
    await expectContinued(kill);
    await tab.step(300 - (await tab.state()).tick);
    await expectContinued(kill);

    await tab.face(0, -1);
    await tab.press('KeyC', 10);
    expect((await tab.state()).player.health).to.equal(0);
    await kill();
    await tab.choose('Continue');
    const atDoor = await tab.state();
    expect(atDoor.tick).to.be.within(90, 93);
    expect(atDoor.player).to.deep.include({ health: 100, items: [] });

    await tab.face(-1, 0);
    await tab.press('KeyC', 5);
    await expectContinued();
    await tab.step(1);
    expect(await tab.page.textContent('.story')).to.equal('The end.');
    for (const name of ['Next', 'Next', 'Quit', 'Continue']) await tab.choose(name);
    expect((await tab.state()).hash, 'after the credits').to.equal(atDoor.hash);
  });

  it('survives Back, is given up only when asked, and goes on from a dropped file', async () => {
    await upload('html/1/', testGame());
    await upload('html/2/', testGame({ id: 'other', title: 'Other' }));
    const tab = await newProfile();
    const { page } = tab;
    const back = () =>
      page.evaluate("new Promise((done) => { addEventListener('popstate', () => done()); history.back(); })");
    await tab.visit('html/1/', '&level=room');
    await tab.step(7);
    await tab.press('Escape', 0);
    await tab.choose('Load');
    const [download] = await Promise.all([page.waitForEvent('download'), tab.choose('Export')]);
    const file = { 'my.save.json': readFileSync(await download.path()) };
    await back();
    expect(await page.isVisible('.pause')).to.equal(true);
    await back();
    expect(await page.isVisible('.panel')).to.equal(false);

    await tab.step(20);
    await tab.press('Escape', 0);
    await tab.choose('Load');
    await page.setInputFiles('[type=file]', { name: 'my.json', mimeType: 'text/json', buffer: file['my.save.json'] });
    expect(await page.textContent('.slip h1')).to.equal('Load this save?');
    for (const name of ['Cancel', 'Back', 'Resume']) await tab.choose(name);
    await tab.step(3);
    await Promise.all([page.waitForURL('about:blank'), page.evaluate('history.back()')]);

    await tab.visit('html/2/');
    expect(await page.getByRole('button', { name: 'Continue' }).count(), "another game's saves").to.equal(0);
    await tab.drop(file);
    expect(await page.textContent('.notice')).to.equal('my.save.json is a save of “Test”, and this game is “Other”.');

    await tab.visit('html/1/');
    await tab.choose('Continue');
    expect((await tab.state()).tick).to.equal(30);
    await tab.drop(file);
    await tab.visit('html/1/');
    await tab.choose('Continue');
    expect((await tab.state()).tick).to.equal(7);
    await tab.face(0, -1);
    await tab.press('KeyC', 130);
    await tab.choose('Continue');
    expect((await tab.state()).tick, 'after a death').to.equal(7);
  });

  it('goes on after an update of the game, with a list of what was lost', async () => {
    await upload(
      'html/1/',
      testGame({ items: { ...EXAMPLE.items, relic: { name: 'Relic', model: 'flares' } } }, 'relic'),
    );
    await upload('html/2/', testGame());
    const tab = await newProfile();
    await tab.visit('html/1/', '&level=room');
    await tab.face(1, 0);
    await tab.press('KeyC', 50);
    const { tick } = await tab.state();
    await tab.visit('html/2/');
    await tab.choose('Continue');
    expect(await tab.page.textContent('.losses')).to.include('no longer has: relic');
    await tab.choose('Play on');
    await tab.step(2);
    expect(await tab.state()).to.deep.nested.include({ tick: tick + 2, 'player.items': [] });
    expect(await tab.page.evaluate('JSON.stringify(localStorage)'), 'the original').to.include('relic');
  });

  it('says when storage is full, and is saved again once there is room', async () => {
    await upload('html/1/', testGame());
    const tab = await newProfile();
    await tab.visit('html/1/');
    await tab.page.evaluate(`for (let size = 2 ** 22; size >= 1; size /= 2)
      try { localStorage.setItem('other ' + size, 'x'.repeat(size)); } catch {}`);
    await tab.choose('New game');
    await tab.press('Enter', 5);
    expect(await tab.page.textContent('.notice')).to.include('storage is full');
    await tab.press('Escape', 0);
    expect(await tab.page.textContent('.pause'))
      .to.include('not being saved')
      .and.include('Save to a file');
    await tab.page.evaluate('localStorage.clear()');
    for (const key of ['Escape', 'Escape']) await tab.press(key, 0);
    expect(await tab.page.textContent('.pause')).not.to.include('not being saved');
    await tab.choose('Load');
    expect(await tab.page.locator('.entry:has-text("Auto")').count()).to.equal(1);
  });

  it("is offered as a file in Safari, inside another site's frame", async () => {
    await upload('html/1/', testGame());
    const address = `${host.url}html/1/?manual`;
    portal.deploy('', [['index.html', Buffer.from(`<iframe src="${address}" width=380 height=220></iframe>`)]]);
    const { page } = await newProfile({ userAgent: SAFARI });
    await page.goto(portal.url);
    const frame = page.frames()[1];
    expect(await frame.textContent('.title .warning')).to.include('erases saves');
    for (const name of ['New game', 'Normal']) await frame.getByRole('button', { name }).click();
    await frame.evaluate('lowwater.step(4)');
    await page.keyboard.press('Escape');
    const [download] = await Promise.all([page.waitForEvent('download'), frame.click('text="Save to a file"')]);
    expect(JSON.parse(readFileSync(await download.path(), 'utf8')).state.tick).to.equal(4);
  });

  it('is all there from the first release, at a new address: saves, options, drafts and preferences', async () => {
    await upload('html/1002/', 'assets');
    const withoutId = folderWith();
    cpSync('example', withoutId(), { recursive: true });
    writeFileSync(withoutId('game.json'), JSON.stringify({ ...EXAMPLE, id: undefined }));
    await upload('html/2002/', withoutId());
    host.deploy('blank/', [['index.html', Buffer.from('')]]);
    const tab = await newProfile();
    const { page } = tab;
    await page.goto(`${host.url}blank/`);
    await page.evaluate(`(async () => {
      const stored = JSON.parse(${JSON.stringify(JSON.stringify(RELEASED_STORAGE))}, (key, value) =>
        value?.base64 ? Uint8Array.from(atob(value.base64), (letter) => letter.charCodeAt(0)) : value?.undefined ? undefined : value);
      for (const [key, text] of Object.entries(stored.localStorage)) localStorage.setItem(key, text);
      for (const [name, { version, stores }] of Object.entries(stored.indexedDB)) {
        const request = indexedDB.open(name, version);
        request.onupgradeneeded = () => {
          const drafts = request.result.createObjectStore('drafts');
          for (const [key, value] of stores.drafts) drafts.put(value, key);
        };
        await new Promise((done) => (request.onsuccess = done));
      }
    })()`);
    async function expectDraft(level) {
      await page.setViewportSize({ width: 1100, height: 620 });
      await tab.choose('Level editor');
      expect((await tab.state()).level).to.equal(level);
      expect(await page.getByLabel('Auto').isChecked()).to.equal(false);
      const [download] = await Promise.all([
        page.waitForEvent('download'),
        page.getByRole('button', { name: 'Save', exact: true }).click(),
      ]);
      const drafts = Object.values(RELEASED_STORAGE.indexedDB).flatMap(({ stores }) => stores.drafts);
      const [, [, { bytes }]] = drafts.find(([path]) => path === `levels/${level}.level.json`);
      expect(readFileSync(await download.path(), 'base64')).to.equal(bytes.base64);
    }
    const sliders = () => page.locator('[type=range]').evaluateAll((inputs) => inputs.map(({ value }) => value));

    await tab.visit('html/1002/');
    await tab.choose('Options');
    expect(await page.textContent('.options')).to.include('Text sizeLarge');
    expect(await sliders()).to.deep.equal(['0.7', '1', '0.8']);
    await page.getByRole('tab', { name: 'Controls' }).click();
    expect(await page.locator('.bindings:has-text("Reload") kbd').first().textContent()).to.equal('U');
    await tab.press('Escape', 0);
    await tab.choose('Continue');
    expect(await tab.state()).to.include({ level: 'hall', tick: 297 });
    for (const [slot, tick] of [
      [0, 72],
      [2, 103],
    ]) {
      await tab.press('Escape', 0);
      await tab.choose('Load');
      await page.locator('.entry > .choice').nth(slot).click();
      await tab.choose('Load');
      expect(await tab.state()).to.nested.include({ level: 'office', tick, 'player.ammo': 12 });
    }
    await tab.press('Escape', 0);
    for (const name of ['Quit', 'Quit']) await tab.choose(name);
    await expectDraft('attic');

    await tab.visit('html/2002/');
    await tab.choose('Options');
    expect(await sliders()).to.deep.equal(['0.8', '1', '0.75']);
    await tab.press('Escape', 0);
    await expectDraft('cellar');
    expect(await page.evaluate('({ ...localStorage })')).to.include(RELEASED_STORAGE.localStorage);
  });
});
