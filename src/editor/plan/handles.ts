// What can be dragged, on the thing that is selected.
import { radians, turned } from '../../math/angle';
import { isSamePath, type Path } from '../document/json';
import { isDoor } from '../model/companions';
import type { EditContext } from '../model/EditContext';
import { apart, cornersOf, facingTo, shifted, snap, snapSpot, spotOf, withSpot, type Spot } from '../model/places';
import { resizeRoom } from '../model/resizeRoom';
import type { Storey } from '../model/Storey';
import { coversStorey, KINDS, type Area, type Thing } from '../model/things';
import { FACING_STEP, PLACING_STEP, ZONE_STEP } from '../tools/Tool';
import { footprintOf } from './footprints';

/** Pixels. */
const HANDLE_REACH = 9;
const FACING_HANDLE = 30;

export interface Handle {
  at: Spot;
  shape: 'corner' | 'point' | 'facing';
  dragTo(context: EditContext, spot: Spot): void;
}

export function handlesOf(thing: Thing, storey: Storey, zoom: number): Handle[] {
  const { kind, path, position, facing, points } = thing;
  const areas = thing.areas.filter((area) => coversStorey(area, storey));
  const handles: Handle[] = [
    ...areas.flatMap((area) => cornerHandles(area, isSamePath(area.path, path) ? KINDS[kind].step : ZONE_STEP)),
    ...points.map((point) => pointHandle(point.path, point.at, kind === 'stairs' ? KINDS.stairs.step : PLACING_STEP)),
  ];
  if (kind === 'room')
    return handles.map((handle) => ({
      ...handle,
      dragTo: (context, spot) => resizeRoom(context, thing, () => handle.dragTo(context, spot)),
    }));
  if (!position || facing === undefined || (isDoor(thing) && storey.wallNear(spotOf(position)))) return handles;
  const reach = Math.max(0, footprintOf(thing, storey)?.high[1] ?? 0) + FACING_HANDLE / zoom;
  const at = shifted(spotOf(position), spotOf(turned([0, 0, reach], radians(facing))));
  const dragTo: Handle['dragTo'] = ({ levelFile }, spot) =>
    levelFile.set([...path, 'facing'], snap(facingTo(spotOf(position), spot), FACING_STEP));
  return [...handles, { at, shape: 'facing', dragTo }];
}

export const handleAt = (handles: Handle[], spot: Spot, zoom: number): Handle | undefined =>
  handles.find(({ at }) => apart(at, spot) < HANDLE_REACH / zoom);

const pointHandle = (path: Path, at: number[], step: number): Handle => ({
  at: spotOf(at),
  shape: 'point',
  dragTo: ({ levelFile }, spot) => levelFile.set(path, withSpot(at, snapSpot(spot, step))),
});

/** Of `from` and `to`, whichever lies on the dragged corner's side moves. An area is never squashed flat. */
const cornerHandles = (area: Area, step: number): Handle[] =>
  cornersOf(area).map((at) => ({
    at,
    shape: 'corner',
    dragTo({ levelFile }, spot) {
      const far = at.map((value, axis) => (value === area.low[axis] ? area.high : area.low)[axis]);
      const to = snapSpot(spot, step).map((value, axis) => (value === far[axis] ? at[axis] : value));
      for (const end of ['from', 'to']) {
        const corner = levelFile.get([...area.path, end]) as number[];
        const moved = spotOf(corner).map((value, axis) => (value === at[axis] ? to[axis] : value)) as Spot;
        levelFile.set([...area.path, end], withSpot(corner, moved));
      }
    },
  }));
