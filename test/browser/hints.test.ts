import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { folderWith } from '../support/files';
import { plugInPad } from '../support/pad';
import { useBrowser } from '../support/page';
import { touchScreen } from '../support/touch';

const hints = ['Nudge.', 'Hint.', 'Answer.'].map((text) => ({ text, speaker: 'Tom', radio: true, seconds: 0.2 }));
const FILES = {
  'game.json': {
    ...JSON.parse(readFileSync('example/game.json', 'utf8')),
    languages: [],
    items: { radio: { name: 'Radio', model: 'radio', kind: 'radio' } },
    ...{ weapons: {}, recipes: [], start: { level: 'a', items: [{ item: 'radio' }] } },
    timers: { flood: { seconds: 90, clock: true } },
    objectives: { out: { text: 'Get out.', silent: true, hints } },
    triggers: [
      {
        id: 'begin',
        actions: [
          { do: 'startTimer', timer: 'flood' },
          { do: 'objective', objective: 'out' },
        ],
      },
    ],
  },
  'levels/a.level.json': { version: 1, grid: { rooms: [{ from: [0, 0], to: [3, 3] }] } },
};

describe('in a browser, hints', function () {
  this.timeout(240_000);
  const open = useBrowser({ paints: false, synthesises: false });

  it('are asked for by keys, pad, mouse and touch, while the clock stands still', async () => {
    const tab = await open('level=a', { path: folderWith(FILES)() });
    const { page } = tab;
    const top = (selector) => `.layer:not([inert]) ${selector}`;
    const [pad, touch] = [await plugInPad(tab), await touchScreen(tab)];
    const heard = async () => (await tab.step(2), page.locator('.caption p').last().textContent());

    await tab.step(2);
    await tab.press('Escape', 120);
    expect(await page.locator('.intent').count()).to.equal(0);
    for (const key of ['ArrowDown', 'Enter', 'Enter']) await tab.press(key);
    expect(await page.locator('.leads, .clocks b').allTextContents()).to.deep.equal(['Get out.', '1:30']);

    await pad.tap('start', 'down', 'south', 'south');
    expect(await heard()).to.equal('Tom Nudge.');

    await tab.press('KeyZ');
    await page.click(top('.apart .slot'));
    expect(await page.locator('.item-actions button').allTextContents()).to.include('Switch off');
    await page.click(top(':text("Call for a hint")'));
    await page.click(top(':text("Hint 2 of 3")'));
    expect(await heard()).to.equal('Tom Hint.');

    await tab.step(30);
    await tab.press('Escape');
    for (const text of ['Ask for a hint', 'Cancel', 'Ask for a hint', 'Hint 3 of 3']) {
      await page.waitForSelector(top(`:text("${text}")`));
      await touch.tap(top(`:text("${text}")`));
    }
    await page.waitForSelector('.layer', { state: 'detached' });
    expect(await heard()).to.equal('Tom Answer.');
  });
});
