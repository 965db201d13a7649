// A level's self-test: floods the floor from each spawn, with every door open and at every tide, and reports what is wrong.
import { newObject, type LevelObject } from '../actors/LevelObject';
import { DepthMap } from '../depth/DepthMap';
import { clearanceOf, floorNear, spansAt } from '../depth/floors';
import { BODY_HEIGHT, BODY_RADIUS, TEXEL, texelOf } from '../depth/measures';
import type { MeshPart } from '../depth/MeshPart';
import { CELL, type Waypoint } from '../depth/routes/Waypoints';
import { facing } from '../math/angle';
import { addScaled, distance, type Vec3 } from '../math/vector';
import { levelPlan, type LevelPlan } from '../schema/level';
import { namesIn } from '../schema/namesIn';
import { Terrain, waterHeightsOf } from './Terrain';

export interface Flaw {
  kind: 'spawnInWall' | 'outOfReach' | 'hole';
  /** The spawn's name, or the enemy's or object's id. */
  name?: string;
  position: Vec3;
}

export interface LevelSurvey {
  findings: Flaw[];
  /** All the floor that can be walked to. */
  reached: Set<Waypoint>;
}

/** Metres. One gap is reported once. */
const HOLES_APART = 4;
const DIRECTIONS = Array.from({ length: 8 }, (_, index) => facing((index * Math.PI) / 4));

export const survey = (plan: LevelPlan, parts: readonly MeshPart[]): LevelSurvey =>
  surveyTerrain(new Terrain(plan, new DepthMap(parts, plan.step)));

export function surveyTerrain(terrain: Terrain): LevelSurvey {
  const { plan, map } = terrain;
  const objects = plan.objects.map(newObject);
  const solids = lastingAmong(objects, plan);
  const spawns = Object.entries(plan.spawns).map(([name, { position }]) => ({ name, position }));
  const cramped = new Set([...spawns, ...plan.enemies.map(({ id, position }) => ({ name: id, position }))]);
  const unreached = new Set(objects.filter(({ behaviour }) => behaviour !== 'prop' && behaviour !== 'raft'));
  const reached = new Map<string, Waypoint>();
  const holes: Vec3[] = [];

  function walkAt(water: number | null): void {
    terrain.arrange(solids, water);
    // The tide may turn while the player stands anywhere that stays dry.
    const known = [...spawns, ...reached.values()].map(({ position }) => position);
    const dry = known.filter((feet) => heights.length === 1 || !terrain.isOverTheWaist(feet));
    const { floor } = terrain.walk(dry.flatMap((feet) => terrain.waypointAt(feet) ?? []));
    const fresh = floor.filter(({ position }) => !reached.has(position.join()));
    for (const waypoint of fresh) reached.set(waypoint.position.join(), waypoint);
    for (const object of unreached) if (terrain.standFor(object, floor)) unreached.delete(object);
    for (const stander of cramped) if (hasRoom(map, stander.position)) cramped.delete(stander);
    findHoles(map, fresh, holes);
  }

  const heights = waterHeightsOf(plan);
  for (let before = -1; before < reached.size && !terrain.isTooLarge;) {
    before = reached.size;
    heights.forEach(walkAt);
    if (heights.length === 1) break;
  }
  const findings: Flaw[] = [
    ...[...cramped].map((stander) => ({ kind: 'spawnInWall' as const, ...stander })),
    ...[...unreached].map(({ id, position }) => ({ kind: 'outOfReach' as const, name: id, position })),
    ...holes.map((position) => ({ kind: 'hole' as const, position })),
  ];
  return { findings, reached: new Set(reached.values()) };
}

export function describeFlaw({ kind, name, position }: Flaw): string {
  const where = position.map((metres) => metres.toFixed(2)).join(', ');
  if (kind === 'hole') return `a hole: the floor ends over nothing at ${where}`;
  return `"${name}" at ${where} ${kind === 'outOfReach' ? 'is out of reach' : 'is in a wall, or has no floor'}`;
}

/** What stays in the way whatever happens, and the lifts and rafts, which only help. */
function lastingAmong(objects: LevelObject[], plan: LevelPlan): LevelObject[] {
  const removed = namesIn(levelPlan, plan).flatMap(({ name, owner }) => (owner.do === 'remove' ? name : []));
  return objects.filter((object) => {
    if (object.behaviour === 'lift' || object.behaviour === 'raft') return true;
    const canBeCleared =
      object.behaviour === 'door' || (object.behaviour === 'crate' && (object.health > 0 || object.pushable));
    return object.active && !canBeCleared && !removed.includes(object.id);
  });
}

function hasRoom(map: DepthMap, feet: Vec3): boolean {
  const floor = floorNear(map, feet, map.step);
  return floor !== undefined && clearanceOf(floor.traits) >= BODY_RADIUS - TEXEL;
}

/** Adds the places where the floor gives way to nothing at all: no wall, and no ground below. */
function findHoles(map: DepthMap, floor: Waypoint[], holes: Vec3[]): void {
  for (const { position: feet } of floor) {
    if (holes.some((hole) => distance(hole, feet) < HOLES_APART)) continue;
    const hole = DIRECTIONS.map((direction) => voidToward(map, feet, direction)).find((point) => point !== undefined);
    if (hole) holes.push(hole);
  }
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
