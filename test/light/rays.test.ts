import { expect } from 'chai';
import { Ray, Vector3 } from 'three';
import { traceable } from '../../src/light/rays/bvh';
import { Tracer } from '../../src/light/rays/Tracer';
import { trianglesOf } from '../../src/light/scene';
import { randomBetween, randomStream } from '../../src/math/random';
import { add, normalise, subtract, type Vec3 } from '../../src/math/vector';
import { room } from './rooms';

function tracerOf(triangles: Vec3[][]) {
  const surfaces = triangles.map((corners) => {
    const positions = corners.flat();
    return {
      positions,
      normals: positions,
      texels: positions,
      indices: [0, 1, 2],
      cell: 0,
      flags: 0,
      emission: [0, 0, 0],
    };
  });
  const atlas = { width: 1, height: 1, cells: [] };
  return new Tracer(
    traceable({ triangles: trianglesOf(surfaces), atlas, texelSize: 0.001, lights: [], sky: [0, 0, 0] }),
  );
}

describe('rays', () => {
  const stream = randomStream(3);
  const point = (size: number) => [0, 1, 2].map(() => randomBetween(stream, -size, size)) as Vec3;

  it('meet what a search of every triangle meets', () => {
    const triangles = Array.from({ length: 500 }, () => point(4)).map((middle) =>
      [0, 1, 2].map(() => add(middle, point(1))),
    );
    const vectors = triangles.map((corners) => corners.map((corner) => new Vector3(...corner)));
    const tracer = tracerOf(triangles);
    let met = 0;
    for (let i = 0; i < 1500; i++) {
      const from = point(5);
      const direction: Vec3 = i % 5 === 0 ? [0, -0, i % 2 ? 1 : -1] : normalise(point(1));
      const ray = new Ray(new Vector3(...from), new Vector3(...direction));
      const distances = vectors.map(
        ([a, b, c]) => ray.intersectTriangle(a, b, c, false, new Vector3())?.distanceTo(ray.origin) ?? Infinity,
      );
      const nearest = Math.min(...distances);
      tracer.from(...from).aim(...direction);
      expect(tracer.isBlocked(2)).to.equal(nearest < 2);
      expect(tracer.nearest(Infinity)).to.equal(nearest < Infinity);
      if (nearest === Infinity) continue;
      met++;
      expect(tracer.triangle).to.equal(distances.indexOf(nearest));
      expect(tracer.distance).to.be.closeTo(nearest, 1e-3);
      const [a, b, c] = vectors[tracer.triangle];
      expect(tracer.isBack).to.equal(!ray.intersectTriangle(a, b, c, true, new Vector3()));
    }
    expect(met).to.be.above(500);
  });

  it('never slip out through the edges or corners of a room', () => {
    const triangles = Object.values(room([3, 2, 5])).flatMap(({ corners: [a, b, c, d] }) => [
      [a, b, c],
      [a, c, d],
    ]);
    const tracer = tracerOf(triangles);
    for (let i = 0; i < 5000; i++) {
      const from = add([1.5, 1, 2.5], point(0.9));
      const [a, b] = [triangles[i % 12][i % 3], triangles[i % 12][(i + 1) % 3]];
      const share = i % 7 === 0 ? 0 : randomBetween(stream, 0, 1);
      tracer.from(...from).aim(...subtract(a.map((value, axis) => value + (b[axis] - value) * share) as Vec3, from));
      expect(tracer.nearest(Infinity)).to.equal(true);
    }
  });

  it('cope with no triangles, and with very many in one place', () => {
    const cast = (triangles: Vec3[][]) => tracerOf(triangles).isBlockedBetween([0.2, 1, 0.2], [0.2, -1, 0.2]);
    expect(cast([])).to.equal(false);
    expect(
      cast(
        Array.from({ length: 3000 }, () => [
          [0, 0, 0],
          [0, 0, 1],
          [1, 0, 0],
        ]),
      ),
    ).to.equal(true);
  });
});
