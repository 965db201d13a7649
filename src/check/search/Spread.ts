// Spreads sets of states from place to place until no set grows, forwards or backwards.
import { once } from '../once';
import { NONE, type Diagram, type Diagrams } from './Diagrams';
import { siteOf, type Exit, type Place, type GraphSite } from './PlaceGraph';
import type { WorkBudget } from './WorkBudget';

export interface SpreadDirection {
  exitsAt(place: Place): Iterable<Exit>;
  follow(exit: Exit, states: Diagram): [Place, Diagram][];
}

/** A place's set just after it grew, and the exit and states by which it did. The seed came by none. */
export interface Growth {
  states: Diagram;
  by?: { exit: Exit; from: Diagram };
}

/** Some states in each of some places. */
export type Goal = ReadonlyMap<Place, Diagram>;

/** An exit as it is taken from one place, and the states that it has already taken. */
interface Link {
  place: Place;
  exit: Exit;
  taken: Diagram;
}

/** The links of a site's places; for each site that they lead to, those that do; and the links that lead to it. */
interface Junction {
  links: Link[];
  toward: Map<GraphSite, Set<Link>>;
  inward: Set<Link>;
}

export class Spread {
  /** Where it met its goal, and stopped. */
  met: { place: Place; states: Diagram } | undefined;
  private readonly histories = new Map<Place, Growth[]>();
  private readonly junctions = new Map<GraphSite, Junction>();
  private hasGrown = false;

  constructor(
    private readonly diagrams: Diagrams,
    private readonly direction: SpreadDirection,
    private readonly budget: WorkBudget,
    private readonly goal: Goal = new Map(),
  ) {}

  get places(): Place[] {
    return [...this.histories.keys()];
  }

  at(place: Place): Diagram {
    return this.historyOf(place).at(-1)?.states ?? NONE;
  }

  historyOf(place: Place): readonly Growth[] {
    return this.histories.get(place) ?? [];
  }

  /**
   * It tours the sites depth first, as a thorough player would, and carries what each room yields on to the next.
   * Breadth first would make sets such as "at most 30 of the 60 rooms searched", which are far larger diagrams.
   */
  from(seed: Place, states: Diagram): this {
    this.add(seed, states);
    while (this.hasGrown && !this.met) {
      this.hasGrown = false;
      this.tour(siteOf(seed));
    }
    return this;
  }

  /** It has a stack of its own, since a tour can be thousands of sites deep. */
  private tour(first: GraphSite): void {
    const toured = new Set([first]);
    const stack = [this.visit(first, toured)];
    while (stack.length > 0 && !this.met) {
      const next = stack[stack.length - 1].next();
      if (next.done) stack.pop();
      else stack.push(this.visit(next.value, toured.add(next.value)));
    }
  }

  /** Yields each neighbour that is yet to be toured, once it has been given all that the others brought back. */
  private *visit(site: GraphSite, toured: ReadonlySet<GraphSite>): Generator<GraphSite, void> {
    const { links, toward, inward } = this.junctionAt(site);
    for (let isBusy = true; isBusy;) {
      isBusy = this.take(links);
      if (isBusy) continue;
      for (const [neighbour, ways] of toward) {
        if (toured.has(neighbour)) continue;
        // Many rooms may lead back by one spawn, which was toured before them.
        this.take([...inward].filter(({ place }) => toured.has(siteOf(place))));
        this.take(ways);
        yield neighbour;
        isBusy = true;
      }
    }
  }

  /** Says whether any had new states to take. */
  private take(links: Iterable<Link>): boolean {
    let isAnyNew = false;
    for (const link of links) {
      this.budget.spend('operations');
      const { place, exit } = link;
      const from = this.at(place);
      if (link.taken === from) continue;
      link.taken = from;
      isAnyNew = true;
      for (const [to, arriving] of this.direction.follow(exit, from)) {
        if (arriving === NONE) continue;
        once(this.junctionAt(siteOf(place)).toward, siteOf(to), () => new Set()).add(link);
        this.junctionAt(siteOf(to)).inward.add(link);
        this.add(to, arriving, { exit, from });
      }
    }
    return isAnyNew;
  }

  private add(place: Place, arriving: Diagram, by?: Growth['by']): void {
    const before = this.at(place);
    const states = this.diagrams.or(before, arriving);
    if (states === before) return;
    if (before === NONE)
      for (const exit of this.direction.exitsAt(place))
        this.junctionAt(siteOf(place)).links.push({ place, exit, taken: NONE });
    once(this.histories, place, () => []).push({ states, by });
    this.hasGrown = true;
    const met = this.diagrams.and(states, this.goal.get(place) ?? NONE);
    if (met !== NONE) this.met ??= { place, states: met };
  }

  private junctionAt(site: GraphSite): Junction {
    return once(this.junctions, site, () => ({ links: [], toward: new Map(), inward: new Set() }));
  }
}
