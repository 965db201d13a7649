import { random, randomBetween, randomStream, type RandomStream } from '../math/random';
import { add, addScaled, cross, normalise, raised, subtract, type Vec3 } from '../math/vector';
import { bent, circle, creased, spaced, tubeRings } from './curves';
import { placed, toWorld, WORLD_FRAME, type Placement } from './frame';
import type { Material } from './material';
import { NO_PICTURES } from './materials/printed';
import { PLAIN_FINISH, shapeOf, type Finish, type Patch } from './patch';

export type FinishOptions = Partial<Finish>;

/** Front is +Z, right is +X. */
export type BoxFace = 'front' | 'back' | 'left' | 'right' | 'top' | 'bottom';

export interface BoxOptions extends FinishOptions {
  /** Another material for a face, or null to leave a hidden face out. */
  faces?: Partial<Record<BoxFace, Material | null>>;
}

export interface RoundOptions extends FinishOptions {
  sides?: number;
}

export interface TubeOptions extends RoundOptions {
  /** Rounds the path's corners over this distance. Needs a single radius. */
  bend?: number;
  /** Stretches the cross-section one way. */
  squash?: number;
}

/** Distance out (from a lathe's axis, or from the wall) and height. Points run from the bottom up. */
export type Profile = [out: number, up: number][];

export const profile = (...points: Profile): Profile => points;

/** Collects patches. Shapes are given in the current frame, and take the current finish. */
export class Builder {
  readonly patches: Patch[] = [];
  private frame = WORLD_FRAME;
  private finish = PLAIN_FINISH;
  private stream: RandomStream;

  constructor(
    seed = 1,
    readonly pictures = NO_PICTURES,
  ) {
    this.stream = randomStream(seed);
  }

  random(low = 0, high = 1): number {
    return randomBetween(this.stream, low, high);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.random(0, items.length))];
  }

  /** Builds in a frame placed within the current one. */
  at(placement: Placement, build: () => void): void {
    const outer = this.frame;
    this.frame = placed(outer, placement);
    build();
    this.frame = outer;
  }

  /** Builds with another finish. Densities multiply. */
  with(options: FinishOptions, build: () => void): void {
    const outer = this.finish;
    this.finish = this.finished(options);
    build();
    this.finish = outer;
  }

  /** Builds from a random stream of its own, so that it and its neighbours do not change one another. */
  seeded(seed: number, build: () => void): void {
    const outer = this.stream;
    this.stream = randomStream(seed);
    build();
    this.stream = outer;
  }

  /** Seen from the front, each row runs to the right and the rows run up. */
  patch(rows: Vec3[][], material: Material, options: FinishOptions = {}): void {
    const { frame } = this;
    const shape = shapeOf(rows.map((row) => row.map((point) => toWorld(frame, point))));
    if (shape.width * shape.height < 1e-9) return;
    this.patches.push({ ...shape, ...this.finished(options), material, frame, seed: random(this.stream) });
  }

  /** It faces along `across` x `up`. */
  quad(corner: Vec3, across: Vec3, up: Vec3, material: Material, options?: FinishOptions): void {
    const bottom = [corner, add(corner, across)];
    this.patch([bottom, bottom.map((point) => add(point, up))], material, options);
  }

  /** From its lowest corner to its highest. */
  box(from: Vec3, to: Vec3, material: Material, { faces = {}, ...options }: BoxOptions = {}): void {
    const [left, bottom, back] = from.map((value, axis) => Math.min(value, to[axis]));
    const [right, top, front] = from.map((value, axis) => Math.max(value, to[axis]));
    const [width, height, depth] = [right - left, top - bottom, front - back];
    const face = (name: BoxFace, corner: Vec3, across: Vec3, up: Vec3): void => {
      if (faces[name] !== null) this.quad(corner, across, up, faces[name] ?? material, { edged: true, ...options });
    };
    face('front', [left, bottom, front], [width, 0, 0], [0, height, 0]);
    face('back', [right, bottom, back], [-width, 0, 0], [0, height, 0]);
    face('right', [right, bottom, front], [0, 0, -depth], [0, height, 0]);
    face('left', [left, bottom, back], [0, 0, depth], [0, height, 0]);
    face('top', [left, top, front], [width, 0, 0], [0, 0, -depth]);
    face('bottom', [left, bottom, back], [width, 0, 0], [0, 0, depth]);
  }

  /** A box by the middle of its base and its size. */
  block(base: Vec3, [width, height, depth]: Vec3, material: Material, options?: BoxOptions): void {
    this.box(add(base, [-width / 2, 0, -depth / 2]), add(base, [width / 2, height, depth / 2]), material, options);
  }

  /** An open-ended square bar at any angle. It is one patch, so it costs the atlas far less than a box. */
  beam(from: Vec3, to: Vec3, width: number, height: number, material: Material, options?: FinishOptions): void {
    const along = normalise(subtract(to, from));
    const side: Vec3 = Math.abs(along[1]) > 0.999 ? [1, 0, 0] : normalise(cross([0, 1, 0], along));
    const up = cross(along, side);
    const corners = [-1, 1, 1, -1, -1].map((sign, index) => [sign, index === 2 || index === 3 ? 1 : -1]);
    const ring = (centre: Vec3): Vec3[] =>
      creased(corners.map(([x, y]) => addScaled(addScaled(centre, side, (x * width) / 2), up, (y * height) / 2)));
    this.patch([ring(from), ring(to)], material, options);
  }

  /** Open-ended. `radius` may be given for each point; a radius of 0 closes an end. */
  tube(path: Vec3[], radius: number | number[], material: Material, options: TubeOptions = {}): void {
    const { sides = 6, bend, squash, ...finish } = options;
    this.patch(tubeRings(bend ? bent(path, bend) : path, radius, sides, squash), material, finish);
  }

  /** Turns a profile about the upright through `base`. Repeat a point for a sharp edge. */
  lathe(base: Vec3, section: Profile, material: Material, { sides = 8, ...finish }: RoundOptions = {}): void {
    const rings = section.map(([radius, height]) => circle(raised(base, height), radius, 'y', sides));
    this.patch(rings, material, finish);
  }

  /** `pointAt` is asked for shares from 0 to 1, across and up. */
  surface(
    [columns, rows]: [across: number, up: number],
    pointAt: (across: number, up: number) => Vec3,
    material: Material,
    options?: FinishOptions,
  ): void {
    const grid = spaced(0, 1, rows).map((up) => spaced(0, 1, columns).map((across) => pointAt(across, up)));
    this.patch(grid, material, options);
  }

  /**
   * Runs a sharp-edged profile from `start` for `length` along +X, standing out toward +Z.
   * A mitre of 1 lengthens that end to go round an outer corner; -1 shortens it for an inner one.
   */
  moulding(
    start: Vec3,
    length: number,
    section: Profile,
    material: Material,
    { mitres = [0, 0], ...finish }: FinishOptions & { mitres?: [start: number, end: number] } = {},
  ): void {
    const rows = creased(section).map(([out, up]) => [
      add(start, [-mitres[0] * out, up, out]),
      add(start, [length + mitres[1] * out, up, out]),
    ]);
    this.patch(rows, material, finish);
  }

  private finished(options: FinishOptions): Finish {
    return { ...this.finish, ...options, density: this.finish.density * (options.density ?? 1) };
  }
}
