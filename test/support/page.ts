import { expect } from 'chai';
import sharp from 'sharp';
import { serve } from '../../src/cli/serve';
import { angleBetween, headingTo, wrapAngle } from '../../src/math/angle';
import { flatDistance } from '../../src/math/vector';
import { findChromium, launchChromium, NO_BROWSER } from '../../tools/chromium';
import { bundle } from '../../tools/make.js';
import { failOnPageFaults, watchContexts } from './pageFaults';
import { withSavings } from './savings';

const TURN_PER_TICK = (220 * Math.PI) / 180 / 60;
/** With no graphics card, the browser draws menus faster by itself than through a software imitation of one. */
const FLAGS = ['--disable-gpu-compositing', '--disable-gpu-rasterization', '--disable-accelerated-2d-canvas'];
/** It makes no browser window for each context, which is a third of a short test's cost. */
const LIGHTER = ['chromium-headless-shell', 'chrome-headless-shell'];
/** The tests keep every core busy already, and Mesa's own threads would only wait on one another. */
const ONE_THREAD = { ...process.env, LP_NUM_THREADS: '0' };

// One browser serves all the files that a process runs, and ends with that process.
let browser, savingsNow;

/**
 * Call inside `describe`. Bundles the page, and returns a function that gives the browser once the tests have begun.
 * `savings` may be `paints: false` for tests that never look at the picture, and `synthesises: false` for those that never listen.
 */
export function useChromium(savings = {}) {
  failOnPageFaults();

  before(async function () {
    const executable = findChromium(LIGHTER);
    if (!executable && process.env.CI === 'true') throw new Error(`${NO_BROWSER}, and CI needs one.`);
    if (!executable) {
      console.log(`${NO_BROWSER}: skipping these browser tests.`);
      this.skip();
    }
    // With no cache, bundling takes two minutes of a core.
    this.timeout(900_000);
    bundle();
    savingsNow = savings;
    browser ??= withSavings(watchContexts(await launchChromium(executable, FLAGS, ONE_THREAD)), () => savingsNow);
  });

  after(() => Promise.all(browser?.contexts().map((context) => context.close()) ?? []));
  return () => browser;
}

/** Call inside `describe`. Returns a function that opens the production build with its clock stopped. */
export function useBrowser(savings = {}) {
  const browser = useChromium(savings);
  const opened = [];

  afterEach(async () => {
    const closing = opened.splice(0);
    for (const { page, server } of closing) {
      await page.context().close();
      server.close();
    }
    expect(
      closing.flatMap(({ strays }) => strays),
      'requests to other origins',
    ).to.deep.equal([]);
  });

  return async (query, { path = undefined, viewport = { width: 480, height: 270 }, clock = 'manual' } = {}) => {
    const { url, server } = await serve(path, 0);
    const page = await (await browser().newContext({ viewport })).newPage();
    page.setDefaultTimeout(120_000);
    const strays = [];
    opened.push({ page, server, strays });
    page.on(
      'request',
      (request) => /^https?:/.test(request.url()) && !request.url().startsWith(url) && strays.push(request.url()),
    );
    await page.goto(`${url}?${clock}&${query}`);
    await page.evaluate('lowwater.ready');
    return new Tab(page);
  };
}

/** Plays with real key presses. */
export class Tab {
  constructor(readonly page) {}

  step(ticks) {
    return this.page.evaluate(`lowwater.step(${ticks})`);
  }

  state() {
    return this.page.evaluate('lowwater.state()');
  }

  async press(key, ticks = 1) {
    await this.page.keyboard.press(key);
    await this.step(ticks);
  }

  async hold(keys, ticks) {
    for (const key of keys) await this.page.keyboard.down(key);
    await this.step(ticks);
    for (const key of keys) await this.page.keyboard.up(key);
  }

  async face(x, z) {
    const { position, heading } = (await this.state()).player;
    const turn = wrapAngle(headingTo(position, [x, 0, z]) - heading);
    if (angleBetween(turn, 0) > TURN_PER_TICK / 2) {
      await this.hold([turn > 0 ? 'ArrowLeft' : 'ArrowRight'], Math.round(Math.abs(turn) / TURN_PER_TICK));
    }
  }

  async runThrough(...points) {
    for (const [x, z] of points) {
      const away = async () => flatDistance((await this.state()).player.position, [x, 0, z]);
      for (let tries = 0; tries < 3 && (await away()) > 0.25; tries++) {
        await this.face(x, z);
        await this.hold(['KeyV', 'ArrowUp'], Math.round(((await away()) / 3.6) * 60));
      }
      expect(await away(), `the way to ${x}, ${z} is blocked`).to.be.at.most(0.25);
    }
  }

  async drop(files) {
    const listed = Object.entries(files).map(([name, contents]) => [name, Buffer.from(contents).toString('base64')]);
    await this.page.evaluate(`{
      const dataTransfer = new DataTransfer();
      for (const [name, data] of ${JSON.stringify(listed)}) {
        dataTransfer.items.add(new File([Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0))], name));
      }
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    }`);
    await this.step(0);
  }

  /** The picture's brightness from 0 to 255, pixel by pixel. `channel` may be red, green or blue. */
  async lumas(channel = undefined) {
    // Captions fade in by the wall clock, and would be caught part way.
    const picture = sharp(await this.page.screenshot({ animations: 'disabled' }));
    return (channel ? picture.extractChannel(channel) : picture.greyscale()).raw().toBuffer();
  }
}

export const medianOf = (values) => Uint8Array.from(values).sort()[values.length >> 1];
