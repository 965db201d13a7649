// Zones for cameras that were given none: each has the floor that it sees, where no other that sees it is nearer.
import { CHEST_HEIGHT } from '../../../actors/Actor';
import type { DepthMap } from '../../../depth/DepthMap';
import { nearestStandingRoom } from '../../../depth/floors';
import { castRay } from '../../../depth/ray';
import { CELL, Waypoints, type Waypoint } from '../../../depth/routes/Waypoints';
import { distance, raised, type Vec3 } from '../../../math/vector';
import type { Zone } from '../../../schema/fields';
import type { CameraPlan } from '../../../schema/level';
import { isInFrame } from '../../../world/cameras';

/** About 2,400 square metres. Beyond it, the chase camera serves. */
const MOST_WAYPOINTS = 15_000;
/** Metres. From farther, the player is a speck. */
const FARTHEST = 20;
/** Metres. A camera is often set a little inside its wall or its fitting. */
const SUNK = 0.15;
const SPAWN_SLACK = 2;
/** Metres above and below a floor that its zone reaches: more than a stair rises in a cell. */
const ZONE_HEIGHT = 0.6;
/** The share of a 16:9 picture that the player must be inside. */
const FRAME_SHARE = 0.9;

/** Returns each camera's zones, in order. `starts` are the places that the player may walk from. */
export function zonesSeenBy(cameras: CameraPlan[], map: DepthMap, starts: Vec3[]): Zone[][] {
  const waypoints = new Waypoints(map);
  const floor = new Set<Waypoint>();
  for (const start of starts) {
    const waypoint = waypoints.near(nearestStandingRoom(map, start, SPAWN_SLACK) ?? start);
    if (waypoint && floor.size < MOST_WAYPOINTS) waypoints.flood(waypoint, floor, MOST_WAYPOINTS - floor.size);
  }

  const nearest = new Map([...floor].map((waypoint) => [waypoint, nearestSeeing(cameras, map, chestAt(waypoint))]));
  const shares = new Map(cameras.map((camera) => [camera, [] as Waypoint[]]));
  for (const waypoint of floor) {
    // By a vote of the neighbours, so that the shadow of a post or a chair causes no cut.
    const votes = [waypoint, ...waypoints.neighboursOf(waypoint)].flatMap((each) => nearest.get(each) ?? []);
    const countOf = (camera: CameraPlan): number => votes.filter((vote) => vote === camera).length;
    const candidates = [...new Set(votes)].filter((camera) => isInFrame(camera, chestAt(waypoint), FRAME_SHARE));
    const winner = candidates.sort((a, b) => countOf(b) - countOf(a)).at(0);
    if (winner) shares.get(winner)?.push(waypoint);
  }
  return [...shares.values()].map(boxesRound);
}

const chestAt = ({ position }: Waypoint): Vec3 => raised(position, CHEST_HEIGHT);

function nearestSeeing(cameras: CameraPlan[], map: DepthMap, chest: Vec3): CameraPlan | undefined {
  const away = ({ position }: CameraPlan): number => distance(position, chest);
  return cameras
    .filter((camera) => away(camera) <= FARTHEST && isInFrame(camera, chest, FRAME_SHARE))
    .sort((a, b) => away(a) - away(b))
    .find((camera) => (1 - castRay(map, chest, camera.position)) * away(camera) <= SUNK);
}

/** Joins cells at one height into runs along X, and equal runs into boxes. */
function boxesRound(cells: Waypoint[]): Zone[] {
  const boxes = cells.map(({ column, row, position }): Zone => {
    const height = Math.round(position[1] / CELL) * CELL;
    return {
      from: [column * CELL, height - ZONE_HEIGHT, row * CELL],
      to: [(column + 1) * CELL, height + ZONE_HEIGHT, (row + 1) * CELL],
    };
  });
  return joined(joined(boxes, 0), 2);
}

function joined(boxes: Zone[], axis: number): Zone[] {
  const open = new Map<string, Zone>();
  const result: Zone[] = [];
  for (const box of boxes.toSorted((a, b) => a.from[axis] - b.from[axis])) {
    const section = [box.from.with(axis, 0), box.to.with(axis, 0)].join();
    const last = open.get(section);
    if (last?.to[axis] === box.from[axis]) last.to[axis] = box.to[axis];
    else {
      open.set(section, box);
      result.push(box);
    }
  }
  return result;
}
