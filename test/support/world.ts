import { library } from '../../library';
import { IDLE } from '../../src/actors/Command';
import { DepthMap } from '../../src/depth/DepthMap';
import { validate } from '../../src/formats/json';
import { game as gameSchema } from '../../src/schema/game';
import { levelPlan } from '../../src/schema/level';
import { tick } from '../../src/systems/tick';
import { createWorld } from '../../src/world/enterLevel';
import { room } from './shapes';

const zombie = {
  health: [18, 99],
  speed: 0.8,
  turnSpeed: 150,
  sight: 10,
  fieldOfView: 130,
  patienceSeconds: 15,
  flinchSeconds: 0.3,
  attack: { reach: 0.9, damage: 10, windUpSeconds: 0.6, recoverSeconds: 0.9 },
  crossesWater: true,
};

/** Tables of the tests' own, so that tuning the campaign breaks no rule's test. */
export const GAME_PLAN = validate(
  'game.json',
  {
    version: 1,
    title: 'Test',
    start: {
      level: 'test',
      items: [
        { item: 'gun', count: 6 },
        { item: 'rounds', count: 8 },
      ],
    },
    items: {
      gun: { name: 'Gun', model: 'handgun' },
      rounds: { name: 'Rounds', model: 'handgun-rounds' },
      key: { name: 'Key', model: 'key' },
      tonic: { name: 'Tonic', model: 'medicine', heals: 30 },
      cure: { name: 'Cure', model: 'medicine', heals: 100 },
      pass: { name: 'Pass', model: 'key', kind: 'key' },
      radio: { name: 'Radio', model: 'radio', kind: 'radio' },
    },
    recipes: [{ of: ['tonic', 'tonic'], makes: 'cure' }],
    endings: { home: { title: 'Home' } },
    weapons: {
      gun: {
        power: 11,
        bulletSpeed: 90,
        range: 45,
        ammunition: 'rounds',
        magazine: 6,
        fireSeconds: 0.4,
        reloadSeconds: 1,
      },
    },
    enemies: {
      zombie,
      hunter: { ...zombie, speed: 2.6, turnSpeed: 400, patienceSeconds: 40, findsRoutes: true, crossesWater: false },
      dummy: { ...zombie, speed: 0, sight: 0.01 },
    },
  },
  gameSchema,
);

export const GAME = { ...GAME_PLAN, stock: library };

export const HALL = room(-15, -15, 15, 15);

export function levelOf(plan = {}, parts = HALL, id = 'test') {
  const spawns = { default: { position: [0, 0, 0] } };
  return {
    id,
    file: `${id}.level.json`,
    plan: validate(id, { version: 1, spawns, ...plan }, levelPlan),
    map: new DepthMap(parts),
  };
}

/** The player stands at the origin facing +Z, unless the plan has spawns of its own. */
export const worldOf = (plan = {}, parts = HALL, seed = 1) => createWorld(GAME, levelOf(plan, parts), 'default', seed);

export const startingAt = (position, facing = 0) => ({ spawns: { default: { position, facing } } });

export const enemy = (kind, position, extras = {}) => ({
  id: `${kind} ${position}`,
  kind,
  position,
  facing: 180,
  health: 50,
  ...extras,
});

/** Returns the events of all those ticks. */
export function run(world, ticks, command = {}, afterTick = () => undefined) {
  const events = [];
  for (let done = 0; done < ticks; done++) {
    tick(world, { ...IDLE, ...command });
    events.push(...world.events);
    afterTick();
  }
  return events;
}

/** Returns how many ticks it took, or Infinity. */
export function runUntil(world, isDone, limit, command = {}) {
  for (let ticks = 0; ticks <= limit; ticks++) {
    if (isDone()) return ticks;
    run(world, 1, command);
  }
  return Infinity;
}

export const press = (world) => run(world, 1, { action: true });

export const fire = (world, command = {}) => [
  ...run(world, 25, { aim: true, ...command }),
  ...run(world, 1, { aim: true, action: true, ...command }),
  ...run(world, 12, { aim: true, ...command }),
];

export const typesOf = (events) => events.map(({ type }) => type);
