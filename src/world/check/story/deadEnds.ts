// Tells a maker what a search found.
import { levelFileOf } from '../../levels/paths';
import { waterHeightsOf } from '../../Terrain';
import type { Finding } from '../Finding';
import { spawnPath } from '../floorFaults';
import type { Edge, Graph, State } from './explore';
import type { Story } from './Story';

const MOST_DEAD_ENDS = 10;
const MOST_NAMED = 8;

export function findingsIn(story: Story, { states, isWhole }: Graph): Finding[] {
  const file = levelFileOf(story.start.level);
  const cause = `the search for dead ends stopped at ${states.length} states, so some may have been missed`;
  const limit = isWhole ? [] : [{ file, path: '', cause, isWarning: true }];
  if (states.length > 0 && !states[0].canEnd) return [{ file, path: '', cause: whyNoEnding(story, states) }];

  const edges = states
    .filter(({ canEnd, region }) => !canEnd || region.isUnderWater)
    .flatMap(({ arrivals }) => arrivals);
  const fatal = edges.filter(({ from, to }) => from.canEnd && !to?.canEnd);
  const sinking = edges.filter(
    ({ from, to, spawn }) => to?.region.isUnderWater && (spawn ?? !from.region.isUnderWater),
  );
  return [
    ...onePerDeed(fatal)
      .slice(0, MOST_DEAD_ENDS)
      .map((edge) => deadEnd(edge, states[0])),
    ...onePerDeed(sinking).flatMap((edge) => underWater(edge, states[0])),
    ...limit,
  ];
}

/** The first, which has the shortest way to it. */
function onePerDeed(edges: Edge[]): Edge[] {
  const seen = new Set<string>();
  return edges.filter(({ from, deed }) => seen.size < seen.add(`${from.chapter.id}/${deed?.path}`).size);
}

function deadEnd(edge: Edge, start: State): Finding {
  const cause = `a dead end: no ending can be reached after the last of these steps${wayOutFrom(edge.from)}`;
  return { ...placeOf(edge), cause, steps: stepsTo(edge, start) };
}

function underWater(edge: Edge, start: State): Finding[] {
  const { to, spawn } = edge;
  const steps = stepsTo(edge, start);
  if (!to || spawn === undefined)
    return [{ ...placeOf(edge), cause: 'the water closes over her where she stands', steps, isWarning: true }];
  const { id, terrain } = to.chapter;
  // A spawn that is never dry has a warning of its own, and may be meant.
  if (waterHeightsOf(terrain.plan).every((water) => terrain.isOverTheWaist(to.feet, water))) return [];
  return [{ ...placeOf(edge), cause: `she arrives under water, at ${spawnPath(spawn)} of ${levelFileOf(id)}`, steps }];
}

const placeOf = ({ from, deed }: Edge): Omit<Finding, 'cause'> => ({
  file: levelFileOf(from.chapter.id),
  path: deed?.path ?? '',
  position: deed?.position ?? from.feet,
});

const describe = ({ from, deed }: Edge): string => `${from.chapter.id}: ${deed?.label ?? 'walk on'}`;

function stepsTo(last: Edge, start: State): string[] {
  const edges = [last];
  while (edges[0].from !== start) edges.unshift(edges[0].from.arrivals[0]);
  return edges.filter((edge) => edge.deed ?? edge === last).map(describe);
}

/** The first thing, other than travel, that she does on the shortest way to an ending. */
function wayOutFrom(state: State): string {
  let edge = state.onward;
  while (edge?.to && (!edge.deed || edge.spawn !== undefined)) edge = edge.to.onward;
  return edge ? `; before it, she could still finish by way of (${describe(edge)})` : '';
}

function whyNoEnding({ chapters }: Story, states: State[]): string {
  const entered = new Set(states.map(({ chapter }) => chapter));
  const done = new Set(
    states.flatMap(({ arrivals }) => arrivals.map(({ from, deed }) => `${from.chapter.id}/${deed?.path}`)),
  );
  const undone = [...entered].flatMap(({ id, moves }) =>
    moves.flatMap(({ object, path }) => (object && !done.has(`${id}/${path}`) ? `"${object.id}" in ${id}` : [])),
  );
  const unentered = chapters.filter((chapter) => !entered.has(chapter)).map(({ id }) => id);
  const list = (start: string, names: string[]): string[] =>
    names.length === 0
      ? []
      : [`${start} ${names.slice(0, MOST_NAMED).join(', ')}${names.length > MOST_NAMED ? ' and more' : ''}`];
  const reasons = [...list('she can never use', [...new Set(undone)]), ...list('she never enters', unentered)];
  return ['no ending can be reached from the start', ...reasons].join('; ');
}
