// The two things that are made from the source: the command, in lib/, and the page, in dist/. Each is made when it is stale.
import { execFileSync } from 'node:child_process';
import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { execPath, stderr } from 'node:process';
import { buildSync } from 'esbuild';
import { FIRST_SCRIPTS } from './firstScripts.js';

const ROOT = join(import.meta.dirname, '..');

export const COMMAND = {
  absWorkingDir: ROOT,
  entryPoints: { main: 'src/cli/main.ts', 'tasks.worker': 'src/cli/build/tasks.worker.ts' },
  // As deep as src/cli, whose files.ts finds the package's folders from where it lies.
  outdir: 'lib/cli',
  bundle: true,
  splitting: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
  target: 'node20',
};

const timeOf = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const treeOf = (folder) => [folder, ...readdirSync(folder, { recursive: true }).map((name) => join(folder, name))];

/** Folders count, since deleting a file changes nothing else. */
function isStale(made) {
  const sources = [
    ...['src', 'library', 'tools'].flatMap((folder) => treeOf(join(ROOT, folder))),
    ...['package-lock.json', 'tsconfig.json', 'webpack.config.js'].map((file) => join(ROOT, file)),
  ];
  return Math.max(...sources.map(timeOf)) >= timeOf(made);
}

export function compile() {
  if (!isStale(join(ROOT, COMMAND.outdir, 'main.js'))) return;
  rmSync(join(ROOT, COMMAND.outdir), { recursive: true, force: true });
  buildSync(COMMAND);
}

/** Its messages go to standard error. */
export function bundle() {
  if (timeOf(join(ROOT, 'dist/index.html')) > 0 && !isStale(FIRST_SCRIPTS)) return;
  execFileSync(execPath, ['node_modules/webpack/bin/webpack.js'], { cwd: ROOT, stdio: ['ignore', stderr, stderr] });
}
