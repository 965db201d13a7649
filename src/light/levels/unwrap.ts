// Charts an imported mesh for its lightmap. A chart is a run of smoothly joined faces that lie close to one plane,
// projected on to that plane: too flat to fold over itself, and never stretched by more than a third.
import { texelAt, type Atlas } from '../../formats/atlas';
import { cross, dot, normalise, subtract, type Vec3 } from '../../math/vector';
import { fitAtlas, type LightmapBudget } from './budget';
import { connected, extentAlong, type Face } from './faces';

/** The cosines between a face and its chart's plane, and between two normals at one corner. */
const MOST_TILT = 0.76;
const SAME_NORMAL = 0.97;
/** How far a face may stray from its chart's plane, in texels. */
const MOST_DEPTH = 2;
/** A chart's rectangle is tried along the edges of this many of its faces. */
const TRIED_FACES = 8;
/** About how much of an atlas ends up on faces. */
const USABLE_SHARE = 0.5;

export interface ChartedFace extends Face {
  cell: number;
  /** x and y for each corner. */
  texels: number[];
}

interface Side {
  direction: Vec3;
  start: number;
  size: number;
}

export function unwrap(
  faces: readonly Face[],
  budget: LightmapBudget,
  detail: number,
): { faces: ChartedFace[]; atlas: Atlas; texelsPerMetre: number } {
  const area = faces.reduce((sum, face) => sum + face.area, 0);
  const likelyRate = Math.min(budget.texelsPerMetre, Math.sqrt((budget.texels * USABLE_SHARE) / area)) * detail;
  const charts = connected(
    faces,
    (from, to, seed) => isSmooth(from, to) && isInPlane(to, seed, MOST_DEPTH / likelyRate),
  );
  const rectangles = charts.map(smallestRectangle);

  const texels = ({ size }: Side, rate: number): number => Math.max(1, Math.ceil(size * rate)) + 1;
  const fitted = fitAtlas(budget, detail, (rate) =>
    rectangles.map(([across, up]) => ({ width: texels(across, rate), height: texels(up, rate) })),
  );
  const share = (corner: Vec3, { direction, start, size }: Side): number => (dot(corner, direction) - start) / size;
  const charted = charts.flatMap((chart, cell) => {
    const [across, up] = rectangles[cell];
    const place = (corner: Vec3): number[] =>
      texelAt(fitted.atlas.cells[cell], share(corner, across), share(corner, up));
    return chart.map((face) => ({ ...face, cell, texels: face.corners.flatMap(place) }));
  });
  return { ...fitted, faces: charted };
}

const isSmooth = (a: Face, b: Face): boolean =>
  a.places.every((place, corner) => {
    const shared = b.places.indexOf(place);
    return shared < 0 || dot(a.normals[corner], b.normals[shared]) > SAME_NORMAL;
  });

const isInPlane = (face: Face, seed: Face, depth: number): boolean =>
  dot(face.normal, seed.normal) > MOST_TILT &&
  face.corners.every((corner) => Math.abs(dot(subtract(corner, seed.corners[0]), seed.normal)) <= depth);

function smallestRectangle(chart: Face[]): [across: Side, up: Side] {
  const plane = chart[0].normal;
  const sideAlong = (direction: Vec3): Side => ({ direction, ...extentAlong(chart, direction) });
  const areaOf = ([across, up]: Side[]): number => across.size * up.size;
  return chart
    .slice(0, TRIED_FACES)
    .flatMap(({ corners }) => corners.map((corner, i) => subtract(corners[(i + 1) % 3], corner)))
    .map((edge): [Side, Side] => {
      const up = normalise(cross(plane, edge));
      return [sideAlong(cross(up, plane)), sideAlong(up)];
    })
    .reduce((best, next) => (areaOf(next) < areaOf(best) * 0.999 ? next : best));
}
