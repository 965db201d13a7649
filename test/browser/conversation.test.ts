import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { folderWith } from '../support/files';
import { plugInPad } from '../support/pad';
import { useBrowser } from '../support/page';
import { room, toObj } from '../support/shapes';
import { PHONE, touchScreen } from '../support/touch';
import { wavOf } from '../support/wav';

/** Notes each sound of one channel that is started: its length, where it is joined, and whether it is cut short. */
const EAVESDROP = `{
  window.heard = [];
  const { start, stop } = AudioBufferSourceNode.prototype;
  Object.assign(AudioBufferSourceNode.prototype, {
    start(when, from) {
      if (!this.loop && from !== undefined) heard.push((this.note = { seconds: this.buffer.duration, from, isCut: false }));
      start.call(this, when, from);
    },
    stop(when) {
      if (this.note) this.note.isCut = true;
      stop.call(this, when);
    },
  });
}`;

const line = (text, keys = {}) => ({ do: 'caption', speaker: 'Porter', text, ...keys });
const topic = (text) => ({ text, once: text, actions: [line(`About ${text}.`)] });
const TALK = [
  { do: 'scene' },
  line('Well?', { recording: 'well' }),
  { do: 'talk', topics: ['keys', 'pad', 'mouse', 'touch'].map(topic) },
];

const game = () =>
  folderWith({
    'game.json': {
      ...JSON.parse(readFileSync('example/game.json', 'utf8')),
      languages: [],
      start: { level: 'room' },
      sounds: { well: 'well.wav' },
    },
    'levels/room.level.json': {
      ...{ version: 1, mesh: 'room.obj', spawns: { default: { position: [0, 0, 0] } } },
      objects: [{ type: 'spot', id: 'porter', position: [0, 0, 0.8], actions: TALK }],
    },
    'levels/room.obj': toObj(room(-3, -3, 3, 3)),
    'well.wav': wavOf(7),
  })();

describe('in a browser, a conversation', function () {
  this.timeout(240_000);
  const open = useBrowser({ paints: false });

  it('is heard, paused, hurried and chosen from by keys, pad, mouse and touch, and is then in the log', async () => {
    const tab = await open('level=room', { path: game(), viewport: PHONE });
    const { page } = tab;
    const topics = () => page.locator('.topics button:visible').allTextContents();
    const hear = async (count) =>
      (await page.waitForFunction(`heard.length === ${count} && heard`, null, { polling: 50 })).jsonValue();
    await page.evaluate(EAVESDROP);
    await tab.press('Enter', 60);
    await hear(1);
    await tab.press('Escape');
    await tab.press('Escape');
    const [first, again] = await hear(2);
    expect([first.seconds, first.isCut, again.isCut]).to.deep.equal([7, true, false]);
    expect(again.from).to.be.closeTo(1, 0.05);

    // The second press is one too many, and chooses nothing.
    for (const key of ['Enter', 'Enter']) await tab.press(key, 5);
    expect([(await hear(2))[1].isCut, await topics()]).to.deep.equal([true, ['keys', 'pad', 'mouse', 'touch']]);
    await tab.step(30);
    await tab.press('Enter', 20);
    expect((await hear(3))[2].seconds).to.be.within(0.6, 1.5);
    await tab.press('Enter');

    const { tap: push } = await plugInPad(tab);
    await push('down', 'up', 'south');
    await tab.step(20);
    await push('south');
    await tab.step(30);
    await page.click('.topics button >> text=mouse');
    await tab.step(20);
    await page.mouse.click(320, 100);
    await tab.step(30);
    expect(await topics()).to.deep.equal(['touch']);

    const { tap } = await touchScreen(tab);
    await tap('.topics button');
    await tab.step(20);
    await tap('[data-control=action]');
    await tab.step(2);
    expect((await tab.state()).shot.isCutscene).to.equal(false);

    await tab.press('Escape');
    await page.click('text=What was said');
    const said = ['Well?', ...['keys', 'pad', 'mouse', 'touch'].flatMap((text) => [text, `About ${text}.`])];
    expect(await page.locator('.said dd').allTextContents()).to.deep.equal(said);
  });
});
