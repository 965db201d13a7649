import { checkGame, checkLevel, type Finding } from '../../check';
import type { Vec3 } from '../../math/vector';
import type { Host } from '../../project/Host';
import { MODEL_RULES } from '../../project/modelRules';

export interface InspectionOrder {
  id: string;
  files: string[];
  isWholeGame: boolean;
}

export interface Inspection {
  findings: Finding[];
  /** Floor of the open level: all that can be walked to, and what of that no fixed camera sees. */
  reached: Vec3[];
  unseen: Vec3[];
}

/** What `lowwater check` finds. */
export async function inspectLevel(host: Host, { id, files, isWholeGame }: InspectionOrder): Promise<Inspection> {
  const sources = { host, files, models: MODEL_RULES };
  const { findings, floors } = await (isWholeGame ? checkGame(sources) : checkLevel(sources, id));
  return { findings, reached: [], unseen: [], ...floors.get(id) };
}
