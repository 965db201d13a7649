import { expect } from 'chai';
import fc from 'fast-check';
import { bodyAt } from '../../src/depth/Body';
import { DepthMap } from '../../src/depth/DepthMap';
import { moveBody } from '../../src/depth/move';
import { radians, turned } from '../../src/math/angle';
import { wanderInClutter } from '../support/clutter';
import { Oracle } from '../support/oracle';
import { box, chair, floor, mapped, onCircle, ramp, rotated, spiralStairs, stairs, wall } from '../support/shapes';
import { expectNear, walkOver } from '../support/walker';

const GROUND = floor(-12, -12, 12, 12);
const ANGLES = [0, 3, 17, 45, 61, 90, 133, 208];

/** The same walk with the whole scene turned to each angle; the ends are given in the scene's own axes. */
const endsAtEveryAngle = (parts, from, points) =>
  ANGLES.map(radians).map((angle) => {
    const goals = points.map(([x, z]) => turned([x, 0, z], angle)).map(([x, , z]) => [x, z]);
    return turned(walkOver(rotated(parts, angle), turned(from, angle), goals, { ticks: 200 }).at(-1), -angle);
  });

const expectArrival = (parts, from, to) =>
  endsAtEveryAngle(parts, from, [[to[0], to[2]]]).forEach((end) => expectNear(end, to, 0.15));

function expectStopBefore(parts, z, from = [0, 0, -2]) {
  for (const end of endsAtEveryAngle(parts, from, [[0, 4]])) {
    expect(end[2]).to.be.within(z - 0.37, z - 0.24);
    expect(end[1]).to.be.closeTo(from[1], 0.01);
  }
}

describe('a body on the depth map', () => {
  describe('is stopped by', () => {
    it('a wall with no thickness', () => expectStopBefore([GROUND, wall(-9, 1, 9, 1)], 1));
    it('a beam at head height', () => expectStopBefore([GROUND, box(-9, 1.6, 1, 9, 1.7, 1.1)], 1));
    it('a table top with nothing under it', () => expectStopBefore([GROUND, floor(-9, 1, 9, 2, 0.75)], 1));
    it('a step that is too high', () => expectStopBefore([GROUND, box(-9, 0, 1, 9, 0.4, 6)], 1));
    it('a ledge', () => expectStopBefore([GROUND, box(-9, 0, -5, 9, 1, 1)], 1, [0, 1, -2]));
    it('the open edge of a mesh', () => expectStopBefore([floor(-9, -5, 9, 1)], 1));
    it('a railing that bullets pass', () =>
      expectStopBefore([GROUND, wall(-9, 1, 9, 1, 0, 1, { shootThrough: true })], 1));
    it('a slope of 55 degrees', () =>
      expectStopBefore([floor(-9, -5, 9, 1), ramp(-9, 1, 9, 4, 0, 3 * Math.tan(radians(55)))], 1));

    it('shelves that are each a small step', () => {
      const shelves = [GROUND, ...stairs(-9, 9, 1, 8, { rise: 0.3, run: 0.08 }), box(-9, 0, 1.64, 9, 2.4, 6)];
      for (const end of endsAtEveryAngle(shelves, [0, 0, -2], [[0, 4]])) expect(end[1]).to.equal(0);
    });

    it('a doorway narrower than itself', () => {
      const parts = [GROUND, wall(-9, 1, -0.25, 1), wall(0.25, 1, 9, 1)];
      for (const end of endsAtEveryAngle(parts, [0.02, 0, -2], [[0, 4]])) expect(end[2]).to.be.below(1);
    });

    it('a wall, at 300 m/s', () => {
      const path = walkOver([GROUND, wall(-9, 1, 9, 1)], [0, 0, -4], [[0, 11]], { speed: 300, ticks: 5 });
      expect(path.at(-1)[2]).to.be.closeTo(0.7, 0.01);
    });
  });

  describe('gets', () => {
    const landing = (z, y) => box(-1, y - 0.1, z, 1, y, z + 2);
    it('under a lintel', () => expectArrival([GROUND, box(-9, 1.75, 1, 9, 3, 1.3)], [0, 0, -2], [0, 0, 3]));
    it('through what is not solid', () =>
      expectArrival([GROUND, wall(-9, 1, 9, 1, 0, 3, { solid: false })], [0, 0, -2], [0, 0, 3]));
    it('over a sill with no thickness', () =>
      expectArrival([GROUND, wall(-9, 1, 9, 1, 0, 0.2)], [0, 0, -2], [0, 0, 3]));
    it('up a step of 0.35 m', () => expectArrival([GROUND, box(-9, 0, 1, 9, 0.35, 6)], [0, 0, -2], [0, 0.35, 3]));
    it('up stairs', () =>
      expectArrival([GROUND, ...stairs(-0.5, 0.5, 0, 10), landing(2.8, 1.8)], [0, 0, -2], [0, 1.8, 4]));
    it('down stairs', () =>
      expectArrival([GROUND, ...stairs(-0.5, 0.5, 0, 10), landing(2.8, 1.8)], [0, 1.8, 4], [0, 0, -2]));
    it('up a slope of 48 degrees', () =>
      expectArrival([GROUND, ramp(-1, 0, 1, 2, 0, 2.22), landing(2, 2.22)], [0, 0, -2], [0, 2.22, 3]));
    it('round a pole thinner than a texel', () =>
      expectArrival([GROUND, box(0.08, 0, 0, 0.09, 3, 0.01)], [0, 0, -2], [0, 0, 3]));
    it('round a chair, and not onto it', () => expectArrival([GROUND, ...chair(0.35, 0)], [0, 0, -2], [0, 0, 3]));

    it('up open treads with gaps between them', () => {
      const treads = stairs(-0.5, 0.5, 0, 10, { thickness: 0.03, gap: 0.08 });
      expectArrival([GROUND, ...treads, landing(2.8, 1.8)], [0, 0, -2], [0, 1.8, 4]);
    });

    it('up stairs whose risers lean back, with nothing under them', () => {
      const steps = [0, 1, 2, 3].flatMap((step) => [
        ramp(-1, step * 0.45, 1, step * 0.45 + 0.12, step * 0.2, step * 0.2 + 0.2),
        floor(-1, step * 0.45 + 0.12, 1, step * 0.45 + 0.45, step * 0.2 + 0.2),
      ]);
      expectArrival([floor(-3, -3, 3, 0), ...steps, landing(1.8, 0.8)], [0, 0, -2], [0, 0.8, 3]);
    });

    it('over planks with 10 cm gaps', () => {
      const planks = Array.from({ length: 24 }, (_, plank) => floor(-1, plank * 0.3 - 3, 1, plank * 0.3 - 2.8));
      expectArrival(planks, [0, 0, -2], [0, 0, 3]);
    });

    it('through a 0.8 m doorway, aimed at its jamb', () => {
      const doorway = [box(-9, 0, 0, -0.4, 3, 0.2), box(0.4, 0, 0, 9, 3, 0.2), box(-0.4, 2, 0, 0.4, 3, 0.2)];
      expectArrival([GROUND, ...doorway], [0.3, 0, -2], [0.3, 0, 3]);
    });

    it('up two turns of a spiral stair, and down again', () => {
      const up = Array.from({ length: 32 }, (_, step) => onCircle(0.9, ((step - 0.5) * Math.PI) / 8, 0)).map(
        ([x, , z]) => [x, z],
      );
      const path = walkOver([GROUND, ...spiralStairs(33)], onCircle(0.9, -0.8, 0), [...up, ...up.toReversed()], {
        ticks: 30,
      });
      expect(Math.max(...path.map(([, y]) => y))).to.be.closeTo(31 * 0.18, 0.01);
      expect(path.at(-1)[1]).to.equal(0);
    });

    it('up five storeys that lie over one another', () => {
      const storey = [
        ...stairs(0, 1, 0, 15, { rise: 0.2, thickness: 0.2 }),
        floor(0, 4.2, 2.4, 5.4, 3),
        floor(1.2, -1.2, 2.4, 4.2, 3),
        floor(0, -1.2, 1.2, 0, 3),
      ];
      const tower = [0, 1, 2, 3, 4].flatMap((level) => mapped(storey, ([x, y, z]) => [x, y + 3 * level, z]));
      const lap = [
        [0.5, 4.8],
        [1.8, 4.8],
        [1.8, -0.6],
        [0.5, -0.6],
      ];
      expectNear(walkOver([GROUND, ...tower], [0.5, 0, -0.6], Array(5).fill(lap).flat()).at(-1), [0.5, 15, -0.6]);
    });

    it('up stairs that are mirrored, and so wound inside out', () => {
      const mirrored = mapped([GROUND, ...stairs(-0.5, 0.5, 0, 10), landing(2.8, 1.8)], ([x, y, z]) => [-x, y, z]);
      expectArrival(mirrored, [0, 0, -2], [0, 1.8, 4]);
    });

    it('up stairs and to a wall, 5 km from the origin', () => {
      const far = mapped(
        [GROUND, ...stairs(-0.5, 0.5, 0, 10), landing(2.8, 1.8), wall(-1, 4.5, 1, 4.5, 1.8, 4)],
        ([x, y, z]) => [x + 5000, y - 300, z - 5000],
      );
      expectNear(walkOver(far, [5000, -300, -5002], [[5000, -4990]]).at(-1), [5000, -298.2, -4995.8], 0.01);
    });
  });

  const strides = (parts, from, stride, ticks) => {
    const map = new DepthMap(parts);
    const body = { ...bodyAt(from), strideX: stride[0], strideZ: stride[2] };
    return Array.from({ length: ticks }, () => (moveBody(map, body), [...body.position]));
  };

  for (const [name, parts] of Object.entries({ wall: [GROUND, wall(-11, 0, 11, 0)], ledge: [floor(-11, -5, 11, 0)] })) {
    it(`runs along a ${name} at any angle smoothly, and keeps its speed along it`, () => {
      const cases = [
        fc.double({ min: 0, max: 6.28, noNaN: true }),
        fc.integer({ min: 5, max: 85 }),
        fc.constantFrom(0.8, 1.6, 3.6),
      ];
      const property = fc.property(...cases, (angle, into, speed) => {
        const [along, across] = [Math.cos(radians(into)), Math.sin(radians(into))].map((share) => (share * speed) / 60);
        const path = strides(
          rotated(parts, angle),
          turned([-4, 0, -0.301], angle),
          turned([along, 0, across], angle),
          120,
        );
        const local = path.map((feet) => turned(feet, -angle));
        for (let tick = 5; tick < local.length; tick++) {
          expect(local[tick][2]).to.be.closeTo(-0.3, 0.002);
          expect(local[tick][0] - local[tick - 1][0]).to.be.closeTo(along, (0.02 * speed) / 60);
        }
      });
      fc.assert(property, { seed: 1, numRuns: 150 });
    });
  }

  it('comes to rest in a corner of any sharpness', () => {
    const cases = [
      fc.double({ min: 0, max: 6.28, noNaN: true }),
      fc.integer({ min: 15, max: 150 }),
      fc.integer({ min: -10, max: 10 }),
    ];
    const property = fc.property(...cases, (angle, opening, askew) => {
      const [x, z] = [Math.sin(radians(opening / 2)), -Math.cos(radians(opening / 2))];
      const parts = rotated([GROUND, wall(0, 0, 9 * x, 9 * z), wall(0, 0, -9 * x, 9 * z)], angle);
      const path = strides(parts, turned([0, 0, -4], angle), turned([0, 0, 0.06], angle + radians(askew)), 400);
      expect(path.at(-1)).to.deep.equal(path.at(-60));
      expect(new Oracle(parts).distance([path.at(-1)[0], 1, path.at(-1)[2]])).to.be.within(0.27, 0.31);
    });
    fc.assert(property, { seed: 2, numRuns: 150 });
  });

  it('is never inside a wall or trapped, however it wanders among random clutter', () => wanderInClutter(3, 60));
});
