import { expect } from 'chai';
import { unzipSync } from 'fflate';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { parseJson } from '../../src/formats/json';
import { folderWith } from '../support/files';
import { useBrowser } from '../support/page';

const CONNECTIONS_TO_A_HOST = 6;
const VIEWPORT = { width: 1100, height: 620 };
/** A new level's room is in the middle of the plan, at this many pixels a metre. */
const PLAN = { middle: [3, 2.5], zoom: 44 };

function emptyGame() {
  const { items, weapons, enemies, cast } = parseJson('game.json', readFileSync('example/game.json')) as never;
  return folderWith({
    'game.json': { version: 1, title: 'Untitled', start: { level: 'cellar' }, items, weapons, enemies, cast },
  });
}

/** Works the editor with real clicks and keys. */
function hands(tab) {
  const { page } = tab;
  const click = (name) => page.getByRole('button', { name, exact: true }).click();
  async function drag(from, to = from) {
    await tab.step(0);
    const { x, y, width, height } = await page.getByRole('region', { name: 'Plan' }).boundingBox();
    const pixel = (spot) =>
      [x + width / 2, y + height / 2].map((at, axis) => at + (spot[axis] - PLAN.middle[axis]) * PLAN.zoom);
    await page.mouse.move(...pixel(from));
    await page.mouse.down();
    await page.mouse.move(...pixel(to));
    await page.mouse.up();
  }
  async function type(label, text) {
    await page.getByLabel(label, { exact: true }).click();
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.type(`${text}\n`);
  }
  return {
    click,
    drag,
    type,
    /** By typing the start of the option. */
    choose: (label, letters) => page.getByRole('combobox', { name: label, exact: true }).last().press(letters),
    async enter() {
      await click('Level editor');
      await tab.step(0);
    },
    async reload() {
      await page.reload();
      await page.evaluate('lowwater.ready');
      await this.enter();
    },
    async newLevel(name, isStart) {
      await click('New level');
      if (isStart) await page.getByLabel('The game starts here').click();
      await type('Its name', name);
    },
    async download(button) {
      const [download] = await Promise.all([page.waitForEvent('download', { timeout: 200_000 }), click(button)]);
      return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
    },
  };
}

/** In the same browser, with the editor open. */
async function anotherTab(tab, address = tab.page.url()) {
  const page = await tab.page.context().newPage();
  page.setDefaultTimeout(120_000);
  await page.goto(address);
  const other = new tab.constructor(page);
  await hands(other).enter();
  return other;
}

describe('the editor', function () {
  this.timeout(400_000);
  const open = useBrowser({ paints: false, synthesises: false });
  const endings = [];
  afterEach(() => Promise.all(endings.splice(0).map((end) => end())));

  /** Opens a site that a plain file server has under a sub-path, in a browser that has never seen the editor. */
  async function visit(tab, site) {
    const root = folderWith(
      Object.fromEntries(Object.entries(site).map(([name, bytes]) => [`games/mine/${name}`, bytes])),
    );
    const host = createServer(sirv(root())).listen(0, '127.0.0.1');
    await once(host, 'listening');
    const page = await tab.page
      .context()
      .browser()
      .newPage({ viewport: { width: 480, height: 270 } });
    page.setDefaultTimeout(120_000);
    endings.push(async () => {
      await page.close();
      host.close();
    });
    await page.goto(`http://127.0.0.1:${host.address()['port']}/games/mine/?manual`);
    await page.evaluate('lowwater.ready');
    return new tab.constructor(page);
  }

  it('makes a game that is saved, exported, and played from a sub-path to its end', async () => {
    const path = emptyGame();
    const tab = await open('', { path: path(), viewport: VIEWPORT });
    const { page } = tab;
    const editor = hands(tab);
    page.setDefaultTimeout(120_000);
    await editor.enter();
    await page.getByLabel('Auto').click();

    await editor.newLevel('Outside', false);
    await editor.click('Ending');
    await editor.drag([4, 0], [6, 5]);
    await editor.newLevel('Cellar', true);
    await editor.click('Room');
    await editor.click('Cellar');
    await editor.drag([6, 0], [8.8, 5]);
    await editor.click('Door');
    await editor.drag([5.9, 2.5]);
    await editor.choose('Key', 'A');
    await editor.drag([3, 1]);
    await editor.click('Teleporter');
    await editor.drag([7.5, 0.1]);
    await editor.click('Enemy');
    await editor.drag([7, 4], [7, 5]);
    await editor.drag([7, 4], [8.3, 4.3]);
    // A gap in the wall beside the door, taken back.
    await editor.drag([5.5, 4.5]);
    for (const key of ['ArrowUp', 'd', 'ControlOrMeta+z']) await page.keyboard.press(key);
    await editor.click('Final');
    await editor.click('Cancel');
    await page.getByText('Not lit').waitFor();
    await page.keyboard.press('v');
    await tab.hold(['KeyE'], 5);
    await page.keyboard.press('c');
    await editor.drag([0, 0], [6, 5]);
    await page.getByRole('tab', { name: 'Game' }).click();
    await editor.type('Title', 'Down Below');

    await editor.reload();
    await page.getByText('Your unsaved work is back.').waitFor();
    await tab.press('p');
    expect(await tab.state()).to.deep.include({ scene: 'play', level: 'cellar' });
    await tab.press('p');
    expect((await tab.state()).scene).to.equal('editor');
    await page.keyboard.press('ControlOrMeta+s');
    await page.getByText(/^Saved /).waitFor();
    const { grid, objects, enemies, cameras } = JSON.parse(readFileSync(path('levels/cellar.level.json'), 'utf8'));
    expect(objects.map(({ type, key, item, level }) => [type, key ?? item ?? level])).to.deep.equal([
      ['door', 'key-2'],
      ['pickup', 'key-2'],
      ['teleporter', 'outside'],
    ]);
    expect(enemies[0]).to.deep.include({ kind: 'zombie', position: [8.3, 0, 4.3] });
    expect(grid.cells).to.equal(undefined);
    expect(cameras[0].zones).to.deep.equal([{ from: [0, -0.5, 0], to: [6, 1.5, 5] }]);

    await editor.reload();
    await editor.click('Export');
    const zip = await editor.download('Quick, in draft light');
    const site = unzipSync(zip.bytes);
    expect(zip.name).to.equal('down-below.zip');
    expect(site).to.include.keys('game/levels/cellar.glb', 'game/levels/outside.glb');

    const friend = await visit(tab, site);
    expect(await friend.page.title()).to.equal('Down Below');
    await friend.press('Enter');
    await friend.press('Enter');
    await friend.runThrough([5.3, 2.5]);
    await friend.press('KeyC', 40);
    await friend.hold(['ArrowUp'], 60);
    expect((await friend.state()).player.position[0], 'the door is locked').to.be.below(6);
    await friend.runThrough([3.5, 1.3]);
    await friend.face(3, 1);
    await friend.press('KeyC', 40);
    await friend.runThrough([5, 2.5], [5.3, 2.5]);
    await friend.press('KeyC', 60);
    await friend.runThrough([7.5, 2.5], [7.5, 0.7]);
    await friend.press('KeyC', 100);
    expect((await friend.state()).level).to.equal('outside');
    await friend.hold(['KeyV', 'ArrowUp'], 60);
    expect((await friend.state()).scene).to.equal('ending');

    // The exported site has the editor too, where saving is a download.
    const theirs = hands(friend);
    await friend.page.setViewportSize(VIEWPORT);
    await theirs.reload();
    await friend.page.getByLabel('Auto').click();
    const untouched = await theirs.download('Save');
    expect(untouched.bytes.equals(site['game/levels/cellar.level.json'])).to.equal(true);
    expect(JSON.parse(untouched.bytes.toString())).to.deep.include({ grid, objects, enemies, cameras });
    const [chooser] = await Promise.all([friend.page.waitForEvent('filechooser'), theirs.click('Open')]);
    await chooser.setFiles({ name: 'attic.level.json', mimeType: 'application/json', buffer: untouched.bytes });
    await friend.page.getByText('Opened attic.level.json.').waitFor();
    expect((await friend.state()).level).to.equal('attic');
  });

  it('keeps text that is still being typed when the page is reloaded or closed', async () => {
    const tab = await open('', { path: emptyGame()(), viewport: VIEWPORT });
    async function typeOn({ page }, text) {
      await page.getByRole('tab', { name: 'Game' }).click();
      await page.getByLabel('Title', { exact: true }).press('End');
      await page.keyboard.type(text);
    }
    await hands(tab).enter();
    await typeOn(tab, ' Deep');
    await hands(tab).reload();
    await typeOn(tab, 's');
    const address = tab.page.url();
    await Promise.all([tab.page.waitForEvent('close'), tab.page.close({ runBeforeUnload: true })]);
    const { page } = await anotherTab(tab, address);
    expect(await page.textContent('.editor h1')).to.equal('Untitled Deeps');
  });

  it('saves with more tabs open than a browser has connections, and all follow the disk, even when the first has been closed', async () => {
    const path = emptyGame();
    const first = await open('', { path: path(), viewport: VIEWPORT });
    const others = [];
    while (others.length < CONNECTIONS_TO_A_HOST) others.push(await anotherTab(first));
    const last = others.at(-1);
    await last.page.getByRole('tab', { name: 'Game' }).click();
    await hands(last).type('Title', 'Seventh');
    await hands(last).click('Save');
    await last.page.getByText('Saved game.json').waitFor();
    const saved = readFileSync(path('game.json'), 'utf8');
    expect(JSON.parse(saved).title).to.equal('Seventh');

    const streams = others.map(({ page }) => page.waitForResponse('**/events'));
    await first.page.close();
    await Promise.any(streams);
    writeFileSync(path('game.json'), saved.replace('Seventh', 'On disk'));
    for (const { page } of others) await page.getByRole('heading', { name: 'On disk' }).waitFor();
  });

  it('warns for as long as the browser will not keep unsaved work, and asks before it is left', async () => {
    const tab = await open('', { path: emptyGame()(), viewport: VIEWPORT });
    const { page } = tab;
    const editor = hands(tab);
    page.setDefaultTimeout(120_000);
    await page.evaluate("indexedDB.open = () => { throw new DOMException('Denied', 'SecurityError'); }; undefined");
    await editor.enter();
    await page.getByLabel('Auto').click();
    await editor.newLevel('Cellar', true);
    const warning = page.getByText('This browser is not keeping your unsaved work.');
    await warning.waitFor();

    const questions = [];
    page.on('dialog', (dialog) => questions.push(dialog.message()) && dialog.dismiss());
    await editor.click('Back to the title screen');
    expect(questions).to.deep.equal(['Your unsaved work will be lost. Leave the editor?']);
    await editor.click('Save');
    await warning.waitFor({ state: 'detached' });
  });
});
