// Small scenes made of quads, charted and baked as an imported mesh is, and read back as the renderer reads them.
import { LIGHT_BUDGET } from '../../src/light/levels/budget';
import { facesOf } from '../../src/light/levels/faces';
import { FINAL } from '../../src/light/levels/model';
import { unwrap } from '../../src/light/levels/unwrap';
import { solveRadiosity } from '../../src/light/radiosity';
import { rasterise } from '../../src/light/rasterise';
import { trianglesOf, type Light, type Quality, type Rgb } from '../../src/light/scene';
import { surveyLight } from '../../src/light/survey';
import { addBilinear } from '../../src/light/texels';
import { add, addScaled, cross, dot, scale, subtract, type Vec3 } from '../../src/math/vector';
import { inlinePool } from '../support/inlinePool';

export interface Quad {
  /** Counter-clockwise from the front. */
  corners: Vec3[];
  reflectance?: Rgb;
  emission?: Rgb;
  flags?: number;
}

export const grey = (value: number): Rgb => [value, value, value];

/** It faces along `across` x `up`. */
export const quad = (corner: Vec3, across: Vec3, up: Vec3, finish: Partial<Quad> = {}): Quad => ({
  corners: [corner, add(corner, across), add(add(corner, across), up), add(corner, up)],
  ...finish,
});

export const flipped = (face: Quad): Quad => ({ ...face, corners: face.corners.toReversed() });

/** The inside of a box. */
export function room([x, y, z]: Vec3, finish: Partial<Quad> = {}, from: Vec3 = [0, 0, 0]) {
  const at = (offset: Vec3) => add(from, offset);
  return {
    floor: quad(from, [0, 0, z], [x, 0, 0], finish),
    ceiling: quad(at([0, y, 0]), [x, 0, 0], [0, 0, z], finish),
    north: quad(from, [x, 0, 0], [0, y, 0], finish),
    south: quad(at([0, 0, z]), [0, y, 0], [x, 0, 0], finish),
    west: quad(from, [0, y, 0], [0, 0, z], finish),
    east: quad(at([x, 0, 0]), [0, 0, z], [0, y, 0], finish),
  };
}

export const block = (from: Vec3, size: Vec3, finish: Partial<Quad> = {}) =>
  Object.values(room(size, finish, from)).map(flipped);

export const lamp = (position: Vec3, light: Rgb, radius = 0.05): Light => ({ position, light, radius, core: 0 });

interface Options {
  lights?: Light[];
  sky?: Rgb;
  texelsPerMetre?: number;
  quality?: Partial<Quality>;
  /** From 0 to 255, on every `CUT_OUT` quad. */
  opacity?: number;
}

export async function bake(quads: Quad[], options: Options = {}) {
  const { lights = [], sky = grey(0), texelsPerMetre = 16 } = options;
  const quality = { ...FINAL, ...options.quality };
  // Each quad is its own chart, so that seams fall where a test puts them.
  const plain = quads.flatMap(({ corners }, part) =>
    facesOf([
      { positions: Float32Array.from(corners.flat()), indices: Uint32Array.of(0, 1, 2, 0, 2, 3), hasBack: false },
    ]).map((face) => ({ ...face, part, places: face.places.map((place) => place + part * 4) })),
  );
  const { faces, atlas } = unwrap(plain, { ...LIGHT_BUDGET, texelsPerMetre }, 1);
  const triangles = trianglesOf(
    faces.map(({ corners, normals, texels, cell, part }) => {
      const { flags = 0, emission = grey(0) } = quads[part];
      return { positions: corners.flat(), normals: normals.flat(), texels, indices: [0, 1, 2], cell, flags, emission };
    }),
  );
  const reflectance = new Float32Array(atlas.width * atlas.height * 3);
  rasterise({ atlas, triangles }, [0, atlas.height]).triangles.forEach((triangle, texel) => {
    if (triangle >= 0) reflectance.set(quads[faces[triangle].part].reflectance ?? grey(0), texel * 3);
  });
  const opacity = new Uint8Array(atlas.width * atlas.height).fill(options.opacity ?? 255);
  const scene = { triangles, atlas, texelSize: 1 / texelsPerMetre, lights, sky, opacity };
  const survey = await surveyLight(scene, quality, inlinePool());
  const solution = solveRadiosity(survey, reflectance);

  function texelOn(surface: Quad, point: Vec3): [number, number] {
    for (const { corners, texels, normal, area, part } of faces) {
      if (quads[part] !== surface) continue;
      const toward = (corner: number) => subtract(corners[corner % 3], point);
      const weights = [0, 1, 2].map((i) => dot(cross(toward(i + 1), toward(i + 2)), normal) / (2 * area));
      if (weights.some((weight) => weight < -1e-4)) continue;
      const [x, y] = [0, 1].map((axis) => weights.reduce((sum, weight, i) => sum + weight * texels[i * 2 + axis], 0));
      return [x, y];
    }
    throw new Error(`${point} is not on the quad`);
  }

  function lightAt(surface: Quad, point: Vec3): Rgb {
    const sum = grey(0);
    for (const light of [solution.direct, solution.indirect])
      addBilinear(light, atlas.width, texelOn(surface, point), 1, sum);
    return sum;
  }

  function occlusionAt(surface: Quad, point: Vec3): number {
    const sum = [0];
    addBilinear(survey.occlusion, atlas.width, texelOn(surface, point), 1, sum);
    return sum[0];
  }

  const meanOn = (surface: Quad): Rgb =>
    scale(
      pointsOn(surface, 40)
        .map((point) => lightAt(surface, point))
        .reduce(add),
      1 / 1600,
    );

  return { survey, solution, lightAt, occlusionAt, meanOn };
}

export const pointOn = ({ corners: [a, b, c, d] }: Quad, u: number, v: number): Vec3 =>
  addScaled(addScaled(addScaled(scale(a, (1 - u) * (1 - v)), b, u * (1 - v)), c, u * v), d, (1 - u) * v);

/** The middles of a `count` x `count` grid. */
export const pointsOn = (surface: Quad, count: number): Vec3[] =>
  Array.from({ length: count * count }, (_, i) =>
    pointOn(surface, ((i % count) + 0.5) / count, (Math.floor(i / count) + 0.5) / count),
  );
