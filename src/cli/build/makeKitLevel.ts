import { buildKitLevel } from '../../light/levels/kitLevel';
import type { Stamp } from '../../world/levels/stamp';
import type { LevelPlan } from '../../world/schema/level';
import { paintedGlb } from './paintedGlb';
import { codeHash, hashOf } from './sourceHash';
import type { Recipe } from './target';

export const kitLevelRecipe = (file: string, picture: LevelPlan, builtFrom: Stamp): Recipe => ({
  inputs: hashOf(codeHash(new URL(import.meta.url)), JSON.stringify([picture, builtFrom])),
  make: async (grade, pool, sourceHash) =>
    paintedGlb(await buildKitLevel(file, picture, grade, pool), grade, sourceHash, builtFrom),
});
