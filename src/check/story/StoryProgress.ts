// Where a story begins: at the start of the game, or wherever a save has got to.
import { isAlive } from '../../actors/Actor';
import { isDeadForGood } from '../../actors/Enemy';
import type { LevelObject } from '../../actors/LevelObject';
import { isPerson } from '../../actors/Person';
import type { LevelMemory } from '../../actors/World';
import { outsetIn, type Game } from '../../schema/game';
import type { LevelPlan } from '../../schema/level';
import type { Action } from '../../schema/script';
import { recallPerson } from './actingRules';
import type { Belongings } from './Belongings';
import type { LevelVariables } from './LevelVariables';
import type { Destination, Story } from './Story';

export interface StoryProgress extends Belongings {
  start: Story['start'];
  /** Of each level that has been visited. */
  memories: ReadonlyMap<string, LevelMemory>;
  /** Those that are under way, each with the level that it belongs to, or else an empty name. */
  scripts: readonly { level: string; done: Action[]; left: Action[] }[];
}

export function newGameAt(game: Game, start: Destination, plan: LevelPlan): StoryProgress {
  const { items, flags } = outsetIn(game, plan);
  return { start, flags, inventory: items, trunk: [], memories: new Map(), scripts: [] };
}

/** What was dropped, or has fallen out of a crate, and is still there. */
export const looseObjectsIn = ({ objects }: LevelMemory, plan: LevelPlan): LevelObject[] =>
  objects.filter(({ id, active }) => active && !plan.objects.some((each) => each.id === id));

/** Gives a level's facts their first values. What is taken, broken or used up counts as removed. */
export function recall(level: LevelVariables, memory: LevelMemory): void {
  const { plan } = level;
  const begin = (...[fact, id, value]: [...Parameters<LevelVariables['fact']>, number | boolean]): void => {
    level.fact(fact, id).initial = Number(value);
  };
  for (const { id, behaviour, active, awaited, goal, keyTurned, glide, position } of memory.objects) {
    begin('shown', id, !awaited);
    begin('removed', id, !active && !awaited);
    begin('unlocked', id, keyTurned);
    if (behaviour === 'door') begin('spent', id, goal !== 0);
    level.beginAt(id, glide?.to ?? position);
  }
  for (const { id, workings } of memory.objects) if (workings) level.workings.set(id, workings);
  for (const person of memory.objects.filter(isPerson)) recallPerson(level, person);
  for (const enemy of memory.enemies) {
    const written = plan.enemies.find(({ id }) => id === enemy.id);
    if (!written) continue;
    const { most, perDamage } = level.woundsOf(written);
    begin('shown', enemy.id, true);
    begin('dead', enemy.id, isDeadForGood(enemy));
    begin('wounds', enemy.id, isAlive(enemy) ? Math.max(0, most - Math.ceil(enemy.health * perDamage)) : 0);
    level.beginAt(enemy.id, enemy.position);
  }
  for (const id of memory.removed) for (const fact of ['removed', 'dead'] as const) begin(fact, id, true);
  for (const id of memory.fired) begin('fired', id, true);
}
