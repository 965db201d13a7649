import { join } from 'node:path';
import { buildThing, THING_NAMES } from '../../light/levels/thing';
import { paintedGlb } from '../../light/output/paintedGlb';
import { nodeCodecs } from './nodeCodecs';
import { codeHash, hashOf } from './sourceHash';
import type { Target } from './target';

export function thingTargets(gameFolder: string): Target[] {
  const code = codeHash(new URL(import.meta.url));
  return THING_NAMES.map((name) => ({
    name,
    output: join(gameFolder, 'models', `${name}.glb`),
    yieldsToMaker: true,
    inputs: hashOf(code, name),
    make: async (grade, pool, sourceHash) =>
      paintedGlb(await buildThing(name, grade, pool), grade, nodeCodecs, { sourceHash }),
  }));
}
