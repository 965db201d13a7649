// Searches a story, and tells a maker what was found.
import { levelFileOf } from '../../project/levels/paths';
import type { Finding } from '../Finding';
import { spawnPath } from '../floorFaults';
import { once } from '../once';
import type { Story } from '../story/Story';
import { waterHeightsOf } from '../Terrain';
import { ALL, NONE, type Diagram } from './Diagrams';
import { ENDING, type Exit, type Place, type FloorSpot } from './PlaceGraph';
import type { Goal } from './Spread';
import { StorySearch, type StorySituation } from './StorySearch';
import { SearchLimit, WorkBudget } from './WorkBudget';

const MOST_DEAD_ENDS = 10;
const MOST_NAMED = 8;

/** An exit, and the states in which taking it is a mistake. */
interface Mistake {
  exit: Exit;
  states: Diagram;
}

/** A search that does not finish blames no step, since any might lead to an ending that it had yet to find. */
export function deadEndsIn(story: Story, budget = new WorkBudget()): Finding[] {
  const file = levelFileOf(story.start.level);
  try {
    const search = new StorySearch(story, budget);
    if (search.canEnd.at(search.start.place) === NONE) return [{ file, path: '', cause: whyNoEnding(search) }];
    return [...deadEnds(search), ...underWater(search)];
  } catch (error) {
    if (!(error instanceof SearchLimit)) throw error;
    return [{ file, path: '', cause: notProved(error.message) }];
  }
}

export const notProved = (reason: string): string =>
  `not proved: the game may have a dead end or no way to finish; the search stopped because ${reason}`;

function deadEnds(search: StorySearch): Finding[] {
  const { diagrams, reached, canEnd } = search;
  const mistakes = spotsIn(search).flatMap((spot) => {
    const lost = diagrams.without(reached.at(spot), canEnd.at(spot));
    return search
      .entrancesOf(spot)
      .map((exit) => ({ exit, states: diagrams.and(canEnd.at(exit.from), search.leadingInto(lost, exit)) }));
  });
  return examplesOf(search, mistakes)
    .slice(0, MOST_DEAD_ENDS)
    .map(({ exit, before }) => {
      const cause = `a dead end: no ending can be reached after the last of these steps${wayOut(search, before, exit)}`;
      return findingAt(search, exit, before, cause);
    });
}

function underWater(search: StorySearch): Finding[] {
  const sinking = spotsIn(search)
    .filter(({ region }) => region?.isUnderWater)
    .flatMap((spot) => search.entrancesOf(spot).map((exit) => mistakeInto(search, search.reached.at(spot), exit)));
  const arrivals = sinking
    .filter(({ exit: { from } }) => !from.region && !isAlwaysUnderWater(from))
    .flatMap(({ exit, states }) => search.entrancesOf(exit.from).map((door) => mistakeInto(search, states, door)));
  const floods = sinking.filter(({ exit: { from } }) => from.region && !from.region.isUnderWater);
  return examplesOf(search, [...arrivals, ...floods]).map(({ exit, before }) => {
    const { result } = exit;
    if (typeof result === 'string' || 'feet' in result)
      return { ...findingAt(search, exit, before, 'the water closes over the player'), isWarning: true };
    const cause = `the player arrives under water, at ${spawnPath(result.spawn)} of ${levelFileOf(result.level)}`;
    return findingAt(search, exit, before, cause);
  });
}

const mistakeInto = (search: StorySearch, states: Diagram, exit: Exit): Mistake => ({
  exit,
  states: search.leadingInto(states, exit),
});

/** Such a spawn has a warning of its own, and may be meant. */
const isAlwaysUnderWater = ({ floor: { level }, feet }: FloorSpot): boolean =>
  waterHeightsOf(level.terrain.plan).every((water) => level.terrain.isOverTheWaist(feet, water));

const spotsIn = ({ reached }: StorySearch): FloorSpot[] => reached.places.filter((place) => place !== ENDING);

/** For each object or trigger at fault, the case in which least has happened since the start. The simplest come first. */
function examplesOf({ diagrams, start }: StorySearch, mistakes: Mistake[]): { exit: Exit; before: StorySituation }[] {
  const examples = mistakes
    .filter(({ states }) => states !== NONE)
    .map(({ exit, states }) => ({ exit, ...diagrams.nearest(states, start.state) }))
    .sort((a, b) => a.distance - b.distance);
  const firsts = new Map<string, { exit: Exit; before: StorySituation }>();
  for (const { exit, state } of examples)
    once(firsts, sourceOf(exit), () => ({ exit, before: { place: exit.from, state } }));
  return [...firsts.values()];
}

function findingAt(search: StorySearch, last: Exit, before: StorySituation, cause: string): Finding {
  const { from, event } = last;
  const steps = [...search.wayTo(before).filter((exit) => exit.event), last].map(describe);
  const file = fileOf(last);
  const position = event?.position ?? (file === levelFileOf(from.floor.level.id) ? from.feet : undefined);
  return { file, path: event?.path ?? '', position, cause, steps };
}

const fileOf = ({ from, event }: Exit): string => event?.file ?? levelFileOf(from.floor.level.id);

const sourceOf = (exit: Exit): string => `${fileOf(exit)}/${exit.event?.path}`;

const describe = ({ from, event }: Exit): string => `${from.floor.level.id}: ${event?.label ?? 'walk on'}`;

/** What would have made the step safe, which names the key that is left behind. If nothing would, what to do instead. */
function wayOut(search: StorySearch, before: StorySituation, mistake: Exit): string {
  const { diagrams, canEnd } = search;
  const safe = new Map<Place, Diagram>();
  for (const place of canEnd.places) {
    for (const exit of search.entrancesOf(place).filter((each) => each.event && describe(each) === describe(mistake)))
      safe.set(exit.from, diagrams.or(safe.get(exit.from) ?? NONE, search.leadingInto(canEnd.at(place), exit)));
  }
  const tasksTo = (goal: Goal): string[] =>
    (search.wayBetween(before, goal) ?? [])
      .filter(({ event, result }) => event && (typeof result === 'string' || 'feet' in result))
      .map(describe);
  const remedy = [...safe.values()].some((states) => states !== NONE) ? tasksTo(safe) : [];
  const tasks = remedy.length > 0 ? remedy : tasksTo(new Map([[ENDING, ALL]])).slice(0, 1);
  return tasks.length > 0 ? `; before it, the player could still finish by way of (${listOf(tasks)})` : '';
}

function whyNoEnding(search: StorySearch): string {
  const { story, reached } = search;
  const entered = new Set(spotsIn(search).map(({ floor }) => floor.level));
  const used = new Set(reached.places.flatMap((place) => search.entrancesOf(place)).map(sourceOf));
  const unused = [...entered].flatMap(({ id, moves }) =>
    moves.flatMap(({ object, path }) =>
      object && !used.has(`${levelFileOf(id)}/${path}`) ? `"${object.id}" in ${id}` : [],
    ),
  );
  const unentered = story.levels.filter((level) => !entered.has(level)).map(({ id }) => id);
  return [
    `no ending can be reached from the ${'feet' in story.start ? 'save' : 'start'}`,
    ...(unused.length > 0 ? [`the player can never use ${listOf(unused)}`] : []),
    ...(unentered.length > 0 ? [`the player never enters ${listOf(unentered)}`] : []),
  ].join('; ');
}

function listOf(all: string[]): string {
  const names = [...new Set(all)];
  return names.slice(0, MOST_NAMED).join(', ') + (names.length > MOST_NAMED ? ' and more' : '');
}
