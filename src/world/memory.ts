// A level's memory is packed as what play has changed, by id, so that it is small and outlives an edit of the level.
import type { Level, LevelMemory, World } from '../actors/World';
import type { RandomStream } from '../math/random';
import { changesFrom, withoutEmptyLists } from '../math/records';
import type { Game } from '../schema/game';
import type { LevelState, PackedMemory } from '../schema/save';
import { packEnemies, unpackEnemies } from './saving/packedEnemies';
import { packObjects, unpackObjects } from './saving/packedObjects';

export { unpackObjects };

export const UNVISITED: Readonly<LevelState> = {
  removed: [],
  waterHeight: null,
  trail: null,
  light: 1,
  music: null,
  musicOfVisit: null,
  fired: [],
  trodden: '',
};

/** It shares its parts with the world. */
export function packMemory({ game, place, here }: Pick<World, 'game' | 'place' | 'here'>): PackedMemory {
  const { enemies, waiting, objects, ...state } = here;
  return withoutEmptyLists({
    ...changesFrom<LevelState>(UNVISITED, state),
    ...packObjects(objects),
    enemies: packEnemies(game, place.plan, enemies),
    waiting: packEnemies(game, place.plan, waiting),
    trodden: state.trodden,
  });
}

/** What the level file has lost is dropped, and what it has gained is new. */
export function unpackMemory(
  game: Game,
  { plan }: Pick<Level, 'plan'>,
  random: RandomStream,
  packed?: PackedMemory,
): LevelMemory {
  const kept = structuredClone({ ...UNVISITED, ...packed });
  const { removed, waterHeight, trail, light, music, musicOfVisit, fired, trodden } = kept;
  return {
    ...{ removed, waterHeight, trail, light, music, musicOfVisit, fired, trodden },
    ...unpackEnemies(game, plan, random, kept),
    objects: unpackObjects(plan.objects, packed && kept),
  };
}
