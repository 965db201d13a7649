// Plays one move, and all that follows from it, on every state at once. It keeps the order of a tick: triggers, then
// scripts, then what appears. A move begins with everything settled, so only what reads a changed variable is run again.
import type { Vec3 } from '../../math/vector';
import {
  put,
  variablesOf,
  type Destination,
  type Move,
  type Step,
  type StoryLevel,
  type Test,
  type StoryTrigger,
  type Variable,
} from '../story/Story';
import { ALL, NONE, type Diagram, type Diagrams, type Relation } from './Diagrams';
import type { StateEncoding, Value } from './StateEncoding';

/** Triggers that keep setting one another off are left as they stand after this many rounds. */
const MOST_ROUNDS = 200;

/** One way that a move can turn out, and in which states it does. */
export interface Outcome {
  relation: Relation;
  result: 'stays' | 'ends' | Destination | { level: string; feet: Vec3 };
}

/** Each is good for one move. */
export class MoveSimulator {
  private readonly diagrams: Diagrams;
  private readonly changes = new Map<Variable, Value>();
  /** Triggers and reveals that may no longer be settled. */
  private readonly stale = new Set<StoryTrigger | Step>();
  /** The states in which the game has ended; in which the player is dead; is leaving; and for where. */
  private ended = NONE;
  private dead = NONE;
  private leaving = NONE;
  private readonly destinations = new Map<Destination, Diagram>();
  /** The states in which a script has walked the player to each mark. */
  private readonly marks = new Map<Vec3, Diagram>();

  /** `standingIn` has the triggers whose zones the player is in. */
  constructor(
    private readonly encoding: StateEncoding,
    private readonly level: StoryLevel,
    private readonly standingIn: readonly StoryTrigger[],
  ) {
    this.diagrams = encoding.diagrams;
  }

  arrive(): Outcome[] {
    for (const each of [...this.level.triggers, ...this.level.reveals]) this.stale.add(each);
    this.reveal(ALL);
    return this.settle(ALL);
  }

  /** A step from other zones into these. */
  walk(from: readonly StoryTrigger[], guard: Diagram): Outcome[] {
    for (const trigger of this.level.triggers)
      if (from.includes(trigger) !== this.standingIn.includes(trigger)) this.stale.add(trigger);
    return this.settle(this.diagrams.and(guard, this.passing(this.level.free)));
  }

  make({ spent, first, script, if: own, isUnhindered }: Move): Outcome[] {
    const { encoding, diagrams } = this;
    const tests = isUnhindered ? own : [...own, ...this.level.free];
    const guard = diagrams.without(encoding.passing(tests), spent ? encoding.valueOf(spent)[0] : NONE);
    this.run([...(spent ? [put(spent, 1)] : []), ...first], ALL);
    return this.settle(guard, script);
  }

  private settle(guard: Diagram, script: readonly Step[] = []): Outcome[] {
    const { diagrams } = this;
    let staying = ALL;
    for (let round = 0; round < MOST_ROUNDS && (round === 0 || this.stale.size > 0); round++) {
      const fired = this.level.triggers.flatMap((trigger) => (this.stale.delete(trigger) ? trigger : []));
      const firings = fired.map((trigger) => this.fire(trigger, staying));
      if (round === 0) this.run(script, ALL);
      fired.forEach((trigger, index) => this.run(trigger.script, firings[index]));
      staying = diagrams.not(diagrams.or(this.over, this.leaving));
      this.reveal(staying);
    }
    const stays = [...this.marks].flatMap(([feet, where]) =>
      this.outcome({ level: this.level.id, feet }, guard, diagrams.and(where, staying)),
    );
    for (const where of this.marks.values()) staying = diagrams.without(staying, where);
    stays.push(...this.outcome('stays', guard, staying));
    this.leave();
    return [
      ...stays,
      ...[...this.destinations].flatMap(([to, where]) => this.outcome(to, guard, diagrams.without(where, this.over))),
      ...this.outcome('ends', guard, this.ended, new Map()),
    ];
  }

  private get over(): Diagram {
    return this.diagrams.or(this.ended, this.dead);
  }

  private outcome(result: Outcome['result'], guard: Diagram, where: Diagram, changes = this.changes): Outcome[] {
    const possible = this.diagrams.and(guard, where);
    return possible === NONE ? [] : [{ result, relation: this.encoding.relation(possible, changes) }];
  }

  /** Returns the states in which its script starts. */
  private fire(trigger: StoryTrigger, where: Diagram): Diagram {
    const { diagrams } = this;
    const isMet = trigger.zone && !this.standingIn.includes(trigger) ? NONE : this.passing(trigger.if);
    const [hadFired] = this.encoding.valueOf(trigger.fired, this.changes);
    const hasFired = trigger.repeats ? isMet : diagrams.or(hadFired, isMet);
    this.write(trigger.fired, [diagrams.choose(where, hasFired, hadFired)]);
    return diagrams.and(where, diagrams.without(isMet, hadFired));
  }

  private reveal(where: Diagram): void {
    this.run(
      this.level.reveals.filter((step) => this.stale.delete(step)),
      where,
    );
  }

  private run(steps: readonly Step[], states: Diagram): void {
    const { diagrams, encoding } = this;
    for (const step of steps) {
      const where = diagrams.and(states, this.passing(step.if));
      if (where === NONE) continue;
      if ('ends' in step) this.ended = diagrams.or(this.ended, where);
      else if ('dies' in step) this.dead = diagrams.or(this.dead, where);
      else if ('goes' in step) this.go(step.goes, where);
      else if ('stands' in step) this.claim(this.marks, step.stands, where);
      else {
        const value = encoding.valueOf(step.variable, this.changes);
        if ('to' in step) this.write(step.variable, encoding.replaced(value, where, step.to));
        else this.write(step.variable, encoding[step.wraps ? 'wrappedSum' : 'added'](value, where, step.by, step.most));
      }
    }
  }

  private go(to: Destination, where: Diagram): void {
    const { diagrams } = this;
    const due = this.level.reveals.filter((step) => this.stale.has(step));
    this.run(due, diagrams.without(where, this.leaving));
    this.claim(this.destinations, to, where);
    this.leaving = diagrams.or(this.leaving, where);
  }

  /** The last place that is asked for wins. */
  private claim<To>(places: Map<To, Diagram>, to: To, where: Diagram): void {
    const { diagrams } = this;
    for (const [other, states] of places) places.set(other, diagrams.without(states, where));
    places.set(to, diagrams.or(places.get(to) ?? NONE, where));
  }

  /** Scripts are hurried, and triggers that repeat are made ready for the next arrival. */
  private leave(): void {
    const { moves, triggers } = this.level;
    if (this.leaving === NONE) return;
    for (const { isHurried, first, script, if: tests, ifLeaving = tests } of moves)
      if (isHurried) this.run([...first, ...script], this.diagrams.and(this.leaving, this.passing(ifLeaving)));
    this.run(
      triggers.flatMap(({ fired, repeats, isGameWide }) => (repeats && !isGameWide ? put(fired, 0) : [])),
      ALL,
    );
  }

  private passing(tests: readonly Test[]): Diagram {
    return this.encoding.passing(tests, this.changes);
  }

  private write(variable: Variable, value: Value): void {
    if (this.encoding.valueOf(variable, this.changes).every((old, digit) => old === value[digit])) return;
    this.changes.set(variable, value);
    for (const reader of [...this.level.triggers, ...this.level.reveals])
      if (variablesOf(reader.if).includes(variable)) this.stale.add(reader);
  }
}
