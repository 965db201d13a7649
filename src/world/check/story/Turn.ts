// One move and all that follows from it, in the order that a tick keeps: triggers, then scripts, then what appears.
import { clamp } from '../../../math/scalar';
import type { Vec3 } from '../../../math/vector';
import { isWaypointIn } from '../floorFaults';
import { passes, type Chapter, type Destination, type Move, type Step } from './Story';

/** Triggers that keep setting one another off are left as they stand after this many rounds. */
const MOST_ROUNDS = 200;

export class Turn {
  hasEnded = false;
  /** The spawn that she came in by, if she has changed level. */
  spawn: string | undefined;
  private leaving: Destination | undefined;
  private hasChanged = false;

  constructor(
    private readonly chapters: ReadonlyMap<string, Chapter>,
    public chapter: Chapter,
    public feet: Vec3,
    readonly values: number[],
  ) {}

  begin(): this {
    this.run(this.chapter.reveals);
    return this.settle();
  }

  make({ spent, first, script }: Move): this {
    if (spent) this.values[spent.slot] = 1;
    this.run(first);
    return this.settle(script);
  }

  /** Until nothing more happens by itself. */
  settle(script: readonly Step[] = []): this {
    let waiting = script;
    for (let round = 0; round < MOST_ROUNDS && !this.hasEnded; round++) {
      this.hasChanged = false;
      const fired = this.fireTriggers();
      this.run(waiting);
      this.run(fired);
      waiting = [];
      if (this.leaving) this.leave();
      this.run(this.chapter.reveals);
      if (!this.hasChanged) break;
    }
    return this;
  }

  private fireTriggers(): Step[] {
    const { values } = this;
    const steps: Step[] = [];
    for (const { fired, repeats, zone, script, if: tests } of this.chapter.triggers) {
      const hasFired = values[fired.slot] === 1;
      if (hasFired && !repeats) continue;
      const isMet = passes(values, tests) && (!zone || isWaypointIn(zone, this.feet));
      values[fired.slot] = Number(isMet);
      if (isMet && !hasFired) steps.push(...script);
    }
    return steps;
  }

  private run(steps: readonly Step[]): void {
    const { values } = this;
    for (const step of steps) {
      if (!passes(values, step.if)) continue;
      if ('ends' in step) this.hasEnded = true;
      else if ('goes' in step) {
        if (!this.leaving) this.run(this.chapter.reveals);
        this.leaving = step.goes;
      } else {
        const { slot } = step.variable;
        const value = 'to' in step ? step.to : clamp(values[slot] + step.by, 0, step.most);
        this.hasChanged ||= value !== values[slot];
        values[slot] = value;
      }
    }
  }

  private leave(): void {
    const { moves, triggers } = this.chapter;
    for (const move of moves)
      if (move.isWait && passes(this.values, move.if)) this.run([...move.first, ...move.script]);
    for (const { fired, repeats } of triggers) if (repeats) this.values[fired.slot] = 0;
    const next = this.leaving && this.chapters.get(this.leaving.level);
    if (!this.leaving || !next) throw new Error('A story leads to a level that it lacks.');
    this.chapter = next;
    this.spawn = this.leaving.spawn;
    this.feet = next.terrain.plan.spawns[this.spawn].position;
    this.leaving = undefined;
    this.hasChanged = true;
  }
}
