// Makes a game's table of renames in a save or a replay. A new field that holds a name needs no code here.
import type * as z from 'zod/mini';
import { contentHash } from '../../formats/contentHash';
import type { Game } from '../../schema/game';
import { namesIn, type Mention } from '../../schema/namesIn';
import type { Rename } from '../../schema/renames';
import { packedState, type PackedState } from '../../schema/save';
import { levelOfSource } from '../../systems/scriptSources';

const DIGEST_LENGTH = 8;

const digestOf = ({ kind, from, to, level }: Rename): string =>
  contentHash([JSON.stringify([kind, from, to, level])]).slice(0, DIGEST_LENGTH);

/** What a file records of the table, so that an old name can be given to something new. */
export const renamesOf = ({ renames }: Game): { renames?: string[] } =>
  renames.length > 0 ? { renames: renames.map(digestOf) } : {};

/** Those that a file has not had, in the order in which to make them: of levels first, since others name a level. */
export function renamesSince({ renames }: Game, known: readonly string[] = []): Rename[] {
  const unmatched = [...known];
  const due = renames.flatMap((rename, index) => {
    const match = unmatched.indexOf(digestOf(rename));
    if (match >= 0) unmatched.splice(match, 1);
    const level = rename.level === undefined ? undefined : renamed(renames.slice(index), 'level', rename.level);
    return match >= 0 ? [] : { ...rename, level };
  });
  return [...due.filter(({ kind }) => kind === 'level'), ...due.filter(({ kind }) => kind !== 'level')];
}

/** What a name has become. `level` is where it is, by that level's present name. */
export const renamed = (renames: readonly Rename[], kind: string, name: string, level?: string): string =>
  renames.reduce(
    (now, each) => (each.kind === kind && each.from === now && (each.level ?? level) === level ? each.to : now),
    name,
  );

/** Changes `value` in place. `levelOf` gives the level, by its present name, whose id or spawn is mentioned. */
export function renameIn(
  schema: z.core.$ZodType,
  value: object,
  renames: readonly Rename[],
  levelOf: (mention: Mention) => string,
): void {
  const mentions = namesIn(schema, value);
  for (const mention of mentions.filter(({ kind }) => kind === 'level'))
    setAt(value, mention.path, renamed(renames, 'level', mention.name));
  for (const mention of mentions.filter(({ kind }) => kind !== 'level')) {
    const { kind, name, path, owner } = mention;
    setAt(value, path, renamed(renames, kind, name, kind === 'spawn' ? String(owner.level) : levelOf(mention)));
  }
}

/** Changes the state in place. */
export function renameInState(state: PackedState, renames: readonly Rename[]): void {
  const { elsewhere, scripts, transit } = state;
  renameIn(packedState, state, renames, ({ path: [key, index] }) => {
    if (key === 'scripts') return renamed(renames, 'level', levelOfSource(scripts[Number(index)].source));
    return key === 'elsewhere' ? elsewhere[Number(index)].level : state.level;
  });
  state.flags = [...new Set(state.flags)];

  // The rest are not plain names, so the schema does not mark them.
  const idNow = (id: string, level = state.level): string => renamed(renames, 'id', id, level);
  for (const { level, memory } of [{ level: state.level, memory: state.here }, ...elsewhere]) {
    for (const object of memory.objects ?? []) object.id = idNow(object.id, level);
    if (memory.fired) memory.fired = memory.fired.map((id) => renamed(renames, 'trigger', id, level));
  }
  for (const bullet of state.bullets) bullet.owner = idNow(bullet.owner);
  if (transit) transit.through = idNow(transit.through);
  for (const script of scripts) script.source = renamedSource(renames, script.source);
  if (state.unmet) state.unmet = state.unmet.map((source) => renamedSource(renames, source));
  if (state.fired) state.fired = state.fired.map((id) => renamed(renames, 'gameTrigger', id));
}

function renamedSource(renames: readonly Rename[], source: string): string {
  const [oldLevel, first, ...rest] = source.split('/');
  const level = oldLevel && renamed(renames, 'level', oldLevel);
  if (rest.length === 0) return `${level}/${level ? renamed(renames, 'id', first, level) : first}`;
  const kind = first === 'trigger' && !level ? 'gameTrigger' : first;
  return [level, first, ...rest.with(0, renamed(renames, kind, rest[0], level))].join('/');
}

function setAt(root: object, path: Mention['path'], name: string): void {
  type Holder = Record<string | number, unknown>;
  const holder = path.slice(0, -1).reduce((inner, key) => inner[key] as Holder, root as Holder);
  holder[path[path.length - 1]] = name;
}
