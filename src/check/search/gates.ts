// Which lock each move lies behind. It is only a guess, which orders the variables: no verdict depends on it.
import type { LevelObject } from '../../actors/LevelObject';
import type { Vec3 } from '../../math/vector';
import { variablesOf, variablesOfSolid, type Move, type StoryTrigger, type Variable } from '../story/Story';
import { waterHeightsOf } from '../Terrain';
import type { Region } from './FloorRegions';
import type { LevelFloor } from './LevelFloor';
import type { WorkBudget } from './WorkBudget';

/** The variables of the last lock on the way to each move and trigger. The first of `floors` is where play begins. */
export function gatesOf(floors: readonly LevelFloor[], budget: WorkBudget): Map<Move | StoryTrigger, Variable[]> {
  const gates = new Map<Move | StoryTrigger, Variable[]>();
  const entrances = new Map([[floors[0].level.id, [] as Variable[]]]);
  for (const floor of floors) {
    const { id, moves, triggers } = floor.level;
    const inside = gatesInside(floor, budget);
    for (const each of [...moves, ...triggers]) {
      const gate = inside.get(('object' in each && each.object) || each) ?? entrances.get(id) ?? [];
      gates.set(each, gate);
      for (const step of [...('first' in each ? each.first : []), ...each.script]) {
        const lock = variablesOf([...each.if, ...step.if]);
        if ('goes' in step && !entrances.has(step.goes.level))
          entrances.set(step.goes.level, lock.length > 0 ? lock : gate);
      }
    }
  }
  return gates;
}

/** Walks from the spawns with every solid in place, and then takes away each that comes within reach, one at a time. */
function gatesInside(
  { level, regions, changing, zoned }: LevelFloor,
  budget: WorkBudget,
): Map<object, Variable[] | undefined> {
  const gates = new Map<LevelObject | StoryTrigger, Variable[] | undefined>();
  const { plan } = level.terrain;
  const [water] = waterHeightsOf(plan).sort((a, b) => (a ?? 0) - (b ?? 0));
  const objects = new Set([...changing, ...level.moves].flatMap(({ object }) => object ?? []));
  const [visited, removed] = [new Set<Region>(), new Set<number>()];

  function walk(points: Vec3[], gate?: Variable[]): void {
    for (const feet of points) {
      const inPlace = regions.patchAt(feet).solids.map((solid) => !removed.has(solid));
      const region = regions.regionAt(feet, { inPlace, water }, budget);
      if (visited.has(region)) continue;
      visited.add(region);
      const inReach = [...objects].filter((object) => !gates.has(object) && regions.standFor(region, object));
      for (const met of [...inReach, ...region.patch.zones.map((zone) => zoned[zone])])
        if (!gates.has(met)) gates.set(met, gate);
      points.push(...[...region.borders.values()].flat());
    }
  }

  if (changing.length > 0) walk(Object.values(plan.spawns).map(({ position }) => position));
  for (const met of gates.keys()) {
    const solid = changing.findIndex(({ object }) => object === met);
    if (solid < 0) continue;
    const beside = [...visited].filter(({ patch }) => patch.solids.includes(solid)).map(({ feet }) => feet);
    removed.add(solid);
    walk(beside, variablesOfSolid(changing[solid]));
  }
  return gates;
}
