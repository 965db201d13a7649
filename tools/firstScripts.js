import { mkdirSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Lists the scripts that play may wait for. It is dated by the start of the last bundling that succeeded. */
export const FIRST_SCRIPTS = join(import.meta.dirname, '../.cache/firstScripts.json');

/** Every chunk counts, even one that is fetched on demand, unless it is reached only through an import of these names. */
const AFTER_PLAY = /^(debug|viewer|convert|editor|kit|sound|stagecraft)(-|$)/;

function firstScriptsOf({ entrypoints }) {
  const groups = new Set([entrypoints.get('main')]);
  for (const group of groups) {
    for (const child of group.getChildren()) if (!AFTER_PLAY.test(child.name ?? '')) groups.add(child);
  }
  return [...new Set([...groups].flatMap((group) => group.getFiles()))].filter((name) => name.endsWith('.js'));
}

/** A webpack plugin. Only the bundler knows which chunk leads to which, and the test of the size limits must. */
export function listFirstScripts(compiler) {
  compiler.hooks.done.tap('listFirstScripts', (stats) => {
    if (stats.hasErrors()) return;
    mkdirSync(dirname(FIRST_SCRIPTS), { recursive: true });
    writeFileSync(FIRST_SCRIPTS, JSON.stringify(firstScriptsOf(stats.compilation)));
    utimesSync(FIRST_SCRIPTS, new Date(), new Date(stats.compilation.startTime));
  });
}
