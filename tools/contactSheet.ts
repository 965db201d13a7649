// Usage: npm run contact-sheet [-- GAME_FOLDER]
import sharp, { type OverlayOptions } from 'sharp';
import { cameraShots } from './cameraShots';
import { launchChromium } from './chromium';
import { bundle } from './make.js';

const OUTPUT = 'contact-sheet.png';
const TILE = { width: 640, height: 360 };
const COLUMNS = 4;

const escaped = (text: string): string => text.replace(/[<&]/g, (letter) => `&#${letter.charCodeAt(0)};`);
const label = (text: string): Buffer =>
  Buffer.from(
    `<svg width="${TILE.width}" height="22"><text x="6" y="16" font-family="sans-serif" font-size="14" fill="#fff" stroke="#000" stroke-width="3" paint-order="stroke">${escaped(text)}</text></svg>`,
  );

bundle();
const browser = await launchChromium();
const overlays: OverlayOptions[] = [];
let shots = 0;
for await (const { name, png, medianBrightness, frame } of cameraShots(browser, process.argv[2])) {
  const caption = `${name}; brightness ${medianBrightness}, ${frame?.drawCalls} draws, ${frame?.triangles} triangles`;
  const place = { left: (shots % COLUMNS) * TILE.width, top: Math.floor(shots / COLUMNS) * TILE.height };
  overlays.push(
    { input: await sharp(png).resize(TILE.width).toBuffer(), ...place },
    { input: label(caption), ...place },
  );
  shots++;
  console.error(caption);
}
await browser.close();

const size = { width: COLUMNS * TILE.width, height: Math.ceil(shots / COLUMNS) * TILE.height };
await sharp({ create: { ...size, channels: 3, background: '#000' } })
  .composite(overlays)
  .toFile(OUTPUT);
console.log(OUTPUT);
