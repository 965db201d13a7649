// Divides a level's floor by what can be walked between. Each layout of solids, water and waiting zones is flooded once.
import type { LevelObject } from '../../../actors/LevelObject';
import type { Waypoint } from '../../../depth/routes/Waypoints';
import type { Vec3 } from '../../../math/vector';
import { isWaypointIn } from '../floorFaults';
import { passes, type Chapter, type Deed, type Solid, type Trigger } from './Story';

/** Metres up or down, between cells that touch. */
const SAME_STOREY = 1;

/** Floor over which she can walk with nothing happening. So the zone of a trigger that would fire is a region apart. */
export interface Region {
  /** Among all of its level's. */
  index: number;
  /** Where she stands to use each object that she can reach. */
  stands: Map<LevelObject, Vec3>;
  /** A first step into each region next to it. Only one into a zone is worth telling of. */
  crossings: { feet: Vec3; into?: Deed }[];
  /** She starts out of her depth. */
  isUnderWater: boolean;
}

interface Layout {
  solids: LevelObject[];
  water: number | null;
  waiting: Trigger[];
  /** By the text of a waypoint's position; and, which is quicker, by the very points that were asked about. */
  byPosition: Map<string, Region>;
  byPoint: Map<Vec3, Region>;
}

export class Regions {
  private readonly layouts = new Map<string, Layout>();
  private readonly changing: Solid[];
  private readonly zoned: Trigger[];
  private count = 0;

  constructor(private readonly chapter: Chapter) {
    this.changing = chapter.solids.filter((solid) => solid.if.length > 0 || solid.cleared);
    this.zoned = chapter.triggers.filter(({ zone }) => zone);
  }

  at(values: readonly number[], feet: Vec3): Region {
    const layout = this.layoutOf(values);
    const region = layout.byPoint.get(feet) ?? layout.byPosition.get(feet.join()) ?? this.find(layout, feet);
    layout.byPoint.set(feet, region);
    return region;
  }

  private layoutOf(values: readonly number[]): Layout {
    const { solids, tides, terrain } = this.chapter;
    const water = tides.findLast(({ when }) => values[when.slot] > 0)?.height ?? terrain.plan.water?.height ?? null;
    let key = `${water} `;
    for (const solid of this.changing) key += Number(isInPlace(values, solid));
    for (const trigger of this.zoned) key += Number(isWaiting(values, trigger));
    const layout = this.layouts.get(key) ?? {
      solids: solids.filter((solid) => isInPlace(values, solid)).map(({ object }) => object),
      water,
      waiting: this.zoned.filter((trigger) => isWaiting(values, trigger)),
      byPosition: new Map<string, Region>(),
      byPoint: new Map<Vec3, Region>(),
    };
    this.layouts.set(key, layout);
    return layout;
  }

  private find({ solids, water, waiting, byPosition }: Layout, feet: Vec3): Region {
    const { terrain, moves } = this.chapter;
    terrain.arrange(solids, water);
    const start = terrain.waypointAt(feet);
    const known = start && byPosition.get(start.position.join());
    if (known) return known;

    const zonesAt = (point: Vec3): Trigger[] => waiting.filter(({ zone }) => zone && isWaypointIn(zone, point));
    const sideOf = (point: Vec3): string =>
      zonesAt(point)
        .map(({ path }) => path)
        .join();
    const [ownZones, ownSide] = [zonesAt(start?.position ?? feet), sideOf(start?.position ?? feet)];
    const { floor, beyond } = terrain.walk(start ? [start] : [], (point) => sideOf(point) === ownSide);
    const region: Region = {
      index: this.count++,
      stands: new Map(),
      crossings: onePerBorder(beyond, sideOf).map((point) => ({
        feet: point,
        into: zonesAt(point).find((trigger) => !ownZones.includes(trigger)),
      })),
      isUnderWater: terrain.isOverTheWaist(start?.position ?? feet),
    };
    for (const object of new Set(moves.flatMap((move) => move.object ?? []))) {
      const stand = terrain.standFor(object, floor);
      if (stand) region.stands.set(object, stand);
    }
    // From under water she can go where she cannot come back from, so that region is no other point's.
    if (!region.isUnderWater) for (const { position } of floor) byPosition.set(position.join(), region);
    return region;
  }
}

const isInPlace = (values: readonly number[], { cleared, unless, if: tests }: Solid): boolean =>
  passes(values, tests) && !(cleared && values[cleared.slot] > 0) && !unless.some((lock) => passes(values, lock));

const isWaiting = (values: readonly number[], { fired, repeats, if: tests }: Trigger): boolean =>
  (repeats || values[fired.slot] === 0) && passes(values, tests);

/** The middle one of each run of waypoints that touch and are in the same zones. */
function onePerBorder(beyond: Waypoint[], sideOf: (point: Vec3) => string): Vec3[] {
  const left = new Set(beyond);
  const isSameBorder = (a: Waypoint, b: Waypoint): boolean =>
    Math.max(Math.abs(a.column - b.column), Math.abs(a.row - b.row)) <= 1 &&
    Math.abs(a.position[1] - b.position[1]) < SAME_STOREY &&
    sideOf(a.position) === sideOf(b.position);
  return beyond.flatMap((first) => {
    const border = left.delete(first) ? [first] : [];
    for (const member of border)
      for (const other of left) if (isSameBorder(member, other) && left.delete(other)) border.push(other);
    return border.length > 0 ? [border[border.length >> 1].position] : [];
  });
}
