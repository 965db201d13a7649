// Where the player can walk in a level, with its solids and its water in any arrangement.
import { WAIST_HEIGHT } from '../actors/Actor';
import { boxOf, type LevelObject } from '../actors/LevelObject';
import type { DepthMap } from '../depth/DepthMap';
import { placedClear, surfaceUnder } from '../depth/floors';
import { Waypoints, type Waypoint } from '../depth/routes/Waypoints';
import { boxPart } from '../formats/boxPart';
import { flatDistance, raised, type Vec3 } from '../math/vector';
import type { LevelPlan } from '../schema/level';
import { isRaft, raftHeight } from '../systems/FloatSystem';
import { ARM, isInReach } from '../systems/reach';
import { CONTACT } from '../systems/SolidSystem';
import { waterOver } from '../systems/zones';

/** About 24,000 square metres. */
export const MOST_WAYPOINTS = 150_000;

export interface TerrainWalk {
  floor: Waypoint[];
  /** The first steps beyond what was allowed. */
  beyond: Waypoint[];
}

export const waterHeightsOf = ({ water }: LevelPlan): (number | null)[] =>
  water ? [...new Set([water, ...water.tides].map(({ height }) => height))] : [null];

/** Metres from an object's middle, seen from above, beyond which it cannot be used. */
export const reachOf = (object: LevelObject): number =>
  ARM + (object.behaviour === 'lift' ? object.size[0] + object.size[2] : radiusOf(object));

/** A crate is pushed or struck from any side. */
const radiusOf = (object: LevelObject): number =>
  object.behaviour === 'crate' ? Math.max(object.radius, ...object.size) : object.radius;

export function floorWithinReach(object: LevelObject, floor: readonly Waypoint[]): Waypoint[] {
  const reach = reachOf(object);
  return floor.filter(({ position }) => flatDistance(position, object.position) <= reach);
}

export class Terrain {
  /** A walk met the limit, so some floor is unknown. */
  isTooLarge = false;
  private readonly waypoints: Waypoints;
  /** Each solid that is in the map, and the height of its base. */
  private drawn = new Map<string, number>();
  private lifts: Vec3[][] = [];
  private water: number | null = null;

  /** It draws solids into the map, so the map must be no world's. */
  constructor(
    readonly plan: LevelPlan,
    readonly map: DepthMap,
  ) {
    this.waypoints = new Waypoints(map);
  }

  /** Only what differs from the last arrangement is baked again. */
  arrange(solids: readonly LevelObject[], water: number | null): void {
    const drawn = new Map<string, number>();
    for (const form of solids.flatMap((object) => formsOf(object, water))) {
      const [id, box] = [`${form.id} ${form.travel}`, boxOf(form)];
      if (!box) continue;
      if (this.drawn.get(id) !== box.base[1]) this.map.setSolid(id, boxPart(form.id, box));
      drawn.set(id, box.base[1]);
    }
    for (const id of this.drawn.keys()) if (!drawn.has(id)) this.map.setSolid(id);
    this.drawn = drawn;
    this.water = water;
    this.lifts = solids.flatMap((lift) =>
      lift.behaviour === 'lift' ? [[lift.position, raised(lift.position, lift.rise)]] : [],
    );
  }

  isOverTheWaist(feet: Vec3, water = this.water): boolean {
    return waterOver(this.plan, water, feet) > WAIST_HEIGHT;
  }

  /** Where the game would stand the player, if put here. */
  waypointAt(feet: Vec3): Waypoint | undefined {
    return this.waypoints.near(feet) ?? this.waypoints.near(placedClear(this.map, feet));
  }

  /** The player rides lifts, and if caught by the water may go anywhere that is no deeper. */
  walk(starts: readonly Waypoint[], isAllowed: (feet: Vec3) => boolean = () => true): TerrainWalk {
    const stops = this.lifts.map((lift) => lift.flatMap((stop) => this.waypoints.near(stop) ?? []));
    const seen = new Set(starts);
    const walk: TerrainWalk = { floor: [...seen], beyond: [] };
    for (const here of walk.floor) {
      if (walk.floor.length > MOST_WAYPOINTS) {
        this.isTooLarge = true;
        break;
      }
      const rides = stops.filter((lift) => lift.includes(here)).flat();
      for (const next of [...this.waypoints.neighboursOf(here), ...rides]) {
        if (seen.has(next) || !this.canWade(here.position, next.position)) continue;
        seen.add(next);
        (isAllowed(next.position) ? walk.floor : walk.beyond).push(next);
      }
    }
    return walk;
  }

  /** The nearest of some floor from which the player could use an object. */
  standFor(object: LevelObject, floor: readonly Waypoint[]): Vec3 | undefined {
    const target = this.asReached(object);
    const away = (feet: Vec3): number => flatDistance(feet, object.position);
    return floorWithinReach(object, floor)
      .map(({ position }) => position)
      .sort((a, b) => away(a) - away(b))
      .find((feet) => isInReach(this.map, feet, target));
  }

  private canWade(from: Vec3, to: Vec3): boolean {
    return !this.isOverTheWaist(to) || (this.isOverTheWaist(from) && to[1] >= from[1]);
  }

  /** A pickup falls to what is under it. */
  private asReached(object: LevelObject): LevelObject {
    if (object.behaviour !== 'pickup') return { ...object, radius: radiusOf(object) };
    return { ...object, position: object.position.with(1, surfaceUnder(this.map, object.position, CONTACT)) as Vec3 };
  }
}

/** A lift is at both of its stops. */
function formsOf(object: LevelObject, water: number | null): LevelObject[] {
  if (object.behaviour === 'lift') return [object, { ...object, travel: 1 }];
  return [
    isRaft(object) ? { ...object, position: object.position.with(1, raftHeight(object, water)) as Vec3 } : object,
  ];
}
