import * as z from 'zod/mini';
import { PLAYER } from '../actors/Player';
import { InputError } from '../formats/InputError';
import { readJson, validate } from '../formats/json';
import { hashState, packState } from './packedState';
import { checkStateReferences } from './references';
import { formatVersion } from './schema/fields';
import type { Game } from './schema/game';
import type { Start } from './schema/replay';
import { save as saveSchema, SAVE_VERSION, type Save } from './schema/save';
import type { World } from './World';

export type { Save };

/** Read before the rest, so that a newer save is called newer, and not wrong in every new key. */
const envelope = z.looseObject({ version: formatVersion(SAVE_VERSION), state: z.looseObject({}) });

export function saveOf(world: World, { savedAt, count }: Pick<Save, 'savedAt' | 'count'>): Save {
  const state = structuredClone(packState(world));
  const place = world.place.plan.title ?? world.level;
  return { version: SAVE_VERSION, game: world.game.title, savedAt, count, place, hash: hashState(state), state };
}

export function readSave(file: string, bytes: Uint8Array, game: Game): Save {
  const written = readJson(file, bytes, envelope);
  const save = validate(file, written, saveSchema);
  // As it was written: a later release may fill in keys that this save never had.
  if (hashState(written.state) !== save.hash)
    throw new InputError(file, 'it is damaged: it does not match its own hash');
  checkStateReferences(file, save.state, game);
  return save;
}

export const startOf = ({ state }: Pick<Save, 'state'>): Start => ({
  level: state.level,
  spawn: 'default',
  seed: state.random.state,
  difficulty: state.difficulty,
  saved: state,
});

/** After a death. A door can save her one blow from the next, and so she goes on with half her health at the least. */
export function retryOf({ state }: Pick<Save, 'state'>): Start {
  const health = Math.max(state.player.health, PLAYER.health / 2);
  return startOf({ state: { ...state, player: { ...state.player, health } } });
}
