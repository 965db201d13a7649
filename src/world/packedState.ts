import { hashText } from '../math/hash';
import { packMemory } from './memory';
import { withKeysSorted } from './records';
import type { PackedState } from './schema/save';
import type { World, WorldState } from './World';

/** It shares its parts with the world: copy it to keep it. */
export function packState(world: World): PackedState {
  const { tick, random, difficulty, level, player, bullets, flags, trunk, radioOn, here, elsewhere } = world;
  const { transit, pursuit, scripts, scene, lead, ending, tally } = world;
  const state: WorldState = {
    ...{ tick, random, difficulty, level, player, bullets, flags, trunk, radioOn, here, elsewhere },
    ...{ transit, pursuit, scripts, scene, lead, ending, tally },
  };
  return { ...state, here: packMemory(here) };
}

/** The order of an object's keys does not count, since reading a file changes it. */
export const hashState = (state: unknown): string => hashText(JSON.stringify(state, withKeysSorted));

export const hashWorld = (world: World): string => hashState(packState(world));
