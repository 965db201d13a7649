import * as z from 'zod/mini';
import { fieldOf, type Mention } from '../schema/namesIn';

/** Those that an actor is told to hold, or that the player is to become. */
export const scriptedModels = (mentions: readonly Mention[]): { model: string; path: string }[] =>
  mentions
    .filter((mention) => mention.kind === 'model' && ('do' in mention.owner || fieldOf(mention) === 'holding'))
    .map(({ name, path }) => ({ model: name, path: z.core.toDotPath(path) }));
