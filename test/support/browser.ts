import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];
const QUIET = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'];
const MESA = ['--use-angle=gl-egl', '--ignore-gpu-blocklist'];

export function findChromium() {
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return (process.env.CHROME_PATH ? [process.env.CHROME_PATH] : onPath).find(existsSync);
}

/** Through Mesa where there is one, since that is twice as fast as the browser's own software renderer. */
export async function launchChromium(executablePath) {
  if (process.platform === 'linux') {
    const browser = await chromium.launch({ executablePath, args: [...QUIET, ...MESA] });
    const page = await browser.newPage();
    const hasWebGl = await page.evaluate("document.createElement('canvas').getContext('webgl2') !== null");
    await page.close();
    if (hasWebGl) return browser;
    await browser.close();
  }
  return chromium.launch({ executablePath, args: [...QUIET, '--enable-unsafe-swiftshader'] });
}

export function bundle() {
  execFileSync(process.execPath, ['node_modules/webpack/bin/webpack.js'], { stdio: ['ignore', 'inherit', 'inherit'] });
}
