// Ties a level's floor to its story: which solids can come and go, and which zones have triggers.
import { newObject } from '../../actors/LevelObject';
import type { Solid, StoryLevel, StoryTrigger } from '../story/Story';
import type { Terrain } from '../Terrain';
import { FloorRegions } from './FloorRegions';

export interface LevelFloor {
  level: StoryLevel;
  regions: FloorRegions;
  /** A patch's indices are into these. */
  changing: Solid[];
  zoned: StoryTrigger[];
}

/** Flooding is most of a search's cost, so searches from several starts share it. */
const flooded = new WeakMap<Terrain, Map<string, FloorRegions>>();

export function floorOf(level: StoryLevel): LevelFloor {
  const { terrain, solids, triggers } = level;
  const changing = solids.filter((solid) => solid.if.length > 0 || solid.cleared);
  const zoned = triggers.filter(({ zone }) => zone);
  const plan = {
    fixed: solids.filter((solid) => !changing.includes(solid)).map(({ object }) => object),
    changing: changing.map(({ object }) => object),
    zones: zoned.flatMap(({ zone }) => zone ?? []),
  };
  const key = JSON.stringify([plan.changing.map(({ id }) => id), plan.zones]);
  const known = flooded.get(terrain) ?? new Map<string, FloorRegions>();
  const regions = known.get(key) ?? new FloorRegions(terrain, plan, terrain.plan.objects.map(newObject));
  flooded.set(terrain, known.set(key, regions));
  return { level, regions, changing, zoned };
}
