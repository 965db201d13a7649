// Every state that a story can come to, from which of them an ending can still be reached, and the ways to them.
import type { Story } from '../story/Story';
import { ALL, NONE, type Diagram, type Diagrams } from './Diagrams';
import { gatesOf } from './gates';
import { floorOf } from './LevelFloor';
import { ENDING, PlaceGraph, type Exit, type Place, type FloorSpot } from './PlaceGraph';
import { Spread, type SpreadDirection, type Goal } from './Spread';
import { StateEncoding } from './StateEncoding';
import { orderVariables } from './variableOrder';
import type { WorkBudget } from './WorkBudget';

/** One state of play: a place, and each bit of the story's variables. */
export interface StorySituation {
  place: Place;
  state: number[];
}

/** The constructor searches, and throws a `SearchLimit` if the budget runs out. So does any method. */
export class StorySearch {
  readonly diagrams: Diagrams;
  readonly start: StorySituation & { place: FloorSpot };
  readonly reached: Spread;
  /** Of the states that are reached. */
  readonly canEnd: Spread;
  private readonly graph: PlaceGraph;
  private readonly forwards: SpreadDirection;

  constructor(
    readonly story: Story,
    private readonly budget: WorkBudget,
  ) {
    const floors = story.levels.map(floorOf);
    const encoding = new StateEncoding(story, orderVariables(story.levels, gatesOf(floors, budget)), budget);
    const graph = new PlaceGraph(encoding, floors, budget);
    this.graph = graph;
    this.diagrams = encoding.diagrams;
    this.start = { place: graph.arrivalAt(story.start), state: encoding.initial };
    this.forwards = { exitsAt: (place) => graph.exitsOf(place), follow: (exit, states) => graph.follow(exit, states) };
    this.reached = this.spreadFrom(this.start);
    const backwards: SpreadDirection = {
      exitsAt: (place) => this.entrancesOf(place),
      follow: (exit, states) => [[exit.from, this.leadingInto(states, exit)]],
    };
    this.canEnd = new Spread(this.diagrams, backwards, budget).from(ENDING, ALL);
  }

  /** The exits by which some reached state comes to a place. */
  entrancesOf(place: Place): Exit[] {
    return [...(this.graph.entrances.get(place) ?? [])];
  }

  /** The reached states from which an exit leads into some others. */
  leadingInto(states: Diagram, exit: Exit): Diagram {
    return this.diagrams.and(this.reached.at(exit.from), this.diagrams.before(states, exit.relation));
  }

  /** The exits that lead from the start to a situation that is reached. */
  wayTo(end: StorySituation): Exit[] {
    return this.traceBack(this.reached, end, this.start);
  }

  /** The exits that lead from one situation to a goal, changing little on the way. Nothing, if none do. */
  wayBetween(start: StorySituation, goal: Goal): Exit[] | undefined {
    const spread = this.spreadFrom(start, goal);
    if (!spread.met) return undefined;
    const { state } = this.diagrams.nearest(spread.met.states, start.state);
    return this.traceBack(spread, { place: spread.met.place, state }, start);
  }

  private spreadFrom({ place, state }: StorySituation, goal?: Goal): Spread {
    return new Spread(this.diagrams, this.forwards, this.budget, goal).from(place, this.diagrams.only(state));
  }

  /** Each state is traced to the exit that first brought it, so the way has no loop. */
  private traceBack(spread: Spread, end: StorySituation, start: StorySituation): Exit[] {
    const { diagrams } = this;
    const way: Exit[] = [];
    let travel = { exits: [] as Exit[], to: end.place };
    for (let { place, state } = end; ;) {
      const only = diagrams.only(state);
      const { by } = spread.historyOf(place).find(({ states }) => diagrams.and(states, only) !== NONE) ?? {};
      const sources = by ? diagrams.and(by.from, diagrams.before(only, by.exit.relation)) : NONE;
      if (by && diagrams.and(sources, only) !== NONE) travel.exits.unshift(by.exit);
      else {
        // Walking about inside a level is never told, so it may as well be roundabout.
        way.unshift(
          ...(travel.exits.some(({ event }) => event) ? this.shortCut(place, travel.to, only) : travel.exits),
        );
        if (!by) return way;
        way.unshift(by.exit);
        travel = { exits: [], to: by.exit.from };
        ({ state } = diagrams.nearest(sources, start.state));
      }
      place = by.exit.from;
    }
  }

  /** The shortest way between two places that leaves a state as it is. There must be one. */
  private shortCut(from: Place, to: Place, state: Diagram): Exit[] {
    const ways = new Map<Place, Exit[]>([[from, []]]);
    for (const [place, way] of ways) {
      if (place === to) return way;
      for (const exit of this.graph.exitsOf(place))
        for (const [next, after] of this.graph.follow(exit, state))
          if (after === state && !ways.has(next)) ways.set(next, [...way, exit]);
    }
    throw new Error('A way that was traced cannot be walked.');
  }
}
