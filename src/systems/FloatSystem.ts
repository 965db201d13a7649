import { boxOf, type LevelObject, type ObjectOf } from '../actors/LevelObject';
import type { World } from '../actors/World';
import { isInTheWay, livingActors, loosen, placeSolid } from './SolidSystem';

/** Metres of a raft that stand out of the water. */
const FREEBOARD = 0.15;

export const isRaft = (object: LevelObject): object is ObjectOf<'raft'> => object.behaviour === 'raft';

/** Of its base: afloat, or aground where the level put it. */
export const raftHeight = ({ plan, size }: ObjectOf<'raft'>, water: number | null): number =>
  Math.max(plan.position[1], (water ?? -Infinity) + FREEBOARD - size[1]);

/** Like a lift, a raft carries its riders, and waits rather than crush whoever is under it. */
export function floatRafts(world: World): void {
  for (const raft of world.here.objects) {
    if (!isRaft(raft) || !raft.active) continue;
    const [x, now, z] = raft.position;
    const height = raftHeight(raft, world.here.waterHeight);
    if (height === now) continue;
    const next = boxOf({ ...raft, position: [x, height, z] });
    if (height < now && next && livingActors(world).some((actor) => isInTheWay(actor, next))) continue;
    const wasSolid = raft.solid;
    loosen(world, raft);
    raft.position[1] = height;
    if (wasSolid) placeSolid(world, raft);
  }
}
