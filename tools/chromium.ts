import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];
const QUIET = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'];
const MESA = ['--use-angle=gl-egl', '--ignore-gpu-blocklist'];

export const NO_BROWSER = 'No Chromium or Chrome was found on PATH or in CHROME_PATH';

export function findProgram(names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
}

export const findChromium = (preferred: string[] = []): string | undefined =>
  process.env.CHROME_PATH ? [process.env.CHROME_PATH].find(existsSync) : (findProgram(preferred) ?? findProgram(NAMES));

/** Through Mesa where there is one, since that is twice as fast as the browser's own software renderer. */
export async function launchChromium(
  executablePath = findChromium(),
  flags: string[] = [],
  env = process.env,
): Promise<Browser> {
  if (!executablePath) throw new Error(`${NO_BROWSER}.`);
  if (process.platform === 'linux') {
    const browser = await chromium.launch({ executablePath, env, args: [...QUIET, ...MESA, ...flags] });
    const page = await browser.newPage();
    const hasWebGl = await page.evaluate<boolean>("document.createElement('canvas').getContext('webgl2') !== null");
    await page.close();
    if (hasWebGl) return browser;
    await browser.close();
  }
  return chromium.launch({ executablePath, args: [...QUIET, '--enable-unsafe-swiftshader', ...flags] });
}
