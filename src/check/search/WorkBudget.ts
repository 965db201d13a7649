/** The search gave up. Its message ends the sentence "the search for dead ends stopped because". */
export class SearchLimit extends Error {}

/** Counts, and never times, so that a game passes or fails alike on every computer. */
export interface SearchWork {
  /** Bits in a state. The diagrams recurse once for each. */
  bits: number;
  /** Nodes of decision diagrams, which take most of the memory. */
  nodes: number;
  /** Operations on nodes, and visits to places, which take most of the time. */
  operations: number;
  /** Patches of floor, in one arrangement each. */
  floods: number;
}

export const MOST_WORK: SearchWork = { bits: 3000, nodes: 16_000_000, operations: 200_000_000, floods: 20_000 };

const UNITS: Record<keyof SearchWork, string> = {
  bits: 'bits to describe a state of play',
  nodes: 'nodes of memory',
  operations: 'operations',
  floods: 'arrangements of doors and crates that stand close together',
};

export class WorkBudget {
  readonly spent: SearchWork = { bits: 0, nodes: 0, operations: 0, floods: 0 };

  constructor(private readonly most: SearchWork = MOST_WORK) {}

  spend(kind: keyof SearchWork, amount = 1): void {
    this.spent[kind] += amount;
    if (this.spent[kind] > this.most[kind]) throw new SearchLimit(`it needed over ${this.most[kind]} ${UNITS[kind]}`);
  }
}
