import { readFileSync } from 'node:fs';
import { library } from '../../../library';
import { decoders } from '../../../src/formats/decoders';
import { GameFolder } from '../../../src/project/GameFolder';
import { sourcesOf } from '../../formats/converted';

/** A real export of house.py, by Blender 3.4.1. */
export const HOUSE = readFileSync('test/formats/fixtures/blender/house.glb');

/** The example's rules, over files in memory. Objects are JSON. */
export const folderOf = (files = {}) =>
  GameFolder.open({
    decoders,
    library,
    async read(path) {
      const contents = path === 'game.json' ? readFileSync('example/game.json') : files[path];
      if (contents === undefined || contents instanceof Uint8Array) return contents;
      return Buffer.from(typeof contents === 'string' ? contents : JSON.stringify(contents));
    },
  });

/** As if dropped on the page. The first file is the mesh. */
export async function adopted(files) {
  const [mesh, ...sideFiles] = sourcesOf(files);
  return (await folderOf()).adopt(mesh, sideFiles);
}

/** The house with its JSON changed. `edit` is given a function from a name to its node. */
export function editedHouse(edit) {
  const end = 20 + HOUSE.readUInt32LE(12);
  const json = JSON.parse(HOUSE.toString('utf8', 20, end));
  edit((name) => json.nodes.find((node) => node.name === name), json);
  const text = JSON.stringify(json);
  const chunk = Buffer.from(text.padEnd(4 * Math.ceil(text.length / 4)));
  const glb = Buffer.concat([HOUSE.subarray(0, 20), chunk, HOUSE.subarray(end)]);
  glb.writeUInt32LE(glb.length, 8);
  glb.writeUInt32LE(chunk.length, 12);
  return glb;
}
