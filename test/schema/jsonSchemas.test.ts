import { dirname, join } from 'node:path';
import { expect } from 'chai';
import { jsonSchemas } from '../../tools/jsonSchemas';
import { faultsIn, filesOf, read } from './validation';

describe('the JSON Schemas', () => {
  it('are as the readers have them; "npm run schemas" writes them again', () => {
    for (const [file, schema] of jsonSchemas()) expect(read(file), file).to.deep.equal(schema);
  });

  it("accept the example's files, which name them", () => {
    for (const [name, file] of filesOf('example')) {
      expect(faultsIn(name, read(file)), file).to.equal('');
      expect(join(dirname(file), read(file).$schema)).to.equal(join('example/schemas', `${name}.schema.json`));
    }
  });

  it('refuse a misspelt key and a short point, and accept a colour in capitals', () => {
    expect(faultsIn('level', { version: 1, objcts: [] })).to.include('additional properties');
    expect(faultsIn('level', { version: 1, spawns: { default: { position: [0, 0] } } })).to.include('fewer than 3');
    expect(faultsIn('level', { version: 1, water: { height: 0, colour: '#AABBCC' } })).to.equal('');
  });
});
