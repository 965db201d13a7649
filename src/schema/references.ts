// A schema checks one file's shape. These check that the names in it lead somewhere.
import * as z from 'zod/mini';
import { InputError } from '../formats/InputError';
import { game as gameSchema, GAME_FILE, namesInGameLogic, type Game } from './game';
import { levelPlan, type LevelPlan } from './level';
import type { NameKind } from './names';
import { namesIn, type Mention } from './namesIn';

export interface ReferenceFault {
  path: string;
  cause: string;
  /** If a name leads nowhere: that name, and those that would do. */
  unknown?: { name: string; known: string[] };
}

interface Table {
  owner: string;
  what: string;
  names: string[];
}

type Tables = Partial<Record<NameKind, Table>>;
type Use = Omit<Mention, 'owner'>;

const tablesOf = ({ items, enemies, endings, tides, timers, objectives, stock }: Game): Tables => ({
  item: { owner: GAME_FILE, what: 'item', names: Object.keys(items) },
  enemyKind: { owner: GAME_FILE, what: 'enemy', names: Object.keys(enemies) },
  timer: { owner: GAME_FILE, what: 'timer', names: Object.keys(timers) },
  objective: { owner: GAME_FILE, what: 'objective', names: Object.keys(objectives) },
  tide: { owner: GAME_FILE, what: 'tide', names: tides },
  backdrop: { owner: 'the library', what: 'backdrop', names: Object.keys(stock.backdrops) },
  ending: { owner: GAME_FILE, what: 'ending', names: Object.keys(endings) },
});

export function gameFaults(game: Game): ReferenceFault[] {
  const keysOf = (table: object, kind: NameKind, ...path: string[]): Use[] =>
    Object.keys(table).map((name) => ({ kind, name, path: [...path, name] }));
  const keys = [
    ...keysOf(game.weapons, 'item', 'weapons'),
    ...keysOf(game.cast.enemies, 'enemyKind', 'cast', 'enemies'),
  ];
  return [
    ...unknownNames([...keys, ...namesIn(gameSchema, game)], tablesOf(game)),
    ...namesInGameLogic(game)
      .filter((use) => use.kind === 'id' && !isPlayer(use))
      .map(({ name, path }) => ({
        path: z.core.toDotPath(path),
        cause: `"${name}" would be a thing of one level, and this runs in all; join the two with a flag and a trigger in that level`,
      })),
    ...usedTwice('triggers', game.triggers),
  ];
}

const isPlayer = ({ name, path }: Omit<Use, 'kind'>): boolean =>
  name === 'player' && ['who', 'at'].includes(String(path.at(-1)));

function usedTwice(list: string, rows: readonly { id: string }[]): ReferenceFault[] {
  const seen = new Set<string>();
  return rows.flatMap(({ id }, index) =>
    seen.size === seen.add(id).size ? { path: `${list}[${index}].id`, cause: `"${id}" is used twice` } : [],
  );
}

export function levelFaults(plan: LevelPlan, game: Game): ReferenceFault[] {
  const ids = [...plan.enemies, ...plan.objects].map(({ id }) => id);
  const tables = { ...tablesOf(game), id: { owner: 'the level', what: 'enemy or object', names: ids } };
  const twice = (['enemies', 'objects', 'cameras', 'triggers'] as const).flatMap((list) => usedTwice(list, plan[list]));
  return [...unknownNames(namesIn(levelPlan, plan), tables), ...twice];
}

export const checkGameReferences = (file: string, game: Game): void => refuse(file, gameFaults(game));

export const checkLevelReferences = (file: string, plan: LevelPlan, game: Game): void =>
  refuse(file, levelFaults(plan, game));

function unknownNames(uses: Use[], tables: Tables): ReferenceFault[] {
  return uses.flatMap(({ kind, name, path }) => {
    const table = tables[kind];
    if (!table || isPlayer({ name, path }) || table.names.includes(name)) return [];
    const cause = `${table.owner} has no ${table.what} "${name}"; it has ${table.names.join(', ') || 'none'}`;
    return { path: z.core.toDotPath(path), cause, unknown: { name, known: table.names } };
  });
}

function refuse(file: string, faults: ReferenceFault[]): void {
  if (faults.length > 0) throw new InputError(file, `${faults[0].path}: ${faults[0].cause}`);
}
