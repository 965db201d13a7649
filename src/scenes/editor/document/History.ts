/** One file's part in a step. Nothing stands for a file that does not exist. */
export interface Change {
  path: string;
  before: Uint8Array | undefined;
  after: Uint8Array | undefined;
}

const MOST_STEPS = 500;

/** Undo and redo, as whole files: whatever an edit does, it can be taken back. */
export class History {
  private readonly done: Change[][] = [];
  private readonly undone: Change[][] = [];

  get canUndo(): boolean {
    return this.done.length > 0;
  }

  get canRedo(): boolean {
    return this.undone.length > 0;
  }

  record(step: Change[]): void {
    if (step.length === 0) return;
    this.done.push(step);
    this.undone.length = 0;
    if (this.done.length > MOST_STEPS) this.done.shift();
  }

  /** The steps that put a file here without reading what the folder had under its name. */
  blindChangesTo(path: string): Change[] {
    return this.done.flat().filter((change) => change.path === path && change.before === undefined);
  }

  /** The changes to make. */
  undo(): Change[] {
    return turnBack(this.done, this.undone);
  }

  redo(): Change[] {
    return turnBack(this.undone, this.done);
  }
}

function turnBack(from: Change[][], to: Change[][]): Change[] {
  const reversed = from.pop()?.map(({ path, before, after }) => ({ path, before: after, after: before }));
  if (reversed) to.push(reversed);
  return reversed ?? [];
}
