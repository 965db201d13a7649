// A level's self-test: floods the floor from each spawn, with every door open, and reports what is wrong.
import { boxOf, newObject, type LevelObject } from '../actors/LevelObject';
import { DepthMap } from '../depth/DepthMap';
import { clearanceOf, floorNear, spansAt } from '../depth/floors';
import { BODY_HEIGHT, BODY_RADIUS, TEXEL, texelOf } from '../depth/measures';
import { CELL, Waypoints, type Waypoint } from '../depth/routes/Waypoints';
import { boxPart } from '../formats/boxPart';
import type { MeshPart } from '../formats/mesh';
import { facing } from '../math/angle';
import { addScaled, distance, flatDistance, raised, type Vec3 } from '../math/vector';
import { ARM, isInReach } from '../systems/reach';
import type { LevelPlan } from './schema/level';

export interface Finding {
  kind: 'spawnInWall' | 'outOfReach' | 'hole';
  /** The spawn's name, or the enemy's or object's id. */
  name?: string;
  position: Vec3;
}

export interface Survey {
  findings: Finding[];
  /** All the floor that can be walked to. */
  reached: Set<Waypoint>;
}

/** Metres. One gap is reported once. */
const HOLES_APART = 4;
const DIRECTIONS = Array.from({ length: 8 }, (_, index) => facing((index * Math.PI) / 4));

export function survey(plan: LevelPlan, parts: readonly MeshPart[]): Survey {
  const objects = plan.objects.map(newObject);
  const map = new DepthMap(parts, plan.step);
  for (const object of objects.flatMap(lastingForms)) {
    const box = boxOf(object);
    map.setSolid(`${object.id} ${object.travel}`, box && boxPart(object.id, box));
  }
  const waypoints = new Waypoints(map);
  const reached = new Set<Waypoint>();
  const floodFrom = (point: Vec3): void => {
    const start = waypoints.near(point);
    if (start) waypoints.flood(start, reached);
  };
  const spawns = Object.entries(plan.spawns).map(([name, { position }]) => ({ name, position }));
  for (const { position } of spawns) floodFrom(position);
  rideLifts(objects, waypoints, reached);

  const standers = [...spawns, ...plan.enemies.map(({ id, position }) => ({ name: id, position }))];
  const floor = [...reached].map(({ position }) => position);
  const isReached = (object: LevelObject): boolean =>
    floor.some(
      (feet) => flatDistance(feet, object.position) < 2 * (ARM + object.radius) && isInReach(map, feet, object),
    );
  const findings: Finding[] = [
    ...standers
      .filter(({ position }) => !hasRoom(map, position))
      .map((each) => ({ kind: 'spawnInWall' as const, ...each })),
    ...objects
      .filter((object) => object.type !== 'prop' && !isReached(object))
      .map(({ id, position }) => ({ kind: 'outOfReach' as const, name: id, position })),
    ...findHoles(map, floor).map((position) => ({ kind: 'hole' as const, position })),
  ];
  return { findings, reached };
}

export function describeFinding({ kind, name, position }: Finding): string {
  const where = position.map((metres) => metres.toFixed(2)).join(', ');
  if (kind === 'hole') return `a hole: the floor ends over nothing at ${where}`;
  return `"${name}" at ${where} ${kind === 'outOfReach' ? 'is out of reach' : 'is in a wall, or has no floor'}`;
}

/** What stays in the way whatever the player does. A lift is at both of its stops. */
function lastingForms(object: LevelObject): LevelObject[] {
  if (object.type === 'lift') return [object, { ...object, travel: 1 }];
  const canBeCleared = object.type === 'door' || (object.type === 'crate' && (object.health > 0 || object.pushable));
  return canBeCleared ? [] : [object];
}

function rideLifts(objects: LevelObject[], waypoints: Waypoints, reached: Set<Waypoint>): void {
  const lifts = objects.flatMap((lift) =>
    lift.type === 'lift' ? [[0, lift.rise].flatMap((rise) => waypoints.near(raised(lift.position, rise)) ?? [])] : [],
  );
  for (let before = -1; before < reached.size;) {
    before = reached.size;
    for (const stops of lifts)
      if (stops.some((stop) => reached.has(stop))) stops.forEach((stop) => waypoints.flood(stop, reached));
  }
}

function hasRoom(map: DepthMap, feet: Vec3): boolean {
  const floor = floorNear(map, feet, map.step);
  return floor !== undefined && clearanceOf(floor.traits) >= BODY_RADIUS - TEXEL;
}

/** Places where the floor gives way to nothing at all: no wall, and no ground below. */
function findHoles(map: DepthMap, floor: Vec3[]): Vec3[] {
  const holes: Vec3[] = [];
  for (const feet of floor) {
    if (holes.some((hole) => distance(hole, feet) < HOLES_APART)) continue;
    const hole = DIRECTIONS.map((direction) => voidToward(map, feet, direction)).find((point) => point !== undefined);
    if (hole) holes.push(hole);
  }
  return holes;
}

function voidToward(map: DepthMap, feet: Vec3, direction: Vec3): Vec3 | undefined {
  const edge = firstUnwalkable(map, feet, direction, BODY_RADIUS + CELL);
  if (!edge) return undefined;
  return spansAt(map, texelOf(edge[0]), texelOf(edge[2])).every(({ bottom }) => bottom > edge[1] + BODY_HEIGHT)
    ? edge
    : undefined;
}

/** Texel by texel and never diagonally, so that it cannot slip between two texels of a thin wall. */
function firstUnwalkable(map: DepthMap, feet: Vec3, direction: Vec3, reach: number): Vec3 | undefined {
  let point = feet;
  for (let along = 0; along < reach; along += TEXEL) {
    for (const move of [
      [direction[0], 0, 0],
      [0, 0, direction[2]],
    ] as Vec3[]) {
      point = addScaled(point, move, TEXEL);
      const floor = floorNear(map, point, map.step);
      if (!floor) return point;
      point[1] = floor.top;
    }
  }
  return undefined;
}
