// Walks the same paths through the depth map and through five peers, and times the bake beside Recast's.
import { readInput } from '../src/cli/files';
import { DepthMap } from '../src/depth/DepthMap';
import type { MeshPart } from '../src/depth/MeshPart';
import { SPAN_WORDS, tileBytes } from '../src/depth/Tile';
import { boxPart } from '../src/formats/boxPart';
import { decoders } from '../src/formats/decoders';
import { readMesh } from '../src/formats/openMesh';
import { babylonWalker } from './collision/babylon';
import { bvhWalker } from './collision/bvh';
import { buildNavMesh, detourWalker } from './collision/detour';
import { havokWalker } from './collision/havok';
import { generatedLevel, joined, ROOM, tenfold } from './collision/level';
import { ourWalker } from './collision/ours';
import { rapierWalker } from './collision/rapier';
import { describeWalking, MOVES, randomWalks, takeWalks, type Walk, type Walker } from './collision/walks';
import type { Report } from './Report';
import { bestMilliseconds, millisecondsOf, rounded, sum } from './timing';

/** Rooms across: 30 m, and ten times that area. */
const [SMALL, LARGE] = [6, 19];
const ROUNDS = { peers: 7, ours: 20, bakes: 3 };
const ROUND_MILLISECONDS = 100;

const mapValues = <From, To>(
  table: Record<string, From>,
  change: (value: From, name: string) => To,
): Record<string, To> => Object.fromEntries(Object.entries(table).map(([name, value]) => [name, change(value, name)]));

export async function run([file]: (string | undefined)[]): Promise<Report> {
  const level = file ? joined(await readMesh(file, await readInput(file), decoders)) : generatedLevel(SMALL);
  const bake = bestMilliseconds(ROUNDS.bakes, {
    ours: () => new DepthMap([level]).bakeAll(),
    recast: () => buildNavMesh(level).destroy(),
  });

  const map = new DepthMap([level]);
  const walks = randomWalks(map);
  const peers = {
    babylon: babylonWalker(level),
    bvh: bvhWalker(level),
    rapier: await rapierWalker(level),
    havok: await havokWalker(level),
    detour: detourWalker(buildNavMesh(level)),
  };
  const ours = ourWalker(map);
  const walked = mapValues({ ours, ...peers }, (walker) => describeWalking(walker, walks));
  const moves = nanosecondsAMove({ ours, ...peers }, walks, ROUNDS.peers);
  const own = nanosecondsAMove({ ours, tenfold: ourWalker(new DepthMap([tenfold(level)])) }, walks, ROUNDS.ours);
  const tiles = map.bakeAll();

  return {
    level: file ?? 'generated',
    triangles: level.indices.length / 3,
    timesFaster: Object.fromEntries(Object.keys(peers).map((name) => [name, rounded(moves[name] / moves.ours)])),
    nanosecondsAMove: mapValues(moves, rounded),
    walked,
    costWithTenTimesTheTriangles: rounded(own.tenfold / own.ours),
    bytesAllocatedAMove: bytesAllocatedAMove(ours),
    bakeMilliseconds: mapValues(bake, rounded),
    bakeTimesFasterThanRecast: rounded(bake.recast / bake.ours),
    bytesASpan: rounded(sum(tiles.map(tileBytes)) / sum(tiles.map(({ spans }) => spans.length / SPAN_WORDS))),
    ...scaling(generatedLevel(SMALL)),
  };
}

/** A quick walker takes the walks many times a round, so that none is timed mostly on caches that another left cold. */
function nanosecondsAMove(walkers: Record<string, Walker>, walks: Walk[], rounds: number): Record<string, number> {
  const laps = mapValues(walkers, (walker) => {
    takeWalks(walker, walks);
    return Math.ceil(ROUND_MILLISECONDS / millisecondsOf(() => takeWalks(walker, walks)));
  });
  const works = mapValues(walkers, (walker, name) => () => {
    for (let lap = 0; lap < laps[name]; lap++) takeWalks(walker, walks);
  });
  return mapValues(
    bestMilliseconds(rounds, works),
    (milliseconds, name) => (milliseconds * 1e6) / (MOVES * laps[name]),
  );
}

/** The heap's growth over a run too short to start a collection, to and fro across the room and into its walls. */
function bytesAllocatedAMove(walker: Walker): number {
  const [legs, ticks] = [20, 5000];
  const growths = Array.from({ length: 5 }, () => {
    globalThis.gc?.();
    const before = process.memoryUsage().heapUsed;
    for (let leg = 0; leg < legs; leg++) walker.walk(0.06 * Math.sin(leg * 2.4), 0.06 * Math.cos(leg * 2.4), ticks);
    return process.memoryUsage().heapUsed - before;
  });
  return Number((growths.sort((a, b) => a - b)[2] / (legs * ticks)).toFixed(2));
}

/** Always on the generated level, whose size can be chosen. */
function scaling(small: MeshPart): Record<string, number> {
  const large = generatedLevel(LARGE);
  const bake = bestMilliseconds(ROUNDS.bakes, {
    small: () => new DepthMap([small]).bakeAll(),
    large: () => new DepthMap([large]).bakeAll(),
  });

  const map = new DepthMap([small]);
  map.bakeAll();
  // Every doorway along one row, since they lie differently across the tiles.
  const doors = Array.from({ length: SMALL - 1 }, (_, door) =>
    boxPart('door', { base: [(door + 0.5) * ROOM, 0, (door + 1) * ROOM], heading: 0, size: [1, 2.1, 0.06] }),
  );
  const rebake = bestMilliseconds(ROUNDS.ours, {
    doors: () => doors.forEach((door, index) => (map.setSolid(`door ${index}`, door), map.bakeAll())),
  });
  return {
    bakeCostWithTenTimesTheArea: rounded(bake.large / bake.small),
    doorRebakesInAFullBake: rounded(bake.small / (rebake.doors / doors.length)),
    millisecondsToStartA200MetreLevel: rounded(startOf(generatedLevel(200 / ROOM))),
  };
}

const startOf = (level: MeshPart): number =>
  millisecondsOf(() => {
    const walker = ourWalker(new DepthMap([level]));
    walker.place([ROOM / 2, 0, ROOM / 2]);
    walker.walk(0.06, 0, 1);
  });
