import * as z from 'zod/mini';
import { readJson, validate } from '../formats/json';
import type { Game } from '../schema/game';
import { replay as replaySchema, REPLAY_VERSION, type Replay } from '../schema/replay';
import { versionsUpTo } from '../schema/versions';
import { renameIn, renameInState, renamesOf, renamesSince } from './saving/renaming';
import { fromVersion1, stateOfVersion1 } from './saving/version1';

const envelope = z.looseObject({ version: versionsUpTo(REPLAY_VERSION) });
const replayOfVersion1 = z.looseObject({ start: z.looseObject({ saved: z.optional(stateOfVersion1) }) });

/** In the present version, and with the game's renames made. A rename changes what is hashed, and so drops the hash. */
export function readReplay(file: string, bytes: Uint8Array, game: Game): Replay {
  const written = readJson(file, bytes, envelope);
  const replay = validate(
    file,
    written.version === 1 ? migrated(validate(file, written, replayOfVersion1)) : written,
    replaySchema,
  );
  const renames = renamesSince(game, replay.renames);
  if (renames.length === 0) return replay;
  const { saved, ...start } = replay.start;
  const rest = { ...replay, ...renamesOf(game), start, hash: undefined };
  renameIn(replaySchema, rest, renames, () => start.level);
  if (saved) renameInState(saved, renames);
  return { ...rest, start: { ...start, saved } };
}

const migrated = ({ start, ...rest }: z.output<typeof replayOfVersion1>): object => ({
  ...rest,
  version: REPLAY_VERSION,
  start: { ...start, saved: start.saved && fromVersion1(start.saved) },
  // Those rules hashed a state of another shape.
  ...(rest.rules === 1 && { hash: undefined }),
});
