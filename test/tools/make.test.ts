import { readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { expect } from 'chai';
import { build } from 'esbuild';
import { COMMAND } from '../../tools/make.js';

const packageOf = (specifier) => specifier.match(/^(@[^/]+\/)?[^/]+/)[0];

describe('the compiled command', () => {
  it('imports every package that is installed with it, and no other', async () => {
    const { metafile } = await build({ ...COMMAND, write: false, metafile: true });
    const imported = Object.values(metafile.outputs)
      .flatMap(({ imports }) => imports)
      .filter(({ external, path }) => external && !isBuiltin(path))
      .map(({ path }) => packageOf(path));
    expect(JSON.parse(readFileSync('package.json', 'utf8')).dependencies).to.have.all.keys([...new Set(imported)]);
  });
});
