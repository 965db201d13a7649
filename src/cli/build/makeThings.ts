import { join } from 'node:path';
import type { Things } from '../../kit/thing';
import { jointedModel } from '../../light/levels/jointed';
import { jointsOfLid } from '../../light/levels/lid';
import { buildThing, thingKey } from '../../light/levels/thing';
import { paintedGlb } from '../../light/output/paintedGlb';
import { riggedGlb } from './makeCast';
import { nodeCodecs } from './nodeCodecs';
import type { Target } from './target';

export function thingTargets(folder: string, things: Things): Target[] {
  return Object.keys(things).map((name) => ({
    name,
    output: join(folder, 'models', `${name}.glb`),
    yieldsToMaker: true,
    key: async () => thingKey(things[name]),
    async make(grade, pool, bakeKey) {
      const [built, { lid, joints = lid && jointsOfLid(lid) }] = [
        await buildThing(things, name, grade, pool),
        things[name],
      ];
      return joints
        ? riggedGlb(jointedModel(name, built, joints), grade, bakeKey)
        : paintedGlb(built, grade, nodeCodecs, { bakeKey });
    },
  }));
}
