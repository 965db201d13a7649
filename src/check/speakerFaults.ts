// Rows of game.json's `speakers` that no line can use, so that whoever they were meant for has a stranger's voice.
import * as z from 'zod/mini';
import { THE_PLAYER } from '../schema/acting';
import { game as gameSchema } from '../schema/game';
import { levelPlan } from '../schema/level';
import { fieldOf, namesIn } from '../schema/namesIn';
import type { Fault } from './Finding';
import type { LevelReader } from './LevelReader';
import { suggestion } from './nearName';

export async function speakerFaults(reader: LevelReader): Promise<Fault[]> {
  const { game } = reader.folder;
  const rows = Object.entries(game.speakers);
  if (rows.length === 0) return [];
  const plans = await Promise.all(reader.levelIds.map((id) => reader.planOf(id)));
  // One that cannot be read might have what seems to be missing.
  if (!plans.every((plan) => plan !== undefined)) return [];
  const mentions = [...namesIn(gameSchema, game), ...plans.flatMap((plan) => namesIn(levelPlan, plan))];
  const speakers = mentions.filter((mention) => fieldOf(mention) === 'speaker').map(({ name }) => name);
  const actors = [THE_PLAYER, ...plans.flatMap(({ objects, enemies }) => [...objects, ...enemies]).map(({ id }) => id)];
  return rows.flatMap(([name, { who }]): Fault[] => {
    const path = z.core.toDotPath(['speakers', name]);
    if (who !== undefined && !actors.includes(who))
      return [{ path: `${path}.who`, cause: `no level has an enemy or object "${who}"${suggestion(who, actors)}` }];
    if (who !== undefined || speakers.includes(name)) return [];
    return [{ path, cause: `no line has the speaker "${name}"${suggestion(name, speakers)}`, isWarning: true }];
  });
}
