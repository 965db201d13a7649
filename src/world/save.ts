import * as z from 'zod/mini';
import { PLAYER } from '../actors/Player';
import type { World } from '../actors/World';
import { InputError } from '../formats/InputError';
import { readJson, validate } from '../formats/json';
import type { Game } from '../schema/game';
import type { Start } from '../schema/replay';
import { save as saveSchema, SAVE_VERSION, type PackedState, type Save } from '../schema/save';
import { everyAction } from '../schema/script';
import { versionsUpTo } from '../schema/versions';
import { hurtsPlayer } from '../systems/leavingLevels';
import { hashState, packState } from './packedState';
import { isSaveOf } from './saving/ownership';
import { renamed, renameInState, renamesOf, renamesSince } from './saving/renaming';
import { fromVersion1, hashOfVersion1, stateOfVersion1 } from './saving/version1';

export type { Save };

/** Read before the rest, so that a newer save is called newer, and not wrong in every new key. */
const envelope = z.looseObject({ version: versionsUpTo(SAVE_VERSION), state: z.looseObject({}), hash: z.string() });
const saveOfVersion1 = z.looseObject({ state: stateOfVersion1 });

/** The games are named by title or, if they share one, by id. */
export class OtherGamesSave extends InputError {
  constructor(
    file: string,
    readonly theirs: string,
    readonly ours: string,
  ) {
    super(file, `it is a save of "${theirs}", not of "${ours}"`);
  }
}

/** At any tick. It is held to the schema here, so that no good save is ever replaced by one that cannot be read. */
export function saveOf(world: World, when: Pick<Save, 'savedAt' | 'count'>): Save {
  const place = world.place.plan.title ?? world.level;
  return validate('the save', stamped(world.game, { ...when, place }, structuredClone(packState(world))), saveSchema);
}

/** In the present version, and with the game's renames made. */
export function readSave(file: string, bytes: Uint8Array, game: Game): Save {
  const written = readJson(file, bytes, envelope);
  const state = written.version === 1 ? fromVersion1(validate(file, written, saveOfVersion1).state) : written.state;
  const save = validate(file, { ...written, version: SAVE_VERSION, state }, saveSchema);
  if ((written.version === 1 ? hashOfVersion1 : hashState)(written.state) !== written.hash)
    throw new InputError(file, 'it is damaged: it does not match its own hash');
  const renames = renamesSince(game, save.renames);
  if (renames.length > 0) renameInState(save.state, renames);
  if (!isSaveOf(game, { ...save, game: renamed(renames, 'text', save.game) })) {
    const [theirs, ours] = save.game === game.title ? [save.gameId, game.id] : [save.game, game.title];
    throw new OtherGamesSave(file, theirs ?? '', ours ?? '');
  }
  return stamped(game, { ...save, place: renamed(renames, 'text', save.place) }, save.state);
}

/** A save of a state, as this game now writes one. */
export const stamped = (
  game: Game,
  { savedAt, count, place }: Pick<Save, 'savedAt' | 'count' | 'place'>,
  state: PackedState,
): Save => ({
  version: SAVE_VERSION,
  game: game.title,
  ...(game.id !== undefined && { gameId: game.id }),
  ...renamesOf(game),
  ...{ savedAt, count, place, hash: hashState(state), state },
});

export const startOf = ({ state }: Pick<Save, 'state'>): Start => ({
  level: state.level,
  spawn: 'default',
  seed: state.random.state,
  difficulty: state.difficulty,
  saved: state,
});

/**
 * After a death. A door can save the player one blow or one second from the next. So they go on with half their health at
 * the least, and with all the time of each running timer, and of each wait that leads to harm.
 */
export function retryOf({ state }: Pick<Save, 'state'>): Start {
  const health = Math.max(state.player.health, PLAYER.health / 2);
  const retry = structuredClone(state);
  for (const timer of retry.timers ?? []) if (timer.ticksLeft > 0) timer.ticksLeft = timer.ticks;
  for (const script of retry.scripts)
    if (everyAction(script.left).some(hurtsPlayer)) script.wait = script.wholeWait ?? script.wait;
  return startOf({ state: { ...retry, player: { ...retry.player, health } } });
}
