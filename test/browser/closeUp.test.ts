import { expect } from 'chai';
import { folderWith } from '../support/files';
import { is, mechanism } from '../support/mechanisms';
import { plugInPad } from '../support/pad';
import { useBrowser } from '../support/page';
import { room, toObj } from '../support/shapes';
import { touchScreen } from '../support/touch';

const PARTS = [
  { kind: 'turn', id: 'dial', label: 'Dial', position: [-0.15, 0], stops: 8 },
  { kind: 'slide', id: 'slide', label: 'Slide', position: [0, -0.05], stops: 3, marks: ['low', 'mid', 'high'] },
  { kind: 'list', id: 'name', label: 'Name', position: [0.15, 0], size: 0.12, options: ['Ann', '<b>Bob</b>'] },
];

const game = () =>
  folderWith({
    'game.json': { version: 1, title: 'Test', start: { level: 'room' }, items: {}, weapons: {}, enemies: {} },
    'levels/room.obj': toObj(room(-3, -3, 3, 3)),
    'levels/room.level.json': {
      version: 1,
      mesh: 'room.obj',
      spawns: { default: { position: [0, 0, 0] } },
      objects: [
        mechanism({ position: [0, 1, 0.8], parts: PARTS, solved: is({ dial: 3, slide: 2, name: 2 }), sets: 'open' }),
      ],
    },
  })();

describe('a close-up, in a browser', function () {
  this.timeout(240_000);
  const open = useBrowser({ paints: false, synthesises: false });

  it('is worked by keys, a pad, a mouse and a finger', async () => {
    const tab = await open('level=room', { path: game(), viewport: { width: 640, height: 360 } });
    const { page } = tab;
    const status = () => page.textContent('.close-up .status');
    const middleOfMark = async () => {
      const { x, y, width, height } = await page.locator('.close-up .mark').boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    };

    await tab.press('Enter', 40);
    const dial = await middleOfMark();
    for (const key of ['Enter', 'ArrowRight', 'ArrowRight', 'Escape']) await page.keyboard.press(key);
    await tab.step(3);
    expect(await status()).to.equal('Dial: 2');
    await tab.press('ArrowRight');
    const slide = await middleOfMark();
    await tab.press('ArrowRight');
    const name = await middleOfMark();
    await tab.press('Escape', 2);
    expect(await page.locator('.close-up, .panel').count(), 'it is left, and the game is not paused').to.equal(0);

    const pad = await plugInPad(tab);
    await pad.tap('south');
    await tab.step(40);
    await pad.tap('south', 'left', 'east');
    expect(await status()).to.equal('Dial: 1');

    // A quarter turn, from the top to the right.
    await page.mouse.move(dial.x, dial.y - 25);
    await page.mouse.down();
    await page.mouse.move(dial.x + 25, dial.y, { steps: 3 });
    await page.mouse.up();
    await tab.step(4);
    expect(await status()).to.equal('Dial: 3');

    const { send, tap } = await touchScreen(tab);
    await send('touchStart', { id: 1, ...slide });
    await send('touchMove', { id: 1, x: slide.x, y: slide.y - 120 });
    await send('touchEnd');
    await tab.step(4);
    expect(await status()).to.equal('Slide: high');
    await Promise.all([send('touchStart', { id: 1, ...name }), send('touchEnd')]);
    await tab.step(1);
    await tap('.close-up [role=option]:text-is("<b>Bob</b>")');
    await tab.step(90);
    expect((await tab.state()).flags).to.include('open');
    expect(await page.locator('.close-up').count()).to.equal(0);
  });
});
