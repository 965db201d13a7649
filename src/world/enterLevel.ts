import { isAlive, type Actor } from '../actors/Actor';
import { emptyBulletPool } from '../actors/Bullet';
import type { Difficulty } from '../actors/difficulty';
import { newPlayer } from '../actors/Player';
import type { Level, World } from '../actors/World';
import { bodyAt } from '../depth/Body';
import type { DepthMap } from '../depth/DepthMap';
import { clearanceOf, floorNear, placedClear } from '../depth/floors';
import { BODY_RADIUS } from '../depth/measures';
import { FlowField } from '../depth/routes/FlowField';
import { Waypoints } from '../depth/routes/Waypoints';
import { InputError } from '../formats/InputError';
import { radians } from '../math/angle';
import { randomStream } from '../math/random';
import { outsetIn, type Game } from '../schema/game';
import type { Spawn } from '../schema/level';
import type { PackedMemory, PackedState } from '../schema/save';
import { revealEnemies, revealObjects, spawnOverdue } from '../systems/AppearanceSystem';
import { floatRafts } from '../systems/FloatSystem';
import { dropObjects } from '../systems/GravitySystem';
import { payOwed, rejoinScripts } from '../systems/leavingLevels';
import { musicOfTriggers } from '../systems/music';
import { beginPursuit, shakeOffPursuer } from '../systems/PursuitSystem';
import { restoreSolids, settleSolids } from '../systems/SolidSystem';
import { standDown } from '../systems/standDown';
import { tideHeight } from '../systems/WaterSystem';
import { packMemory, unpackMemory } from './memory';
import { unpackBullets } from './packedState';
import { leftBehind } from './saving/leftBehind';
import { withoutLostNames } from './saving/lostNames';

export function createWorld(
  game: Game,
  level: Level,
  spawn: string,
  seed: number,
  difficulty: Difficulty = 'normal',
): World {
  const random = randomStream(seed);
  const { items, flags } = outsetIn(game, level.plan);
  const world: World = {
    game,
    tick: 0,
    random,
    difficulty,
    player: newPlayer(game, items),
    bullets: emptyBulletPool(),
    flags: [...flags],
    trunk: [],
    radioOn: true,
    level: level.id,
    here: unpackMemory(game, level, random),
    elsewhere: [],
    transit: null,
    pursuit: null,
    scripts: [],
    scene: null,
    lead: null,
    ending: null,
    tally: { shots: 0, kills: 0, wounds: 0, medicines: 0 },
    ...cachesFor(level),
  };
  arrive(world, spawnOf(level, spawn));
  return world;
}

/** Carries on from a save, which is left as it is. If the level is unchanged, so is every later tick. */
export function resumeWorld(game: Game, level: Level, saved: PackedState): World {
  const { state } = withoutLostNames(saved, game);
  const here = unpackMemory(game, level, state.random, state.here);
  const world: World = { game, ...state, bullets: unpackBullets(state.bullets), here, ...cachesFor(level) };
  restoreSolids(world);
  catchUp(world, state.here);
  freeTheWalledIn(world);
  if (here.waterHeight === null || !level.plan.water) here.waterHeight = tideHeight(world);
  return world;
}

/** Leaves one level for another. If the spawn is missing it throws, and the world is as it was. */
export function enterLevel(world: World, level: Level, spawnName: string): void {
  const spawn = spawnOf(level, spawnName);
  const isChased = shakeOffPursuer(world);
  const memories = [...world.elsewhere, { level: world.level, memory: leftBehind(packMemory(world)) }];
  const remembered = memories.find((each) => each.level === level.id)?.memory;
  world.here = unpackMemory(world.game, level, world.random, remembered);
  world.elsewhere = memories.filter((each) => each.level !== level.id);
  world.level = level.id;
  world.bullets = emptyBulletPool();
  world.transit = null;
  Object.assign(world, cachesFor(level));
  rejoinScripts(world);
  arrive(world, spawn, remembered);
  standDown(world);
  beginPursuit(world, isChased);
}

function cachesFor(level: Level): Pick<World, 'place' | 'flow' | 'supported' | 'events'> {
  const map = level.map.fork();
  return {
    place: { ...level, map },
    flow: new FlowField(new Waypoints(map)),
    supported: { mapVersion: 0, enemies: 0 },
    events: [{ type: 'levelEntered' }],
  };
}

function spawnOf({ file, plan }: Level, name: string): Spawn {
  if (Object.hasOwn(plan.spawns, name)) return plan.spawns[name];
  throw new InputError(file, `it has no spawn "${name}"; it has ${Object.keys(plan.spawns).join(', ')}`);
}

function arrive(world: World, spawn: Spawn, remembered?: PackedMemory): void {
  const { player, here, place } = world;
  restoreSolids(world);
  // An enemy that is owed a `send` makes for where the player comes in.
  player.position = [...spawn.position];
  if (remembered) catchUp(world, remembered);
  // Out of the way until the doors and crates are in, so that the player is placed clear of them.
  player.position = [Infinity, Infinity, Infinity];
  revealObjects(world);
  here.waterHeight = tideHeight(world);
  floatRafts(world);
  dropObjects(world);
  settleSolids(world);
  const body = bodyAt(placedClear(place.map, spawn.position));
  // A script may have killed the player in the doorway.
  const state = isAlive(player) ? 'free' : 'dead';
  Object.assign(player, body, { heading: radians(spawn.facing), state, timer: 0 });
  // Only now, so that one put on a prop or a crate stands on it.
  for (const enemy of here.enemies.filter(isAlive)) enemy.position = placedClear(place.map, enemy.position);
  revealEnemies(world);
  here.fired = here.fired.filter((id) => !place.plan.triggers.some((each) => each.id === id && each.repeats));
}

/** Does what is owed to the level, and works out from its triggers what the memory could not hold when it was packed. */
function catchUp(world: World, { musicIsUnknown, owed }: PackedMemory): void {
  payOwed(world, owed);
  spawnOverdue(world);
  if (musicIsUnknown) world.here.music = musicOfTriggers(world);
}

/** An edit of the level may have put a wall or a wardrobe where someone was standing. */
function freeTheWalledIn({ player, here, place: { map, plan } }: World): void {
  for (const actor of [player, ...here.enemies])
    if (isWalledIn(map, actor)) actor.position = placedClear(map, actor.position);
  const [spawn] = Object.values(plan.spawns);
  if (isWalledIn(map, player)) player.position = placedClear(map, [...spawn.position]);
}

function isWalledIn(map: DepthMap, actor: Actor): boolean {
  if (!isAlive(actor) || actor.fallSpeed > 0) return false;
  const floor = floorNear(map, actor.position, map.step);
  return !floor || clearanceOf(floor.traits) < BODY_RADIUS / 2;
}
