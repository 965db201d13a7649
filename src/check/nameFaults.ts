// Names that lead out of their own file: to levels, spawns, sounds and text.
import * as z from 'zod/mini';
import { levelFileOf } from '../project/levels/paths';
import type { Mention } from '../schema/namesIn';
import { isSoundName } from '../schema/soundNames';
import type { Fault } from './Finding';
import type { LevelReader } from './LevelReader';
import { suggestion } from './nearName';

/** By file, the first language first. */
export type Texts = Map<string, Set<string>>;

type Verdict = Omit<Fault, 'path'> | undefined;

/** Such as "hall.clock". Nobody means that to be shown as it stands. */
const LOOKS_LIKE_A_KEY = /^[a-z][\w-]*(\.[\w-]+)+$/;
const PLAIN_WORDS = /\s|^\p{Lu}/u;

export async function nameFaults(mentions: Mention[], reader: LevelReader, texts: Texts): Promise<Fault[]> {
  const faults: Fault[] = [];
  for (const mention of mentions) {
    const verdict = await verdictOn(mention, reader, texts);
    if (verdict) faults.push({ path: z.core.toDotPath(mention.path), ...verdict });
  }
  return faults;
}

async function verdictOn({ kind, name, owner }: Mention, reader: LevelReader, texts: Texts): Promise<Verdict> {
  const { levelIds, folder } = reader;
  const { game } = folder;
  if (kind === 'text') return verdictOnText(name, texts);
  if (kind === 'spawn') return verdictOnSpawn(name, String(owner.level), reader);
  if (kind === 'level' && !levelIds.includes(name))
    return { cause: `there is no ${levelFileOf(name)}${suggestion(name, levelIds)}` };
  if (kind === 'sound' && !isSoundName(game, name))
    return {
      cause: `there is no sound "${name}"${suggestion(name, [...game.stock.sounds.names, ...Object.keys(game.sounds)])}`,
    };
  return undefined;
}

/** A level that is missing or faulty has a finding of its own. */
async function verdictOnSpawn(name: string, level: string, reader: LevelReader): Promise<Verdict> {
  const plan = reader.levelIds.includes(level) ? await reader.planOf(level) : undefined;
  if (!plan) return undefined;
  const written = Object.keys(plan.spawns);
  const spawns = written.length > 0 ? written : ['default'];
  if (spawns.includes(name)) return undefined;
  return {
    cause: `${levelFileOf(level)} has no spawn "${name}"${suggestion(name, spawns, `; it has ${spawns.join(', ')}`)}`,
  };
}

function verdictOnText(text: string, texts: Texts): Verdict {
  const lacking = [...texts].filter(([, keys]) => !keys.has(text)).map(([file]) => file);
  if (lacking.length === 0) return undefined;
  const [[firstFile, firstKeys]] = texts;
  if (lacking.length === texts.size) {
    if (!LOOKS_LIKE_A_KEY.test(text)) return undefined;
    return { cause: `no text file has the key "${text}"${suggestion(text, firstKeys)}` };
  }
  // Plain words are in the first language already, and another may use them as its key.
  if (lacking[0] === firstFile && PLAIN_WORDS.test(text)) return undefined;
  // What another language lacks is taken from the first.
  return {
    cause: `the key "${text}" is missing from ${lacking.join(' and ')}`,
    isWarning: !lacking.includes(firstFile),
  };
}
