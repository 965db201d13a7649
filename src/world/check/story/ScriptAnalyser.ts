// Puts one level's conditions and actions in terms of variables.
import { behaviourOf } from '../../../actors/objectTypes';
import type { Vec3 } from '../../../math/vector';
import { isInZone } from '../../../systems/zones';
import type { Zone } from '../../schema/fields';
import { levelPlan, type LevelPlan } from '../../schema/level';
import { namesIn } from '../../schema/namesIn';
import type { Action, Condition } from '../../schema/script';
import { stepsOfAction } from './actionRules';
import { HIGHEST_VALUE, type GameVariables } from './GameVariables';
import { atLeast, none, put, variablesOf } from './Story';
import type { Move, Step, StoryEvent, Test, Variable } from './Story';

type Fact = 'shown' | 'removed' | 'spent' | 'unlocked' | 'dead' | 'wounds' | 'fired';

const takesTime = (action: Action): boolean => 'seconds' in action && action.seconds > 0;

/** A zone that a condition asks about, and the variable that says whether a thing is in it. */
interface Placing {
  id: string;
  zone: Zone;
  variable: Variable;
}

export class ScriptAnalyser {
  /** The rest of each script that was cut at a wait. */
  readonly waits: Move[] = [];
  private readonly placings = new Map<Variable, Placing>();

  /** `actions` has all that can ever run in the level. */
  constructor(
    readonly variables: GameVariables,
    private readonly level: string,
    readonly plan: LevelPlan,
    private readonly actions: readonly Action[],
  ) {
    for (const { kind, name: id, owner } of namesIn(levelPlan, plan)) {
      if (kind !== 'id' || !('zone' in owner)) continue;
      const [zone, variable] = [owner.zone as Zone, this.placing(id, owner.zone as Zone)];
      this.placings.set(variable, { id, zone, variable });
    }
    for (const { id, position } of [...plan.objects, ...plan.enemies]) this.beginAt(id, position);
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

  tests({ set = [], clear = [], has = [], lacks = [], dead = [], placed = [] }: Condition = {}): Test[] {
    const { variables } = this;
    return [
      ...set.map((flag) => atLeast(variables.flag(flag))),
      ...clear.map((flag) => none(variables.flag(flag))),
      ...has.map((item) => atLeast(variables.item(item))),
      ...lacks.map((item) => none(variables.item(item))),
      ...dead.map((id) => atLeast(this.fact('dead', id))),
      ...placed.flatMap(({ id, zone }) => this.isPlaced(id, zone)),
    ];
  }

  /**
   * It runs at once, but for a wait after which it changes something again: a timed door is open for that long.
   * In a save, the first `done` actions have been begun.
   */
  script(actions: readonly Action[] = [], event: StoryEvent, done = 0): Step[] {
    const steps = actions.map((action) => this.stepsOf(action));
    const cut = actions.findIndex((action, index) => {
      const earlier = takesTime(action) && index >= done - 1 ? variablesOf(steps.slice(0, index).flat()) : [];
      return variablesOf(steps.slice(index).flat()).some((variable) => earlier.includes(variable));
    });
    if (cut < 0) return steps.slice(done).flat();
    const waiting = this.variables.variable('waiting', this.level, String(this.waits.length));
    const label = `wait for the script of ${event.path || 'the save'}`;
    const rest: Move = { ...event, label, if: [atLeast(waiting)], first: [put(waiting, 0)], script: [], isWait: true };
    this.waits.push(rest);
    rest.script = this.script(actions.slice(cut + 1), event);
    return [...steps.slice(done, cut).flat(), put(waiting, 1)];
  }

  private stepsOf(action: Action): Step[] {
    const steps = stepsOfAction(action, this);
    if (!action.if || steps.length === 0) return steps;
    const tests = this.tests(action.if);
    if (steps.length === 1) return [{ ...steps[0], if: [...tests, ...steps[0].if] }];
    // The first of several steps may change what the condition reads, so its answer is kept until the last.
    // Each action has its own, or one that matters would make every other's condition matter too.
    const held = this.variables.variable('condition', this.level, String(this.actions.indexOf(action)));
    return [put(held, 1, tests), ...steps.map((step) => ({ ...step, if: [atLeast(held), ...step.if] })), put(held, 0)];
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
