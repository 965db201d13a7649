// Every state that each group of a mechanism's parts can reach, given every item that it takes.
import {
  afterMove,
  choicesOf,
  hasAnswer,
  isAnswer,
  isHandled,
  pieceBrought,
  triesOf,
  UNTOUCHED,
  valuesOf,
} from '../../actors/mechanism';
import type { Mechanism, Workings } from '../../schema/mechanism';
import { flagsIn, groupsOf, type Group } from './groups';

/** In one group. A count, so that the verdict is the same on every computer. */
export const MOST_MOVES = 500_000;

export interface PartMove {
  part: string;
  to: number;
  /** The state that it leads to. */
  next: number;
  /** What the player hands over to make it. */
  item?: string;
}

export interface PartsState {
  workings: Workings;
  /** Whether each of the group's flags is on. */
  flags: boolean[];
  /** The group's share of the answer is right. With no share, it always is. */
  isRight: boolean;
  moves: PartMove[];
  /** The last move of a shortest way here. */
  from?: { state: PartsState; move: PartMove };
}

export interface Exploration {
  group: Group;
  /** The first is where it began, and none comes before one that is fewer moves away. Past the limit there are none. */
  states: PartsState[] | undefined;
  /** To get this group right is to solve the mechanism, there and then. */
  solvesAtOnce: boolean;
}

export function explore(mechanism: Mechanism, from: Workings = UNTOUCHED, most = MOST_MOVES): Exploration[] {
  const groups = groupsOf(mechanism);
  const found = groups.map((group) => ({ group, states: statesOf(group, from, most, false), solvesAtOnce: false }));
  // While another group can be kept wrong, this one can pass through its answer and out again.
  const open = found.filter(({ group, states }) => hasAnswer(group) && !states?.every(({ isRight }) => isRight));
  if (open.length === 1 && !triesOf(mechanism))
    Object.assign(open[0], { states: statesOf(open[0].group, from, most, true), solvesAtOnce: true });
  return found;
}

function statesOf(group: Group, from: Workings, most: number, stopsWhenRight: boolean): PartsState[] | undefined {
  const [parts, flags] = [group.parts.filter(isHandled), flagsIn(group)];
  const states: PartsState[] = [];
  const indices = new Map<string, number>();
  const indexOf = (workings: Workings): number => {
    const key = [...parts.map(({ id }) => workings.at[id]), workings.pressed, ...workings.given].join('/');
    const known = indices.get(key);
    if (known !== undefined) return known;
    indices.set(key, states.length);
    return states.push({ workings, flags: [], isRight: true, moves: [] }) - 1;
  };
  const first = valuesOf(group, from);
  const at = Object.fromEntries(parts.map(({ id }) => [id, first.get(id) ?? 0]));
  indexOf({ ...from, at, pressed: group.order?.length ? from.pressed : 0 });
  let movesTried = 0;
  for (const state of states) {
    const { workings } = state;
    const values = valuesOf(group, workings);
    state.flags = flags.map(({ id }) => (values.get(id) ?? 0) > 0);
    state.isRight = !hasAnswer(group) || isAnswer(group, workings, values);
    // It is judged only after a move.
    if (stopsWhenRight && state.isRight && state !== states[0]) continue;
    for (const part of parts) {
      for (const to of choicesOf(group, values, part)) {
        if (++movesTried > most) return undefined;
        const after = afterMove(group, workings, values, part, to);
        if ('kind' in after) continue;
        const move = { part: part.id, to, next: indexOf(after), item: pieceBrought(group, workings, part, to)?.item };
        state.moves.push(move);
        if (move.next > 0) states[move.next].from ??= { state, move };
      }
    }
  }
  return states;
}

export function wayTo(state: PartsState): PartMove[] {
  const moves: PartMove[] = [];
  for (let step = state.from; step; step = step.state.from) moves.push(step.move);
  return moves.reverse();
}

/** For each state, whether one that is right can be reached from it. */
export function solvableIn(states: readonly PartsState[]): boolean[] {
  const earlier = states.map((): number[] => []);
  states.forEach(({ moves }, index) => moves.forEach(({ next }) => earlier[next].push(index)));
  const solvable = new Set(states.flatMap(({ isRight }, index) => (isRight ? index : [])));
  for (const index of solvable) for (const before of earlier[index]) solvable.add(before);
  return states.map((_, index) => solvable.has(index));
}
