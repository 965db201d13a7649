import { expect } from 'chai';
import fc from 'fast-check';
import { Ray, Vector3 } from 'three';
import { turned } from '../../src/math/angle';
import { paintOrder } from '../../src/view/translucent/paintOrder';

const VIEW = { eye: [0, 0, 0], forward: [0, 0, -1], right: [1, 0, 0], up: [0, 1, 0], halfWidth: 1, halfHeight: 1 };
const PIXELS = 48;

const tagged = (shapes) => shapes.map((vertices, tag) => ({ vertices, tag }));
const byCentre = (polygons) => {
  const depth = ({ vertices }) => vertices.reduce((sum, [, , z]) => sum + z, 0) / vertices.length;
  return polygons.toSorted((a, b) => depth(a) - depth(b));
};

/** The polygons under one pixel, in the order given. */
function layersAt(ray, polygons) {
  return polygons.flatMap(({ vertices, tag }) => {
    const [first, ...others] = vertices.map(([x, y, z]) => new Vector3(x, y, z));
    const hit = others
      .slice(1)
      .map((corner, index) => ray.intersectTriangle(first, others[index], corner, false, new Vector3()))
      .find(Boolean);
    return hit && hit.z < -0.03 ? [{ tag, depth: -hit.z }] : [];
  });
}

/** Pixels where painting in this order differs from sorting each pixel's own layers. */
function wrongPixels(polygons, painted) {
  let wrong = 0;
  for (let pixel = 0; pixel < PIXELS * PIXELS; pixel++) {
    const [x, y] = [pixel % PIXELS, Math.floor(pixel / PIXELS)].map(
      (index, axis) => (2 * (index + 0.371 + 0.13 * axis)) / PIXELS - 1,
    );
    const ray = new Ray(new Vector3(), new Vector3(x, y, -1).normalize());
    const reference = layersAt(ray, polygons).sort((a, b) => b.depth - a.depth);
    const drawn = layersAt(ray, painted);
    if (
      drawn.length !== reference.length ||
      drawn.some(({ depth }, layer) => Math.abs(depth - reference[layer].depth) > 0.01)
    )
      wrong++;
  }
  return wrong;
}

const spun = (points, angle) =>
  points.map(([x, y, z]) => [turned([x, 0, y], angle)[0], turned([x, 0, y], angle)[2], z]);
const STICK = [
  [-3, -1.5, -4],
  [3, -1.5, -6],
  [3, -0.8, -6],
  [-3, -0.8, -4],
];

const HARD_CASES = {
  'a small pane before a long slanted one': [
    [
      [-1, -2, -2],
      [3, -2, -12],
      [3, 2, -12],
      [-1, 2, -2],
    ],
    [
      [-1.6, -1, -4.5],
      [-0.3, -1, -4.5],
      [-0.3, 1, -4.5],
      [-1.6, 1, -4.5],
    ],
  ],
  'two panes that cross': [
    [
      [-2, -1, -3],
      [2, -1, -7],
      [2, 1, -7],
      [-2, 1, -3],
    ],
    [
      [-2, -1, -7],
      [2, -1, -3],
      [2, 1, -3],
      [-2, 1, -7],
    ],
  ],
  'three panes that each lie over the next': [0, 1, 2].map((third) => spun(STICK, (third * 2 * Math.PI) / 3)),
  'mist standing in water that runs behind the camera': [
    [
      [-50, -1, 50],
      [50, -1, 50],
      [50, -1, -50],
      [-50, -1, -50],
    ],
    [
      [-2, -2, -5],
      [2, -2, -5],
      [2, 1, -5],
      [-2, 1, -5],
    ],
  ],
};

describe("the painter's algorithm", () => {
  for (const [name, shapes] of Object.entries(HARD_CASES)) {
    it(`is right at every pixel for ${name}, where sorting by centre is not`, () => {
      const polygons = tagged(shapes);
      expect(wrongPixels(polygons, byCentre(polygons))).to.be.above(5);
      expect(wrongPixels(polygons, paintOrder(polygons, VIEW))).to.equal(0);
    });
  }

  it('is right at every pixel for random triangles', () => {
    const metres = (min, max) => fc.integer({ min: min * 97, max: max * 97 }).map((steps) => steps / 97);
    const corner = fc.tuple(metres(-4, 4), metres(-4, 4), metres(-9, 1));
    const property = fc.property(
      fc.array(fc.tuple(corner, corner, corner), { minLength: 2, maxLength: 9 }),
      (shapes) => {
        expect(wrongPixels(tagged(shapes), paintOrder(tagged(shapes), VIEW))).to.equal(0);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 30, endOnFailure: true });
  });

  it('splits nothing that can be ordered whole', () => {
    const polygons = tagged(HARD_CASES['a small pane before a long slanted one']);
    expect(paintOrder(polygons, VIEW)).to.have.length(2);
  });

  it('carries what varies across a polygon through a split', () => {
    const polygons = tagged(
      HARD_CASES['two panes that cross'].map((shape) => shape.map(([x, y, z]) => [x, y, z, 10 * x + z])),
    );
    const painted = paintOrder(polygons, VIEW);
    expect(painted).to.have.length(3);
    for (const [x, , z, carried] of painted.flatMap(({ vertices }) => vertices))
      expect(carried).to.be.closeTo(10 * x + z, 1e-9);
  });
});
