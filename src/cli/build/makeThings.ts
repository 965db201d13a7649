import { join } from 'node:path';
import type { Things } from '../../kit/thing';
import { buildThing, thingKey } from '../../light/levels/thing';
import { paintedGlb } from '../../light/output/paintedGlb';
import { nodeCodecs } from './nodeCodecs';
import type { Target } from './target';

export function thingTargets(folder: string, things: Things): Target[] {
  return Object.keys(things).map((name) => ({
    name,
    output: join(folder, 'models', `${name}.glb`),
    yieldsToMaker: true,
    key: async () => thingKey(things[name]),
    make: async (grade, pool, bakeKey) =>
      paintedGlb(await buildThing(things, name, grade, pool), grade, nodeCodecs, { bakeKey }),
  }));
}
