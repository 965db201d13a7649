// An oracle for the search. It knows nothing of stories: it plays the real rules, and tries every object in every state.
import { IDLE } from '../../src/actors/Command';
import { randomStream } from '../../src/math/random';
import { needsLevel, tick } from '../../src/systems/tick';
import { createWorld, enterLevel, resumeWorld } from '../../src/world/enterLevel';
import { unpackMemory } from '../../src/world/memory';
import { packState } from '../../src/world/packedState';
import { ENDED, withCanEnd } from './stateGraph';

/** More than the longest chain of triggers in a test's game. */
const SETTLING_TICKS = 8;

/** Objects must stand apart, along X, with floor to their south. Returns the states, the start first. */
export function bruteForce(game, levels) {
  const states = new Map();

  function settle(world) {
    for (let quiet = 0; quiet < SETTLING_TICKS && world.ending === null; quiet++) {
      if (world.transit) quiet = -1;
      if (needsLevel(world)) enterLevel(world, levels[world.transit.level], world.transit.spawn);
      else tick(world, IDLE);
    }
    if (world.ending !== null) return ENDED;
    const key = keyOf(world, levels);
    if (!states.has(key)) states.set(key, { saved: structuredClone(packState(world)) });
    return states.get(key);
  }

  const start = settle(createWorld(game, Object.values(levels)[0], 'default', 1));
  for (const state of states.values()) {
    const level = levels[state.saved.level];
    const uses = level.plan.objects.map(({ position: [x] }) => (world) => {
      Object.assign(world.player, { position: [x, 0, -0.7], heading: 0 });
      tick(world, { ...IDLE, action: true });
    });
    const recipes = game.recipes.map(
      ({ of }) =>
        (world) =>
          tick(world, { ...IDLE, combine: of }),
    );
    state.edges = [...uses, ...recipes].map((play, index) => {
      const world = resumeWorld(game, level, state.saved);
      play(world);
      return { level: level.id, path: index < uses.length ? `objects[${index}]` : '', to: settle(world) };
    });
  }
  return withCanEnd(start === ENDED ? [ENDED] : [...states.values()]);
}

function keyOf({ game, level, flags, player, here, elsewhere }, levels) {
  const away = elsewhere.map((each) => ({
    ...each,
    memory: unpackMemory(game, levels[each.level], randomStream(0), each.memory),
  }));
  const memories = [{ level, memory: here }, ...away].map(({ level: id, memory: { objects, fired } }) =>
    JSON.stringify([
      id,
      objects.map(({ active, awaited, keyTurned }) => [active, awaited, keyTurned]),
      fired.toSorted(),
    ]),
  );
  const items = player.inventory.map(({ item, count }) => `${item} ${count}`);
  return [level, flags.toSorted(), items.sort(), memories.sort()].join('|');
}
