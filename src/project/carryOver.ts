// Fits a save to the game as it now is, and says what an edit of the game has left no place for.
import { bodyAt } from '../depth/Body';
import { InputError } from '../formats/InputError';
import { readJson } from '../formats/json';
import { radians } from '../math/angle';
import { game as gameSchema } from '../schema/game';
import { levelPlan, type LevelPlan } from '../schema/level';
import type { NameKind } from '../schema/names';
import { namesIn, type Mention } from '../schema/namesIn';
import type { PackedState } from '../schema/save';
import { actionsWhere, everyAction } from '../schema/script';
import { tideFlag } from '../systems/tides';
import { stamped, type Save } from '../world/save';
import { withoutLostNames, type Loss } from '../world/saving/lostNames';
import { withoutLostThings } from '../world/saving/lostThings';
import type { GameFolder } from './GameFolder';
import { levelFileOf } from './levels/paths';

export type { Loss };

type Folder = Pick<GameFolder, 'game' | 'host' | 'level'>;
/** A level that cannot be read just now, as when offline, is not taken to have lost anything. */
type Lookup = (id: string) => Promise<LevelPlan | 'gone' | 'unreadable'>;

/** The save is left as it is. If the game has not been edited, play goes on from the result exactly as from the save. */
export async function carryOver(save: Save, folder: Folder): Promise<{ save: Save; losses: Loss[] }> {
  const { state, losses } = withoutLostNames(save.state, folder.game);
  const lookUp = lookupIn(folder);
  const visits = [...state.elsewhere, { level: state.level, memory: state.here }];
  const plans = await Promise.all(visits.map(({ level }) => lookUp(level)));
  const kept = visits.flatMap(({ level, memory }, index) => {
    const plan = plans[index];
    if (plan === 'unreadable') return { level, memory };
    if (plan === 'gone') {
      losses.push({ kind: 'level', name: level });
      return [];
    }
    const { fitted, names } = withoutLostThings(memory, plan);
    if (names.length > 0) losses.push({ kind: 'progress', place: plan.title ?? level, names });
    return { level, memory: fitted };
  });

  const last = kept.pop() ?? { level: folder.game.start.level, memory: { trodden: '' } };
  Object.assign(state, { level: last.level, here: last.memory, elsewhere: kept });
  const place = last.level === save.state.level ? save.place : await putBack(state, folder);
  if (last.level !== save.state.level) losses.push({ kind: 'place', place });
  for (const name of await dropWaysToNowhere(state, lookUp))
    if (!visits.some(({ level }) => level === name)) losses.push({ kind: 'level', name });
  for (const name of await dropUnknownFlags(state, folder, lookUp)) losses.push({ kind: 'flag', name });
  return { save: stamped(folder.game, { ...save, place }, state), losses };
}

function lookupIn(folder: Folder): Lookup {
  const read: Lookup = async (id) => {
    try {
      const bytes = await folder.host.read(levelFileOf(id));
      if (!bytes) return 'gone';
      const plan = readJson(levelFileOf(id), bytes, levelPlan);
      // A mesh's empties add to its file.
      return plan.mesh === undefined ? plan : (await folder.level(id)).plan;
    } catch (error) {
      if (error instanceof InputError) return 'unreadable';
      throw error;
    }
  };
  const known = new Map<string, ReturnType<Lookup>>();
  return (id) => {
    const plan = known.get(id) ?? read(id);
    known.set(id, plan);
    return plan;
  };
}

/** Stands the player at a spawn of the state's level, ends what was going on in the lost one, and returns the title. */
async function putBack(state: PackedState, folder: Folder): Promise<string> {
  const { plan } = await folder.level(state.level);
  const { start } = folder.game;
  const isAtTheStart = state.level === start.level && Object.hasOwn(plan.spawns, start.spawn);
  const { position, facing } = isAtTheStart ? plan.spawns[start.spawn] : Object.values(plan.spawns)[0];
  const stance = { heading: radians(facing), state: state.player.health > 0 ? 'free' : 'dead', timer: 0 };
  Object.assign(state.player, bodyAt(position), stance, { target: null, grabber: null });
  Object.assign(state, { bullets: [], transit: null, pursuit: null, scripts: [], scene: null });
  return plan.title ?? state.level;
}

/** For a door that is being opened, or a teleport still to come. A lost spawn gives way to another. Returns lost levels. */
async function dropWaysToNowhere(state: PackedState, lookUp: Lookup): Promise<Set<string>> {
  const teleports = everyAction(state.scripts.flatMap(({ left }) => left)).filter((action) => action.do === 'teleport');
  const gone = new Set<string>();
  for (const way of state.transit ? [state.transit, ...teleports] : teleports) {
    const plan = await lookUp(way.level);
    if (plan === 'gone') gone.add(way.level);
    if (typeof plan === 'string') continue;
    if (!Object.hasOwn(plan.spawns, way.spawn)) way.spawn = Object.keys(plan.spawns).at(0) ?? 'default';
  }
  if (state.transit && gone.has(state.transit.level)) state.transit = null;
  for (const script of state.scripts)
    script.left = actionsWhere(script.left, (action) => action.do !== 'teleport' || !gone.has(action.level));
  return gone;
}

/** The visited levels set every flag, so others are read only after an edit. Returns the flags that nothing names. */
async function dropUnknownFlags(state: PackedState, { game }: Folder, lookUp: Lookup): Promise<Set<string>> {
  const of = (mentions: Mention[], kind: NameKind): string[] =>
    mentions.flatMap((mention) => (mention.kind === kind ? mention.name : []));
  const unknown = new Set(state.flags);
  for (const flag of [...game.tides.map(tideFlag), ...of(namesIn(gameSchema, game), 'flag')]) unknown.delete(flag);
  const levels = new Set([state.level, ...state.elsewhere.map(({ level }) => level), game.start.level]);
  for (const level of levels) {
    if (unknown.size === 0) break;
    const plan = await lookUp(level);
    if (plan === 'unreadable') return new Set();
    if (plan === 'gone') continue;
    const mentions = namesIn(levelPlan, plan);
    for (const flag of of(mentions, 'flag')) unknown.delete(flag);
    for (const next of of(mentions, 'level')) levels.add(next);
  }
  state.flags = state.flags.filter((flag) => !unknown.has(flag));
  return unknown;
}
