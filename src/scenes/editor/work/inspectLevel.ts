import { GameFolder, type Host } from '../../../world/GameFolder';
import { survey } from '../../../world/survey';
import type { Errands, Inspection } from './errands';

export async function inspectLevel(host: Host, { id }: Errands['inspect']['order']): Promise<Inspection> {
  const { plan, parts } = await (await GameFolder.open(host)).level(id);
  return { problems: [], reached: [...survey(plan, parts).reached].map(({ position }) => position), unseen: [] };
}
