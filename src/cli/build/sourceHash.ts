// What decides whether a built file is up to date.
import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Prettier keeps every import in this form. One of types alone runs no code, so it is not followed. */
const RELATIVE_IMPORT = /^(?:import|export) (?!type )[^;]*?from '(\.[^']*)';/gm;

const COMMENT_LINES = /^ *(?:\/\/.*|\/\*\*(?:[^*]|\*(?!\/))*\*\/)\n/gm;

export function hashOf(...parts: (string | Uint8Array)[]): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(`${part.length}:`).update(part);
  return hash.digest('hex').slice(0, 32);
}

/** Of a module and all that it imports from this package, whatever their comments and line endings. */
export function codeHash(entry: URL): string {
  const texts = new Map<string, string>();
  const visit = (file: string): void => {
    if (texts.has(file)) return;
    const text = readFileSync(file, 'utf8').replaceAll('\r\n', '\n');
    texts.set(file, text.replace(COMMENT_LINES, ''));
    for (const [, specifier] of text.matchAll(RELATIVE_IMPORT)) {
      const path = resolve(dirname(file), specifier);
      visit(statSync(`${path}.ts`, { throwIfNoEntry: false }) ? `${path}.ts` : resolve(path, 'index.ts'));
    }
  };
  visit(fileURLToPath(entry));
  return hashOf(...texts.values());
}
