// Fights are tested with the example's tables, which have a weapon and an enemy of every sort.
import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { library } from '../../library';
import { validate } from '../../src/formats/json';
import { game } from '../../src/schema/game';
import { notice } from '../../src/systems/SenseSystem';
import { createWorld } from '../../src/world/enterLevel';
import { enemy, HALL, levelOf, run, runUntil, typesOf } from '../support/world';

export const TABLES = JSON.parse(readFileSync('example/game.json', 'utf8'));
Object.assign(TABLES.enemies.keeper, { immortal: true, mortalWhen: 'keeper-mortal' });

export const SEEDS = Array.from({ length: 20 }, (_, index) => index + 1);
export const [HIGH, LEVEL, LOW] = [1, 0, -1];

const WITH_POSTS = structuredClone(TABLES);
// Each kind, rooted to the spot and harmless, as a target.
for (const [name, kind] of Object.entries(TABLES.enemies)) {
  WITH_POSTS.enemies[`still ${name}`] = { ...kind, speed: 0, attack: { ...kind.attack, reach: 0.01 } };
}
export const FIGHTS = { ...validate('game.json', WITH_POSTS, game), stock: library };

/** The player stands at the origin facing +Z, with the weapon loaded. `foe` is the first enemy. */
export function fight(
  weapon,
  enemies,
  { rules = FIGHTS, parts = HALL, plan = {}, seed = 1, difficulty = 'normal' } = {},
) {
  const world = createWorld(rules, levelOf({ enemies, ...plan }, parts), 'default', seed, difficulty);
  const { magazine, ammunition } = rules.weapons[weapon];
  world.player.inventory = [
    { item: weapon, count: magazine || 1 },
    { item: 'flashlight', count: 1 },
  ];
  if (ammunition) world.player.inventory.push({ item: ammunition, count: 30 });
  world.player.weapon = weapon;
  return { world, player: world.player, foe: world.here.enemies[0] };
}

/** One shot or swing, and the wait until the player could make the next. */
export function attack(world, forward = LEVEL, extras = {}) {
  const aim = { aim: true, forward, ...extras };
  const wait = Math.round(60 * world.game.weapons[world.player.weapon].fireSeconds);
  return [...run(world, 14, aim), ...run(world, 1, { ...aim, action: true }), ...run(world, wait, aim)];
}

export const eventsOf = (events, type) => events.filter((event) => event.type === type);

/** The enemy has come for the player, and has this tick begun its attack. */
export function warned(kind, z = 8, options = {}) {
  const scene = fight('handgun', [enemy(kind, [0, 0, z], { health: 500 })], options);
  const { world, foe, player } = scene;
  const hasBegun = () => (notice(world, foe, player.position), typesOf(world.events).includes('enemyWindUp'));
  expect(runUntil(world, hasBegun, 1500)).to.be.below(Infinity);
  return scene;
}

/** Whether this one attack, with any glob from it, touched the player. */
export function isCaught({ world, foe, player }, command) {
  const { health } = player;
  const isOver = () => !['windUp', 'leap'].includes(foe.state) && !world.bullets.some(({ active }) => active);
  for (let ticks = 0; !isOver(); ticks++) run(world, 1, command(ticks));
  return player.health < health || player.state === 'grabbed';
}
