// Times a whole tick of the world with a horde chasing the player, in units of Babylon's moveWithCollisions.
import { IDLE } from '../src/actors/Command';
import type { World } from '../src/actors/World';
import { openPath } from '../src/cli/hosts';
import { DepthMap } from '../src/depth/DepthMap';
import type { MeshPart } from '../src/depth/MeshPart';
import { validate } from '../src/formats/json';
import { random, randomStream } from '../src/math/random';
import { flatDistance, type Vec3 } from '../src/math/vector';
import { GameFolder } from '../src/project/GameFolder';
import type { Game } from '../src/schema/game';
import { LEVEL_VERSION, levelPlan } from '../src/schema/level';
import { notice } from '../src/systems/SenseSystem';
import { tick } from '../src/systems/tick';
import { createWorld } from '../src/world/enterLevel';
import { babylonWalker } from './collision/babylon';
import { generatedLevel, ROOM } from './collision/level';
import { floorOf, MOVES, randomWalks, takeWalks } from './collision/walks';
import type { Report } from './Report';
import { bestMilliseconds, rounded } from './timing';

/** Both are about one zombie to each three square metres. */
const HORDES = { small: { zombies: 1000, roomsAcross: 11 }, large: { zombies: 10_000, roomsAcross: 35 } };
/** The level of the collision benchmark. */
const BABYLON_ROOMS_ACROSS = 6;
const ROUNDS = 8;
const TICKS_A_ROUND = 60;
const APART = 0.7;

export async function run(): Promise<Report> {
  const { game } = await GameFolder.open((await openPath()).host);
  const [small, large] = Object.values(HORDES).map(({ zombies, roomsAcross }) => hordeIn(game, roomsAcross, zombies));
  const level = generatedLevel(BABYLON_ROOMS_ACROSS);
  const [babylon, walks] = [babylonWalker(level), randomWalks(new DepthMap([level]))];
  const best = bestMilliseconds(ROUNDS, {
    small: () => chase(small),
    large: () => chase(large),
    babylon: () => takeWalks(babylon, walks),
  });
  const babylonMovesATick = best.small / TICKS_A_ROUND / (best.babylon / MOVES);
  const hunting = small.here.enemies.filter(({ state }) => state !== 'idle' && state !== 'search');
  return {
    timesFaster: { babylon: rounded(HORDES.small.zombies / babylonMovesATick) },
    millisecondsATick: { 1000: rounded(best.small / TICKS_A_ROUND), 10000: rounded(best.large / TICKS_A_ROUND) },
    microsecondsABabylonMove: rounded((best.babylon * 1000) / MOVES),
    babylonMovesATick: rounded(babylonMovesATick),
    costWithTenTimesTheZombies: rounded(best.large / best.small),
    stillHuntingAtTheEnd: hunting.length,
  };
}

function chase(world: World): void {
  world.player.health = 1e6;
  for (const zombie of world.here.enemies) notice(world, zombie, world.player.position);
  for (let done = 0; done < TICKS_A_ROUND; done++) tick(world, IDLE);
}

function hordeIn(game: Game, roomsAcross: number, zombies: number): World {
  const parts: MeshPart[] = [generatedLevel(roomsAcross)];
  const map = new DepthMap(parts);
  map.bakeAll();
  const middle: Vec3 = [(roomsAcross * ROOM) / 2, 0, (roomsAcross * ROOM) / 2];
  const enemies = spreadOver(floorOf(map), middle, zombies).map((position, id) => ({
    id: `${id}`,
    kind: 'zombie',
    position,
  }));
  const plan = validate(
    'horde',
    { version: LEVEL_VERSION, spawns: { default: { position: middle } }, enemies },
    levelPlan,
  );
  return createWorld(game, { id: 'horde', file: 'horde', plan, map }, 'default', 1);
}

/** Places at random that are clear of one another, in the order that a maker would list them: room by room. */
function spreadOver(floor: Vec3[], player: Vec3, count: number): Vec3[] {
  const stream = randomStream(3);
  const roomOf = ([x, , z]: Vec3): number => Math.floor(z / ROOM) * 1000 + Math.floor(x / ROOM);
  const rooms = new Map<number, Vec3[]>();
  for (let placed = 0; placed < count;) {
    const place = floor[Math.floor(random(stream) * floor.length)];
    const inRoom = rooms.get(roomOf(place)) ?? [];
    if ([player, ...inRoom].some((other) => flatDistance(other, place) < APART)) continue;
    rooms.set(roomOf(place), [...inRoom, place]);
    placed++;
  }
  return [...rooms].sort(([a], [b]) => a - b).flatMap(([, places]) => places);
}
