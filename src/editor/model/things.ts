// All that can be selected in a level. Its points and zones are found by its schema, so new fields get handles too.
import type { Vec3 } from '../../math/vector';
import { point, zone, type Zone } from '../../schema/fields';
import { levelPlan, type LevelPlan } from '../../schema/level';
import { isList, isRow, valueAt, type Path, type Row } from '../document/json';
import type { ObjectType } from '../objectTypes';
import { memoised } from './memoised';
import { rectangleOf, spotOf, type Rectangle } from './places';
import { schemaAt, walk } from './schemas';
import type { Storey } from './Storey';

interface KindRules {
  /** Where a level file keeps them. */
  list: Path;
  /** The keys that say where one is, and that move with it. */
  grips: Path[];
  /** Metres. */
  step: number;
}

const placed = (list: Path, step = 0.1): KindRules => ({ list, grips: [['position']], step });
const spanning = (list: Path, step: number, within: Path = []): KindRules => ({
  list,
  grips: ['from', 'to'].map((end) => [...within, end]),
  step,
});

/** In the order of drawing. */
export const KINDS = {
  room: spanning(['grid', 'rooms'], 1),
  gallery: spanning(['grid', 'galleries'], 0.5),
  stairs: spanning(['grid', 'stairs'], 0.5),
  darkZone: spanning(['darkZones'], 0.5),
  trigger: spanning(['triggers'], 0.5, ['zone']),
  decal: placed(['decals']),
  piece: placed(['pieces']),
  opening: placed(['grid', 'openings'], 0.5),
  lamp: placed(['lighting', 'lamps']),
  sound: placed(['sound', 'sources']),
  object: placed(['objects']),
  enemy: placed(['enemies']),
  spawn: placed(['spawns']),
  camera: placed(['cameras']),
};

export type Kind = keyof typeof KINDS;

/** A box with `from` and `to` at its path. */
export interface Area extends Rectangle {
  path: Path;
  heights: [bottom: number, top: number];
}

export interface Thing {
  kind: Kind;
  path: Path;
  /** With its defaults filled in. */
  value: Row;
  /** Its id, or else what it is. */
  name: string;
  position?: Vec3;
  facing?: number;
  areas: Area[];
  /** All its other points, such as a camera's target or a flight's ends. */
  points: { path: Path; at: Vec3 }[];
}

export const thingsOf = memoised((plan: LevelPlan): Thing[] =>
  (Object.keys(KINDS) as Kind[]).flatMap((kind) => {
    const list = valueAt(plan, KINDS[kind].list);
    const keys = isList(list) ? [...list.keys()] : isRow(list) ? Object.keys(list) : [];
    return keys.map((key) => thingAt(plan, kind, key));
  }),
);

function thingAt(plan: LevelPlan, kind: Kind, key: string | number): Thing {
  const path = [...KINDS[kind].list, key];
  const value = valueAt(plan, path) as Row;
  const places = [...walk(schemaAt(levelPlan, plan, path), value, path, (each) => each === point || each === zone)];
  const areas = places.filter(({ schema }) => schema === zone).map((each) => zoneArea(each.path, each.value as Zone));
  if (kind === 'room' || kind === 'gallery') {
    const { from, to, y, height = 0 } = value as { from: number[]; to: number[]; y: number; height?: number };
    areas.push({ path, ...rectangleOf(spotOf(from), spotOf(to)), heights: [y, y + height] });
  }
  const names = [typeof key === 'string' ? key : value.id, value.prop, value.decal, value.name, value.text];
  return {
    kind,
    path,
    value,
    name: names.find((name) => typeof name === 'string') ?? '',
    position: value.position as Vec3 | undefined,
    facing: value.facing as number | undefined,
    areas,
    points: places
      .filter((each) => each.schema === point && each.value !== value.position)
      .map((each) => ({ path: each.path, at: each.value as Vec3 })),
  };
}

export const zoneArea = (path: Path, { from, to }: Zone): Area => ({
  path,
  ...rectangleOf(spotOf(from), spotOf(to)),
  heights: [Math.min(from[1], to[1]), Math.max(from[1], to[1])],
});

/** Where it is, if it is anywhere: a trigger need not be. */
export function anchorOf({ position, areas, points }: Thing): Vec3 | undefined {
  const area = areas.at(0);
  const middle = (axis: number): number => ((area?.low[axis] ?? 0) + (area?.high[axis] ?? 0)) / 2;
  return position ?? (area ? [middle(0), area.heights[0], middle(1)] : points.at(0)?.at);
}

/** Metres above a floor at which a zone is looked for. */
const ANKLE = 0.1;

export const coversStorey = ({ heights: [bottom, top] }: Area, storey: Storey): boolean =>
  storey.hasFloorAt(bottom) || (bottom < storey.y && top > storey.y + ANKLE);

export function isOnStorey({ kind, position, areas, points }: Thing, storey: Storey): boolean {
  if (kind === 'stairs') return points.some(({ at }) => storey.holdsHeight(at[1]));
  if (position && kind !== 'camera') return storey.holdsHeight(position[1]);
  return areas.some((area) => coversStorey(area, storey));
}

/** Nothing, if it is not an object. */
export const objectTypeOf = ({ kind, value }: Thing): ObjectType | undefined =>
  kind === 'object' ? (value.type as ObjectType) : undefined;
