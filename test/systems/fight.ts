// Fights are tested with the campaign's own tables, since their fairness lies in the numbers.
import { readFileSync } from 'node:fs';
import { library } from '../../library';
import { validate } from '../../src/formats/json';
import { game } from '../../src/schema/game';
import { createWorld } from '../../src/world/enterLevel';
import { HALL, levelOf, run } from '../support/world';

export const TABLES = JSON.parse(readFileSync('assets/game.json', 'utf8'));
export const SEEDS = Array.from({ length: 20 }, (_, index) => index + 1);
export const [HIGH, LEVEL, LOW] = [1, 0, -1];

const WITH_POSTS = structuredClone(TABLES);
// Each kind, rooted to the spot and harmless, as a target.
for (const [name, kind] of Object.entries(TABLES.enemies)) {
  WITH_POSTS.enemies[`still ${name}`] = { ...kind, speed: 0, attack: { ...kind.attack, reach: 0.01 } };
}
export const FIGHTS = { ...validate('game.json', WITH_POSTS, game), stock: library };

/** She stands at the origin facing +Z, with the weapon loaded. `foe` is the first enemy. */
export function fight(weapon, enemies, { parts = HALL, plan = {}, seed = 1, difficulty = 'normal' } = {}) {
  const world = createWorld(FIGHTS, levelOf({ enemies, ...plan }, parts), 'default', seed, difficulty);
  const { magazine, ammunition } = FIGHTS.weapons[weapon];
  world.player.inventory = [
    { item: weapon, count: magazine || 1 },
    { item: 'flashlight', count: 1 },
  ];
  if (ammunition) world.player.inventory.push({ item: ammunition, count: 30 });
  world.player.weapon = weapon;
  return { world, player: world.player, foe: world.here.enemies[0] };
}

/** One shot or swing, and the wait until she could make the next. */
export function attack(world, forward = LEVEL, extras = {}) {
  const aim = { aim: true, forward, ...extras };
  const wait = Math.round(60 * world.game.weapons[world.player.weapon].fireSeconds);
  return [...run(world, 14, aim), ...run(world, 1, { ...aim, action: true }), ...run(world, wait, aim)];
}

export const eventsOf = (events, type) => events.filter((event) => event.type === type);
