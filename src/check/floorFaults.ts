// What is wrong with a level as a place: where things stand, and what can be walked to.
import * as z from 'zod/mini';
import { CELL } from '../depth/routes/Waypoints';
import type { Vec3 } from '../math/vector';
import type { Zone } from '../schema/fields';
import type { LevelPlan } from '../schema/level';
import { isInZone } from '../systems/zones';
import { describePoint, type Fault } from './Finding';
import { surveyTerrain, type Flaw } from './survey';
import { MOST_WAYPOINTS, waterHeightsOf, type Terrain } from './Terrain';

const SIDEWAYS = CELL / 2;

/** Waypoints are a cell apart, so a zone is widened to catch them. Its height is exact, as it is in play. */
export const isWaypointIn = (zone: Zone, feet: Vec3): boolean =>
  isInZone(zone, feet, SIDEWAYS) && isInZone(zone, [zone.from[0], feet[1], zone.from[2]]);

export function floorFaults(terrain: Terrain): { faults: Fault[]; reached: Vec3[] } {
  const { plan } = terrain;
  const survey = surveyTerrain(terrain);
  const reached = [...survey.reached].map(({ position }) => position);
  if (terrain.isTooLarge) {
    const cause = `it has over ${Math.round(MOST_WAYPOINTS * CELL * CELL)} square metres of floor, which is too much to check`;
    return { faults: [{ path: '', cause, isWarning: true }], reached: [] };
  }
  const idle = plan.triggers.flatMap(({ id, zone }, index) =>
    zone && !reached.some((feet) => isWaypointIn(zone, feet))
      ? {
          path: `triggers[${index}].zone`,
          cause: `the player's feet can never be in it, so "${id}" never fires`,
          position: zone.from,
        }
      : [],
  );
  const sunk = Object.entries(plan.spawns)
    .filter(([, { position }]) => waterHeightsOf(plan).every((water) => terrain.isOverTheWaist(position, water)))
    .map(([name, { position }]) => ({
      path: spawnPath(name),
      cause: 'it is always under water',
      position,
      isWarning: true,
    }));
  return { faults: [...survey.findings.map((flaw) => faultOf(flaw, plan)), ...idle, ...sunk], reached };
}

export const spawnPath = (name: string): string => z.core.toDotPath(['spawns', name]);

function faultOf({ kind, name = '', position }: Flaw, plan: LevelPlan): Fault {
  const where = describePoint(position);
  // Nobody falls through one, since a ledge stops the player. It only looks wrong.
  if (kind === 'hole') return { path: '', cause: `the floor ends over nothing at ${where}`, position, isWarning: true };
  if (kind === 'outOfReach') {
    const path = `objects[${plan.objects.findIndex(({ id }) => id === name)}].position`;
    return { path, cause: `"${name}" at ${where} is out of reach`, position };
  }
  const enemy = plan.enemies.findIndex((each) => each.position === position);
  const path = `${enemy < 0 ? spawnPath(name) : `enemies[${enemy}]`}.position`;
  return { path, cause: `"${name}" at ${where} is in a wall or in furniture, or has no floor`, position };
}
