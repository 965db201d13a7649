import type { MeshPart } from '../depth/MeshPart';
import { pointOfBox, type Box } from '../math/Box';

/** Bit 0 of a corner's number is its x, bit 1 its y and bit 2 its z. */
const CORNERS = [0, 1, 2, 3, 4, 5, 6, 7];
const FACES = [
  [0, 4, 6, 2],
  [1, 3, 7, 5],
  [0, 1, 5, 4],
  [2, 6, 7, 3],
  [0, 2, 3, 1],
  [4, 5, 7, 6],
];
const INDICES = Uint32Array.from(FACES.flatMap(([a, b, c, d]) => [a, b, c, a, c, d]));

export function boxPart(name: string, box: Box): MeshPart {
  const corners = CORNERS.flatMap((corner) =>
    pointOfBox(box, [corner & 1 ? 1 : -1, corner & 2 ? 1 : 0, corner & 4 ? 1 : -1]),
  );
  return { name, positions: Float32Array.from(corners), indices: INDICES, solid: true, shootThrough: false };
}
