import { emptyBulletPool, type Bullet } from '../actors/Bullet';
import type { World } from '../actors/World';
import { contentHash } from '../formats/contentHash';
import { only, withKeysSorted } from '../math/records';
import { packedState, type PackedState } from '../schema/save';
import { packMemory } from './memory';

/** It shares its parts with the world: copy it to keep it. */
export const packState = (world: World): PackedState => ({
  ...(only(world, Object.keys(packedState.shape)) as PackedState),
  bullets: world.bullets.flatMap(({ active, ...bullet }, slot) => (active ? { ...bullet, slot } : [])),
  here: packMemory(world),
});

export function unpackBullets(packed: PackedState['bullets']): Bullet[] {
  const pool = emptyBulletPool();
  for (const { slot, ...bullet } of packed) Object.assign(pool[slot], bullet, { active: true });
  return pool;
}

/** The order of an object's keys does not count, since reading a file changes it. */
export const hashState = (state: unknown): string => contentHash([JSON.stringify(state, withKeysSorted)]);

/** Less the log, which has no bearing on play. */
export const hashWorld = (world: World): string => hashState({ ...packState(world), said: undefined });
