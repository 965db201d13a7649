// Puts one level's conditions and actions in terms of variables.
import { isInZone } from '../../../systems/zones';
import type { Zone } from '../../schema/fields';
import { levelPlan, type LevelPlan } from '../../schema/level';
import { namesIn } from '../../schema/namesIn';
import type { Action, Condition } from '../../schema/script';
import { actionsIn } from '../wants';
import { HIGHEST_VALUE, type Ledger } from './Ledger';
import { atLeast, none, put, type Deed, type Move, type Step, type Test, type Variable } from './Story';

type Fact = 'shown' | 'removed' | 'spent' | 'unlocked' | 'dead' | 'wounds' | 'fired';

const takesTime = (action: Action): boolean => 'seconds' in action && action.seconds > 0;
const variablesIn = (steps: Step[]): Variable[] => steps.flatMap((step) => ('variable' in step ? step.variable : []));

export class Scribe {
  /** The rest of each script that was cut at a wait. */
  readonly waits: Move[] = [];
  /** Each zone that a condition asks about, with the variable that says whether a thing is in it. */
  private readonly placings: { id: string; zone: Zone; variable: Variable }[];
  private readonly actions: Action[];

  constructor(
    readonly ledger: Ledger,
    private readonly level: string,
    readonly plan: LevelPlan,
  ) {
    this.actions = actionsIn(plan);
    this.placings = namesIn(levelPlan, plan)
      .filter(({ kind, owner }) => kind === 'id' && 'zone' in owner)
      .map(({ name: id, owner }) => ({ id, zone: owner.zone as Zone, variable: this.placing(id, owner.zone as Zone) }));
  }

  placingsOf(id: string): Variable[] {
    return [...new Set(this.placings.filter((each) => each.id === id).map(({ variable }) => variable))];
  }

  fact(fact: Fact, id: string): Variable {
    return this.ledger.variable(fact, this.level, id);
  }

  isTargetOf(verb: 'remove' | 'open', id: string): boolean {
    return this.actions.some((action) => action.do === verb && action.id === id);
  }

  /** It has appeared, and no script has taken it away. */
  isThere({ id, hidden, when }: { id: string; hidden: boolean; when?: string }): Test[] {
    return [
      ...(hidden || when !== undefined ? [atLeast(this.fact('shown', id))] : []),
      ...(this.isTargetOf('remove', id) ? [none(this.fact('removed', id))] : []),
    ];
  }

  tests({ set = [], clear = [], has = [], lacks = [], dead = [], placed = [] }: Condition = {}): Test[] {
    const { ledger } = this;
    return [
      ...set.map((flag) => atLeast(ledger.flag(flag))),
      ...clear.map((flag) => none(ledger.flag(flag))),
      ...has.map((item) => atLeast(ledger.item(item))),
      ...lacks.map((item) => none(ledger.item(item))),
      ...dead.map((id) => atLeast(this.fact('dead', id))),
      ...placed.flatMap(({ id, zone }) => this.isPlaced(id, zone)),
    ];
  }

  /** It runs at once, but for a wait after which it changes something again: a timed door is open for that long. */
  script(actions: readonly Action[] = [], deed: Deed): Step[] {
    const steps = actions.map((action) => this.stepsOf(action));
    const cut = actions.findIndex((action, index) => {
      const earlier = takesTime(action) ? variablesIn(steps.slice(0, index).flat()) : [];
      return variablesIn(steps.slice(index).flat()).some((variable) => earlier.includes(variable));
    });
    if (cut < 0) return steps.flat();
    const waiting = this.ledger.variable('waiting', this.level, String(this.waits.length));
    const label = `wait for the script of ${deed.path}`;
    const rest: Move = { ...deed, label, if: [atLeast(waiting)], first: [put(waiting, 0)], script: [], isWait: true };
    this.waits.push(rest);
    rest.script = this.script(actions.slice(cut + 1), deed);
    return [...steps.slice(0, cut).flat(), put(waiting, 1)];
  }

  private stepsOf(action: Action): Step[] {
    const steps = this.effectsOf(action);
    if (!action.if || steps.length === 0) return steps;
    const tests = this.tests(action.if);
    if (steps.length === 1) return [{ ...steps[0], if: [...tests, ...steps[0].if] }];
    // The first of several steps may change what the condition reads, so its answer is kept until the last.
    // Each action has its own, or one that matters would make every other's condition matter too.
    const held = this.ledger.variable('condition', this.level, String(this.actions.indexOf(action)));
    return [put(held, 1, tests), ...steps.map((step) => ({ ...step, if: [atLeast(held), ...step.if] })), put(held, 0)];
  }

  private effectsOf(action: Action): Step[] {
    const { ledger } = this;
    switch (action.do) {
      case 'set':
      case 'clear':
        return [put(ledger.flag(action.flag), Number(action.do === 'set'))];
      case 'give':
      case 'take':
        return ledger[action.do](action);
      case 'tide':
        return ledger.tide(action.to);
      case 'spawn':
        return [put(this.fact('shown', action.id), 1)];
      case 'remove': {
        const isEnemy = this.plan.enemies.some(({ id }) => id === action.id);
        return [put(this.fact('removed', action.id), 1), ...(isEnemy ? [put(this.fact('dead', action.id), 1)] : [])];
      }
      case 'open':
      case 'close':
        return this.work(action.id, action.do === 'open');
      case 'hurt':
        return this.hurt(action.id, action.damage);
      case 'move':
        return this.placings
          .filter(({ id }) => id === action.id)
          .map(({ zone, variable }) => put(variable, Number(isInZone(zone, action.to))));
      case 'teleport':
        return [{ goes: action, if: [] }];
      case 'ending':
        return [{ ends: true, if: [] }];
      default:
        return [];
    }
  }

  private work(id: string, isOpening: boolean): Step[] {
    const isDoor = this.plan.objects.some((object) => object.id === id && object.type === 'door');
    return [
      ...(isOpening ? [put(this.fact('unlocked', id), 1)] : []),
      ...(isDoor ? [put(this.fact('spent', id), Number(isOpening))] : []),
    ];
  }

  /** It has the most health that its kind can have. */
  private hurt(id: string | undefined, damage: number): Step[] {
    const enemy = this.plan.enemies.find((each) => each.id === id);
    if (!enemy) return [];
    const health = enemy.health ?? this.ledger.game.enemies[enemy.kind].health[1];
    const most = Math.min(Math.ceil(health), HIGHEST_VALUE);
    const [wounds, dead] = [this.fact('wounds', enemy.id), this.fact('dead', enemy.id)];
    const by = Math.ceil(damage * (most / health));
    return [{ variable: wounds, by, most, if: this.isThere(enemy) }, put(dead, 1, [atLeast(wounds, most)])];
  }

  private placing(id: string, zone: Zone): Variable {
    return this.ledger.variable('placed', this.level, id, JSON.stringify(zone));
  }

  private isPlaced(id: string, zone: Zone): Test[] {
    const thing = [...this.plan.objects, ...this.plan.enemies].find((each) => each.id === id);
    const placed = this.placing(id, zone);
    if (!thing) return [atLeast(placed)];
    placed.initial = Number(isInZone(zone, thing.position));
    const isGone = 'type' in thing ? thing.type !== 'door' && this.fact('spent', id) : this.fact('dead', id);
    return [atLeast(placed), ...this.isThere(thing), ...(isGone ? [none(isGone)] : [])];
  }
}
