// Every state that a story can come to, nearest first, and from which of them an ending can still be reached.
import type { Vec3 } from '../../../math/vector';
import { Regions, type Region } from './Regions';
import { passes, stepsIn, testsIn, type Chapter, type Deed, type Story } from './Story';
import { Turn } from './Turn';

const MOST_STATES = 500_000;

export interface Edge {
  from: State;
  /** Nothing, for an ending. */
  to: State | undefined;
  /** Nothing, for a plain walk. */
  deed: Deed | undefined;
  /** The spawn that it arrives by, if it changes level. */
  spawn: string | undefined;
}

export interface State {
  chapter: Chapter;
  region: Region;
  feet: Vec3;
  /** A letter for each variable. */
  values: string;
  /** The ways in. The first is the last step of a shortest way from the start. */
  arrivals: Edge[];
  /** False for a dead end. Past the limit, a state that was not explored is given the benefit of the doubt. */
  canEnd: boolean;
  /** The first step of a shortest way to an ending. */
  onward?: Edge;
}

export interface Graph {
  /** None, if the game ends as it begins. */
  states: State[];
  isWhole: boolean;
}

export function explore(story: Story, mostStates = MOST_STATES): Graph {
  const chapters = new Map(story.chapters.map((chapter) => [chapter.id, chapter]));
  const places = new Map(
    story.chapters.map((each) => [each, { regions: new Regions(each), seen: new Map<string, State>() }]),
  );
  const states: State[] = [];
  const endings: Edge[] = [];

  function stateAfter({ hasEnded, chapter, feet, values }: Turn): State | undefined {
    const place = places.get(chapter);
    if (hasEnded || !place) return undefined;
    const [region, letters] = [place.regions.at(values, feet), String.fromCharCode(...values)];
    const key = `${region.index} ${letters}`;
    const known = place.seen.get(key);
    if (known) return known;
    const state = { chapter, region, feet, values: letters, arrivals: [], canEnd: false };
    place.seen.set(key, state);
    states.push(state);
    return state;
  }

  function expand(from: State): void {
    const values = Array.from({ length: from.values.length }, (_, slot) => from.values.charCodeAt(slot));
    const turnAt = (feet: Vec3): Turn => new Turn(chapters, from.chapter, feet, values.slice());
    const link = (turn: Turn, deed: Deed | undefined): void => {
      const to = stateAfter(turn);
      if (to !== from) (to?.arrivals ?? endings).push({ from, to, deed, spawn: turn.spawn });
    };
    for (const move of from.chapter.moves) {
      const feet = move.object ? from.region.stands.get(move.object) : from.feet;
      const isSpent = move.spent && values[move.spent.slot] > 0;
      if (feet && !isSpent && passes(values, move.if)) link(turnAt(feet).make(move), move);
    }
    for (const { feet, into } of from.region.crossings) link(turnAt(feet).settle(), into);
  }

  const [first] = story.chapters;
  stateAfter(
    new Turn(chapters, first, first.terrain.plan.spawns[story.start.spawn].position, initialValues(story)).begin(),
  );
  let explored = 0;
  while (explored < states.length && states.length < mostStates) expand(states[explored++]);
  markWaysOut(endings, states.slice(explored));
  return { states, isWhole: explored === states.length };
}

/** It also gives each variable its slot. */
function initialValues({ chapters }: Story): number[] {
  const variables = chapters.flatMap((chapter) => [
    ...[...testsIn(chapter), ...stepsIn(chapter)].flatMap((each) => ('variable' in each ? each.variable : [])),
    ...chapter.moves.flatMap(({ spent }) => spent ?? []),
    ...chapter.solids.flatMap(({ cleared }) => cleared ?? []),
    ...chapter.triggers.map(({ fired }) => fired),
  ]);
  return [...new Set(variables)].map((variable, slot) => Object.assign(variable, { slot }).initial);
}

function markWaysOut(endings: Edge[], unexplored: State[]): void {
  for (const state of unexplored) state.canEnd = true;
  const edges = [...endings, ...unexplored.flatMap(({ arrivals }) => arrivals)];
  for (const edge of edges) {
    if (edge.from.canEnd) continue;
    Object.assign(edge.from, { canEnd: true, onward: edge });
    for (const arrival of edge.from.arrivals) edges.push(arrival);
  }
}
