// An oracle for the search. It shares the story, and nothing else: it lists the states one by one, looks at every trigger
// after every move, and floods the whole level for each arrangement of its solids.
import { isWaypointIn } from '../../src/check/floorFaults';
import { variablesIn } from '../../src/check/story/Story';
import { clamp } from '../../src/math/scalar';
import { ENDED, withCanEnd } from './stateGraph';

const MOST_ROUNDS = 200;

/** Returns the states, the start first. */
export function listStates(story) {
  const variables = [...new Set(story.levels.flatMap(variablesIn))];
  const states = new Map();
  const regions = new Map();

  function statesAfter({ hasEnded, isDead, level, points, values }) {
    if (hasEnded) return [ENDED];
    if (isDead) return [];
    const solids = level.solids.filter((solid) => isInPlace(values, solid)).map(({ object }) => object);
    const water = level.tides.findLast(({ when }) => values.get(when))?.height ?? level.terrain.plan.water?.height;
    const layout = `${level.id} ${solids.map(({ id }) => id)} ${water}`;
    const found = points.map((feet) => {
      const key = `${layout} ${feet}`;
      if (regions.has(key)) return regions.get(key);
      const region = flood(level, solids, water ?? null, feet);
      if (!level.terrain.isOverTheWaist(feet))
        for (const point of region.floor) regions.set(`${layout} ${point}`, region);
      return regions.set(key, region).get(key);
    });
    return [...new Set(found)].map((region) => {
      const key = `${layout} ${region.feet} ${[...values.values()]}`;
      if (!states.has(key)) states.set(key, { level, region, values });
      return states.get(key);
    });
  }

  const [first] = story.levels;
  const values = new Map(variables.map((variable) => [variable, variable.initial]));
  const feet = first.terrain.plan.spawns[story.start.spawn].position;
  const [start] = statesAfter(play(story, first, [feet], values, first.reveals));
  for (const state of states.values()) {
    const { level, region, values } = state;
    const edgesBy = (event, points, ...steps) =>
      statesAfter(play(story, level, points, values, ...steps)).map((to) => ({ level: level.id, ...event, to }));
    const isHeld = !passes(values, level.free);
    const moves = level.moves.flatMap(
      ({ object, spent, first, script, if: tests, label, file, path, isUnhindered }) => {
        if (isHeld && !isUnhindered) return [];
        const points = object ? region.stands.get(object) : region.floor;
        if (points.length === 0 || !passes(values, tests) || values.get(spent)) return [];
        return edgesBy(
          { label, file, path },
          points,
          spent ? [{ variable: spent, to: 1, if: [] }, ...first] : first,
          script,
        );
      },
    );
    const walks = [...region.borders.values()].flatMap((points) => {
      const isEntered = ({ zone }) => zone && isWaypointIn(zone, points[0]) && !isWaypointIn(zone, region.feet);
      const isArmed = ({ repeats, fired, if: tests }) => (repeats || !values.get(fired)) && passes(values, tests);
      const { label, path = '' } = level.triggers.find((trigger) => isEntered(trigger) && isArmed(trigger)) ?? {};
      return edgesBy({ label, path }, points, []);
    });
    state.edges = isHeld ? moves : [...moves, ...walks];
  }
  return withCanEnd(start === ENDED ? [ENDED] : [...states.values()]);
}

const passes = (values, tests) =>
  tests.every(({ variable, least, most, greater, lesser, by, any, not }) => {
    if (any) return any.some((each) => passes(values, each));
    if (not) return !passes(values, not);
    if (greater) return values.get(greater) >= values.get(lesser) + by;
    return values.get(variable) >= least && values.get(variable) <= most;
  });

const isInPlace = (values, { cleared, unless, if: tests }) =>
  passes(values, tests) && !values.get(cleared) && !unless.some((lock) => passes(values, lock));

function flood({ terrain, triggers, moves }, solids, water, point) {
  terrain.arrange(solids, water);
  const start = terrain.waypointAt(point);
  const zonesAt = (feet) => String(triggers.map(({ zone }) => zone && isWaypointIn(zone, feet)));
  const feet = start?.position ?? point;
  const { floor, beyond } = terrain.walk(start ? [start] : [], (each) => zonesAt(each) === zonesAt(feet));
  const borders = new Map();
  for (const { position } of beyond)
    borders.set(zonesAt(position), [...(borders.get(zonesAt(position)) ?? []), position]);
  const stands = new Map(
    moves.map(({ object }) => [object, [object && terrain.standFor(object, floor)].filter(Boolean)]),
  );
  return { feet, floor: floor.map(({ position }) => position), borders, stands };
}

/** One move, and all that follows from it. */
function play(story, level, points, before, first, script = []) {
  const values = new Map(before);
  let [hasEnded, isDead, hasChanged, leaving] = [false, false, true, undefined];

  function run(steps) {
    for (const step of steps) {
      if (!passes(values, step.if)) continue;
      if (step.ends) hasEnded = true;
      else if (step.dies) isDead = true;
      else if (step.goes) {
        if (!leaving) run(level.reveals);
        leaving = step.goes;
      } else {
        const sum = values.get(step.variable) + step.by;
        const value =
          step.to ?? (step.wraps ? (sum + 1000 * (step.most + 1)) % (step.most + 1) : clamp(sum, 0, step.most));
        hasChanged ||= value !== values.get(step.variable);
        values.set(step.variable, value);
      }
    }
  }

  function fire({ fired, repeats, zone, script, if: tests }) {
    const hasFired = values.get(fired);
    if (hasFired && !repeats) return [];
    values.set(fired, Number(passes(values, tests) && (!zone || isWaypointIn(zone, points[0]))));
    return values.get(fired) && !hasFired ? script : [];
  }

  function leave() {
    for (const move of level.moves)
      if (move.isHurried && passes(values, move.ifLeaving ?? move.if)) run([...move.first, ...move.script]);
    for (const { fired, repeats, isGameWide } of level.triggers) if (repeats && !isGameWide) values.set(fired, 0);
    level = story.levels.find(({ id }) => id === leaving.level);
    points = [level.terrain.plan.spawns[leaving.spawn].position];
    [leaving, hasChanged] = [undefined, true];
  }

  run(first);
  for (let round = 0; round < MOST_ROUNDS && hasChanged && !hasEnded && !isDead; round++) {
    hasChanged = false;
    run([...(round === 0 ? script : []), ...level.triggers.flatMap(fire)]);
    if (leaving) leave();
    run(level.reveals);
  }
  return { hasEnded, isDead, level, points, values };
}
