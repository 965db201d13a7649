import { emptyBulletPool } from '../actors/Bullet';
import type { Difficulty } from '../actors/difficulty';
import { newEnemy } from '../actors/Enemy';
import { newObject } from '../actors/LevelObject';
import { newPlayer } from '../actors/Player';
import { bodyAt } from '../depth/Body';
import type { DepthMap } from '../depth/DepthMap';
import { nearestStandingRoom } from '../depth/floors';
import { FlowField } from '../depth/routes/FlowField';
import { Waypoints } from '../depth/routes/Waypoints';
import { InputError } from '../formats/InputError';
import { radians } from '../math/angle';
import { randomStream, type RandomStream } from '../math/random';
import type { Vec3 } from '../math/vector';
import { revealFlagged } from '../systems/AppearanceSystem';
import { dropObjects } from '../systems/GravitySystem';
import { restoreSolids, settleSolids } from '../systems/SolidSystem';
import { tideHeight } from '../systems/WaterSystem';
import type { Game } from './schema/game';
import type { Spawn } from './schema/level';
import type { Level, LevelMemory, World } from './World';

/** Metres that a body placed in a wall or in furniture may be moved, sideways and up or down. */
const PLACING = { radius: 2, rise: 0.6 };

const NOBODY = { mapVersion: 0, enemies: 0 };

export function createWorld(
  game: Game,
  level: Level,
  spawn: string,
  seed: number,
  difficulty: Difficulty = 'normal',
): World {
  const random = randomStream(seed);
  const world: World = {
    game,
    tick: 0,
    random,
    player: newPlayer(game),
    bullets: emptyBulletPool(),
    flags: [...game.start.flags],
    level: level.id,
    here: firstVisit(game, level, random),
    elsewhere: [],
    transit: null,
    difficulty,
    trunk: [],
    radioOn: true,
    scripts: [],
    scene: null,
    lead: null,
    ending: null,
    tally: { shots: 0, kills: 0, wounds: 0, medicines: 0 },
    place: level,
    flow: new FlowField(new Waypoints(level.map)),
    supported: NOBODY,
    events: [],
  };
  arrive(world, spawnOf(level, spawn));
  return world;
}

/** Leaves one level for another. If the spawn is missing it throws, and the world is as it was. */
export function enterLevel(world: World, level: Level, spawnName: string): void {
  const spawn = spawnOf(level, spawnName);
  const memories = [...world.elsewhere, { level: world.level, memory: world.here }];
  world.here = memories.find((each) => each.level === level.id)?.memory ?? firstVisit(world.game, level, world.random);
  world.elsewhere = memories.filter((each) => each.level !== level.id);
  world.level = level.id;
  world.place = level;
  world.flow = new FlowField(new Waypoints(level.map));
  world.supported = NOBODY;
  world.bullets = emptyBulletPool();
  world.transit = null;
  arrive(world, spawn);
}

function spawnOf({ file, plan }: Level, name: string): Spawn {
  if (Object.hasOwn(plan.spawns, name)) return plan.spawns[name];
  throw new InputError(file, `it has no spawn "${name}"; it has ${Object.keys(plan.spawns).join(', ')}`);
}

/** A body with no floor at its height is left where it is, and falls. */
const placed = (map: DepthMap, point: Vec3): Vec3 =>
  nearestStandingRoom(map, point, PLACING.radius, PLACING.rise) ?? point;

function firstVisit(game: Game, { plan, map }: Level, random: RandomStream): LevelMemory {
  const memory: LevelMemory = {
    enemies: [],
    waiting: [],
    objects: plan.objects.map(newObject),
    waterHeight: null,
    trail: null,
    light: 1,
    fired: [],
    trodden: [],
  };
  for (const each of plan.enemies) {
    const enemy = newEnemy({ ...each, position: placed(map, each.position) }, game.enemies[each.kind], random);
    if (each.when === undefined) memory.enemies.push(enemy);
    else memory.waiting.push({ when: each.when, enemy });
  }
  return memory;
}

function arrive(world: World, spawn: Spawn): void {
  const { player, here, place } = world;
  restoreSolids(world);
  // Out of the way until the doors and crates are in, so that she is placed clear of them.
  player.position = [Infinity, Infinity, Infinity];
  revealFlagged(world);
  dropObjects(world);
  settleSolids(world);
  Object.assign(player, bodyAt(placed(place.map, spawn.position)), { heading: radians(spawn.facing), state: 'free' });
  here.waterHeight = tideHeight(world);
  world.events = [{ type: 'levelEntered' }];
}
