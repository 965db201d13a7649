import { gzipSync } from 'node:zlib';

/**
 * A webpack plugin that fails the build when the script is too large, gzipped. Every chunk counts, even one that is
 * fetched on demand, unless it is reached only through an import that is named as one that play never waits for.
 */
export class ScriptBudget {
  constructor({ limit, afterPlay }) {
    this.limit = limit;
    this.afterPlay = afterPlay;
  }

  scriptsBeforePlay({ entrypoints }) {
    const groups = new Set(entrypoints.values());
    for (const group of groups) {
      for (const child of group.getChildren()) if (!this.afterPlay.test(child.name ?? '')) groups.add(child);
    }
    return new Set([...groups].flatMap((group) => group.getFiles()).filter((name) => name.endsWith('.js')));
  }

  apply(compiler) {
    compiler.hooks.thisCompilation.tap('ScriptBudget', (compilation) => {
      const stage = compiler.webpack.Compilation.PROCESS_ASSETS_STAGE_REPORT;
      compilation.hooks.processAssets.tap({ name: 'ScriptBudget', stage }, (assets) => {
        const scripts = [...this.scriptsBeforePlay(compilation)];
        const bytes = scripts.reduce((sum, name) => sum + gzipSync(assets[name].buffer()).length, 0);
        const summary = `${Math.ceil(bytes / 1000)} KB of gzipped script; the limit is ${this.limit / 1000} KB`;
        if (bytes > this.limit) compilation.errors.push(new compiler.webpack.WebpackError(summary));
        else compiler.getInfrastructureLogger('size').info(summary);
      });
    });
  }
}
