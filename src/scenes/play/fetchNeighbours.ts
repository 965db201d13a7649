import type { World } from '../../actors/World';
import { InputError } from '../../formats/InputError';
import { readJson } from '../../formats/json';
import { distance } from '../../math/vector';
import { filesAhead } from '../../platform/pageHost';
import { builtFileOf, levelFileOf } from '../../project/levels/paths';
import { modelsNeeded } from '../../project/modelsNeeded';
import { levelPlan } from '../../schema/level';
import { namesIn } from '../../schema/namesIn';
import { checkLevelReferences } from '../../schema/references';
import type { ModelLibrary } from '../../view/ModelLibrary';

/** Fetches what lies behind each door, one level at a time and the nearest first, for as long as it `isWanted`. */
export async function fetchNeighbours(world: World, models: ModelLibrary, isWanted: () => boolean): Promise<void> {
  const named = namesIn(levelPlan, world.place.plan).flatMap(({ kind, name }) => (kind === 'level' ? name : []));
  const waiting = new Set(named);
  const files = named.flatMap((id) => [levelFileOf(id), builtFileOf(id)]);
  filesAhead.forget((path) => files.includes(path));
  while (waiting.size > 0 && isWanted()) {
    const [id] = [...waiting].sort((a, b) => metresTo(world, a) - metresTo(world, b));
    waiting.delete(id);
    await fetchLevel(world, models, id);
  }
}

function metresTo({ here, player }: World, level: string): number {
  const doors = here.objects.filter((object) => object.behaviour === 'teleporter' && object.level === level);
  return Math.min(Number.MAX_VALUE, ...doors.map(({ position }) => distance(position, player.position)));
}

async function fetchLevel(world: World, models: ModelLibrary, id: string): Promise<void> {
  const file = levelFileOf(id);
  const [bytes] = await Promise.all([filesAhead.fetch(file), filesAhead.fetch(builtFileOf(id))]);
  if (!bytes) return;
  try {
    const plan = readJson(file, bytes, levelPlan);
    checkLevelReferences(file, plan, world.game);
    await Promise.all(models.filesLacking(modelsNeeded(world, { id, plan })).map((path) => filesAhead.fetch(path)));
  } catch (error) {
    // A faulty level is reported when its door is opened.
    if (!(error instanceof InputError)) throw error;
  }
}
