// The levels that the player has been in, gathered onto sheets and floors.
import type { LevelObject } from '../../../actors/LevelObject';
import type { World } from '../../../actors/World';
import type { Outline, StoreyPlan } from '../../../depth/outline/outline';
import { STOREY } from '../../../depth/outline/storeys';
import { radians, turned } from '../../../math/angle';
import { add, type Vec3 } from '../../../math/vector';
import type { LevelPlan } from '../../../schema/level';
import { trailOf, withFootfall } from '../../../systems/MapSystem';
import { t } from '../../../text';
import { unpackObjects } from '../../../world/memory';

/** A level as the player left it. */
export interface Visit {
  id: string;
  plan: LevelPlan;
  objects: LevelObject[];
  trail: Vec3[];
}

export interface Sheet {
  title: string;
  visits: Visit[];
}

/** One storey of one level. */
export interface Room {
  visit: Visit;
  storeys: number[];
  plan: StoreyPlan;
}

export interface Floor {
  /** On the sheet. */
  height: number;
  rooms: Room[];
}

/** The level that the player is in comes first. One whose plan is not given is left out. */
export function visitsOf(world: World, plans: ReadonlyMap<string, LevelPlan>): Visit[] {
  const { level: id, place, here, player, elsewhere } = world;
  const others = elsewhere.flatMap(({ level, memory }) => {
    const plan = level === id ? undefined : plans.get(level);
    return plan
      ? { id: level, plan, objects: unpackObjects(plan.objects, memory), trail: trailOf(memory.trodden) }
      : [];
  });
  return [
    { id, plan: place.plan, objects: here.objects, trail: trailOf(withFootfall(here.trodden, player.position)) },
    ...others,
  ];
}

export function sheetsOf(visits: readonly Visit[]): Sheet[] {
  const sheets = new Map<string | Visit, Sheet>();
  for (const visit of visits) {
    const { chart, title = visit.id } = visit.plan;
    const sheet = sheets.get(chart?.sheet ?? visit) ?? { title: chart?.sheet ?? title, visits: [] };
    sheets.set(chart?.sheet ?? visit, sheet);
    sheet.visits.push(visit);
  }
  return [...sheets.values()];
}

export const onSheet = ({ plan: { chart } }: Visit, point: Vec3): Vec3 =>
  chart ? add(chart.position, turned(point, radians(chart.facing))) : point;

/** Lowest first. Storeys of different levels that are about as high share a floor. */
export function floorsOf(drawn: readonly { visit: Visit; outline: Outline }[]): Floor[] {
  const rooms = drawn.flatMap(({ visit, outline: { storeys, plans } }) =>
    plans.map((plan) => ({ visit, storeys, plan })),
  );
  const heightOf = ({ visit, plan }: Room): number => onSheet(visit, [0, plan.height, 0])[1];
  const floors: Floor[] = [];
  for (const room of rooms.sort((a, b) => heightOf(a) - heightOf(b))) {
    const last = floors.at(-1);
    if (last && heightOf(room) - last.height < STOREY) last.rooms.push(room);
    else floors.push({ height: heightOf(room), rooms: [room] });
  }
  return floors;
}

/** Languages disagree on which floor is the first, so the lowest are named and not numbered. */
const FLOOR_NAMES = ['carrying.ground', 'carrying.oneUp', 'carrying.twoUp', 'carrying.threeUp'] as const;

/** Counted up and down from the sheet's zero. */
export function nameOfFloor(floors: readonly Pick<Floor, 'height'>[], index: number): string {
  const basements = floors.filter(({ height }) => height <= -STOREY).length;
  const up = index - basements;
  if (up < 0) return basements === 1 ? t('carrying.onlyBasement') : t('carrying.basement', { number: -up });
  return t(FLOOR_NAMES.at(up) ?? 'carrying.further', { number: up });
}
