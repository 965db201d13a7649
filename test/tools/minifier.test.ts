import { expect } from 'chai';
import { runInNewContext } from 'node:vm';
import webpack from 'webpack';
import config from '../../webpack.config.js';

/** With inlining, webpack 5.114 makes the callback `e => e.level(e)`. */
const SOURCE = `(() => {
  function flagsOf(project) {
    const flags = [...project.ids.flatMap((id) => project.level(id))];
    return [...new Set(flags)].sort();
  }
  function namesFor(kind, { project, others }) {
    switch (kind) {
      case 'flag': return flagsOf(project);
      default: return others;
    }
  }
  globalThis.namesFor = namesFor;
})()`;

describe("the bundle's minifier", () => {
  it('gives no parameter the name of a variable that its function reads', () => {
    const options = { ...config.optimization.minimize.javascript, mode: 'minify', mangle: true } as const;
    const { code } = new webpack.javascript.syntax.SourceProcessor().process(SOURCE, options);
    const call = "namesFor('flag', { project: { ids: ['hall'], level: (id) => id + '-lit' } }).join()";
    expect(code).to.not.include('flagsOf');
    expect(runInNewContext(`${code}; ${call}`)).to.equal('hall-lit');
  });
});
