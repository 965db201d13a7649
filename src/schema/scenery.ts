import * as z from 'zod/mini';
import { between, colour, coordinate, degrees, name, point } from './fields';

/** A file in or under the level's own folder, and then its width in metres if wanted. */
export const PICTURE_STYLE =
  /^((?![/.])(?:[^/\\:]+\/(?![/.]))*[^/\\:]+\.(?:png|jpe?g|bmp))(?: (\d{1,2}(?:\.\d{1,3})?))?$/i;

const LARGEST = 500;

/** Cells are one metre square, so a grid line's number is also its place in metres. */
const gridLine = z.int().check(z.minimum(-LARGEST), z.maximum(LARGEST));
const gridCorner = z.tuple([gridLine, gridLine]);
const flatPoint = z.tuple([between(-LARGEST, LARGEST), between(-LARGEST, LARGEST)]);
const metres = between(0.01, LARGEST);
const text = z.string().check(z.maxLength(200));

const KIT_STYLE = /^[a-z-]+( #[0-9a-f]{6})?$/i;

/** One of the kit's, with a colour after it if wanted; or a picture. */
export const style = z.string().check(
  z.maxLength(200),
  z.refine(
    (text) => KIT_STYLE.test(text) || PICTURE_STYLE.test(text),
    'expected a style such as "brick", "tiled #7e9884" or "pictures/wall.png"',
  ),
);
const styleOrNone = z.nullable(style);

/** A rectangle of cells with walls round it. A later room takes over the cells that it shares with one at the same `y`. */
const room = z.strictObject({
  /** No wall stands between rooms with the same id. */
  id: z.optional(name),
  /** Opposite corners, as x and z. */
  from: gridCorner,
  to: gridCorner,
  y: z._default(coordinate, 0),
  height: z._default(between(0.1, 100), 3),
  floor: z._default(styleOrNone, 'boards'),
  walls: z._default(styleOrNone, 'painted'),
  ceiling: z._default(styleOrNone, 'plaster'),
});

/** Sets or clears the parts of one cell. North is toward -Z and east toward +X. */
const cell = z.strictObject({
  /** The corner with the least x and z. */
  at: gridCorner,
  y: z._default(coordinate, 0),
  height: z.optional(between(0.1, 100)),
  floor: z.optional(styleOrNone),
  ceiling: z.optional(styleOrNone),
  north: z.optional(styleOrNone),
  east: z.optional(styleOrNone),
  south: z.optional(styleOrNone),
  west: z.optional(styleOrNone),
});

const opening = z.strictObject({
  /** A `door` is shut for good; a `doorway` is empty, ready for a door or teleporter among the level's objects. */
  type: z.enum(['doorway', 'door', 'window']),
  /** The middle of its bottom edge, on a wall. */
  position: point,
  /** Width and height. */
  size: z._default(z.tuple([between(0.3, 50), between(0.3, 50)]), [1, 2.1]),
  arched: z._default(z.boolean(), false),
  /** A nameboard over it. */
  text: z.optional(text),
});

/** An upper floor inside a room. Its open edges get a balustrade. */
const gallery = z.strictObject({ from: flatPoint, to: flatPoint, y: coordinate, floor: z._default(style, 'boards') });

const flight = z.strictObject({
  type: z._default(z.enum(['steps', 'ramp']), 'steps'),
  /** The middle of its foot, and of its head. */
  from: point,
  to: point,
  width: z._default(between(0.7, 50), 1.4),
  /** Left out, it is of wood, with turned balusters. Given a surface, it has iron railings. */
  style: z.optional(style),
  carpet: z.optional(colour),
});

const grid = z.strictObject({
  rooms: z._default(z.array(room), []),
  cells: z._default(z.array(cell), []),
  openings: z._default(z.array(opening), []),
  galleries: z._default(z.array(gallery), []),
  stairs: z._default(z.array(flight), []),
});

const piece = z.strictObject({
  prop: name,
  position: point,
  facing: z._default(degrees, 0),
  pitch: z._default(degrees, 0),
  roll: z._default(degrees, 0),
  scale: z._default(between(0.05, 20), 1),
  /** Less than 1 spends fewer texels on something far away. */
  density: z._default(between(0.05, 4), 1),
  variant: z.optional(name),
  text: z.optional(text),
  colour: z.optional(colour),
  length: z.optional(metres),
  height: z.optional(metres),
  depth: z.optional(metres),
});

/** Painted on whatever lies near its plane. */
const decal = z.strictObject({
  decal: name,
  /** Its middle. */
  position: point,
  size: z._default(z.tuple([metres, metres]), [1, 1]),
  on: z._default(z.enum(['floor', 'wall']), 'floor'),
  /** The way that its wall faces, or the way that its foot points on a floor. */
  facing: z._default(degrees, 0),
  text: z.optional(text),
  colour: z.optional(colour),
});

/** The keys of a level file that the building kit reads. */
export const sceneryFields = {
  grid: z.optional(grid),
  pieces: z._default(z.array(piece), []),
  decals: z._default(z.array(decal), []),
};

export type GridPlan = z.output<typeof grid>;
export type OpeningPlan = z.output<typeof opening>;
export type GalleryPlan = z.output<typeof gallery>;
export type FlightPlan = z.output<typeof flight>;
export type PiecePlan = z.output<typeof piece>;
export type DecalPlan = z.output<typeof decal>;
