// The tools that furnish and light a room.
import { radians, turned } from '../../math/angle';
import { add, type Vec3 } from '../../math/vector';
import type { Path, Row } from '../document/json';
import { flameOf } from '../model/companions';
import type { EditContext } from '../model/EditContext';
import { shapeOfPiece } from '../model/pieceShapes';
import { apart, pointAt, snapSpot, spotOf, tidy, type Spot } from '../model/places';
import type { WallPlace } from '../model/Storey';
import { KINDS } from '../model/things';
import { phrase } from '../text';
import { stance, type Stroke, type Tool } from './Tool';

/** Metres that a wall's face, or a ceiling, is inside its grid line. */
const SKIN = 0.02;
/** Metres above the floor. */
const HEIGHTS = { picture: 1.6, curtainRail: 2.5, bareLamp: 2.2, wallDecal: 1.4 };
const PENDANT = { prop: 'pendant-lamp', height: 0.55 };
const LAMP_POWER = 2.8;
/** Metres from a wall within which a decal goes on it. */
const DECAL_WALL_REACH = 0.3;
/** Metres. A prop no larger is put on whatever it is dropped on. */
const SMALL = 0.7;
const NEARLY = 0.12;

function onWall({ spot, facing }: WallPlace, y: number): { position: Vec3; facing?: number } {
  const position = add(pointAt(snapSpot(spot, 0.1), y), turned([0, 0, SKIN], radians(facing)));
  return { position: position.map(tidy) as Vec3, facing: facing || undefined };
}

/** A fitting gives no light of its own, so a lamp is put at its flame. */
function addPiece({ levelFile }: EditContext, piece: Row & { prop: string; position: Vec3; facing?: number }): Path[] {
  const flame = flameOf(piece);
  const path = levelFile.add(KINDS.piece.list, piece);
  if (!flame) return [path];
  return [path, levelFile.add(KINDS.lamp.list, { position: flame.map(tidy), power: LAMP_POWER })];
}

export function hangLamp(context: EditContext, spot: Spot, ceiling: number): Path {
  const { prop, height } = PENDANT;
  const paths = addPiece(context, { prop, position: pointAt(spot, ceiling - SKIN), height });
  return paths[paths.length - 1];
}

/** A prop's shape says how it is fixed: one that hangs lies below its origin, and one for a wall lies in front. */
function mount(context: EditContext, stroke: Stroke): { position: Vec3; facing?: number } {
  const { storey } = context;
  const { low, high } = shapeOfPiece({ prop: stroke.choice });
  const standing = stance(context, stroke);
  const [spot, floor] = [spotOf(standing.position), standing.position[1]];
  const hangs = high[1] < NEARLY && low[1] < -2 * NEARLY;
  const wall = low[2] > -NEARLY / 2 ? storey.wallNear(stroke.from) : undefined;
  if (wall) return onWall(wall, floor + (hangs ? HEIGHTS.curtainRail : low[1] < -NEARLY / 2 ? HEIGHTS.picture : 0));
  const ceiling = hangs ? storey.ceilingAt(spot) : undefined;
  if (ceiling !== undefined) return { ...standing, position: pointAt(spot, ceiling - SKIN) };
  const isSmall = high.every((end, axis) => end - low[axis] < SMALL);
  return isSmall ? { ...standing, position: pointAt(spot, storey.topAt(spot)) } : standing;
}

export const prop: Tool = {
  use: (context, stroke) => addPiece(context, { prop: stroke.choice, ...mount(context, stroke) })[0],
};

export const light: Tool = {
  use(context, stroke) {
    const { position } = stance(context, stroke);
    const spot = spotOf(position);
    const ceiling = context.storey.ceilingAt(spot);
    if (ceiling !== undefined) return hangLamp(context, spot, ceiling);
    const lamp = { position: pointAt(spot, position[1] + HEIGHTS.bareLamp), power: LAMP_POWER };
    return context.levelFile.add(KINDS.lamp.list, lamp);
  },
};

export const decal: Tool = {
  use(context, stroke) {
    const standing = stance(context, stroke);
    const wall = context.storey.wallNear(stroke.from);
    const isOnWall = wall && apart(wall.spot, stroke.from) < DECAL_WALL_REACH;
    const place = isOnWall ? { ...onWall(wall, standing.position[1] + HEIGHTS.wallDecal), on: 'wall' } : standing;
    const lettering = ['text', 'scrawl'].includes(stroke.choice)
      ? { size: [2, 0.7], text: phrase('blank.scrawl') }
      : {};
    return context.levelFile.add(KINDS.decal.list, { decal: stroke.choice, ...place, ...lettering });
  },
};
