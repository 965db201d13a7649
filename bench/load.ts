// Times a first visit to the exported campaign on a throttled link: the title, New game, and the opening scene skipped.
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { exportSite } from '../src/cli/export';
import { listFiles } from '../src/cli/listFiles';
import { WORKER } from '../src/project/release';
import { launchChromium } from '../tools/chromium';
import { bundle } from '../tools/make.js';
import { StaticHost } from '../tools/staticHost';
import type { Report } from './Report';
import { rounded, sum } from './timing';

const LINKS = {
  slow: { megabits: 1.6, latencyMilliseconds: 150 },
  broadband: { megabits: 10, latencyMilliseconds: 40 },
};
const ROUNDS = 3;
const VIEWPORT = { width: 640, height: 360 };
const PATIENCE_MILLISECONDS = 300_000;
const BLANK = 'blank.html';

type Link = (typeof LINKS)['slow'];

interface Visit {
  seconds: { title: number; firstFrame: number; control: number };
  /** By the time of control. */
  bytes: { received: number; requested: number };
  received: string[];
}

export async function run(): Promise<Report> {
  bundle();
  const site = await exportedCampaign();
  const [browser, host] = [await launchChromium(), await StaticHost.start()];
  host.deploy('', [...site, [BLANK, new Uint8Array()]]);
  const report: Report = { timesFaster: {}, siteBytes: sum(site.map(([, { length }]) => length)) };
  try {
    for (const [name, link] of Object.entries(LINKS)) {
      const visits: Visit[] = [];
      while (visits.length < ROUNDS) visits.push(await onLink(browser, link, (page) => visit(page, host)));
      const { seconds, bytes, received } = visits.sort((a, b) => a.seconds.control - b.seconds.control)[ROUNDS >> 1];
      const bareTransfer = await onLink(browser, link, (page) => transfer(page, host, received));
      // The peer is a floor: it knows every file's name from the start, and runs none of them.
      report.timesFaster[`${name}Transfer`] = rounded(bareTransfer / seconds.control);
      report[name] = { ...link, files: received.length, bytes, seconds: { ...seconds, bareTransfer } };
    }
  } finally {
    await browser.close();
    host.close();
  }
  return report;
}

const secondsSince = (began: number): number => rounded((performance.now() - began) / 1000);

async function exportedCampaign(): Promise<[string, Uint8Array][]> {
  const folder = await mkdtemp(join(tmpdir(), 'lowwater-'));
  try {
    for (const warning of (await exportSite(undefined, folder)).warnings) console.error(warning);
    const paths = await listFiles(folder);
    return await Promise.all(
      paths.map(async (path): Promise<[string, Uint8Array]> => [path, await readFile(join(folder, path))]),
    );
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** In a new profile, so that nothing is cached. */
async function onLink<Result>(browser: Browser, link: Link, work: (page: Page) => Promise<Result>): Promise<Result> {
  const page = await browser.newPage({ viewport: VIEWPORT, locale: 'en' });
  page.setDefaultTimeout(PATIENCE_MILLISECONDS);
  const session = await page.context().newCDPSession(page);
  const bytesASecond = (link.megabits * 1e6) / 8;
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: link.latencyMilliseconds,
    downloadThroughput: bytesASecond,
    uploadThroughput: bytesASecond,
  });
  return work(page).finally(() => page.close());
}

async function visit(page: Page, host: StaticHost): Promise<Visit> {
  const received: string[] = [];
  const failed: string[] = [];
  page.on('requestfinished', (request) => request.url().startsWith(host.url) && received.push(request.url()));
  page.on('requestfailed', (request) => failed.push(request.url()));
  const until = (expression: string): Promise<unknown> => page.waitForFunction(expression);
  host.answered.length = 0;
  const began = performance.now();

  await page.goto(`${host.url}index.html`, { waitUntil: 'commit' });
  await until(`document.querySelector('.title') && document.getElementById('loading').hidden`);
  const title = secondsSince(began);
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await until(`document.querySelector('.letterbox') && document.getElementById('loading').hidden`);
  const firstFrame = secondsSince(began);
  await until(`document.querySelector('.skip')`);
  await page.keyboard.press('Enter');
  await until(`document.querySelector('.letterbox:not(.closed)')`);
  const control = secondsSince(began);

  // Chromium may report a whole file as aborted, if it was streamed and marked no-store. This host marks none so.
  if (failed.length > 0) throw new Error(`The bytes cannot be counted, since these failed: ${failed.join(', ')}`);
  // The service worker starts once the player can move, and may have been quicker to see it than we were.
  const workerAt = host.answered.findIndex(({ path }) => path === WORKER);
  const answered = workerAt < 0 ? host.answered : host.answered.slice(0, workerAt);
  const paths = received.map((url) => decodeURIComponent(new URL(url).pathname.slice(1)));
  const bytesOf = (answers: StaticHost['answered']): number => sum(answers.map(({ bytes }) => bytes));
  return {
    seconds: { title, firstFrame, control },
    bytes: {
      received: bytesOf(answered.filter(({ path }) => paths.includes(path))),
      requested: bytesOf(answered),
    },
    received: [...received],
  };
}

async function transfer(page: Page, host: StaticHost, urls: string[]): Promise<number> {
  await page.goto(host.url + BLANK);
  const began = performance.now();
  await page.evaluate(
    `Promise.all(${JSON.stringify(urls)}.map(async (url) => void (await (await fetch(url)).arrayBuffer())))`,
  );
  return secondsSince(began);
}
