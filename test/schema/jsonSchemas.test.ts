import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Ajv } from 'ajv';
import { expect } from 'chai';
import { jsonSchemas } from '../../tools/jsonSchemas';

const read = (file) => JSON.parse(readFileSync(file, 'utf8'));
const jsonIn = (folder) => readdirSync(folder).flatMap((name) => (name.endsWith('.json') ? join(folder, name) : []));

describe('the JSON Schemas', () => {
  const ajv = new Ajv({ strict: false });
  const faultsIn = (name, value) => {
    const accepts =
      ajv.getSchema(name) ?? ajv.addSchema(read(`example/schemas/${name}.schema.json`), name).getSchema(name);
    return accepts(value) ? '' : ajv.errorsText(accepts.errors);
  };

  it('are as the readers have them; "npm run schemas" writes them again', () => {
    for (const [file, schema] of jsonSchemas()) expect(read(file), file).to.deep.equal(schema);
  });

  it("accept the campaign's files and the example's, which name them", () => {
    for (const game of ['assets', 'example']) {
      const files = { game: [`${game}/game.json`], level: jsonIn(`${game}/levels`), text: jsonIn(`${game}/text`) };
      for (const [name, file] of Object.entries(files).flatMap(([name, list]) => list.map((file) => [name, file]))) {
        expect(faultsIn(name, read(file)), file).to.equal('');
        if (game === 'example')
          expect(join(dirname(file), read(file).$schema)).to.equal(join(game, 'schemas', `${name}.schema.json`));
      }
    }
  });

  it('refuse a misspelt key and a short point, and accept a colour in capitals', () => {
    expect(faultsIn('level', { version: 1, objcts: [] })).to.include('additional properties');
    expect(faultsIn('level', { version: 1, spawns: { default: { position: [0, 0] } } })).to.include('fewer than 3');
    expect(faultsIn('level', { version: 1, water: { height: 0, colour: '#AABBCC' } })).to.equal('');
  });
});
