// A maker's files, with a word planted wherever real ones hold what is private.
import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { build } from '../../src/cli/build/build';
import { compressed, withSideFiles } from '../formats/fixtures/gltf';
import { figureFiles, referenceSmd } from '../formats/fixtures/smd';
import { editedHouse, HOUSE } from '../project/levels/adopted';
import { folderWith } from './files';
import { room, toObj } from './shapes';

/** A ninth of a second of one tone in each format, written and tagged by FFmpeg. */
export const SOUNDS = 'test/formats/fixtures/sounds';
export const SOUND_FORMATS = ['wav', 'mp3', 'ogg', 'opus', 'flac', 'm4a', 'webm', 'aac'];

export const hasSecret = (bytes) => /secret/i.test(Buffer.from(bytes).toString('latin1').replaceAll('\0', ''));

/** As stored it is 32 by 16: red in its top left quarter, and blue elsewhere. Like a phone's, it has more after its end. */
export async function photograph({ format = 'jpeg', orientation = 1, options = undefined } = {}) {
  const create = (width, height, background) => ({ create: { width, height, channels: 3, background } });
  const picture = await sharp(create(32, 16, 'blue'))
    .composite([{ input: create(16, 8, 'red'), left: 0, top: 0 }])
    .withMetadata({ orientation })
    .withExifMerge({ IFD0: { Artist: 'SECRET' }, IFD3: { GPSLatitude: '51/1 30/1 0/1', GPSMapDatum: 'SECRET' } })
    .withXmp('<x:xmpmeta xmlns:x="adobe:ns:meta/">SECRET</x:xmpmeta>')
    .toFormat(format, options)
    .toBuffer();
  return Buffer.concat([picture, Buffer.from('\0\0\0\0\x06\0\0\0SECRET')]);
}

/** The Blender house as a .gltf, with a photograph for its tiles and an unused scene. */
async function houseFiles() {
  const note = { extras: { path: '/home/SECRET/house.blend' } };
  const files = await withSideFiles(
    editedHouse((named, json) => {
      Object.assign(json.asset, note, { copyright: 'SECRET' });
      for (const each of [json, json.materials[0], json.meshes[0], json.meshes[0].primitives[0]])
        Object.assign(each, note);
      for (const each of [json.materials[0], json.meshes[0], json.images[0], named('Floor')]) each.name = 'C:\\SECRET';
      Object.assign(json.scenes[0].extras, note.extras);
      Object.assign(named('Curtain').extras, note.extras);
      named('Start').extras._note = 'SECRET';
      json.scenes.push({ name: 'SECRET', nodes: [json.nodes.push({ name: 'SECRET', mesh: 0 }) - 1] });
    }),
  );
  const json = JSON.parse(files['house.gltf']);
  json.images[0].mimeType = 'image/jpeg';
  return { ...files, 'house.gltf': JSON.stringify(json), 'maps/floor tiles.png': await photograph() };
}

const inFolder = (folder, files) => Object.entries(files).map(([name, contents]) => [`${folder}/${name}`, contents]);
const commented = (value) => `// SECRET\n${JSON.stringify({ $schema: '/home/SECRET/schema.json', ...value })}`;
const replayIn = (level) =>
  `// SECRET\n${JSON.stringify({ version: 1, start: { level, seed: 1 }, commands: [{ ticks: 1 }] })}`;

/**
 * It starts in `lodge`, a draft papered with a photograph, which leads to `store`, built with the same one. Its extra levels
 * are the house, built and unbuilt, and two OBJs.
 */
export async function gameWithSecrets() {
  const read = (file) => JSON.parse(readFileSync(`example/${file}`, 'utf8'));
  const [game, lodge, store] = ['game.json', 'levels/lodge.level.json', 'levels/store.level.json'].map(read);
  for (const { grid } of [lodge, store]) grid.rooms[0].walls = 'photos/wall.jpg 1.5';
  game.extraLevels = ['built', 'unbuilt', 'cave', 'bare'];
  game.sounds = Object.fromEntries(SOUND_FORMATS.map((format) => [format, `sounds/tone.${format}`]));
  game.models = {
    doll: { files: ['doll/figure.smd', 'doll/walk.smd'], scale: 0.01 },
    unused: { files: ['SECRET.obj'] },
  };
  for (const model of ['doll', 'brick.obj', 'toy']) {
    game.items[model] = { name: model, model };
    game.start.items.push({ item: model });
  }
  const obj = `# SECRET.blend\n${toObj(room(0, 0, 3, 3))}`;
  const dressed = {
    'brick.obj': `mtllib brick.mtl\nusemtl SECRET\n${obj}`,
    'brick.mtl': 'newmtl SECRET\nmap_Kd SECRET.jpg',
  };
  const photo = await photograph({ orientation: 6 });
  const path = folderWith({
    'game.json': commented(game),
    'text/en.json': commented(read('text/en.json')),
    'text/draft.json': 'SECRET',
    'diary.txt': 'SECRET',
    'replays/demo.json': replayIn('lodge'),
    'replays/passwords.json': { bank: 'SECRET' },
    'replays/cut.json': replayIn('SECRET-ending'),
    ...Object.fromEntries([
      ...SOUND_FORMATS.map((format) => [`sounds/tone.${format}`, readFileSync(`${SOUNDS}/tone.${format}`)]),
      ...inFolder('models/doll', figureFiles({ 'figure.smd': `// SECRET\n${referenceSmd()}` })),
      ...inFolder('models', {
        ...dressed,
        'SECRET.jpg': photo,
        'toy.glb': await compressed(
          editedHouse((named, json) => (named('Floor').extras = json.asset.extras = { by: 'SECRET' })),
          'meshopt',
        ),
      }),
      ...inFolder('levels', {
        ...(await houseFiles()),
        ...dressed,
        'SECRET.jpg': photo,
        'SECRET.obj': obj,
        'spare.glb': HOUSE,
        'photos/wall.jpg': photo,
        'lodge.level.json': commented(lodge),
        'store.level.json': commented(store),
        'built.level.json': commented({ version: 1, mesh: 'house.gltf' }),
        'unbuilt.level.json': commented({ version: 1, mesh: 'house.gltf', scale: 1.25 }),
        'cave.level.json': commented({ version: 1, mesh: 'brick.obj', scale: 2 }),
        'bare.level.json': commented({ version: 1, mesh: 'SECRET.obj', scale: 2 }),
        'SECRET-ending.level.json': commented(store),
      }),
    ]),
  });
  const silent = { write: () => true };
  for (const id of ['store', 'built'])
    await build(path(`levels/${id}.level.json`), { draft: true, workers: 1, results: silent, progress: silent });
  return path;
}
