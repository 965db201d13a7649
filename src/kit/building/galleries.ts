import { distance, type Vec3 } from '../../math/vector';
import type { GalleryPlan } from '../../schema/scenery';
import { profile, type Builder } from '../Builder';
import { spaced } from '../curves';
import { placed, toWorld, WORLD_FRAME } from '../frame';
import { DARK_WOOD } from '../materials/basic';
import type { Balustrade } from './balustrade';
import { wallLines, type WallRun } from './runs';
import { buildCeiling, buildFloor } from './slabs';
import { contact, TOUCHING, without, type Edge, type WallSpan } from './spans';
import { PLASTERWORK } from './styles';

export const GALLERY_THICKNESS = 0.24;
const DENTIL = { pitch: 0.26, width: 0.1, height: 0.09, depth: 0.05 };
const FASCIA = profile(
  [0.02, -0.2],
  [0.06, -0.17],
  [0.06, -0.1],
  [0.12, -0.04],
  [0.12, 0.012],
  [-0.08, 0.012],
  [-0.08, 0],
);
const FRIEZE = profile([-0.2, -GALLERY_THICKNESS], [-0.2, -0.42], [0.02, -0.42], [0.02, -0.2]);
/** The way that each of `galleryEdges` looks out. */
const EDGE_FACINGS = [0, 90, 180, 270];

/** Each from its left end to its right, as seen from outside. */
export function galleryEdges({ from, to, y }: GalleryPlan): Edge[] {
  const [west, east] = [Math.min(from[0], to[0]), Math.max(from[0], to[0])];
  const [north, south] = [Math.min(from[1], to[1]), Math.max(from[1], to[1])];
  const corners: Vec3[] = [
    [west, y, south],
    [east, y, south],
    [east, y, north],
    [west, y, north],
  ];
  return corners.map((corner, index) => [corner, corners[(index + 1) % corners.length]]);
}

export interface GallerySurroundings {
  runs: WallRun[];
  galleries: GalleryPlan[];
  /** The foot and the head of each flight. */
  stairEnds: Edge[];
}

/** Returns the balustrades that its open edges need. */
export function buildGallery(
  builder: Builder,
  gallery: GalleryPlan,
  { runs, galleries, stairEnds }: GallerySurroundings,
): Balustrade[] {
  const edges = galleryEdges(gallery);
  const [[x, y, z], [east, , south]] = [edges[3][0], edges[1][0]];
  const slab = { x, z, y, width: east - x, depth: south - z };
  buildFloor(builder, slab, gallery.floor);
  // It is seen from much nearer than most ceilings are.
  builder.with({ density: 1.6 }, () => buildCeiling(builder, { ...slab, y: y - GALLERY_THICKNESS }, 'plaster'));

  const closed = [...wallLines(runs, y), ...galleries.filter((other) => other !== gallery).flatMap(galleryEdges)];
  return edges.flatMap(([start, end], index) => {
    const placement = { position: start, facing: EDGE_FACINGS[index] };
    const frame = placed(WORLD_FRAME, placement);
    const covered = (lines: Edge[]): WallSpan[] =>
      lines
        .flatMap((line) => contact(frame, line))
        .filter(({ heights }) => heights.every((height) => Math.abs(height) < TOUCHING))
        .map(({ span }) => span);
    const whole: WallSpan = [0, distance(start, end)];
    const open = without(whole, covered([...closed, ...stairEnds]));
    builder.at(placement, () => {
      for (const [left, right] of without(whole, covered(closed)))
        builder.moulding([left, 0, 0], right - left, FRIEZE, PLASTERWORK);
      for (const [left, right] of covered(stairEnds)) {
        builder.quad([left, FASCIA[0][1], 0], [right - left, 0, 0], [0, -FASCIA[0][1], 0], DARK_WOOD);
      }
      for (const span of open) buildFascia(builder, span);
    });
    return open.map(([left, right]) => ({ from: toWorld(frame, [left, 0, 0]), to: toWorld(frame, [right, 0, 0]) }));
  });
}

function buildFascia(builder: Builder, [left, right]: WallSpan): void {
  builder.moulding([left, 0, 0], right - left, FASCIA, DARK_WOOD);
  const top = FASCIA[0][1];
  for (const x of spaced(left, right, Math.ceil((right - left) / DENTIL.pitch)).slice(1, -1)) {
    builder.block(
      [x, top - DENTIL.height, 0.02 + DENTIL.depth / 2],
      [DENTIL.width, DENTIL.height, DENTIL.depth],
      PLASTERWORK,
      {
        faces: { back: null, top: null },
        density: 0.6,
      },
    );
  }
}
