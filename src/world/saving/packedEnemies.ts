import { isAlive } from '../../actors/Actor';
import { newEnemy, type Enemy } from '../../actors/Enemy';
import { waitsToAppear } from '../../actors/LevelObject';
import type { LevelMemory } from '../../actors/World';
import { randomStream, type RandomStream } from '../../math/random';
import { changesFrom } from '../../math/records';
import { distance } from '../../math/vector';
import type { EnemyPlan } from '../../schema/combat';
import type { Game } from '../../schema/game';
import { levelPlan, type LevelPlan } from '../../schema/level';
import { fieldOf, namesIn } from '../../schema/namesIn';
import type { PackedEnemy, PackedMemory } from '../../schema/save';

const rowsOfPlans = new WeakMap<LevelPlan, Map<string, EnemyPlan>>();

export function packEnemies(game: Game, plan: LevelPlan, enemies: readonly Enemy[]): PackedEnemy[] {
  return enemies.map((enemy) => {
    const { id, kind } = enemy;
    const row = rowsOf(plan).get(id);
    if (!row) return enemy;
    // Health that the row does not give was drawn by chance, so it is always kept.
    const changes = changesFrom({ ...asPlanned(game, row), health: row.health }, enemy);
    // The kind shows whether the row has been changed under it.
    return { id, ...(isAlive(enemy) && { kind }), ...changes, ...(changes.position && { origin: row.position }) };
  });
}

/** Chance is drawn on only for those that are new. */
export function unpackEnemies(
  game: Game,
  plan: LevelPlan,
  random: RandomStream,
  packed: Pick<PackedMemory, 'enemies' | 'waiting' | 'removed'>,
): Pick<LevelMemory, 'enemies' | 'waiting'> {
  const unplaced = new Map(rowsOf(plan));
  for (const id of packed.removed ?? []) unplaced.delete(id);
  const lists = { enemies: [] as Enemy[], waiting: [] as Enemy[] };
  const place = (id: string, hasAppeared: boolean, kept?: PackedEnemy): void => {
    const row = unplaced.get(id);
    if (!row) return;
    unplaced.delete(id);
    const enemy = (kept && restored(game, row, kept)) ?? newEnemy(row, game.enemies[row.kind], random);
    lists[hasAppeared || !waitsToAppear(row) ? 'enemies' : 'waiting'].push(enemy);
  };
  for (const kept of packed.enemies ?? []) place(kept.id, true, kept);
  for (const kept of packed.waiting ?? []) place(kept.id, false, kept);
  for (const id of [...unplaced.keys()]) place(id, false);
  return lists;
}

const asPlanned = (game: Game, row: EnemyPlan): Enemy => newEnemy(row, game.enemies[row.kind], randomStream(0));

/** Nothing, if it lives and the row is now of another kind. The dead stay dead, and where they fell. */
function restored(game: Game, row: EnemyPlan, { origin, ...changes }: PackedEnemy): Enemy | undefined {
  const enemy = Object.assign(asPlanned(game, row), changes);
  if (enemy.state === 'dead') enemy.health = 0;
  if (!formsOf(game, row.kind).has(enemy.kind)) {
    if (isAlive(enemy)) return undefined;
    enemy.kind = row.kind;
  }
  if (origin && isAlive(enemy) && distance(origin, row.position) > 0) enemy.position = [...row.position];
  if (!enemy.hasRisen) enemy.health = Math.min(enemy.health, row.health ?? Math.max(...game.enemies[row.kind].health));
  return enemy;
}

/** A kind of enemy, and all that crippling can make of it. */
function formsOf({ enemies }: Game, planned: string): Set<string> {
  const forms = new Set<string>();
  for (let kind: string | undefined = planned; kind !== undefined && !forms.has(kind); kind = enemies[kind].crippled)
    forms.add(kind);
  return forms;
}

/** By id. Luck must not hold a story up: one whose death a condition waits for does not rise, unless its row says so. */
function rowsOf(plan: LevelPlan): Map<string, EnemyPlan> {
  let rows = rowsOfPlans.get(plan);
  if (!rows) {
    const doomed = namesIn(levelPlan, plan).flatMap((mention) => (fieldOf(mention) === 'dead' ? mention.name : []));
    rows = new Map(
      plan.enemies.map((row) => [row.id, doomed.includes(row.id) ? { ...row, rises: row.rises ?? false } : row]),
    );
    rowsOfPlans.set(plan, rows);
  }
  return rows;
}
