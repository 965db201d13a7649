import { tracked } from '../tracked';

/** One file's part in a step. Nothing stands for a file that does not exist. */
export interface Change {
  path: string;
  before: Uint8Array | undefined;
  after: Uint8Array | undefined;
}

const MOST_STEPS = 500;

/** Undo and redo, as whole files: whatever an edit does, it can be taken back. */
export class History {
  @tracked private accessor done: readonly Change[][] = [];
  @tracked private accessor undone: readonly Change[][] = [];

  get canUndo(): boolean {
    return this.done.length > 0;
  }

  get canRedo(): boolean {
    return this.undone.length > 0;
  }

  record(step: Change[]): void {
    if (step.length === 0) return;
    this.done = [...this.done, step].slice(-MOST_STEPS);
    this.undone = [];
  }

  /** The steps that put a file here without reading what the folder had under its name. */
  blindChangesTo(path: string): Change[] {
    return this.done.flat().filter((change) => change.path === path && change.before === undefined);
  }

  /** The changes to make. */
  undo(): Change[] {
    const step = reversed(this.done.at(-1));
    if (step.length > 0) [this.done, this.undone] = [this.done.slice(0, -1), [...this.undone, step]];
    return step;
  }

  redo(): Change[] {
    const step = reversed(this.undone.at(-1));
    if (step.length > 0) [this.undone, this.done] = [this.undone.slice(0, -1), [...this.done, step]];
    return step;
  }
}

const reversed = (step: Change[] = []): Change[] =>
  step.map(({ path, before, after }) => ({ path, before: after, after: before }));
