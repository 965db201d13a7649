// An oracle for the search. It knows nothing of stories: it plays the real rules, and tries every object in every state.
import { IDLE } from '../../src/actors/Command';
import { randomStream } from '../../src/math/random';
import { topicsOffered } from '../../src/systems/conversations';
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
    // The player would try again from the last door.
    if (world.player.state === 'dead') return undefined;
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
    const plays = [
      ...uses.map((play, index) => ({ play, path: `objects[${index}]` })),
      ...recipes.map((play) => ({ play, path: '' })),
      ...handlingIn(game, level),
      ...delaysIn(state.saved, game, levels),
    ];
    const offers = state.saved.scene ? topicsOffered(resumeWorld(game, level, state.saved)) : [];
    const choices = offers.map(({ index }) => ({
      ...blameFor(state.saved.scripts.find(({ hasScene }) => hasScene).source, game, levels),
      play: (world) => tick(world, { ...IDLE, topic: index }),
    }));
    state.edges = (choices.length > 0 ? choices : plays).flatMap(({ play, ...blamed }) => {
      const world = resumeWorld(game, level, state.saved);
      play(world);
      const to = settle(world);
      return to ? { level: level.id, ...blamed, to } : [];
    });
  }
  return withCanEnd(start === ENDED ? [ENDED] : [...states.values()]);
}

/** Any item may be offered to a lock that wants one, turned over or opened. */
function handlingIn({ items }, { plan }) {
  const offers = plan.objects.flatMap(({ wants, position: [x] }, index) =>
    (wants ? ['red', 'blue', 'green'] : []).map((offer) => ({
      path: `objects[${index}]`,
      play(world) {
        Object.assign(world.player, { position: [x, 0, -0.7], heading: 0 });
        tick(world, { ...IDLE, offer });
      },
    })),
  );
  const commands = Object.entries(items).flatMap(([name, item]) => [
    ...(item.back ? [{ turnOver: name }] : []),
    ...(item.catch ? [{ openCatch: name }] : []),
  ]);
  return [
    ...offers,
    ...commands.map((command) => ({ path: '', play: (world) => tick(world, { ...IDLE, ...command }) })),
  ];
}

/** Each timer may run out and each wait end, before any other; and the player may save. */
function delaysIn({ timers = [], scripts, tally }, game, levels) {
  const expiries = timers.map(({ name, ticksLeft }, index) => ({
    ...{ file: 'game.json', path: `timers.${name}` },
    play: (world) => (world.timers[index].ticksLeft = Math.min(ticksLeft, 1)),
  }));
  const waits = scripts.map(({ source }, index) => ({
    ...blameFor(source, game, levels),
    play: (world) => (world.scripts[index].wait = 1),
  }));
  const saving = { file: 'game.json', path: '', play: (world) => tick(world, { ...IDLE, saves: 1 }) };
  const countsSaves = JSON.stringify([
    game.triggers,
    game.timers,
    Object.values(levels).map(({ plan }) => plan),
  ]).includes('"saves"');
  return [...expiries, ...waits, ...(countsSaves && !tally.saves ? [saving] : [])];
}

function blameFor(source, game, levels) {
  const [level, kind, name] = source.split('/');
  const file = level ? `levels/${level}.level.json` : 'game.json';
  if (kind === 'timer') return { file, path: `timers.${name}` };
  const list = kind === 'trigger' ? 'triggers' : 'objects';
  return { file, path: `${list}[${(levels[level]?.plan ?? game)[list].findIndex(({ id }) => id === (name ?? kind))}]` };
}

const logicOf = ({ counters = [], timers = [], fired, unmet = [], scripts, tally, elsewhere }) =>
  JSON.stringify([
    counters.flatMap(({ name, value }) => (value ? `${name} ${value}` : [])).sort(),
    timers.map(({ name, ticksLeft }) => [name, ticksLeft > 0]),
    scripts.map(({ source, left }) => [source, left]),
    elsewhere.map(({ memory }) => [...new Set(memory.owed?.map((each) => JSON.stringify(each)))]),
    [fired ?? [], unmet.toSorted(), tally.saves],
  ]);

function keyOf(world, levels) {
  const { game, level, flags, player, here, elsewhere } = world;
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
  return [
    level,
    flags.toSorted(),
    items.sort(),
    memories.sort(),
    logicOf(world),
    JSON.stringify(world.guise?.own.inventory),
  ].join('|');
}
