// The plan's props, zones, badges and handles.
import { radians, turned } from '../../math/angle';
import type { GamePlan } from '../../schema/game';
import type { PiecePlan } from '../../schema/scenery';
import type { Action } from '../../schema/script';
import { COMPOSED_ASPECT } from '../../world/cameras';
import type { IconName } from '../icons';
import { isDoor } from '../model/companions';
import { shapeOfPiece } from '../model/pieceShapes';
import { apart, facingTo, middleOf, shifted, spotOf, tidy, type Spot } from '../model/places';
import type { Storey } from '../model/Storey';
import { coversStorey, objectTypeOf, type Thing } from '../model/things';
import { OBJECT_TYPES } from '../objectTypes';
import { BADGE, footprintOf, hasBadge, thingsOn } from './footprints';
import { handlesOf } from './handles';
import { INK, type Pen } from './Pen';
import { spriteOf } from './sprites';

/** Pixels a metre under which badges shrink to dots. */
const LEAST_BADGED = 14;
/** Metres above the floor over which a prop is drawn faintly, so as not to hide what is under it. */
const OVERHEAD = 2;
const CONE_METRES = 1.6;

export const inkOf = ({ kind }: Pick<Thing, 'kind'>): string =>
  kind in INK ? INK[kind as keyof typeof INK] : INK.wall;

export function itemIcon(item: string, game: GamePlan | undefined): IconName {
  const row = game?.items[item];
  if (row?.kind === 'key' || row?.kind === 'document') return row.kind === 'key' ? 'pickup' : 'note';
  return row?.heals ? 'medicine' : game?.weapons[item] ? 'weapon' : 'supply';
}

export function iconOf(thing: Thing, game: GamePlan | undefined): IconName {
  const { value } = thing;
  const type = objectTypeOf(thing);
  if (type === 'pickup') return itemIcon(String(value.item), game);
  if (type === 'door' && (value.key ?? value.code ?? value.if)) return 'lock';
  if (type) return OBJECT_TYPES[type].icon;
  if (thing.kind === 'opening' && value.type === 'window') return 'window';
  const isEnding = thing.kind === 'trigger' && (value.actions as Action[]).some((each) => each.do === 'ending');
  return isEnding ? 'ending' : thing.kind;
}

export function drawFurniture(pen: Pen, storey: Storey): void {
  const furniture = thingsOn(storey).filter(({ kind }) => kind === 'piece' || kind === 'decal');
  const topOf = ({ kind, value, position }: Thing): number =>
    (position?.[1] ?? 0) + (kind === 'piece' ? shapeOfPiece(value as PiecePlan).high[1] : 0.1);
  for (const thing of furniture.sort((a, b) => topOf(a) - topOf(b))) {
    const footprint = footprintOf(thing, storey);
    if (!footprint) continue;
    const { at, facing, low, high } = footprint;
    pen.turned(at, facing, () => {
      if (thing.kind === 'decal')
        return pen.faded(0.6, () => pen.frame(footprint, { colour: INK.decal, isDashed: true }));
      const sprite = spriteOf(shapeOfPiece(thing.value as PiecePlan));
      const opacity = (thing.position?.[1] ?? 0) > storey.y + OVERHEAD ? 0.4 : 1;
      pen.faded(opacity, () => pen.context.drawImage(sprite, ...low, high[0] - low[0], high[1] - low[1]));
    });
    if (thing.kind === 'decal' && pen.zoom > LEAST_BADGED) pen.faded(0.6, () => pen.icon('decal', at, 13, INK.decal));
  }
}

export function drawMarks(pen: Pen, storey: Storey, game: GamePlan | undefined, showsCameras: boolean): void {
  const things = thingsOn(storey);
  for (const thing of things) {
    const { kind, areas } = thing;
    if (kind === 'camera' && showsCameras) pen.faded(0.45, () => drawZones(pen, thing, storey, '00'));
    if (kind !== 'trigger' && kind !== 'darkZone') continue;
    drawZones(pen, { ...thing, areas: areas.slice(0, 1) }, storey, '2c');
    pen.icon(iconOf(thing, game), middleOf(areas[0]), 18, inkOf(thing));
  }
  for (const thing of things) {
    const footprint = thing.kind === 'object' ? footprintOf(thing, storey) : undefined;
    if (footprint)
      pen.turned(footprint.at, footprint.facing, () => {
        pen.fill(footprint, `${INK.object}50`);
        pen.frame(footprint, { colour: INK.object, width: 2 });
      });
    if (thing.kind === 'camera') drawCone(pen, thing, CONE_METRES);
  }
  for (const thing of things) if (hasBadge(thing)) drawBadge(pen, thing, game);
}

/** `opacity` is two hex digits. */
function drawZones(pen: Pen, thing: Thing, storey: Storey, opacity: string): void {
  for (const area of thing.areas.filter((each) => coversStorey(each, storey))) {
    pen.fill(area, inkOf(thing) + opacity);
    pen.frame(area, { colour: inkOf(thing), width: 1.5, isDashed: true });
  }
}

function drawCone(pen: Pen, { position, points, value }: Thing, metres: number): void {
  const target = points.at(0)?.at;
  if (!position || !target) return;
  const half = metres * Math.tan(radians(Number(value.fov)) / 2) * COMPOSED_ASPECT;
  pen.turned(spotOf(position), facingTo(spotOf(position), spotOf(target)), () =>
    pen.shape(
      [
        [0, 0],
        [-half, metres],
        [half, metres],
      ],
      `${INK.camera}24`,
    ),
  );
}

function drawBadge(pen: Pen, thing: Thing, game: GamePlan | undefined): void {
  const { position = [0, 0, 0], facing, kind } = thing;
  const [at, ink] = [spotOf(position), inkOf(thing)];
  if (pen.zoom < LEAST_BADGED) return pen.disc(at, 3.5, ink, { colour: INK.outline });
  const radius = kind === 'lamp' ? BADGE - 2 : BADGE;
  if (facing !== undefined && !isDoor(thing) && objectTypeOf(thing) !== 'pickup') {
    const out = (across: number, ahead: number): Spot =>
      shifted(at, spotOf(turned([across / pen.zoom, 0, ahead / pen.zoom], radians(facing))));
    pen.shape([out(-7, radius - 3), out(0, radius + 8), out(7, radius - 3)], ink);
  }
  const isLater = thing.value.hidden === true || thing.value.when !== undefined;
  pen.disc(at, radius, INK.outline, { colour: ink, width: 1.5, isDashed: isLater });
  pen.icon(iconOf(thing, game), at, radius * 1.4, ink);
  if (kind === 'spawn') pen.label(thing.name, at, ink, radius + 9);
}

export function drawSelection(pen: Pen, thing: Thing, storey: Storey, hasHandles: boolean): void {
  const { position, kind, points, areas } = thing;
  const line = { colour: INK.chosen, width: 2 };
  const footprint = footprintOf(thing, storey);
  const at = position && spotOf(position);
  for (const area of areas.filter((each) => coversStorey(each, storey))) {
    if (kind === 'camera') pen.fill(area, `${INK.camera}22`);
    pen.frame(area, line);
    const size = area.high.map((end, axis) => tidy(end - area.low[axis])).join(' × ');
    pen.label(size, [middleOf(area)[0], area.high[1]], INK.chosen, 13);
  }
  if (footprint) pen.turned(footprint.at, footprint.facing, () => pen.frame(footprint, line));
  if (at && hasBadge(thing)) pen.disc(at, BADGE + 3, 'transparent', line);
  if (at)
    pen.lines(
      points.map((point) => [at, spotOf(point.at)]),
      { colour: INK.chosen, isDashed: true },
    );
  if (at && kind === 'camera' && points.length > 0) drawCone(pen, thing, apart(at, spotOf(points[0].at)));
  if (!hasHandles) return;
  for (const handle of handlesOf(thing, storey, pen.zoom)) {
    if (at && handle.shape === 'facing') pen.faded(0.5, () => pen.lines([[at, handle.at]], { colour: INK.chosen }));
    pen.disc(
      handle.at,
      5,
      handle.shape === 'corner' ? INK.chosen : INK.outline,
      handle.shape === 'corner' ? { colour: INK.outline } : line,
    );
  }
}
