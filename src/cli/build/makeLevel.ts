import { dirname, join } from 'node:path';
import { PIECES } from '../../../library/pieces';
import { kitLevelJob, meshLevelJob, type LevelSource } from '../../light/output/levelJobs';
import { caseBlindFinder, openMeshFile } from '../meshes';
import { nodeCodecs } from './nodeCodecs';
import type { BuildRecipe } from './target';

export async function levelRecipe(source: LevelSource): Promise<BuildRecipe> {
  const { mesh } = source.plan;
  const beside = (path: string): string => join(dirname(source.file), path);
  const find = caseBlindFinder();
  const job =
    mesh === undefined
      ? await kitLevelJob(source, (path) => find(beside(path)), PIECES)
      : meshLevelJob(source, await openMeshFile(beside(mesh)));
  return {
    ...job,
    key: () => job.key(nodeCodecs),
    make: (grade, pool, bakeKey) => job.make(grade, pool, nodeCodecs, bakeKey),
  };
}
