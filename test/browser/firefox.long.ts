import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import puppeteer from 'puppeteer-core';
import { serve } from '../../src/cli/serve';
import { flatDistance } from '../../src/math/vector';
import { findProgram } from '../../tools/chromium';
import { bundle } from '../../tools/make.js';
import { StaticHost } from '../../tools/staticHost';
import { medianOf, Tab } from '../support/page';
import { failOnPageFaults, watchPages } from '../support/pageFaults';
import { siteOfEdition } from './siteVisits';

const MISSING = 'Firefox and Xvfb were not both found on PATH';
/** Between frames. Drawing is what takes the time. */
const TICKS_AT_ONCE = 1000;

describe('in Firefox', function () {
  this.timeout(1_800_000);
  let screen, browser, campaign, page;
  failOnPageFaults();

  before(async function () {
    const [firefox, xvfb] = [findProgram(['firefox-esr', 'firefox']), findProgram(['Xvfb'])];
    if (!firefox || !xvfb) {
      if (process.env.CI === 'true') throw new Error(`${MISSING}, and CI needs them.`);
      console.log(`${MISSING}: skipping these tests.`);
      this.skip();
    }
    bundle();
    // With no screen, Firefox has no WebGL.
    screen = spawn(xvfb, ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '800x600x24'], {
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    const [number] = await once(screen.stdout, 'data');
    browser = await puppeteer.launch({
      browser: 'firefox',
      executablePath: firefox,
      headless: false,
      env: { ...process.env, DISPLAY: `:${String(number).trim()}` },
      extraPrefsFirefox: {
        'webgl.force-enabled': true,
        'browser.cache.disk.enable': false,
        'browser.cache.memory.enable': false,
      },
      defaultViewport: { width: 480, height: 270 },
      timeout: 120_000,
      // One step may load several levels.
      protocolTimeout: 900_000,
    });
    watchPages(browser);
    campaign = await serve(undefined, 0);
  });

  afterEach(() => page?.close());

  after(async () => {
    await browser?.close();
    campaign?.server.close();
    screen?.kill();
  });

  async function open(address) {
    page = await browser.newPage();
    page.setDefaultTimeout(120_000);
    await page.goto(address);
    await page.evaluate('lowwater.ready');
    return new Tab(page);
  }

  it('a player starts a game, walks, turns, fires and pauses with real keys', async () => {
    const tab = await open(`${campaign.url}?manual`);
    const player = async () => (await tab.state()).player;
    await page.keyboard.press('Enter');
    await tab.press('Enter', 60);
    await tab.press('Enter', 30);
    expect(await page.$('.letterbox.closed'), 'the opening scene').to.equal(null);

    const start = await player();
    await tab.hold(['ArrowUp'], 30);
    const walked = await player();
    await tab.hold(['ShiftLeft', 'KeyW'], 30);
    const strides = [
      flatDistance(start.position, walked.position),
      flatDistance(walked.position, (await player()).position),
    ];
    expect(strides[0]).to.be.above(0.5);
    expect(strides[1]).to.be.above(strides[0] * 1.5);
    await tab.hold(['ArrowLeft'], 15);
    expect((await player()).heading).to.not.be.closeTo(start.heading, 0.5);
    expect(medianOf(await tab.lumas()), 'the picture').to.be.within(10, 200);

    await tab.press('Escape');
    const { tick } = await tab.state();
    await tab.step(10);
    expect((await tab.state()).tick).to.equal(tick);
    await tab.press('Escape', 10);
    expect((await tab.state()).tick).to.equal(tick + 10);

    await page.goto(`${campaign.url}?manual&level=cafe`);
    await tab.step(1);
    const { ammo } = await player();
    await page.keyboard.down('KeyX');
    await tab.step(30);
    await tab.press(' ', 30);
    await page.keyboard.up('KeyX');
    expect((await player()).ammo).to.equal(ammo - 1);
  });

  it('the walkthrough ends with its recorded hash', async () => {
    const { commands, hash } = JSON.parse(readFileSync('assets/replays/walkthrough.json', 'utf8'));
    const ticks = commands.reduce((sum, run) => sum + run.ticks, 0);
    const tab = await open(`${campaign.url}?manual&replay=replays/walkthrough.json`);
    for (let done = 0; done < ticks; done += TICKS_AT_ONCE) await tab.step(TICKS_AT_ONCE);
    expect(await tab.state()).to.include({ scene: 'ending', hash });
  });

  it('an exported site plays offline', async () => {
    const host = await StaticHost.start();
    try {
      host.deploy('mine/', await siteOfEdition(1));
      const tab = await open(`${host.url}mine/?manual&level=first`);
      await page.waitForFunction(`navigator.serviceWorker.controller?.state === 'activated'`);
      host.isDown = true;
      await page.goto(`${host.url}mine/?manual&level=second`);
      await tab.step(1);
      await tab.press('KeyC', 100);
      expect((await tab.state()).level).to.equal('third');
    } finally {
      host.close();
    }
  });
});
