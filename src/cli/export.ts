// `lowwater export`.
import { existsSync, realpathSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { InputError } from '../formats/InputError';
import { parseJson } from '../formats/json';
import { GameFolder } from '../project/GameFolder';
import { mustRead, type Host } from '../project/Host';
import { levelFileOf } from '../project/levels/paths';
import { levelIdsIn } from '../project/listing';
import { MODEL_RULES } from '../project/modelRules';
import { siteOf } from '../project/site';
import { GAME_FILE } from '../schema/game';
import { BUNDLE_FOLDER, checkPageIsBuilt, readInput } from './files';
import { openPath } from './hosts';
import { listFiles } from './listFiles';
import { replaceSite, replaceZip } from './replaceSite';
import { counted } from './wording';

const NO_ID =
  `${GAME_FILE}: it has no "id", so players lose sight of their saves when its address or title changes; ` +
  'add one that no other game has, such as "id": "your-name.your-game"';

/** Given a level or a mesh, the site begins there. */
export async function exportSite(
  path: string | undefined,
  output: string,
  pageFolder = BUNDLE_FOLDER,
): Promise<{ summary: string; warnings: string[] }> {
  const { host, home, level, isLoose } = await openPath(path);
  if (!isLoose && isWithin(home.folder, output))
    throw new InputError(output, "it is inside the game's folder; choose a place outside it");
  checkPageIsBuilt(pageFolder);
  const { files, leftOut, warnings } = await siteOf({
    host: level === undefined ? host : await startingIn(level, host, isLoose),
    files: isLoose ? [] : await listFiles(home.folder),
    page: await listFiles(pageFolder),
    readPage: (file) => readInput(join(pageFolder, file)),
    models: MODEL_RULES,
  });
  const bytes = await (/\.zip$/i.test(output) ? replaceZip : replaceSite)(output, files);
  const total = `${output}: ${counted(files.size, 'file')}, ${(bytes / 1e6).toFixed(1)} MB`;
  if (!isLoose && (await GameFolder.open(host)).game.id === undefined) warnings.push(NO_ID);
  return { summary: [...leftOutLines(leftOut), total].join('\n'), warnings };
}

/** `path` need not exist yet, and may lead through a link. */
function isWithin(realFolder: string, path: string): boolean {
  let existing = resolve(path);
  while (!existsSync(existing) && existing !== dirname(existing)) existing = dirname(existing);
  return (realpathSync(existing) + sep).startsWith(join(realFolder, sep));
}

/** A loose level has the campaign's rules, but neither its levels nor its saves. */
async function startingIn(level: string, host: Host, isLoose: boolean): Promise<Host> {
  const game = parseJson(GAME_FILE, await mustRead(host, GAME_FILE)) as { start?: object } | null;
  const start = { ...game?.start, level, spawn: 'default' };
  const edited = new TextEncoder().encode(
    JSON.stringify({ ...game, start, ...(isLoose && { id: undefined, extraLevels: [] }) }),
  );
  return { ...host, read: (path) => (path === GAME_FILE ? Promise.resolve(edited) : host.read(path)) };
}

function leftOutLines(paths: string[]): string[] {
  const levels = levelIdsIn(paths).map(levelFileOf);
  const others = paths.filter((path) => !levels.includes(path));
  const listed = (heading: string, list: string[]): string[] =>
    list.length > 0 ? [heading, ...list.map((path) => `  ${path}`)] : [];
  return [
    ...listed(`Left out, since nothing leads to them and "extraLevels" in ${GAME_FILE} does not list them:`, levels),
    ...listed('Left out, since play does not need them:', others),
  ];
}
