import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';

const ajv = new Ajv({ strict: false });
const jsonIn = (folder) => readdirSync(folder).flatMap((name) => (name.endsWith('.json') ? join(folder, name) : []));

export const read = (file) => JSON.parse(readFileSync(file, 'utf8'));

export function faultsIn(name, value) {
  const accepts =
    ajv.getSchema(name) ?? ajv.addSchema(read(`example/schemas/${name}.schema.json`), name).getSchema(name);
  return accepts(value) ? '' : ajv.errorsText(accepts.errors);
}

/** Each JSON file of a game, after the name of its schema. */
export const filesOf = (game) => [
  ['game', join(game, 'game.json')],
  ...jsonIn(join(game, 'levels')).map((file) => ['level', file]),
  ...jsonIn(join(game, 'text')).map((file) => ['text', file]),
];
