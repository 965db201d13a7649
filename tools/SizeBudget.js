import { Buffer } from 'node:buffer';
import { execFile } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { execPath } from 'node:process';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';

/** What static hosts compress. Meshes and fonts are counted as they lie. */
const COMPRESSED = /\.(js|css|html|json|svg)$/;
/** Every font counts, though a player needs only those of one alphabet. */
const STYLING = /\.(css|html|svg|woff2)$/;

const sum = (values) => values.reduce((total, value) => total + value, 0);
const sent = (name, bytes) => (COMPRESSED.test(name) ? gzipSync(bytes) : bytes).length;
const kilobytes = (bytes) => `${Math.ceil(bytes / 1000).toLocaleString('en')} KB`;

/** In a process of its own, since it is TypeScript and can run while the page is compiled. */
async function campaignFiles() {
  const words = ['--import', 'tsx/esm', join(import.meta.dirname, 'campaignFiles.ts')];
  return JSON.parse((await promisify(execFile)(execPath, words, { cwd: import.meta.dirname })).stdout);
}

/**
 * A webpack plugin that fails the build when the game is too large. Every chunk counts as script before play, even one
 * that is fetched on demand, unless it is reached only through an import that is named as one that play never waits for.
 */
export class SizeBudget {
  /** `limits` are in bytes. */
  constructor({ limits, afterPlay, listGame = campaignFiles }) {
    Object.assign(this, { limits, afterPlay, listGame });
  }

  scriptsBeforePlay({ entrypoints }) {
    const groups = new Set([entrypoints.get('main')]);
    for (const group of groups) {
      for (const child of group.getChildren()) if (!this.afterPlay.test(child.name ?? '')) groups.add(child);
    }
    return [...new Set([...groups].flatMap((group) => group.getFiles()))].filter((name) => name.endsWith('.js'));
  }

  measure(compilation, { folder, all, beforePlay }) {
    const page = Object.keys(compilation.assets);
    const bytesOf = (name) => Buffer.from(compilation.assets[name].source());
    const pageSent = (names) => sum(names.map((name) => sent(name, bytesOf(name))));
    const script = pageSent(this.scriptsBeforePlay(compilation));
    const styling = pageSent(page.filter((name) => STYLING.test(name)));
    const firstFiles = sum(beforePlay.map((path) => sent(path, readFileSync(join(folder, path)))));
    const whole = sum([
      ...page.map((name) => bytesOf(name).length),
      ...all.map((path) => statSync(join(folder, path)).size),
    ]);
    return [
      { what: 'of gzipped script', bytes: script, limit: this.limits.script },
      { what: 'before the player can move', bytes: script + styling + firstFiles, limit: this.limits.beforePlay },
      { what: 'in the whole game', bytes: whole, limit: this.limits.whole },
    ];
  }

  apply(compiler) {
    const { Compilation, WebpackError } = compiler.webpack;
    compiler.hooks.thisCompilation.tap('SizeBudget', (compilation) => {
      const listing = this.listGame().catch((error) => ({ fault: error.stderr?.trim() || error.message }));
      const stage = Compilation.PROCESS_ASSETS_STAGE_REPORT;
      compilation.hooks.processAssets.tapPromise({ name: 'SizeBudget', stage }, async () => {
        const game = await listing;
        if (game.fault)
          return void compilation.errors.push(new WebpackError(`The game cannot be measured: ${game.fault}`));
        for (const { what, bytes, limit } of this.measure(compilation, game)) {
          const summary = `${kilobytes(bytes)} ${what}; the limit is ${kilobytes(limit)}`;
          if (bytes > limit) compilation.errors.push(new WebpackError(summary));
          else compiler.getInfrastructureLogger('size').info(summary);
        }
      });
    });
  }
}
