import { isAlive } from '../actors/Actor';
import { isDeadForGood } from '../actors/Enemy';
import { stackOf } from '../actors/inventory';
import type { World } from '../actors/World';
import { ticksIn } from '../math/time';
import type { Relation, Stat } from '../schema/comparisons';
import type { LevelFacts } from '../schema/save';
import type { Condition, Placing } from '../schema/script';
import { counterOf } from './counters';
import { isInZone } from './zones';

const RELATIONS: Record<Relation, (a: number, b: number) => boolean> = {
  '=': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
};

export const compare = (a: number, is: Relation, b: number): boolean => RELATIONS[is](a, b);

/** No condition always holds. `facts` stand in for the level, for a script that the player has left behind. */
export function holds(world: World, condition: Condition | undefined, facts?: LevelFacts): boolean {
  if (!condition) return true;
  const { set = [], clear = [], has = [], lacks = [], dead = [], placed = [] } = condition;
  const { counters = [], stats = [], running = [], expired = [], any, not } = condition;
  const isSet = (flag: string): boolean => world.flags.includes(flag);
  const isCarried = (item: string): boolean => stackOf(world.player, item) !== undefined;
  const ticksLeftOf = (timer: string): number | undefined =>
    world.timers?.find(({ name }) => name === timer)?.ticksLeft;
  return (
    set.every(isSet) &&
    !clear.some(isSet) &&
    has.every(isCarried) &&
    !lacks.some(isCarried) &&
    dead.every((id) => (facts ? facts.dead.includes(id) : isDead(world, id))) &&
    placed.every((placing) => isAmong(facts?.standing ?? standingIn(world), placing)) &&
    counters.every(({ counter, is, value, other }) =>
      compare(counterOf(world, counter), is, value + (other === undefined ? 0 : counterOf(world, other))),
    ) &&
    stats.every(({ stat, is, value }) => compare(statOf(world, stat), is, value)) &&
    running.every((timer) => (ticksLeftOf(timer) ?? 0) > 0) &&
    expired.every((timer) => ticksLeftOf(timer) === 0) &&
    (any?.some((each) => holds(world, each, facts)) ?? true) &&
    !(not && holds(world, not, facts))
  );
}

export const statOf = ({ tick, tally }: Pick<World, 'tick' | 'tally'>, stat: Stat): number =>
  Math.floor(stat === 'time' ? tick / ticksIn(1) : (tally[stat] ?? 0));

/** All that a condition could learn from the level about some of its things. */
export const factsAbout = (world: World, ids: readonly string[]): LevelFacts => ({
  dead: ids.filter((id) => isDead(world, id)),
  standing: standingIn(world).flatMap(({ id, position }) => (ids.includes(id) ? { id, position: [...position] } : [])),
});

const isDead = ({ here }: World, id: string): boolean =>
  here.removed.includes(id) || here.enemies.some((enemy) => enemy.id === id && isDeadForGood(enemy));

const isAmong = (things: LevelFacts['standing'], { id, zone }: Placing): boolean =>
  things.some((thing) => thing.id === id && isInZone(zone, thing.position));

const standingIn = ({ here }: World): LevelFacts['standing'] => [
  ...here.objects.filter(({ active }) => active),
  ...here.enemies.filter(isAlive),
];
