// What a slot or an autosave holds, and its text in storage.
import * as z from 'zod/mini';
import { InputError, messageOf } from '../../formats/InputError';
import type { Game } from '../../schema/game';
import { SAVE_VERSION } from '../../schema/save';
import { readSave, type Save } from '../../world/save';

/** How far a run has come. */
export interface SavedProgress {
  /** Where a death goes back to: the last door or save point, or else where the run began. */
  checkpoint: Save;
  /** Where play stopped, if that is later. */
  moment?: Save;
  /** Play stopped at a death. */
  hasDied?: boolean;
}

/** A name in storage, with what it held when it was last read. */
export interface Snapshot {
  name: string;
  /** Nothing, if it was empty. */
  text?: string | undefined;
}

export interface Entry extends Snapshot {
  /** An autosave has none. */
  slot?: number;
  progress?: SavedProgress;
  /** Why it cannot be loaded. */
  fault?: { isNewer: boolean; cause: string };
}

export type Loadable = Entry & { progress: SavedProgress };

export const isLoadable = (entry: Entry): entry is Loadable => entry.progress !== undefined;

export const latestOf = ({ moment, checkpoint }: SavedProgress): Save => moment ?? checkpoint;

/** Progress that is no more than a checkpoint is stored as a plain save. */
export const textOf = (progress: SavedProgress): string =>
  JSON.stringify(progress.moment || progress.hasDied ? progress : progress.checkpoint);

const storedProgress = z.object({
  checkpoint: z.looseObject({}),
  moment: z.optional(z.looseObject({})),
  hasDied: z.optional(z.boolean()),
});

export function readEntry(name: string, text: string | undefined, game: Game): Entry {
  if (text === undefined) return { name };
  const read = (part: string): Save => readSave(name, new TextEncoder().encode(part), game);
  const parts = z.safeParse(storedProgress, parsed(text)).data;
  const checkpointText = parts ? JSON.stringify(parts.checkpoint) : text;
  let progress: SavedProgress;
  try {
    progress = { checkpoint: read(checkpointText), hasDied: parts?.hasDied };
  } catch (error) {
    const cause = error instanceof InputError ? error.reason : messageOf(error);
    return { name, text, fault: { isNewer: versionOf(checkpointText) > SAVE_VERSION, cause } };
  }
  try {
    if (parts?.moment) progress.moment = read(JSON.stringify(parts.moment));
  } catch (error) {
    // A moment that cannot be read does not cost the run its checkpoint.
    if (!(error instanceof InputError)) throw error;
  }
  return { name, text, progress };
}

const versionOf = (text: string): number =>
  z.safeParse(z.object({ version: z.number() }), parsed(text)).data?.version ?? 0;

export function parsed(text: string | undefined): unknown {
  try {
    return JSON.parse(text ?? '');
  } catch {
    return undefined;
  }
}
