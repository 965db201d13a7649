import { levelFileOf } from '../../levels/paths';
import { levelFaults } from '../../references';
import { levelPlan } from '../../schema/level';
import { namesIn } from '../../schema/namesIn';
import type { Terrain } from '../../Terrain';
import type { Dossier } from '../Dossier';
import type { Finding } from '../Finding';
import { actionsIn } from '../wants';
import { findingsIn } from './deadEnds';
import { explore } from './explore';
import { reduce } from './reduce';
import type { Destination } from './Story';
import { storyOf } from './storyOf';

/** Plays the game in every order, from `start`, and tells of each way to make it impossible to finish. */
export async function checkStory(dossier: Dossier, start: Destination): Promise<Finding[]> {
  const warning = (cause: string): Finding[] => [{ file: levelFileOf(start.level), path: '', cause, isWarning: true }];
  const levels = await levelsFrom(dossier, start);
  if (typeof levels === 'string') return warning(`dead ends will be looked for once ${levels}`);
  const actions = [...levels.values()].flatMap(({ plan }) => actionsIn(plan));
  if (!actions.some((action) => action.do === 'ending'))
    return warning('neither it nor any level that it leads to has an "ending" action, so the game never ends');
  const story = reduce(storyOf(dossier.folder.game, levels, start.spawn));
  return findingsIn(story, explore(story));
}

/** All that it leads to, itself first; or else what must be mended. */
async function levelsFrom(dossier: Dossier, start: Destination): Promise<Map<string, Terrain> | string> {
  const levels = new Map<string, Terrain>();
  const doors = [start];
  for (const { level, spawn } of doors) {
    const [file, { terrain }] = [levelFileOf(level), await dossier.examine(level)];
    if (!terrain) return `${file} can be loaded`;
    if (terrain.isTooLarge) return `${file} is small enough to check`;
    if (!Object.hasOwn(terrain.plan.spawns, spawn)) return `${file} has a spawn "${spawn}"`;
    if (levels.has(level)) continue;
    if (levelFaults(terrain.plan, dossier.folder.game).length > 0) return `the names in ${file} are mended`;
    levels.set(level, terrain);
    for (const { kind, name, owner } of namesIn(levelPlan, terrain.plan))
      if (kind === 'spawn') doors.push({ level: String(owner.level), spawn: name });
  }
  return levels;
}
