// Divides a level's floor into small regions, each of which depends only on the water and the few solids that are near.
// So a hall with 60 doors is flooded a few times for each door, and not once for each of 2^60 arrangements.
import { boxOf, type LevelObject } from '../../actors/LevelObject';
import type { Waypoint } from '../../depth/routes/Waypoints';
import { flatDistanceToBox, type Box } from '../../math/Box';
import type { Vec3 } from '../../math/vector';
import type { Zone } from '../../schema/fields';
import { isWaypointIn } from '../floorFaults';
import { once } from '../once';
import { floorWithinReach, reachOf, type Terrain } from '../Terrain';
import type { WorkBudget } from './WorkBudget';

/** Metres. A solid that is farther from a waypoint neither blocks nor carries a step from it. */
const STEP_INFLUENCE = 1.2;

/** What of a level can make a difference to where the player walks. */
export interface FloorPlan {
  fixed: LevelObject[];
  changing: LevelObject[];
  zones: Zone[];
}

/** All the floor that is near the same changing solids and in the same zones. Both are indices into the plan. */
export interface FloorPatch {
  solids: number[];
  zones: number[];
}

export interface Arrangement {
  /** For each of a patch's solids. */
  inPlace: readonly boolean[];
  water: number | null;
}

/** The part of a patch that can be walked to from `feet`, in one arrangement. */
export interface Region extends Arrangement {
  patch: FloorPatch;
  feet: Vec3;
  floor: Waypoint[];
  /** It is shared with regions that overlap this one in other arrangements. */
  site: symbol;
  /** The first steps into each patch next to it. */
  borders: Map<FloorPatch, Vec3[]>;
  /** The player starts out of their depth. */
  isUnderWater: boolean;
  /** What `standFor` has answered. */
  stands: Map<string, Vec3 | undefined>;
}

export class FloorRegions {
  private readonly influences: { box: Box | undefined; metres: number }[];
  private readonly patches = new Map<string, FloorPatch>();
  private readonly patchesByPoint = new WeakMap<Vec3, FloorPatch>();
  /** By patch and arrangement, and then by the text of a position. */
  private readonly regions = new Map<string, Map<string, Region>>();
  /** By patch and cell. */
  private readonly sites = new Map<string, symbol>();
  /** A solid is left as it was last drawn wherever it makes no difference, since baking it is costly. */
  private readonly drawn: boolean[] = [];

  /** `usable` has all that the player may reach for. */
  constructor(
    private readonly terrain: Terrain,
    private readonly plan: FloorPlan,
    usable: readonly LevelObject[],
  ) {
    this.influences = plan.changing.map(boxOf).map((box) => {
      const blockable = usable.filter((object) => box && flatDistanceToBox(box, object.position) < reachOf(object));
      return { box, metres: Math.max(STEP_INFLUENCE, ...blockable.map(reachOf)) };
    });
  }

  patchAt(feet: Vec3): FloorPatch {
    const known = this.patchesByPoint.get(feet);
    if (known) return known;
    const solids = indicesOf(this.influences, ({ box, metres }) => !!box && flatDistanceToBox(box, feet) <= metres);
    const zones = indicesOf(this.plan.zones, (zone) => isWaypointIn(zone, feet));
    const patch = this.patches.get(keyOf({ solids, zones })) ?? { solids, zones };
    this.patches.set(keyOf(patch), patch);
    this.patchesByPoint.set(feet, patch);
    return patch;
  }

  regionAt(feet: Vec3, arrangement: Arrangement, budget: WorkBudget): Region {
    const patch = this.patchAt(feet);
    const key = `${keyOf(patch)} ${arrangement.inPlace.join()} ${arrangement.water}`;
    const byPosition = this.regions.get(key) ?? new Map<string, Region>();
    this.regions.set(key, byPosition);
    const region = byPosition.get(feet.join()) ?? this.flood(patch, feet, arrangement, byPosition, budget);
    byPosition.set(feet.join(), region);
    return region;
  }

  /** Where in a region the player would stand to use an object, if it is in reach. */
  standFor(region: Region, object: LevelObject): Vec3 | undefined {
    const key = `${object.id} ${object.position.join()}`;
    if (region.stands.has(key)) return region.stands.get(key);
    const near = floorWithinReach(object, region.floor);
    if (near.length > 0) this.arrange(region.patch, region);
    region.stands.set(key, near.length > 0 ? this.terrain.standFor(object, near) : undefined);
    return region.stands.get(key);
  }

  private flood(
    patch: FloorPatch,
    feet: Vec3,
    arrangement: Arrangement,
    byPosition: Map<string, Region>,
    budget: WorkBudget,
  ): Region {
    const { terrain } = this;
    this.arrange(patch, arrangement);
    const start = terrain.waypointAt(feet);
    const known = start && byPosition.get(start.position.join());
    if (known) return known;

    budget.spend('floods');
    const isInPatch = (point: Vec3): boolean => this.patchAt(point) === patch;
    const { floor, beyond } =
      start && isInPatch(start.position)
        ? terrain.walk([start], isInPatch)
        : { floor: [], beyond: start ? [start] : [] };
    const borders = new Map<FloorPatch, Vec3[]>();
    for (const { position } of beyond)
      borders.set(this.patchAt(position), [...(borders.get(this.patchAt(position)) ?? []), position]);
    const isUnderWater = terrain.isOverTheWaist(start?.position ?? feet);
    const region: Region = {
      ...arrangement,
      patch,
      feet,
      floor,
      site: this.siteOf(patch, floor),
      borders,
      isUnderWater,
      stands: new Map(),
    };
    // From under water the player can go where there is no way back, so that region is no other point's.
    if (!isUnderWater) for (const { position } of floor) byPosition.set(position.join(), region);
    return region;
  }

  private siteOf(patch: FloorPatch, floor: readonly Waypoint[]): symbol {
    const cells = floor.map(
      ({ column, row, position }) => `${keyOf(patch)} ${column} ${row} ${Math.round(position[1])}`,
    );
    const site = cells.map((cell) => this.sites.get(cell)).find(Boolean) ?? Symbol();
    for (const cell of cells) once(this.sites, cell, () => site);
    return site;
  }

  private arrange({ solids }: FloorPatch, { inPlace, water }: Arrangement): void {
    const { fixed, changing } = this.plan;
    solids.forEach((solid, index) => (this.drawn[solid] = inPlace[index]));
    this.terrain.arrange([...fixed, ...changing.filter((_, index) => this.drawn[index])], water);
  }
}

const keyOf = ({ solids, zones }: FloorPatch): string => `${solids.join()}/${zones.join()}`;

const indicesOf = <Item>(items: readonly Item[], isWanted: (item: Item) => boolean): number[] =>
  items.flatMap((item, index) => (isWanted(item) ? index : []));
