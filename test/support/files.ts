import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const made = [];
process.on('exit', () => made.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** Writes files (objects as JSON) to a new folder, and returns a function from a name to its path. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'lowwater-'));
  made.push(folder);
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(
      join(folder, name),
      typeof contents === 'string' || contents instanceof Uint8Array ? contents : JSON.stringify(contents),
    );
  }
  return (name = '') => join(folder, name);
}

export const lowwater = (...words) =>
  spawnSync(process.execPath, ['bin/lowwater.js', ...words], {
    encoding: 'utf8',
    timeout: 250_000,
  });

/** The message of the error that a promise ends in. */
export const refusalOf = (promise) =>
  promise.then(
    () => 'it was accepted',
    (error) => `${error.name}: ${error.message}`,
  );
