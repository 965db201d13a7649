// What the rest of the game can tell of a group of parts: far less than its state.
import type { PartMove, PartsState } from './explore';

/** States that the player can go between, both ways, with no flag changing and no item given. */
export interface Position {
  flags: boolean[];
  canBeRight: boolean;
  /** One for each other position that a move leads to, which is its `next`. */
  ways: PartMove[];
}

/** The first is where the group began. */
export function positionsOf(states: readonly PartsState[]): Position[] {
  const unseen = states.map(({ moves, flags }) =>
    moves.flatMap(({ next }) => (states[next].flags.every((isOn, index) => isOn === flags[index]) ? next : [])),
  );
  const roots = stronglyConnected(unseen);
  const numbers = new Map([...new Set(roots)].map((root, index) => [root, index]));
  const positionOf = (state: number): number => numbers.get(roots[state]) ?? 0;
  const positions: Position[] = [];
  states.forEach(({ flags, isRight, moves }, index) => {
    const position = (positions[positionOf(index)] ??= { flags, canBeRight: false, ways: [] });
    position.canBeRight ||= isRight;
    for (const move of moves) {
      const next = positionOf(move.next);
      if (next !== positionOf(index) && !position.ways.some((way) => way.next === next))
        position.ways.push({ ...move, next });
    }
  });
  return positions;
}

/** For each node, one that stands for its strongly connected component. Kosaraju's method, with no recursion. */
function stronglyConnected(onward: readonly number[][]): number[] {
  const backward = onward.map((): number[] => []);
  onward.forEach((targets, node) => targets.forEach((target) => backward[target].push(node)));
  const finished: number[] = [];
  const followed = onward.map(() => -1);
  for (const start of onward.keys()) {
    if (followed[start] >= 0) continue;
    followed[start] = 0;
    for (const path = [start]; path.length > 0;) {
      const node = path[path.length - 1];
      const next = onward[node].at(followed[node]++);
      if (next === undefined) finished.push(...path.splice(-1));
      else if (followed[next] < 0) {
        followed[next] = 0;
        path.push(next);
      }
    }
  }
  const roots = onward.map(() => -1);
  for (const root of finished.reverse()) {
    const reached = [root];
    for (const node of reached) {
      if (roots[node] >= 0) continue;
      roots[node] = root;
      for (const before of backward[node]) reached.push(before);
    }
  }
  return roots;
}
