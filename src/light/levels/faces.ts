// An imported mesh as one-sided faces that know their neighbours.
import type { MeshPart } from '../../depth/MeshPart';
import { addScaled, cross, dot, flatLength, length, normalise, scale, subtract, type Vec3 } from '../../math/vector';
import { vectorAt } from '../scene';

export interface Face {
  /** Which part it came from, and that part's vertices. */
  part: number;
  vertices: number[];
  corners: Vec3[];
  normals: Vec3[];
  normal: Vec3;
  area: number;
  /** A number for each corner, the same for all corners at one place. */
  places: number[];
}

export interface FacePart extends Pick<MeshPart, 'positions' | 'indices'> {
  normals?: Float32Array;
  /** It is seen from both sides, and each may be lit differently. */
  hasBack: boolean;
}

/** Corners this close, in metres, are at one place. */
const WELD = 1e-4;
const LEAST_AREA = 1e-10;
/** Where a mesh gives no normals, faces that meet at less than about 35 degrees are shaded as one surface. */
const SMOOTH = 0.82;
/** Twice a shape's volume over its area: a slab's thickness, or a third of a cube's side. No room has less. */
const LEAST_ROOM_BULK = 0.5;

export function facesOf(parts: readonly FacePart[]): Face[] {
  const places = new Map<string, number>();
  const placeOf = (corner: Vec3): number => {
    const key = corner.map((value) => Math.round(value / WELD)).join();
    if (!places.has(key)) places.set(key, places.size);
    return places.get(key) ?? 0;
  };
  const byPart = parts.map(({ positions, indices, normals }, part) => {
    const faces: Face[] = [];
    for (let first = 0; first + 2 < indices.length; first += 3) {
      const vertices = [...indices.subarray(first, first + 3)];
      const corners = vertices.map((vertex) => vectorAt(positions, vertex));
      const across = cross(subtract(corners[1], corners[0]), subtract(corners[2], corners[0]));
      const area = length(across) / 2;
      if (area < LEAST_AREA) continue;
      const normal = normalise(across);
      const given = vertices.map((vertex) => (normals ? normalise(vectorAt(normals, vertex)) : normal));
      // A normal that disagrees with the winding would light the side that is not drawn.
      const trusted = given.map((each) => (dot(each, normal) > 0.1 ? each : normal));
      faces.push({ part, vertices, corners, normals: trusted, normal, area, places: corners.map(placeOf) });
    }
    if (!normals) smoothNormals(faces);
    return faces;
  });
  const levelSpan = spanOf(byPart.flat());
  return byPart.flatMap((faces, part) =>
    parts[part].hasBack ? connected(faces, () => true).flatMap((shape) => sidesSeen(shape, levelSpan)) : faces,
  );
}

function smoothNormals(faces: Face[]): void {
  const around = new Map<number, Face[]>();
  for (const face of faces) for (const place of face.places) addTo(around, place, face);
  for (const face of faces) {
    face.normals = face.places.map((place) =>
      normalise(
        (around.get(place) ?? [])
          .filter((other) => dot(other.normal, face.normal) > SMOOTH)
          .reduce<Vec3>((sum, other) => addScaled(sum, other.normal, other.area), [0, 0, 0]),
      ),
    );
  }
}

function addTo<Key>(lists: Map<Key, Face[]>, key: Key, face: Face): void {
  if (!lists.get(key)?.push(face)) lists.set(key, [face]);
}

const edgeKey = (from: number, to: number): number => from * 2 ** 26 + to;
const edgesOf = ({ places }: Face): [number, number][] => places.map((place, i) => [place, places[(i + 1) % 3]]);

/** Groups faces across shared edges. Each group grows from the largest face left, which `joins` is told of. */
export function connected(faces: readonly Face[], joins: (from: Face, to: Face, seed: Face) => boolean): Face[][] {
  const byEdge = new Map<number, Face[]>();
  for (const face of faces) for (const [from, to] of edgesOf(face)) addTo(byEdge, edgeKey(from, to), face);
  const left = new Set(faces.toSorted((a, b) => b.area - a.area));
  const groups: Face[][] = [];
  for (const seed of left) {
    const group = [seed];
    left.delete(seed);
    for (const face of group) {
      for (const [from, to] of edgesOf(face)) {
        for (const next of byEdge.get(edgeKey(to, from)) ?? []) {
          if (left.has(next) && joins(face, next, seed) && left.delete(next)) group.push(next);
        }
      }
    }
    groups.push(group);
  }
  return groups;
}

/**
 * Two-sided meshes are wound any way at all, so a shape keeps both its sides unless it is plainly a solid: sealed,
 * though perhaps by the ground, and either too slim to stand in or a small outward-facing part of the level.
 */
function sidesSeen(shape: Face[], levelSpan: number): Face[] {
  const keys = new Set(shape.flatMap(edgesOf).map(([from, to]) => edgeKey(from, to)));
  const bottom = extentAlong(shape, [0, 1, 0]).start;
  const isSealed = shape.every((face) =>
    edgesOf(face).every(
      ([from, to], i) =>
        keys.has(edgeKey(to, from)) || Math.max(face.corners[i][1], face.corners[(i + 1) % 3][1]) < bottom + WELD,
    ),
  );
  const base: Vec3 = [shape[0].corners[0][0], bottom, shape[0].corners[0][2]];
  const volume = shape.reduce(
    (sum, face) => sum + (dot(subtract(face.corners[0], base), face.normal) * face.area) / 3,
    0,
  );
  const bulk = (2 * Math.abs(volume)) / shape.reduce((sum, face) => sum + face.area, 0);
  const isSolid = bulk > WELD && (bulk < LEAST_ROOM_BULK || (volume > 0 && spanOf(shape) < levelSpan / 2));
  if (!isSealed || !isSolid) return [...shape, ...shape.map(turnedOver)];
  return volume < 0 ? shape.map(turnedOver) : shape;
}

/** Corner to corner, as seen from above. */
const spanOf = (faces: readonly Face[]): number =>
  flatLength(extentAlong(faces, [1, 0, 0]).size, extentAlong(faces, [0, 0, 1]).size);

export function extentAlong(faces: readonly Face[], direction: Vec3): { start: number; size: number } {
  let [low, high] = [Infinity, -Infinity];
  for (const { corners } of faces) {
    for (const corner of corners) {
      low = Math.min(low, dot(corner, direction));
      high = Math.max(high, dot(corner, direction));
    }
  }
  return { start: low, size: high - low };
}

const turnedOver = (face: Face): Face => ({
  ...face,
  vertices: face.vertices.toReversed(),
  corners: face.corners.toReversed(),
  places: face.places.toReversed(),
  normals: face.normals.map((normal) => scale(normal, -1)).reverse(),
  normal: scale(face.normal, -1),
});
