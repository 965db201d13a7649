// A level's memory is kept by id, and without what its file says, so that a save outlives an edit of that file.
import { newEnemy, type Enemy } from '../actors/Enemy';
import { newObject, newPickup, type LevelObject } from '../actors/LevelObject';
import type { RandomStream } from '../math/random';
import { distance } from '../math/vector';
import type { Game } from './schema/game';
import { levelPlan, type LevelPlan } from './schema/level';
import { fieldOf, namesIn } from './schema/namesIn';
import type { ObjectPlan } from './schema/objects';
import type { PackedMemory, PackedObject } from './schema/save';
import type { Level, LevelMemory } from './World';

const UNVISITED: PackedMemory = {
  enemies: [],
  waiting: [],
  removed: [],
  objects: [],
  waterHeight: null,
  trail: null,
  light: 1,
  fired: [],
  trodden: [],
};

export const packMemory = (memory: LevelMemory): PackedMemory => ({
  ...memory,
  objects: memory.objects.map(packObject),
});

/** What the level file has lost is dropped, and what it has gained is new. */
export function unpackMemory(game: Game, { plan }: Level, random: RandomStream, packed = UNVISITED): LevelMemory {
  const kinds = new Map(plan.enemies.map(({ id, kind }) => [id, kind]));
  const isPlanned = ({ id, kind }: Enemy): boolean => formsOf(game, kinds.get(id)).has(kind);
  const kept = structuredClone(packed);
  const memory = {
    ...kept,
    enemies: kept.enemies.filter(isPlanned),
    waiting: kept.waiting.filter(isPlanned),
    objects: unpackObjects(plan.objects, kept.objects),
  };
  const known = new Set([...memory.removed, ...[...memory.enemies, ...memory.waiting].map(({ id }) => id)]);
  const doomed = deathsAwaitedIn(plan);
  for (const each of plan.enemies.filter(({ id }) => !known.has(id))) {
    // Luck must not hold a story up: a corpse that will rise is not yet dead to a condition.
    const rises = each.rises ?? (doomed.includes(each.id) ? false : undefined);
    const enemy = newEnemy({ ...each, rises }, game.enemies[each.kind], random);
    (each.hidden || each.when !== undefined ? memory.waiting : memory.enemies).push(enemy);
  }
  return memory;
}

/** A kind of enemy, and all that crippling can make of it. */
function formsOf({ enemies }: Game, planned: string | undefined): Set<string> {
  const forms = new Set<string>();
  for (let kind = planned; kind !== undefined && !forms.has(kind); kind = enemies[kind].crippled) forms.add(kind);
  return forms;
}

const deathsAwaitedIn = (plan: LevelPlan): string[] =>
  namesIn(levelPlan, plan).flatMap((mention) => (fieldOf(mention) === 'dead' ? mention.name : []));

/** The level's objects as she left them. */
export function unpackObjects(plans: readonly ObjectPlan[], packed: readonly PackedObject[]): LevelObject[] {
  const byId = new Map(packed.map((object) => [object.id, object]));
  const planned = plans.map((plan) => {
    const kept = byId.get(plan.id);
    return kept?.type === plan.type ? restore(newObject(plan), kept) : newObject(plan);
  });
  const loose = packed.flatMap(({ stack, ...kept }) =>
    stack ? restore(newPickup(kept.id, stack.item, stack.count, kept.origin), kept) : [],
  );
  return [...planned, ...loose];
}

function restore(object: LevelObject, { health, position, origin, ...live }: PackedObject): LevelObject {
  if (object.type === 'crate') object.health = health ?? object.health;
  if (distance(origin, object.origin) === 0) object.position = position;
  return Object.assign(object, live);
}

function packObject(object: LevelObject): PackedObject {
  const { id, type, position, origin, active, awaited, dropped, solid, fallSpeed, travel, goal } = object;
  const { keyTurned, codeGiven, noticed, glide } = object;
  // No level can give an id with a slash in it: such a pickup was dropped, or fell from a crate.
  const isLoose = object.type === 'pickup' && id.includes('/');
  return {
    ...{ id, type, position, origin, active, awaited, dropped, solid, fallSpeed, travel, goal },
    ...{ keyTurned, codeGiven, noticed },
    ...(glide && { glide }),
    ...(object.type === 'crate' && { health: object.health }),
    ...(isLoose && { stack: { item: object.item, count: object.count } }),
  };
}
