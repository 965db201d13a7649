import { expect } from 'chai';
import { folderWith } from '../support/files';
import { plugInPad } from '../support/pad';
import { useBrowser } from '../support/page';
import { room, toObj, wall } from '../support/shapes';
import { PHONE, touchScreen } from '../support/touch';

/** The player starts hurt, facing a door with a code, and with a trunk behind. */
const LEVEL = {
  version: 1,
  title: '<b>Store</b>',
  mesh: 'store.obj',
  spawns: { default: { position: [0, 0, -0.5] } },
  start: {
    items: ['medicine', 'medicine', 'medicine', 'boat-hook', 'radio', 'arena-note'].map((item) => ({ item })),
  },
  objects: [
    { type: 'door', id: 'door', position: [0, 0, 0], code: '407', sets: 'opened' },
    { type: 'trunk', id: 'trunk', position: [0, 0, -1.2] },
  ],
  triggers: [{ id: 'wound', zone: { from: [-3, -1, -3], to: [3, 1, 3] }, actions: [{ do: 'hurt', damage: 50 }] }],
};
const PARTS = [...room(-3, -3, 3, 3), wall(-3, 0, -0.5, 0), wall(0.5, 0, 3, 0)];

describe('in a browser, what the player carries', function () {
  this.timeout(240_000);
  const open = useBrowser({ synthesises: false });

  const openStore = (options = {}) => {
    const files = { 'store.level.json': JSON.stringify(LEVEL), 'store.obj': toObj(PARTS) };
    return open('', { path: folderWith(files)('store.level.json'), ...options });
  };

  it('is used, combined, examined, read, stored and mapped by the keyboard', async () => {
    const tab = await openStore();
    const { page } = tab;
    const keys = async (...codes) => {
      for (const code of codes) await page.keyboard.press(code);
    };
    const shown = (selector) => page.locator(`.layer:not([inert]) ${selector}`);
    const items = async () => (await tab.state()).player.items;
    const picture = async (selector) => {
      const canvas = `document.querySelector('${selector} canvas')`;
      await page.waitForFunction(`${canvas}.width === ${canvas}.height`);
      return page.evaluate(`{
        const { data } = ${canvas}.getContext('2d').getImageData(0, 0, ${canvas}.width, ${canvas}.height);
        data.filter((alpha, at) => at % 4 === 3 && alpha > 0).length;
      }`);
    };
    await tab.step(60);

    await keys('KeyZ');
    expect(await shown('.pulse').textContent()).to.equal('Caution');
    expect(await picture('.inventory-slots .slot')).to.be.above(5000);
    await keys('KeyC', 'KeyC');
    expect((await tab.state()).player.health).to.equal(84);
    expect(await shown('.pulse').textContent()).to.equal('Fine');

    await keys('KeyC', 'ArrowRight', 'KeyC');
    expect(await shown('.remark').textContent()).to.match(/^Makes: /);
    await keys('KeyC');
    expect(await items()).to.deep.equal(['boat-hook', 'radio', 'arena-note', 'tonic']);

    await keys('KeyC', 'ArrowRight', 'ArrowRight', 'KeyC');
    const before = await picture('.examine');
    await keys('ArrowDown', 'ArrowDown', 'ArrowDown');
    expect(await picture('.examine')).not.to.equal(before);
    await keys('Escape', 'Escape');

    await shown('header .choice').first().click();
    await keys('KeyC', 'ArrowRight');
    expect(await shown('.pager').textContent()).to.contain('2 / 2');
    await keys('Escape', 'Escape', 'KeyZ');

    await tab.press('KeyC');
    await keys('Digit4', 'Digit0', 'Digit8', 'KeyC');
    expect(await shown('.remark').textContent()).to.match(/^Wrong code/);
    await keys('Escape', 'KeyM');
    await page.waitForSelector('.drawing[aria-busy=false]');
    expect(await shown('h1').textContent()).to.equal(LEVEL.title);
    expect(await shown('li').allTextContents()).to.deep.equal(['You', 'Locked', 'Trunk']);
    await keys('KeyM');

    await tab.press('KeyC');
    await keys('Digit4', 'ArrowRight', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'KeyC');
    expect((await tab.state()).flags).to.include('opened');

    await tab.face(0, -2);
    await tab.press('KeyC');
    await keys('KeyC');
    expect(await items()).not.to.include('boat-hook');
    await keys('ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'KeyC', 'Escape');
    expect(await items()).to.include('boat-hook');
    expect(await page.locator('.panel').count()).to.equal(0);
  });

  it('is worked by a pad alone, whose inventory button closes even a document', async () => {
    const tab = await openStore();
    const { page } = tab;
    const { tap } = await plugInPad(tab);
    const shown = (selector) => page.locator(`.layer:not([inert]) ${selector}`);
    await tab.step(60);

    await tap('north', 'south', 'south');
    expect((await tab.state()).player.health).to.equal(84);
    await tap('up', 'south', 'south', 'r1');
    expect(await shown('.pager').textContent()).to.contain('2 / 2');
    await tap('north');
    expect(await page.locator('.panel').count()).to.equal(0);

    await tap('select', 'south');
    expect(await shown('.zoom').textContent()).to.equal('A Whole sheet');
    await tap('east', 'south', 'up', 'up', 'up', 'up', 'l1', 'down', 'down', 'down', 'south');
    expect((await tab.state()).flags).to.include('opened');

    await tab.face(0, -2);
    await tap('south', 'south', 'east');
    expect((await tab.state()).player.items).to.deep.equal(['medicine', 'boat-hook', 'radio', 'arena-note']);
    expect(await page.locator('.panel').count()).to.equal(0);
  });

  it('is worked by a finger alone', async () => {
    const tab = await openStore({ viewport: PHONE });
    const { page } = tab;
    const { send, tap } = await touchScreen(tab);
    const top = (selector) => `.layer:not([inert]) ${selector}`;
    const choose = async (...selectors) => {
      for (const selector of selectors) {
        await page.evaluate(
          "window.wasClicked = false; addEventListener('click', () => (wasClicked = true), { once: true })",
        );
        await tap(top(selector));
        await page.waitForFunction('wasClicked', null, { polling: 20 });
      }
    };
    const untilShown = (selector) => page.waitForSelector(top(selector));
    const useControl = async (control) => {
      await tab.step(0);
      await tap(`[data-control=${control}]`);
      await tab.step(1);
    };
    const canvas = "document.querySelector('.examine canvas')";
    await tab.step(60);
    await tap('#stage');

    await useControl('inventory');
    await choose('.slot >> nth=0', '.item-actions :text("Use")');
    await untilShown('.pulse:has-text("Fine")');
    await choose(
      '.slot >> nth=0',
      '.item-actions :text("Combine")',
      '.slot.fits',
      '.slot >> nth=1',
      '.item-actions :text("Examine")',
    );
    await page.waitForFunction(`${canvas} && ${canvas}.width === ${canvas}.height`);
    await page.evaluate(`window.unturned = ${canvas}.toDataURL()`);
    await send('touchStart', { id: 1, x: 200, y: 110 });
    for (const y of [140, 170]) await send('touchMove', { id: 1, x: 200, y });
    await send('touchEnd');
    await page.waitForFunction(`${canvas}.toDataURL() !== unturned`);
    await choose('.back', '.back', 'header .choice >> nth=0', '.choice', '.writing');
    await untilShown('.pager:has-text("2 / 2")');
    await choose('.back', '.back', 'header .choice >> nth=1', '.zoom');
    await untilShown('.zoom:has-text("Whole sheet")');
    await choose('.back', '.back');

    await useControl('action');
    const turns = (tumbler, way, times) => Array(times).fill(`.tumbler:nth-child(${tumbler}) button:${way}-child`);
    await choose(...turns(1, 'first', 4), ...turns(3, 'last', 3), '.pull');
    await page.waitForSelector('.panel', { state: 'detached' });
    expect((await tab.state()).flags).to.include('opened');

    await tab.face(0, -2);
    await tap('#stage');
    await useControl('action');
    await choose('.store .slot >> nth=0', '.back');
    await page.waitForSelector('.panel', { state: 'detached' });
    expect((await tab.state()).player.items).to.deep.equal(['radio', 'arena-note', 'tonic']);
  });
});
