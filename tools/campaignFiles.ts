// Prints the campaign's files, for the size budget: all of them, and those that a new game waits for.
import { CAMPAIGN_FOLDER } from '../src/cli/files';
import { folderHost } from '../src/cli/hosts';
import { listFiles } from '../src/cli/listFiles';
import { InputError } from '../src/formats/InputError';
import { GameFolder } from '../src/project/GameFolder';
import type { Host } from '../src/project/Host';
import { ModelFiles } from '../src/project/ModelFiles';
import { modelsNeeded } from '../src/project/modelsNeeded';
import { loadLanguages } from '../src/text/languages';
import { createWorld } from '../src/world/enterLevel';

/** Found by starting a game as the page does, and noting each file that is read. */
async function filesBeforePlay(source: Host): Promise<string[]> {
  const paths = new Set<string>();
  const read: Host['read'] = async (path) => {
    const bytes = await source.read(path);
    if (bytes) paths.add(path);
    return bytes;
  };
  const folder = await GameFolder.open({ ...source, read });
  const { game, host } = folder;
  await loadLanguages(folder);
  const level = await folder.level(game.start.level);
  const models = new ModelFiles(host, game.models);
  for (const name of modelsNeeded(createWorld(game, level, game.start.spawn, 1), level)) await models.read(name);
  return [...paths];
}

try {
  const [all, beforePlay] = await Promise.all([
    listFiles(CAMPAIGN_FOLDER),
    filesBeforePlay(folderHost(CAMPAIGN_FOLDER)),
  ]);
  console.log(JSON.stringify({ folder: CAMPAIGN_FOLDER, all, beforePlay }));
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
