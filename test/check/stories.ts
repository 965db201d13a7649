import { deadEndsIn } from '../../src/check/search/deadEnds';
import { MOST_WORK, WorkBudget } from '../../src/check/search/WorkBudget';
import { newGameAt } from '../../src/check/story/StoryProgress';
import { reduce } from '../../src/check/story/reduce';
import { storyOf } from '../../src/check/story/storyOf';
import { Terrain } from '../../src/check/Terrain';
import { room, wall } from '../support/shapes';
import { GAME, levelOf } from '../support/world';

export const keyNamed = (name) => ({ name, model: 'key', kind: 'key' });

export const STORY_GAME = {
  ...GAME,
  start: { ...GAME.start, items: [], flags: ['tide-high'] },
  items: { ...GAME.items, ...Object.fromEntries(['red', 'blue', 'green'].map((name) => [name, keyNamed(name)])) },
  recipes: [],
  enemies: { ...GAME.enemies, giant: { ...GAME.enemies.zombie, health: [90, 90], immortal: true } },
};

export const CELL = room(-1.5, -1, 1.5, 3);
/** Three rooms in a row along Z, with doorways at 2 and 6. */
export const CORRIDOR = [
  ...room(-1.5, -1, 1.5, 9),
  ...[2, 6].flatMap((z) => [wall(-1.5, z, -0.5, z), wall(0.5, z, 1.5, z)]),
];

const at = (z, y = 0) => ({ position: [0, y, z] });
export const END = { do: 'ending', name: 'home' };
export const across = (from, to, y = 0) => ({ from: [-2, y - 0.5, from], to: [2, y + 0.5, to] });
export const pickup = (item, z = 0, extras = {}) => ({ type: 'pickup', id: item, item, ...at(z), ...extras });
export const spot = (id, z, extras) => ({ type: 'spot', id, ...at(z), ...extras });
export const door = (id, z, extras) => ({ type: 'door', id, ...at(z), ...extras });
export const exit = (z, extras = {}) => spot('exit', z, { actions: [END], ...extras });
export const to = (level, z = 0, extras = {}) => ({
  type: 'teleporter',
  kind: 'car',
  id: `to-${level}`,
  level,
  ...at(z),
  ...extras,
});

/** `levels` has, by id, a level file's keys and its `parts`. The game begins in the first. */
export function terrainsOf(levels) {
  return new Map(
    Object.entries(levels).map(([id, { parts = CELL, ...written }]) => {
      const { plan, map } = levelOf(written, parts, id);
      return [id, new Terrain(plan, map)];
    }),
  );
}

export function storyIn(terrains, game) {
  const [[level, { plan }]] = terrains;
  return storyOf(game, terrains, newGameAt(game, { level, spawn: 'default' }, plan));
}

export function search(levels, { game = STORY_GAME, most = {} } = {}) {
  const budget = new WorkBudget({ ...MOST_WORK, ...most });
  return { findings: deadEndsIn(reduce(storyIn(terrainsOf(levels), game)), budget), work: budget.spent };
}
