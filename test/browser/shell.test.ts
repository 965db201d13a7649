import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { folderWith } from '../support/files';
import { Tab, useBrowser } from '../support/page';
import { expectFault } from '../support/pageFaults';
import { floor, toObj } from '../support/shapes';

const MARKUP = '<img src=x><b>&amp;';
const SLOTS = "Object.entries(localStorage).flatMap(([key, text]) => (key.includes(':slot-') ? JSON.parse(text) : []))";
const CAMPAIGN = JSON.parse(readFileSync('assets/game.json', 'utf8'));
const spot = (id, position, ...actions) => ({ type: 'spot', id, position, label: `${id} ${MARKUP}`, actions });

/** The player stands with a save point ahead, a door to the left, death behind and the ending to the right. */
const path = folderWith({
  'game.json': {
    ...CAMPAIGN,
    title: 'Test',
    contentNote: MARKUP,
    languages: ['en', 'cy'],
    start: { level: 'room' },
    endings: { home: { title: 'Home', pages: [MARKUP] } },
    credits: [MARKUP],
  },
  'text/en.json': { version: 1, name: 'English', text: {} },
  'text/cy.json': { version: 1, name: 'Cymraeg', text: { 'shell.newGame': 'Gêm newydd' } },
  'levels/trap.level.json': {
    version: 1,
    mesh: 'room.obj',
    spawns: { default: { position: [0, 0, 0] } },
    objects: [spot('on', [0, 0.5, 1], { do: 'hurt', damage: 95 }, { do: 'teleport', level: 'trap' })],
  },
  'levels/room.obj': toObj([floor(-4, -4, 4, 4)]),
  'levels/room.level.json': {
    version: 1,
    title: MARKUP,
    mesh: 'room.obj',
    spawns: { default: { position: [0, 0, 0] } },
    objects: [
      { type: 'savePoint', id: 'log', position: [0, 0.5, 1] },
      spot('on', [1, 0.5, 0], { do: 'teleport', level: 'room' }),
      spot('die', [0, 0.5, -1], { do: 'hurt', damage: 500 }),
      spot(
        'end',
        [-1, 0.5, 0],
        { do: 'lead', text: MARKUP },
        { do: 'scene' },
        { do: 'caption', text: MARKUP, speaker: MARKUP, seconds: 60 },
        { do: 'ending', name: 'home' },
      ),
    ],
  },
})();

describe('the shell', function () {
  this.timeout(240_000);
  const openPage = useBrowser({ paints: false, synthesises: false });
  const open = (query) => openPage(query, { path, viewport: { width: 400, height: 240 } });

  /** With no frame drawn between them. */
  async function type(tab, ...keys) {
    for (const key of keys) await tab.page.keyboard.press(key);
  }

  async function reload(tab, query = '') {
    await tab.page.goto(tab.page.url().replace(/\?.*/, `?manual&${query}`));
    await tab.page.evaluate('lowwater.ready.catch(() => undefined)');
  }

  async function expectPlainText(tab, selector) {
    expect(await tab.page.textContent(selector)).to.include(MARKUP);
    expect(await tab.page.locator('img, b').count()).to.equal(0);
  }

  async function downloadBy(tab, label) {
    const [download] = await Promise.all([tab.page.waitForEvent('download'), tab.page.click(`text="${label}"`)]);
    return readFileSync(await download.path());
  }

  it('loads a slot, or a file, and plays on to the hash of unbroken play', async () => {
    const tab = await open('');
    const playOn = async () => {
      await tab.hold(['ArrowLeft'], 25);
      await tab.press('KeyC', 110);
      return (await tab.state()).hash;
    };
    await type(tab, 'Enter', 'ArrowDown', 'Enter');
    await tab.step(20);
    await tab.press('KeyC');
    await type(tab, 'Enter');
    const unbroken = await playOn();
    expect(await tab.page.isVisible('.autosaved')).to.equal(true);

    await reload(tab);
    await expectPlainText(tab, '.title .choice');
    await tab.press('Enter', 0);
    expect(await tab.state()).to.include({ scene: 'play', hash: unbroken });
    await type(tab, 'Escape', 'ArrowDown', 'ArrowDown', 'Enter');
    await expectPlainText(tab, '.entry');
    expect(await tab.page.textContent('.entry')).to.include('Hard');
    const file = await downloadBy(tab, 'Export');
    await tab.page.click('.entry .choice');
    await type(tab, 'ArrowLeft', 'Enter');
    await tab.step(0);
    expect(await playOn()).to.equal(unbroken);

    await type(tab, 'Escape', 'ArrowDown', 'ArrowDown', 'Enter');
    const choose = (buffer) =>
      tab.page.setInputFiles('[type=file]', { name: 'my.json', mimeType: 'text/json', buffer });
    await choose(file.subarray(0, 300));
    await tab.page.waitForSelector('.notice:has-text("my.json: line 1")');
    await choose(file);
    await tab.page.click('.slip .choice');
    await tab.page.waitForSelector('.log', { state: 'detached' });
    expect(await playOn()).to.equal(unbroken);
  });

  it('asks before overwriting, continues after death, and plays to the credits, showing all text as text', async () => {
    const tab = await open('level=room');
    const stored = () => tab.page.evaluate(`${SLOTS}.map(({ count }) => count)`);
    await tab.press('KeyC');
    await expectPlainText(tab, '.place');
    await type(tab, 'Enter');
    await tab.press('KeyC');
    await type(tab, 'ArrowUp', 'Enter', 'Enter');
    expect(await stored(), 'the safe answer comes first').to.deep.equal([1]);
    await tab.page.evaluate(`void Object.assign(Storage.prototype, {
      realSetItem: Storage.prototype.setItem,
      setItem() { throw new Error('no room'); },
    })`);
    await type(tab, 'Enter', 'ArrowLeft', 'Enter');
    expect(await tab.page.textContent('.notice')).to.include('could not be written (no room)');
    expect(await stored()).to.deep.equal([1]);
    await tab.page.evaluate('void (Storage.prototype.setItem = Storage.prototype.realSetItem)');
    await type(tab, 'Enter', 'ArrowLeft', 'Enter');
    expect(await stored()).to.deep.equal([2]);

    await tab.hold(['ArrowLeft'], 49);
    await expectPlainText(tab, '.prompt');
    await tab.press('KeyC', 130);
    await tab.press('Enter', 0);
    expect(await tab.state()).to.nested.include({ tick: 2, 'player.health': 100 });

    await tab.hold(['ArrowRight'], 25);
    await tab.press('KeyC');
    await tab.press('KeyC', 50);
    await expectPlainText(tab, '.caption');
    await tab.page.evaluate("dispatchEvent(new Event('blur'))");
    await expectPlainText(tab, '.pause .intent');
    await type(tab, 'Escape');
    await tab.press('KeyC');
    expect((await tab.state()).scene).to.equal('ending');
    await expectPlainText(tab, '.story');
    await type(tab, 'Enter');
    expect(await tab.page.textContent('.results dl')).to.include('Time0:00:01DifficultyNormalSaves made2');
    await type(tab, 'Enter');
    await expectPlainText(tab, '.story');
    expect(await tab.page.textContent('.ending .hint')).to.match(/Old Standard.*Alegreya.*PT Mono.*Open Font License/);
    await type(tab, 'Enter');
    await expectPlainText(tab, '.content-note');
  });

  it('continues with half health, from a door that saved the player with next to none', async () => {
    const tab = await open('level=trap');
    await tab.press('KeyC', 130);
    expect(await tab.state()).to.nested.include({ scene: 'play', 'player.health': 5 });
    await tab.press('KeyC', 260);
    await tab.page.click('.death .choice');
    await tab.step(0);
    expect(await tab.state()).to.nested.include({ scene: 'play', 'player.health': 50 });
  });

  it("shares saves and options with a second tab, which does not write over the first's save unseen", async () => {
    const first = await open('level=room');
    const opened = first.page.waitForEvent('popup');
    await first.page.evaluate("void open(location.href, '_blank', 'width=400,height=240')");
    const second = new Tab(await opened);
    await second.page.waitForFunction('window.lowwater?.ready.then(() => true)');
    const savedTicks = () => first.page.evaluate(`${SLOTS}.map(({ state }) => state.tick)`);
    // Opening the second may have paused the first.
    if (await first.page.isVisible('.pause')) await type(first, 'Escape');
    await first.press('KeyC');
    await second.step(4);
    await second.press('KeyC');

    await type(first, 'Enter');
    await second.page.waitForSelector('.entry:has-text("Normal")');
    await type(second, 'Enter');
    expect(await second.page.textContent('.slip h1')).to.equal('Write over this entry?');
    await first.press('KeyC');
    await type(first, 'ArrowUp', 'Enter', 'ArrowLeft', 'Enter');
    await second.page.waitForFunction(`${SLOTS}[0].count === 2`);
    await type(second, 'ArrowLeft', 'Enter');
    expect(await second.page.textContent('.notice')).to.include('changed in another tab');
    expect(await savedTicks()).to.deep.equal([2]);

    await type(first, 'Escape', 'ArrowDown', 'Enter', 'ArrowDown', 'ArrowRight');
    await second.page.waitForSelector('html[lang=cy]', { state: 'attached' });
  });

  it('fills the screen, pauses when that ends, and fills it again at the first key of the next visit', async () => {
    const tab = await open('level=room');
    const untilFull = (isFull) => tab.page.waitForFunction(`Boolean(document.fullscreenElement) === ${isFull}`);
    await type(tab, 'Escape', 'ArrowDown', 'Enter', 'ArrowRight', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter');
    await untilFull(true);
    await tab.page.waitForSelector('.row:has-text("Full screenOn")');
    await type(tab, 'KeyV', 'KeyV');
    expect(await tab.page.isVisible('.panel')).to.equal(false);
    await tab.page.evaluate('document.exitFullscreen()');
    await tab.page.waitForSelector('.pause');

    await reload(tab);
    await untilFull(false);
    await type(tab, 'ArrowDown');
    await untilFull(true);
  });

  it("keeps its options, and speaks a game's own language", async () => {
    const tab = await open('');
    await type(tab, 'ArrowDown', 'ArrowDown', 'Enter', 'ArrowDown', 'ArrowRight', 'ArrowDown', 'Enter', 'Escape');
    expect(await tab.page.textContent('.title .choice')).to.equal('Gêm newydd');
    await reload(tab);
    expect(await tab.page.textContent('.title .choice')).to.equal('Gêm newydd');
    expect(await tab.page.evaluate('getComputedStyle(document.body).fontSize')).to.equal('18px');
  });

  it('plays, warns and exports a save with storage denied', async () => {
    const tab = await open('');
    await tab.page.addInitScript(`Object.defineProperty(window, 'localStorage', {
      get() { throw new DOMException('Access is denied.', 'SecurityError'); },
    })`);
    await reload(tab, 'level=room');
    expect(await tab.page.textContent('.notice')).to.include('Save to a file');
    await tab.press('KeyC');
    await tab.page.click('.notice');
    expect(JSON.parse(await downloadBy(tab, 'Save to a file'))).to.nested.include({ 'state.tick': 1, count: 1 });
  });

  it('offers a retry when a part of the program fails to download', async () => {
    const tab = await open('');
    expectFault(/failure screen.*viewer/s);
    await tab.page.route('**/viewer.*.js', (route) => route.abort(), { times: 1 });
    await tab.page.click('text=Model viewer');
    await tab.step(0);
    expect(await tab.page.isVisible('.failure')).to.equal(true);
    await tab.press('Enter', 0);
    expect((await tab.state()).scene).to.equal('viewer');
  });

  it('says what happened, and offers a retry, when a download fails or there is no WebGL 2', async () => {
    const tab = await open('');
    const retry = () => Promise.all([tab.page.waitForEvent('load'), type(tab, 'Enter')]);
    for (const cause of [/levels\/room.obj/, /could not be downloaded/, /needs WebGL 2/]) expectFault(cause);
    await tab.page.route('**/room.obj', (route) => route.abort(), { times: 1 });
    await type(tab, 'Enter', 'Enter');
    expect(await tab.page.textContent('.failure .cause')).to.include('levels/room.obj');
    await tab.press('Enter', 0);
    expect((await tab.state()).scene).to.equal('play');

    await tab.page.route('**/main.js', (route) => route.abort(), { times: 1 });
    await tab.page.reload();
    expect(await tab.page.isVisible('#unloaded')).to.equal(true);
    await tab.page.addInitScript('HTMLCanvasElement.prototype.getContext = () => null');
    await retry();
    expect(await tab.page.textContent('.failure'))
      .to.include('needs WebGL 2')
      .and.not.include('{');
    await retry();
  });
});
