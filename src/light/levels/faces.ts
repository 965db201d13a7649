// An imported mesh as one-sided faces that know their neighbours.
import type { MeshPart } from '../../formats/mesh';
import { addScaled, cross, dot, length, normalise, scale, subtract, type Vec3 } from '../../math/vector';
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
/** Nobody stands inside a closed shape that is thinner than this, so it needs no inside. */
const THINNEST_ROOM = 1.2;

export function facesOf(parts: readonly FacePart[]): Face[] {
  const places = new Map<string, number>();
  const placeOf = (corner: Vec3): number => {
    const key = corner.map((value) => Math.round(value / WELD)).join();
    if (!places.has(key)) places.set(key, places.size);
    return places.get(key) ?? 0;
  };
  return parts.flatMap(({ positions, indices, normals, hasBack }, part) => {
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
    return hasBack ? connected(faces, () => true).flatMap(sidesSeen) : faces;
  });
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

/** Two-sided meshes are wound any way at all, so only a small closed shape is known to have one side that shows. */
function sidesSeen(shape: Face[]): Face[] {
  const edges = shape.flatMap(edgesOf);
  const keys = new Set(edges.map(([from, to]) => edgeKey(from, to)));
  const isClosed = edges.every(([from, to]) => keys.has(edgeKey(to, from)));
  const origin = shape[0].corners[0];
  const volume = shape.reduce(
    (sum, face) => sum + (dot(subtract(face.corners[0], origin), face.normal) * face.area) / 3,
    0,
  );
  if (!isClosed || thicknessOf(shape) > THINNEST_ROOM) return [...shape, ...shape.map(turnedOver)];
  return volume < 0 ? shape.map(turnedOver) : shape;
}

/** The least of its extents along the axes and along its largest face's normal. */
function thicknessOf(shape: Face[]): number {
  const directions: Vec3[] = [[1, 0, 0], [0, 1, 0], [0, 0, 1], shape[0].normal];
  return Math.min(...directions.map((direction) => extentAlong(shape, direction).size));
}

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
