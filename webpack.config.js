import webpack from 'webpack';
import { listFirstScripts } from './tools/firstScripts.js';
import { licenceNotices } from './tools/licenceNotices.js';

// Babylon would fetch these on demand. We draw with our own shaders, through WebGL, and glTF has no such textures.
const NEVER_USED =
  /\/(open)?pbrMaterial(\.pure|LoadingAdapter)\.js$|\/ShadersWGSL\/|\/(dds|basis|env|hdr|ies|tga|exr)TextureLoader(\.pure)?\.js$/;

export default {
  mode: 'production',
  context: import.meta.dirname,
  entry: { main: ['./src/main.ts', './src/ui/index.html'], offline: './src/platform/offline/offline.worker.ts' },
  output: { clean: true, chunkFilename: '[name].[contenthash:8].js' },
  // Having inlined a function, webpack's minifier can give a callback's parameter the name of a variable that the
  // callback reads. test/tools/minifier.test.ts has the case. Doing without costs 1 KB.
  optimization: { minimize: { javascript: { compress: { passes: 2, inline: false } } } },
  experiments: { css: true },
  resolve: { extensions: ['.ts', '.tsx', '.js'] },
  module: {
    rules: [
      // Types are checked by `npm run typecheck`, and need not slow every start.
      { test: /\.tsx?$/, loader: 'ts-loader', options: { transpileOnly: true, compilerOptions: { noEmit: false } } },
      { test: /\.html$/, type: 'asset/resource', generator: { filename: '[base]' } },
    ],
  },
  // The Node readers of the glTF library and the Draco decoder are never called in a page.
  externals: { 'node:fs': '{}', 'node:path': '{}', fs: '{}', path: '{}' },
  cache: {
    type: 'filesystem',
    cacheDirectory: `${import.meta.dirname}/.cache/webpack`,
    buildDependencies: { config: [import.meta.filename] },
  },
  performance: false,
  stats: 'errors-warnings',
  plugins: [new webpack.IgnorePlugin({ resourceRegExp: NEVER_USED }), licenceNotices(), listFirstScripts],
};
