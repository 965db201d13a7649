import { levelFileOf } from '../project/levels/paths';
import { actionsOfGame } from '../schema/game';
import { levelPlan } from '../schema/level';
import { namesIn } from '../schema/namesIn';
import { levelFaults } from '../schema/references';
import { everyAction, type Action } from '../schema/script';
import type { Finding } from './Finding';
import type { LevelReader } from './LevelReader';
import { deadEndsIn, notProved } from './search/deadEnds';
import { actionsIn } from './story/actionRules';
import { newGameAt, type StoryProgress } from './story/StoryProgress';
import { reduce } from './story/reduce';
import type { Destination } from './story/Story';
import { storyOf } from './story/storyOf';
import type { Terrain } from './Terrain';

/** Plays the game in every order, from `start` or from a save of it, and tells each way to make it impossible to finish. */
export async function storyFaults(reader: LevelReader, start: Destination, saved?: StoryProgress): Promise<Finding[]> {
  const { game } = reader.folder;
  const first = saved?.start.level ?? start.level;
  const finding = (cause: string, isWarning: boolean): Finding[] => [
    { file: levelFileOf(first), path: '', cause, isWarning },
  ];
  // The start's levels count for a save too: to be cut off from every ending is not to be in a game that has none.
  const ofGame = actionsOfGame(game);
  const terrains = await terrainsFrom(reader, [...(saved ? doorsOf(saved) : []), start, ...teleportsIn(ofGame)]);
  // What stands in the way is a fault of its own.
  if (typeof terrains === 'string') return finding(`dead ends will be looked for once ${terrains}`, true);
  const plans = [...terrains.values()].map(({ plan }) => plan);
  if (![...ofGame, ...plans.flatMap(actionsIn)].some((action) => action.do === 'ending'))
    return finding('neither it nor any level that it leads to has an "ending" action, so the game never ends', true);

  const tooLarge = (): Finding[] =>
    [...terrains].flatMap(([id, { isTooLarge }]) =>
      isTooLarge ? finding(notProved(`${levelFileOf(id)} has too much floor`), false) : [],
    );
  if (tooLarge().length > 0) return tooLarge();
  const findings = deadEndsIn(reduce(storyOf(game, terrains, saved ?? newGameAt(game, start, plans[0]))));
  // The search may be the first to walk so far.
  return tooLarge().length > 0 ? tooLarge() : findings;
}

type Door = { level: string; spawn?: string };

const doorsOf = ({ start, scripts }: StoryProgress): Door[] => [
  start,
  ...scripts.filter(({ level }) => level !== ''),
  ...teleportsIn(everyAction(scripts.flatMap(({ left }) => left))),
];

const teleportsIn = (actions: readonly Action[]): Door[] => actions.filter((action) => action.do === 'teleport');

/** All that some doors lead to, the first door's level first; or else what must be fixed. */
async function terrainsFrom(reader: LevelReader, doors: Door[]): Promise<Map<string, Terrain> | string> {
  const terrains = new Map<string, Terrain>();
  for (const { level, spawn } of doors) {
    const [file, { terrain }] = [levelFileOf(level), await reader.examine(level)];
    if (!terrain) return `${file} can be loaded`;
    if (spawn !== undefined && !Object.hasOwn(terrain.plan.spawns, spawn)) return `${file} has a spawn "${spawn}"`;
    if (terrains.has(level)) continue;
    if (levelFaults(terrain.plan, reader.folder.game).length > 0) return `the names in ${file} are fixed`;
    terrains.set(level, terrain);
    for (const { kind, name, owner } of namesIn(levelPlan, terrain.plan))
      if (kind === 'spawn') doors.push({ level: String(owner.level), spawn: name });
  }
  return terrains;
}
