import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { expect } from 'chai';
import webpack from 'webpack';
import { SizeBudget } from '../../tools/SizeBudget.js';
import { folderWith } from '../support/files';

/** Text that gzips to a little over `bytes`. */
const noise = (bytes) => createHash('shake256', { outputLength: bytes }).digest('base64');
const LIMITS = { script: 10_000, beforePlay: 30_000, whole: 100_000 };

async function errorsWith({ needed = 1, later = 1, first = 1, last = 1 }) {
  const path = folderWith({
    'main.js': `import('./needed.js'); import(/* webpackChunkName: "later" */ './later.js');`,
    'needed.js': `console.log('${noise(needed)}')`,
    'later.js': `console.log('${noise(later)}')`,
    'first.glb': new Uint8Array(first),
    'last.glb': new Uint8Array(last),
  });
  const listGame = async () => ({ folder: path(), all: ['first.glb', 'last.glb'], beforePlay: ['first.glb'] });
  const stats = await promisify(webpack)({
    mode: 'none',
    entry: path('main.js'),
    output: { path: path('dist') },
    infrastructureLogging: { level: 'none' },
    plugins: [new SizeBudget({ limits: LIMITS, afterPlay: /^later$/, listGame })],
  });
  return stats.compilation.errors.map(({ message }) => message).join('\n');
}

describe('the size budget', () => {
  it('does not count what play never waits for against the first load', async () => {
    expect(await errorsWith({ later: 20_000, last: 40_000 })).to.equal('');
  });

  it('fails the build for each limit', async () => {
    expect(await errorsWith({ needed: 10_000 })).to.match(/^\d+ KB of gzipped script; the limit is 10 KB$/);
    expect(await errorsWith({ first: 29_000 })).to.match(/^\d+ KB before the player can move; the limit is 30 KB$/);
    expect(await errorsWith({ last: 99_000 })).to.match(/^\d+ KB in the whole game; the limit is 100 KB$/);
  });
});
