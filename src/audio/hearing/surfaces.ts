import type { World } from '../../actors/World';
import { radians, turned } from '../../math/angle';
import { dot, subtract, type Vec3 } from '../../math/vector';
import type { LevelPlan } from '../../schema/level';
import type { FlightPlan, GridPlan, PiecePlan } from '../../schema/scenery';
import type { StandardSound, StepSurface } from '../../schema/soundNames';
import type { StockSounds } from '../../schema/Stock';
import { isInZone, waterOver } from '../../systems/zones';

/** The kit's floor styles and ground props. One that is not here is stone. */
const KIT: Record<string, StepSurface | undefined> = {
  carpet: 'carpet',
  boards: 'wood',
  parquet: 'wood',
  planks: 'wood',
  chequer: 'tile',
  tiles: 'tile',
  slate: 'tile',
  corrugated: 'metal',
  'rusty-plate': 'metal',
  mud: 'mud',
  grass: 'mud',
  sand: 'gravel',
};

/** Metres between the player's feet and a floor that they are on. */
const ON = 0.4;
/** Metres of water: enough to splash, and enough to wade. */
const DEPTH = { splash: 0.02, wade: 0.3 };
/** Metres, for a piece that gives no size. */
const PIECE = { length: 2, depth: 1.4 };

const surfaceOf = (style: string): StepSurface => KIT[style.split(' ')[0]] ?? 'stone';

const isOver = ({ from, to, y }: { from: number[]; to: number[]; y: number }, feet: Vec3): boolean =>
  isInZone({ from: [from[0], y - ON, from[1]], to: [to[0], y + ON, to[1]] }, feet);

function isOnFlight({ from, to, width }: FlightPlan, feet: Vec3): boolean {
  const [run, offset] = [subtract(to, from), subtract(feet, from)];
  const flat: Vec3 = [run[0], 0, run[2]];
  const share = dot(offset, flat) / dot(flat, flat);
  const aside = Math.hypot(offset[0] - share * run[0], offset[2] - share * run[2]);
  return share >= 0 && share <= 1 && aside <= width / 2 && Math.abs(offset[1] - share * run[1]) <= ON;
}

function gridSurface({ stairs, galleries, cells, rooms }: GridPlan, feet: Vec3): StepSurface | undefined {
  const flight = stairs.find((each) => isOnFlight(each, feet));
  if (flight) return flight.carpet ? 'carpet' : surfaceOf(flight.style ?? 'boards');
  const style =
    galleries.find((gallery) => isOver(gallery, feet))?.floor ??
    cells.findLast(({ at, y, floor }) => floor && isOver({ from: at, to: [at[0] + 1, at[1] + 1], y }, feet))?.floor ??
    rooms.findLast((room) => isOver(room, feet))?.floor;
  return style ? surfaceOf(style) : undefined;
}

function pieceSurface(sounds: StockSounds, piece: PiecePlan, feet: Vec3): StepSurface | undefined {
  const { position, facing, scale, length = PIECE.length, depth = PIECE.depth } = piece;
  const floor = sounds.floorOf(piece);
  if (floor === undefined) return undefined;
  const [x, y, z] = turned(subtract(feet, position), -radians(facing));
  if (Math.abs(x) > (scale * length) / 2 || Math.abs(z) > (scale * depth) / 2 || Math.abs(y) > ON) return undefined;
  return surfaceOf(floor);
}

export function surfaceAt(sounds: StockSounds, { sound, pieces, grid }: LevelPlan, feet: Vec3): StepSurface {
  return (
    sound.surfaces.findLast(({ zone }) => isInZone(zone, feet))?.surface ??
    pieces.map((piece) => pieceSurface(sounds, piece, feet)).findLast(Boolean) ??
    (grid && gridSurface(grid, feet)) ??
    sound.floor ??
    'stone'
  );
}

/** The sound of a step there, if it is in water. */
export function splashAt({ place, here }: World, feet: Vec3): StandardSound | undefined {
  const depth = waterOver(place.plan, here.waterHeight, feet);
  return depth > DEPTH.wade ? 'wade' : depth > DEPTH.splash ? 'step-water' : undefined;
}

export const footstepAt = (world: World, feet: Vec3): StandardSound =>
  splashAt(world, feet) ?? `step-${surfaceAt(world.game.stock.sounds, world.place.plan, feet)}`;
