import type { MeshPart } from '../../src/depth/MeshPart';
import { boxPart } from '../../src/formats/boxPart';
import { random, randomBetween, randomStream } from '../../src/math/random';
import { add, mix, type Vec3 } from '../../src/math/vector';

export const ROOM = 5;
const WALL = { height: 3, thickness: 0.2, doorway: 1, lintel: 2.1 };
const STAIR = { steps: 6, rise: 0.18, run: 0.28, width: 1.2 };
const TABLE = { size: [1.2, 0.04, 0.8] as Vec3, height: 0.72, leg: 0.05 };
const COLUMN_SIDES = 4;

/** A square of roofed rooms joined by doorways, with columns, tables and stairs at random angles. */
export function generatedLevel(roomsAcross: number): MeshPart {
  const stream = randomStream(1);
  const boxes: MeshPart[] = [];
  const box = (base: Vec3, size: Vec3, heading = 0): void => void boxes.push(boxPart('box', { base, size, heading }));
  const wall = (middle: Vec3, along: Vec3, hasDoorway: boolean): void => {
    const heading = along[0] === 0 ? Math.PI / 2 : 0;
    const side = (ROOM - WALL.doorway) / 2;
    const offset = (WALL.doorway + side) / 2;
    for (const way of [-offset, offset])
      box(add(middle, [along[0] * way, 0, along[2] * way]), [side, WALL.height, WALL.thickness], heading);
    const sill = hasDoorway ? WALL.lintel : 0;
    box(add(middle, [0, sill, 0]), [WALL.doorway, WALL.height - sill, WALL.thickness], heading);
  };

  for (let row = 0; row <= roomsAcross; row++) {
    for (let column = 0; column < roomsAcross; column++) {
      const isInner = row > 0 && row < roomsAcross;
      wall([(column + 0.5) * ROOM, 0, row * ROOM], [1, 0, 0], isInner);
      wall([row * ROOM, 0, (column + 0.5) * ROOM], [0, 0, 1], isInner);
      if (row === roomsAcross) continue;
      const at = (x: number, y: number, z: number): Vec3 => [column * ROOM + x, y, row * ROOM + z];
      box(at(ROOM / 2, -0.2, ROOM / 2), [ROOM, 0.2, ROOM]);
      box(at(ROOM / 2, WALL.height, ROOM / 2), [ROOM, 0.2, ROOM]);
      const columnBase = at(randomBetween(stream, 3.4, 4), 0, randomBetween(stream, 3.4, 4));
      for (let side = 0; side < COLUMN_SIDES; side++)
        box(columnBase, [0.3, WALL.height, 0.3], (side * Math.PI) / 2 / COLUMN_SIDES);
      box(at(3.7, TABLE.height, 1.2), TABLE.size, random(stream) * Math.PI);
      box(at(3.7, 0, 1.2), [TABLE.leg, TABLE.height, TABLE.leg]);
      for (let step = 0; step < STAIR.steps; step++) {
        box(at(0.1 + STAIR.width / 2, 0, 0.1 + (STAIR.steps - step - 0.5) * STAIR.run), [
          STAIR.width,
          (step + 1) * STAIR.rise,
          STAIR.run,
        ]);
      }
    }
  }
  return joined(boxes);
}

export const joined = (parts: MeshPart[]): MeshPart => partOf(parts.filter(({ solid }) => solid).flatMap(trianglesOf));

/** The same surfaces in ten times the triangles: each is cut in nine, and one of those in two. */
export function tenfold(part: MeshPart): MeshPart {
  return partOf(
    trianglesOf(part).flatMap(([a, b, c]) => {
      const [ab, ba, bc, cb, ca, ac] = [
        [a, b],
        [b, a],
        [b, c],
        [c, b],
        [c, a],
        [a, c],
      ].map(([from, to]) => mix(from, to, 1 / 3));
      const [middle, half] = [mix(ab, cb, 0.5), mix(ab, ac, 0.5)];
      const ring = [ab, ba, bc, cb, ca, ac];
      const centre = ring.map((corner, index) => [middle, corner, ring[(index + 1) % ring.length]]);
      return [...centre, [a, ab, half], [a, half, ac], [b, bc, ba], [c, ca, cb]];
    }),
  );
}

function trianglesOf({ positions, indices }: MeshPart): Vec3[][] {
  const corners = Array.from(indices, (index): Vec3 => [
    positions[index * 3],
    positions[index * 3 + 1],
    positions[index * 3 + 2],
  ]);
  return Array.from({ length: corners.length / 3 }, (_, triangle) => corners.slice(triangle * 3, triangle * 3 + 3));
}

function partOf(triangles: Vec3[][]): MeshPart {
  const indices = Uint32Array.from({ length: triangles.length * 3 }, (_, index) => index);
  return { name: 'level', positions: Float32Array.from(triangles.flat(2)), indices, solid: true, shootThrough: false };
}
