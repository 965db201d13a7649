// From the path that was asked for to the files that it builds.
import { readdir, realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { CAST } from '../../../library/cast';
import { THINGS } from '../../../library/things';
import { InputError } from '../../formats/InputError';
import { parseJson, validate } from '../../formats/json';
import { LEVEL_ENDING } from '../../project/levels/paths';
import { levelPlan } from '../../schema/level';
import { CAMPAIGN_FOLDER, LIBRARY_FOLDER, readInput } from '../files';
import { castTargets } from './makeCast';
import { levelRecipe } from './makeLevel';
import { thingTargets } from './makeThings';
import type { Target } from './target';

/** Every level is read before any is built, so that a slip in the last does not wait on the first. */
export async function findTargets(path: string): Promise<Target[]> {
  const found = await stat(path).catch(() => undefined);
  if (!found) throw new InputError(path, 'there is no such file or folder');
  if (!found.isDirectory()) {
    if (path.endsWith(LEVEL_ENDING)) return [await levelTarget(path)];
    throw new InputError(
      path,
      `build takes a game's folder or a level, ID${LEVEL_ENDING}; a level's "mesh" names a mesh`,
    );
  }

  const targets: Target[] = [];
  for (const file of await levelFilesIn(path)) targets.push(await levelTarget(file));
  const isCampaign = (await realpath(path)) === (await realpath(CAMPAIGN_FOLDER).catch(() => undefined));
  if (isCampaign) targets.push(...thingTargets(LIBRARY_FOLDER, THINGS), ...castTargets(LIBRARY_FOLDER, CAST));
  if (targets.length === 0) throw new InputError(path, `it holds no levels (levels/ID${LEVEL_ENDING})`);
  return targets;
}

async function levelFilesIn(gameFolder: string): Promise<string[]> {
  const folders = [join(gameFolder, 'levels'), gameFolder];
  const lists = folders.map(async (folder) =>
    (await readdir(folder).catch(() => []))
      .filter((name) => name.endsWith(LEVEL_ENDING) && !name.startsWith('.'))
      .sort()
      .map((name) => join(folder, name)),
  );
  return (await Promise.all(lists)).flat();
}

async function levelTarget(file: string): Promise<Target> {
  const name = basename(file, LEVEL_ENDING);
  const output = join(dirname(file), `${name}.glb`);
  const written = parseJson(file, await readInput(file));
  const plan = validate(file, written, levelPlan);
  // Some file systems ignore case, and a game must build on all.
  if (resolve(dirname(file), plan.mesh ?? '').toLowerCase() === resolve(output).toLowerCase()) {
    throw new InputError(
      file,
      `the built level, ${name}.glb, would replace its own mesh; rename the mesh, say to ${name}.source.glb`,
    );
  }
  return { name, output, yieldsToMaker: false, ...(await levelRecipe({ file, written: written as object, plan })) };
}
