import { APRON_TEXELS, TILE_TEXELS } from '../measures';
import { TRIANGLE_FLOATS } from '../Soup';

/** A tile and its apron. On the canvas x and z are in texels from its corner, and heights are in metres. */
export const SIDE = TILE_TEXELS + 2 * APRON_TEXELS;
export const AREA = SIDE * SIDE;
export const NONE = -1;

/** Directions are +x, +z, -x, -z; the opposite of `d` is `d ^ 2`. */
export const DIRECTIONS = 4;
export const STEP_X = [1, 0, -1, 0];
export const STEP_Z = [0, 1, 0, -1];

export function isOnCanvas(texel: number, direction: number, distance: number): boolean {
  const x = (texel % SIDE) + STEP_X[direction] * distance;
  const z = Math.floor(texel / SIDE) + STEP_Z[direction] * distance;
  return x >= 0 && z >= 0 && x < SIDE && z < SIDE;
}

export const texelToward = (texel: number, direction: number, distance: number): number =>
  texel + (STEP_X[direction] + STEP_Z[direction] * SIDE) * distance;

function doubled<Numbers extends Float64Array | Int32Array | Uint8Array>(numbers: Numbers): Numbers {
  const larger = new (numbers.constructor as new (length: number) => Numbers)(numbers.length * 2);
  larger.set(numbers);
  return larger;
}

/** The triangles that touch the canvas. */
export class TriangleList {
  count = 0;
  corners = new Float64Array(256 * TRIANGLE_FLOATS);

  /** Returns where its corners go. */
  add(): number {
    if (this.count * TRIANGLE_FLOATS === this.corners.length) this.corners = doubled(this.corners);
    return this.count++ * TRIANGLE_FLOATS;
  }
}

/** The Z-buffer: for each texel, a list of the height ranges that triangles cover in it. Texels may share one. */
export class Fragments {
  count = 0;
  readonly head = new Int32Array(AREA);
  next = new Int32Array(AREA);
  bottom = new Float64Array(AREA);
  top = new Float64Array(AREA);
  kind = new Uint8Array(AREA);
  /** Where its triangle's corners start, or NONE for the filling of a crack. */
  triangle = new Int32Array(AREA);

  clear(): void {
    this.count = 0;
    this.head.fill(NONE);
  }

  /** Makes room for so many more. */
  reserve(more: number): void {
    while (this.count + more > this.next.length) this.grow();
  }

  private grow(): void {
    this.next = doubled(this.next);
    this.bottom = doubled(this.bottom);
    this.top = doubled(this.top);
    this.kind = doubled(this.kind);
    this.triangle = doubled(this.triangle);
  }
}

/** Fragments that touch, merged. Within a texel they are ordered by their tops. */
export class Spans {
  count = 0;
  readonly first = new Int32Array(AREA + 1);
  texel = new Int32Array(AREA);
  bottom = new Float64Array(AREA);
  top = new Float64Array(AREA);
  /** The lowest thing above it. */
  ceiling = new Float64Array(AREA);
  /** FLOOR and SHOOT_THROUGH. */
  flags = new Uint8Array(AREA);
  /** For each direction, the floor that a body can step to, or NONE. */
  links = new Int32Array(AREA * DIRECTIONS);
  /** The nearest obstacle, or NONE. */
  obstacle = new Int32Array(AREA);
  distanceSquared = new Float64Array(AREA);

  reserve(more: number): void {
    while (this.count + more > this.texel.length) this.grow();
  }

  private grow(): void {
    this.texel = doubled(this.texel);
    this.bottom = doubled(this.bottom);
    this.top = doubled(this.top);
    this.ceiling = doubled(this.ceiling);
    this.flags = doubled(this.flags);
    this.links = doubled(this.links);
    this.obstacle = doubled(this.obstacle);
    this.distanceSquared = doubled(this.distanceSquared);
  }
}

/** Short line segments, seen from above, where the floor ends. */
export class Obstacles {
  count = 0;
  /** Four numbers each: x and z of its start, then x and z of the way to its end. */
  lines = new Float64Array(AREA * 4);

  /** Returns where its numbers go. */
  add(): number {
    if (this.count * 4 === this.lines.length) this.lines = doubled(this.lines);
    return this.count++ * 4;
  }
}

/** The working memory of a bake. One serves every tile in turn. */
export class Canvas {
  readonly triangles = new TriangleList();
  readonly fragments = new Fragments();
  readonly spans = new Spans();
  readonly obstacles = new Obstacles();
  /** Floors from which a body cannot go on, or must step down, in some direction. The rest need no second look. */
  readonly brinks: number[] = [];
  /** The map's texel at the canvas's corner. */
  left = 0;
  back = 0;
  /** The highest step, in metres. */
  step = 0;
}
