import { MODEL_RULES } from '../../../view/modelRules';
import { checkGame, checkLevel } from '../../../world/check';
import type { Host } from '../../../world/GameFolder';
import type { Errands, Inspection } from './errands';

/** What `lowwater check` finds. */
export async function inspectLevel(
  host: Host,
  { id, files, isWholeGame }: Errands['inspect']['order'],
): Promise<Inspection> {
  const sources = { host, files, models: MODEL_RULES };
  const { findings, floors } = await (isWholeGame ? checkGame(sources) : checkLevel(sources, id));
  return { findings, reached: [], unseen: [], ...floors.get(id) };
}
