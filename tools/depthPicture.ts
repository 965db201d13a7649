// Draws the picture in docs/contributor/collision.md: the cafe's depth map at the height of its floor and of its gallery.
import sharp from 'sharp';
import { openPath } from '../src/cli/hosts';
import { GameFolder } from '../src/project/GameFolder';
import { mapPicture } from '../src/scenes/debug/mapPicture';

const OUTPUT = 'docs/images/depth-map.png';
const WINDOW = { left: -8, back: -8, texels: 336, shown: 176 };
const HEIGHTS = [0, 2.7];
const ZOOM = 2;

const { map } = await (await GameFolder.open((await openPath()).host)).level('cafe');
const { left, back, texels, shown } = WINDOW;
const layers = HEIGHTS.map(async (height, layer) => ({
  input: await sharp(mapPicture(map, left, back, texels, height), {
    raw: { width: texels, height: texels, channels: 4 },
  })
    .extract({ left: 0, top: 0, width: shown, height: texels })
    .resize(shown * ZOOM, null, { kernel: 'nearest' })
    .png()
    .toBuffer(),
  left: layer * shown * ZOOM,
  top: 0,
}));
await sharp({
  create: { width: HEIGHTS.length * shown * ZOOM, height: texels * ZOOM, channels: 3, background: '#000' },
})
  .composite(await Promise.all(layers))
  .png({ palette: true })
  .toFile(OUTPUT);
console.log(OUTPUT);
