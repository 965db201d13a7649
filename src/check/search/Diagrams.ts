// Reduced, ordered binary decision diagrams. They hold a set of states without listing it, so the sets "any of these
// 60 keys" and "any setting of these 10 dials" take a few nodes for each key or dial.
import type { WorkBudget } from './WorkBudget';

/** A set of states, or the condition that holds in them. Equal sets are the same number. */
export type Diagram = number;

export const NONE: Diagram = 0;
export const ALL: Diagram = 1;

/** What a move does. A state's bits have even numbers; the odd number after each is its value after the move. */
export interface Relation {
  pairs: Diagram;
  /** The conjunction of the bits that may change. All others keep their values. */
  changed: Diagram;
}

// A node is its bit, its two children, and the next node in its hash bucket.
const [BIT, LOW, HIGH, NEXT, NODE_WORDS] = [0, 1, 2, 3, 4];
// A cached result follows its three operands.
const [RESULT, CACHE_WORDS] = [3, 4];
const BELOW_ALL_BITS = 1 << 30;
const FIRST_CAPACITY = 1 << 10;
const MOST_CACHED = 1 << 21;

function hash(a: number, b: number, c: number): number {
  const mixed = Math.imul(a, 0x9e3779b1) + Math.imul(b, 0x85ebca77) + Math.imul(c, 0xc2b2ae3d);
  return mixed ^ (mixed >>> 15);
}

/** Nodes are never freed: a search makes one of these, and drops it whole. */
export class Diagrams {
  private nodes = new Int32Array(FIRST_CAPACITY * NODE_WORDS);
  private buckets = new Int32Array(FIRST_CAPACITY);
  private cache = new Int32Array(FIRST_CAPACITY * CACHE_WORDS);
  private count = 2;

  constructor(private readonly budget: WorkBudget) {
    for (const leaf of [NONE, ALL]) this.nodes[leaf * NODE_WORDS + BIT] = BELOW_ALL_BITS;
  }

  isSet(bit: number): Diagram {
    return this.node(bit, NONE, ALL);
  }

  not(a: Diagram): Diagram {
    return this.choose(a, NONE, ALL);
  }

  and(a: Diagram, b: Diagram): Diagram {
    return this.choose(Math.min(a, b), Math.max(a, b), NONE);
  }

  or(a: Diagram, b: Diagram): Diagram {
    return this.choose(Math.min(a, b), ALL, Math.max(a, b));
  }

  without(a: Diagram, b: Diagram): Diagram {
    return this.choose(b, NONE, a);
  }

  /** The deepest come first, so that each adds to the top of what is built and does not rebuild it. */
  all(parts: readonly Diagram[]): Diagram {
    return parts.toSorted((a, b) => this.topOf(b) - this.topOf(a)).reduce((sum, part) => this.and(sum, part), ALL);
  }

  /** If-then-else. */
  choose(test: Diagram, then: Diagram, otherwise: Diagram): Diagram {
    if (then === test) then = ALL;
    if (otherwise === test) otherwise = NONE;
    if (test === ALL || then === otherwise) return then;
    if (test === NONE) return otherwise;
    if (then === ALL && otherwise === NONE) return test;
    const known = this.recall(test, then, otherwise);
    if (known >= 0) return known;
    const bit = Math.min(this.topOf(test), this.topOf(then), this.topOf(otherwise));
    const low = this.choose(this.given(test, bit, 0), this.given(then, bit, 0), this.given(otherwise, bit, 0));
    const high = this.choose(this.given(test, bit, 1), this.given(then, bit, 1), this.given(otherwise, bit, 1));
    return this.remember(test, then, otherwise, this.node(bit, low, high));
  }

  /** Where a move leads from some states. */
  after(states: Diagram, { pairs, changed }: Relation): Diagram {
    return this.relate(states, pairs, changed, 1);
  }

  /** From where a move leads into some states. */
  before(states: Diagram, { pairs, changed }: Relation): Diagram {
    return this.relate(states, pairs, changed, 0);
  }

  /** The member of a set that differs least from one state, and by how many bits. `near[n]` is bit 2n. */
  nearest(states: Diagram, near: readonly number[]): { state: number[]; distance: number } {
    const distances = new Map([
      [NONE, Infinity],
      [ALL, 0],
    ]);
    const byWayOf = (node: Diagram, value: number): number =>
      distanceOf(this.given(node, this.topOf(node), value)) + Number(value !== near[this.topOf(node) >> 1]);
    const distanceOf = (node: Diagram): number => {
      const distance = distances.get(node) ?? Math.min(byWayOf(node, 0), byWayOf(node, 1));
      distances.set(node, distance);
      return distance;
    };
    const state = [...near];
    for (let node = states; node > ALL;) {
      const bit = this.topOf(node);
      state[bit >> 1] = Number(byWayOf(node, 1) < byWayOf(node, 0));
      node = this.given(node, bit, state[bit >> 1]);
    }
    return { state, distance: distanceOf(states) };
  }

  /** The set of one state. */
  only(state: readonly number[]): Diagram {
    return state.reduceRight(
      (rest, value, index) => this.node(2 * index, value ? NONE : rest, value ? rest : NONE),
      ALL,
    );
  }

  private relate(states: Diagram, pairs: Diagram, changed: Diagram, isForward: 0 | 1): Diagram {
    if (states === NONE || pairs === NONE) return NONE;
    if (changed === ALL) return this.and(states, pairs);
    // Negative, so that it is never taken for a call of `choose`.
    const key = -2 * changed - isForward;
    const known = this.recall(states, pairs, key);
    if (known >= 0) return known;
    const bit = Math.min(this.topOf(states), this.topOf(pairs) & ~1, this.topOf(changed));
    const rest = this.given(changed, bit, 1);
    const halves = [NONE, NONE];
    for (let to = 0; to <= 1; to++) {
      for (let from = 0; from <= 1; from++) {
        if (rest === changed && from !== to) continue;
        const matching = this.given(this.given(pairs, bit, isForward ? from : to), bit + 1, isForward ? to : from);
        halves[to] = this.or(halves[to], this.relate(this.given(states, bit, from), matching, rest, isForward));
      }
    }
    return this.remember(states, pairs, key, this.node(bit, halves[0], halves[1]));
  }

  private topOf(node: Diagram): number {
    return this.nodes[node * NODE_WORDS + BIT];
  }

  /** `bit` must not be below the node's own. */
  private given(node: Diagram, bit: number, value: number): Diagram {
    return this.topOf(node) === bit ? this.nodes[node * NODE_WORDS + LOW + value] : node;
  }

  private node(bit: number, low: Diagram, high: Diagram): Diagram {
    if (low === high) return low;
    const { nodes, buckets } = this;
    const bucket = hash(bit, low, high) & (buckets.length - 1);
    for (let node = buckets[bucket]; node !== NONE; node = nodes[node * NODE_WORDS + NEXT]) {
      const at = node * NODE_WORDS;
      if (nodes[at + BIT] === bit && nodes[at + LOW] === low && nodes[at + HIGH] === high) return node;
    }
    this.budget.spend('nodes');
    const node = this.count++;
    const at = node * NODE_WORDS;
    nodes[at + BIT] = bit;
    nodes[at + LOW] = low;
    nodes[at + HIGH] = high;
    this.link(node, bucket);
    if (this.count === buckets.length) this.grow();
    return node;
  }

  private link(node: Diagram, bucket: number): void {
    this.nodes[node * NODE_WORDS + NEXT] = this.buckets[bucket];
    this.buckets[bucket] = node;
  }

  private grow(): void {
    const capacity = 2 * this.count;
    const nodes = new Int32Array(capacity * NODE_WORDS);
    nodes.set(this.nodes);
    this.nodes = nodes;
    this.buckets = new Int32Array(capacity);
    if (capacity <= MOST_CACHED) this.cache = new Int32Array(capacity * CACHE_WORDS);
    for (let node = ALL + 1; node < this.count; node++) {
      const at = node * NODE_WORDS;
      this.link(node, hash(nodes[at + BIT], nodes[at + LOW], nodes[at + HIGH]) & (capacity - 1));
    }
  }

  /** Or -1. The cache keeps the latest result for each hash, and forgets the rest. */
  private recall(a: number, b: number, c: number): Diagram {
    const { cache } = this;
    const at = (hash(a, b, c) * CACHE_WORDS) & (cache.length - 1);
    return cache[at] === a && cache[at + 1] === b && cache[at + 2] === c ? cache[at + RESULT] : -1;
  }

  private remember(a: number, b: number, c: number, result: Diagram): Diagram {
    this.budget.spend('operations');
    const { cache } = this;
    const at = (hash(a, b, c) * CACHE_WORDS) & (cache.length - 1);
    cache[at] = a;
    cache[at + 1] = b;
    cache[at + 2] = c;
    cache[at + RESULT] = result;
    return result;
  }
}
