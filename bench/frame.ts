// Times the frames of the production build in Chromium, while the player runs, turns and fires with the flashlight on.
import type { Browser } from 'playwright-core';
import { serve } from '../src/cli/serve';
import type { State } from '../src/world/report';
import { launchChromium } from '../tools/chromium';
import { bundle } from '../tools/make.js';
import type { Report } from './Report';
import { rounded } from './timing';

const LEVELS = ['cafe', 'hall', 'street', 'yard'];
const FRAMES = { warmUp: 240, measured: 120 };

/** Takes over the page's frame callback, so that each frame is exactly one tick and is timed alone. */
const DRIVER = `{
  const waiting = [];
  let now = 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.hasFrameWaiting = () => waiting.length > 0;
  window.drawFrames = async (count) => {
    const gl = document.querySelector('canvas').getContext('webgl2');
    const times = [];
    while (times.length < count) {
      now += 1000 / 60;
      const began = performance.now();
      for (const callback of waiting.splice(0)) callback(now);
      const script = performance.now() - began;
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
      times.push({ script, total: performance.now() - began });
      await new Promise((resolve) => setTimeout(resolve));
    }
    return times;
  };
}`;

interface Times {
  script: number;
  total: number;
}

export async function run(levels: string[]): Promise<Report> {
  bundle();
  const [browser, { url, server }] = [await launchChromium(), await serve(undefined, 0)];
  const report: Record<string, unknown> = {};
  for (const level of levels.length > 0 ? levels : LEVELS) report[level] = await timeLevel(browser, url, level);
  await browser.close();
  server.close();
  // No other engine draws this game, so the measure is a budget and not a peer.
  return { timesFaster: {}, ...report };
}

async function timeLevel(browser: Browser, url: string, level: string): Promise<Record<string, unknown>> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(`${url}?manual&level=${level}`);
  await page.evaluate('lowwater.ready');
  await page.keyboard.press('KeyF');
  await page.evaluate('lowwater.step(1)');
  const { frame } = await page.evaluate<State>('lowwater.state()');

  await page.addInitScript(DRIVER);
  await page.goto(`${url}?level=${level}`);
  await page.waitForFunction('document.getElementById("loading").hidden && hasFrameWaiting()', undefined, {
    polling: 100,
  });
  await page.keyboard.press('KeyF');
  const play = async (frames: number): Promise<Times[]> => {
    const hold = async (keys: string[]): Promise<Times[]> => {
      for (const key of keys) await page.keyboard.down(key);
      const times = await page.evaluate<Times[]>(`drawFrames(${frames / 3})`);
      for (const key of keys) await page.keyboard.up(key);
      return times;
    };
    return [
      ...(await hold(['KeyV', 'ArrowUp'])),
      ...(await hold(['KeyX', 'KeyC'])),
      ...(await hold(['ArrowUp', 'ArrowLeft'])),
    ];
  };
  await play(FRAMES.warmUp);
  const times = await play(FRAMES.measured);
  await page.close();
  const at = (share: number, kind: keyof Times): number =>
    rounded(times.map((each) => each[kind]).sort((a, b) => a - b)[Math.floor(share * times.length)]);
  return {
    scriptMilliseconds: at(0.5, 'script'),
    script95thPercentile: at(0.95, 'script'),
    totalMilliseconds: at(0.5, 'total'),
    ...frame,
  };
}
