import { expect } from 'chai';
import { folderWith } from '../support/files';
import { medianOf, useBrowser } from '../support/page';
import { box, floor, toObj, wall } from '../support/shapes';

const [WIDTH, HEIGHT] = [480, 270];

/** The median brightness round a place on the screen, given in shares of its width and height. */
const brightnessAt = (lumas, x, y) =>
  medianOf(
    Array.from(
      { length: 81 },
      (_, pixel) =>
        lumas[(Math.round(y * HEIGHT) + Math.floor(pixel / 9) - 4) * WIDTH + Math.round(x * WIDTH) + (pixel % 9) - 4],
    ),
  );

describe('the picture', function () {
  this.timeout(120_000);
  const open = useBrowser({ synthesises: false });

  /** The player stands at the origin, and a camera high behind looks at a wall 4 m ahead. */
  function openScene(parts, plan = {}) {
    const camera = {
      id: 'only',
      position: [0, 3, -1],
      target: [0, 1.3, 4],
      zones: [{ from: [-9, -1, -9], to: [9, 3, 9] }],
    };
    const level = {
      version: 1,
      mesh: 'scene.obj',
      spawns: { default: { position: [0, 0, 0] } },
      cameras: [camera],
      ...plan,
    };
    const path = folderWith({ 'test.level.json': level, 'scene.obj': toObj([floor(-9, -9, 9, 9), ...parts]) });
    return open('', { path: path('test.level.json'), viewport: { width: WIDTH, height: HEIGHT } });
  }
  const BACKDROP = wall(-9, 4, 9, 4, 0, 5);

  it('is lit by the flashlight, but for the shadow of what stands in its beam', async () => {
    const tab = await openScene([BACKDROP, box(0.2, 0, 1.2, 0.6, 1.5, 1.25)]);
    const dark = await tab.lumas();
    await tab.press('KeyF');
    const lit = await tab.lumas();
    const gain = (x) => brightnessAt(lit, x, 0.5) - brightnessAt(dark, x, 0.5);
    expect(gain(0.62)).to.be.above(25);
    expect(gain(0.38)).to.be.within(-4, 4);
  });

  it('is lit for a moment by the muzzle flash', async () => {
    const tab = await openScene([wall(-9, 2, 9, 2, 0, 5)]);
    await tab.page.keyboard.down('KeyX');
    const brightness = [];
    for (const [key, ticks] of [
      ['KeyQ', 30],
      ['KeyC', 1],
      ['KeyQ', 10],
    ]) {
      await tab.press(key, ticks);
      brightness.push(brightnessAt(await tab.lumas(), 0.35, 0.6));
    }
    expect(brightness[1] - brightness[0]).to.be.above(20);
    expect(brightness[2] - brightness[0]).to.be.within(-4, 4);
  });

  it('shows a far wall in the colour of the fog', async () => {
    const weather = { fog: { colour: '#80a0c0', sight: 2 } };
    const [walled, empty] = [await openScene([BACKDROP], { weather }), await openScene([], { weather })];
    for (const [channel, value] of Object.entries({ red: 0x80, green: 0xa0, blue: 0xc0 })) {
      const far = async (tab) => brightnessAt(await tab.lumas(channel), 0.5, 0.2);
      const wall = await far(walled);
      expect(wall, channel).to.be.closeTo(await far(empty), 1);
      // The grade lifts the whole picture by about a tenth.
      expect(wall / value, channel).to.be.within(1, 1.15);
    }
  });

  it('is lifted by the brightness setting exactly as its test card is', async () => {
    // With nothing but fog beside the card, of the same grey as its middle ring.
    const tab = await openScene([], { weather: { fog: { colour: '#121212', sight: 0.5 } } });
    const type = async (...keys) => {
      for (const key of keys) await tab.page.keyboard.press(key);
      await tab.step(0);
      const lumas = await tab.lumas();
      return { ring: brightnessAt(lumas, 0.5, 0.386), fog: brightnessAt(lumas, 0.5, 0.2) };
    };
    const before = await type('Escape', 'ArrowDown', 'Enter', 'ArrowRight', 'ArrowDown', 'Enter');
    const after = await type(...Array(10).fill('ArrowRight'));
    expect(after.fog).to.be.above(2 * before.fog);
    for (const { ring, fog } of [before, after]) expect(ring).to.be.closeTo(fog, 3);
  });

  it('is coarse and shakes, until the options make it clean and still', async () => {
    const tab = await openScene([BACKDROP, box(1, 0, 2, 2, 2, 3)], {
      objects: [{ type: 'spot', id: 'quake', position: [0, 1, 0.7], actions: [{ do: 'shake', strength: 1 }] }],
    });
    await tab.page.addStyleTag({ content: '.hud { display: none }' });
    const style = () => tab.page.getAttribute('#stage', 'data-picture');
    /** The share of the top third, where the player is not, that a shake changes. */
    const shaken = async () => {
      const before = (await tab.lumas()).subarray(0, (WIDTH * HEIGHT) / 3);
      await tab.press('KeyC', 3);
      const after = await tab.lumas();
      return before.filter((luma, pixel) => Math.abs(luma - after[pixel]) > 12).length / before.length;
    };
    expect(await style()).to.equal('retro');
    expect(await shaken()).to.be.above(0.005);

    for (const key of ['Escape', 'ArrowDown', 'Enter', 'ArrowRight']) await tab.page.keyboard.press(key);
    for (const label of ['Style', 'motion']) await tab.page.click(`.row:has-text("${label}")`);
    for (const key of ['Escape', 'Escape']) await tab.page.keyboard.press(key);
    await tab.step(0);
    expect(await style()).to.equal('clean');
    expect(await shaken()).to.equal(0);
  });

  it('comes back as it was after the graphics context is lost', async () => {
    const tab = await open('level=yard');
    await tab.press('KeyF', 5);
    const before = await tab.lumas();
    await tab.page.evaluate(`
      window.loss = document.getElementById('stage').getContext('webgl2').getExtension('WEBGL_lose_context');
      loss.loseContext()`);
    await tab.page.waitForSelector('.pause');
    await tab.page.evaluate('loss.restoreContext()');
    await tab.page.waitForSelector('.notice', { state: 'hidden' });
    await tab.press('Escape', 0);
    const after = await tab.lumas();
    expect(medianOf(after)).to.be.above(30);
    expect(after.filter((luma, pixel) => Math.abs(luma - before[pixel]) > 8)).to.have.length(0);
  });

  it('shows the water climbing a wall as the tide comes in', async () => {
    const water = { height: -0.5, colour: '#000000', tides: [{ when: 'flood', height: 0.95 }] };
    const tab = await openScene([BACKDROP], {
      water,
      objects: [{ type: 'lever', id: 'sluice', position: [0.4, 0, 0.6], sets: 'flood' }],
    });
    const dry = await tab.lumas();
    await tab.press('KeyC', 360);
    const wet = await tab.lumas();
    expect(brightnessAt(wet, 0.7, 0.62)).to.be.below(0.7 * brightnessAt(dry, 0.7, 0.62));
    expect(brightnessAt(wet, 0.7, 0.4)).to.be.closeTo(brightnessAt(dry, 0.7, 0.4), 4);
  });
});
