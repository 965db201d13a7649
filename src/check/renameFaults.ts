// Rows of game.json's `renames` that lead to nothing, so that an old save would lose what they were to carry over.
import { game as gameSchema } from '../schema/game';
import { levelPlan, type LevelPlan } from '../schema/level';
import { namesIn } from '../schema/namesIn';
import type { Rename } from '../schema/renames';
import { isSoundName } from '../schema/soundNames';
import { tideFlag } from '../systems/tides';
import { renamed } from '../world/saving/renaming';
import type { Fault } from './Finding';
import type { LevelReader } from './LevelReader';
import { suggestion } from './nearName';

/** The names of a kind that the game has. Nothing if any would do, or if a file that cannot be read might have more. */
type Names = (
  reader: LevelReader,
  level: string,
) => Promise<readonly string[] | undefined> | readonly string[] | undefined;

const inLevel =
  (namesOf: (plan: LevelPlan) => string[]): Names =>
  async (reader, level) => {
    const plan = await reader.planOf(level);
    return plan && namesOf(plan);
  };

const NAMES: Record<Rename['kind'], Names> = {
  flag: (reader) => undeclared('flag', reader),
  counter: (reader) => undeclared('counter', reader),
  timer: ({ folder }) => Object.keys(folder.game.timers),
  objective: ({ folder }) => Object.keys(folder.game.objectives),
  gameTrigger: ({ folder }) => folder.game.triggers.map(({ id }) => id),
  item: ({ folder }) => Object.keys(folder.game.items),
  level: ({ levelIds }) => levelIds,
  enemyKind: ({ folder }) => Object.keys(folder.game.enemies),
  ending: ({ folder }) => Object.keys(folder.game.endings),
  sound: ({ folder }) => [...folder.game.stock.sounds.names, ...Object.keys(folder.game.sounds)],
  // A text that is no key is shown as it stands.
  text: () => undefined,
  id: inLevel(({ objects, enemies }) => [...objects, ...enemies].map(({ id }) => id)),
  trigger: inLevel(({ triggers }) => triggers.map(({ id }) => id)),
  spawn: inLevel(({ spawns }) => ['default', ...Object.keys(spawns)]),
};

export async function renameFaults(reader: LevelReader): Promise<Fault[]> {
  const { game } = reader.folder;
  const { renames } = game;
  // Each with the name that its level has now.
  const rows = renames.map((row, index) => ({
    ...row,
    level: row.level && renamed(renames.slice(index), 'level', row.level),
  }));
  const faults: Fault[] = [];
  for (const [index, { kind, to, level }] of rows.entries()) {
    if (level !== undefined && !reader.levelIds.includes(level)) {
      const cause = `the game has no level "${level}"${suggestion(level, reader.levelIds)}`;
      faults.push({ path: `renames[${index}].level`, cause });
      continue;
    }
    const name = renamed(rows.slice(index + 1), kind, to, level);
    const known = await NAMES[kind](reader, level ?? '');
    if (!known || known.includes(name) || (kind === 'sound' && isSoundName(game, name))) continue;
    // The editor records these by itself, and a thing that was renamed may since have been deleted.
    const mayBeDeleted = level !== undefined;
    const advice = suggestion(name, known);
    if (mayBeDeleted && !advice) continue;
    const cause = `${level === undefined ? 'the game' : `the level "${level}"`} has no ${kind} "${name}"`;
    faults.push({ path: `renames[${index}].to`, cause: cause + advice, isWarning: mayBeDeleted });
  }
  return faults;
}

async function undeclared(wanted: 'flag' | 'counter', reader: LevelReader): Promise<string[] | undefined> {
  const plans = await Promise.all(reader.levelIds.map((id) => reader.planOf(id)));
  if (!plans.every((plan) => plan !== undefined)) return undefined;
  const mentions = [...namesIn(gameSchema, reader.folder.game), ...plans.flatMap((plan) => namesIn(levelPlan, plan))];
  return [
    ...(wanted === 'flag' ? reader.folder.game.tides.map(tideFlag) : []),
    ...mentions.flatMap(({ kind, name }) => (kind === wanted ? name : [])),
  ];
}
