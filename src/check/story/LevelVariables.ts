// The variables that belong to one level, and its conditions in terms of them.
import { behaviourOf } from '../../actors/objectTypes';
import type { Vec3 } from '../../math/vector';
import type { Zone } from '../../schema/fields';
import { levelPlan, type LevelPlan } from '../../schema/level';
import type { Workings } from '../../schema/mechanism';
import { namesIn } from '../../schema/namesIn';
import type { Action, Condition } from '../../schema/script';
import { isInZone } from '../../systems/zones';
import { HIGHEST_VALUE, type GameVariables } from './GameVariables';
import { counterTests, statTests } from './numberTests';
import { atLeast, none, type Test, type Variable } from './Story';

type Fact = 'shown' | 'removed' | 'spent' | 'unlocked' | 'dead' | 'wounds' | 'fired' | 'mark' | 'following';

/** A zone that a condition asks about, and the variable that says whether a thing is in it. */
interface Placing {
  id: string;
  zone: Zone;
  variable: Variable;
}

export class LevelVariables {
  /** By id, how a save has left the level's mechanisms. */
  readonly workings = new Map<string, Workings>();
  private readonly placings = new Map<Variable, Placing>();

  /** `actions` has all that can ever run in the level. */
  constructor(
    readonly variables: GameVariables,
    readonly level: string,
    readonly plan: LevelPlan,
    protected readonly actions: readonly Action[],
  ) {
    for (const { kind, name: id, owner } of namesIn(levelPlan, plan)) {
      if (kind !== 'id' || !('zone' in owner)) continue;
      const [zone, variable] = [owner.zone as Zone, this.placing(id, owner.zone as Zone)];
      this.placings.set(variable, { id, zone, variable });
    }
    for (const { id, position } of [...plan.objects, ...plan.enemies]) this.beginAt(id, position);
    for (const each of plan.objects)
      if (each.type === 'person') this.fact('following', each.id).initial = +each.follows;
  }

  /** Where scripts send someone. The fact `mark` counts these from 1. */
  marksOf(id: string): Vec3[] {
    return this.actions.flatMap((action) => (action.do === 'walk' && action.who === id ? [action.to] : []));
  }

  placingsOf(id: string): Placing[] {
    return [...this.placings.values()].filter((each) => each.id === id);
  }

  beginAt(id: string, position: Vec3): void {
    for (const { zone, variable } of this.placingsOf(id)) variable.initial = Number(isInZone(zone, position));
  }

  /** How many wounds kill an enemy with the most health that its kind can have, and how many a point of damage makes. */
  woundsOf(enemy: LevelPlan['enemies'][number]): { most: number; perDamage: number } {
    const health = enemy.health ?? this.variables.game.enemies[enemy.kind].health[1];
    const most = Math.min(Math.ceil(health), HIGHEST_VALUE);
    return { most, perDamage: most / health };
  }

  fact(fact: Fact, id: string): Variable {
    return this.variables.variable(fact, this.level, id);
  }

  isTargetOf(verb: 'remove' | 'open', id: string): boolean {
    return this.actions.some((action) => action.do === verb && action.id === id);
  }

  /** It has appeared, and no script has taken it away. */
  isThere({ id, hidden, when }: { id: string; hidden: boolean; when?: string }): Test[] {
    const removed = this.fact('removed', id);
    return [
      ...(hidden || when !== undefined ? [atLeast(this.fact('shown', id))] : []),
      ...(removed.initial > 0 || this.isTargetOf('remove', id) ? [none(removed)] : []),
    ];
  }

  tests(condition: Condition = {}): Test[] {
    const { set = [], clear = [], has = [], lacks = [], dead = [], placed = [] } = condition;
    const { counters = [], stats = [], running = [], expired = [], any, not } = condition;
    const { variables } = this;
    return [
      ...set.map((flag) => atLeast(variables.flag(flag))),
      ...clear.map((flag) => none(variables.flag(flag))),
      ...has.map((item) => atLeast(variables.item(item))),
      ...lacks.map((item) => none(variables.item(item))),
      ...dead.map((id) => atLeast(this.fact('dead', id))),
      ...placed.flatMap(({ id, zone }) => this.isPlaced(id, zone)),
      ...counters.flatMap((comparison) => counterTests(comparison, variables)),
      ...stats.flatMap((comparison) => statTests(comparison, variables)),
      ...running.map((timer) => atLeast(variables.timer(timer).running)),
      ...expired.map((timer) => atLeast(variables.timer(timer).expired)),
      ...(any ? [{ any: any.map((each) => this.tests(each)) }] : []),
      ...(not ? [{ not: this.tests(not) }] : []),
    ];
  }

  private placing(id: string, zone: Zone): Variable {
    return this.variables.variable('placed', this.level, id, JSON.stringify(zone));
  }

  private isPlaced(id: string, zone: Zone): Test[] {
    const thing = [...this.plan.objects, ...this.plan.enemies].find((each) => each.id === id);
    const placed = this.placing(id, zone);
    if (!thing) return [atLeast(placed)];
    const isGone = 'type' in thing ? behaviourOf(thing) !== 'door' && this.fact('spent', id) : this.fact('dead', id);
    return [atLeast(placed), ...this.isThere(thing), ...(isGone ? [none(isGone)] : [])];
  }
}
