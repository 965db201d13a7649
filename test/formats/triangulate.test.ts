import { expect } from 'chai';
import fc from 'fast-check';
import { Euler, Triangle, Vector3 } from 'three';
import { walk } from '../../src/cli/walk';
import { decoders } from '../../src/formats/decoders';
import { readMesh } from '../../src/formats/openMesh';
import { folderWith, refusalOf } from '../support/files';
import { converted } from './converted';

const faceOf = (points) =>
  `${points.map((point) => `v ${point.join(' ')}\n`).join('')}f ${points.map((_, at) => at - points.length).join(' ')}\n`;
const pairs = (text) => text.split(' ').map((pair) => pair.split(',').map(Number));
/** 8 by 3 m, less a doorway of 1.5 by 2.2 m. */
const WALL = pairs('-4,0 -0.75,0 -0.75,2.2 0.75,2.2 0.75,0 4,0 4,3 -4,3').map(([x, y]) => [x, y, 0]);

/** The area that faces along a direction, and the area that faces against it. */
function areasOf(corners, direction) {
  const areas = [0, 0];
  for (let at = 0; at < corners.length; at += 3) {
    const triangle = new Triangle(...corners.slice(at, at + 3).map((corner) => new Vector3(...corner)));
    areas[triangle.getNormal(new Vector3()).dot(direction) < 0 ? 1 : 0] += triangle.getArea();
  }
  return areas;
}

describe('a concave face of an OBJ', () => {
  it('leaves its doorway open', async () => {
    const floor = pairs('-4,-4 -4,4 4,4 4,-4').map(([x, z]) => [x, 0, z]);
    const path = folderWith({
      'a.obj': faceOf(floor) + faceOf(WALL),
      'walk.json': {
        walks: [0, 2].map((x) => ({ from: [x, 0, 2], speed: 3, legs: [{ toward: [x, -3], ticks: 120 }] })),
      },
    });
    const [through, blocked] = (await walk(path('a.obj'), path('walk.json'))).walks.map((legs) => legs[0].at(-1)[2]);
    expect(through).to.be.below(-2);
    expect(blocked).to.be.above(0);
  });

  it('is drawn with its doorway open', async () => {
    const corners = (await converted({ 'a.obj': faceOf(WALL) })).corners(undefined, 0, 1);
    const [front, back] = areasOf(corners, new Vector3(0, 0, 1));
    expect([front.toFixed(2), back]).to.deep.equal(['20.70', 0]);
  });

  it('keeps its area and its winding in any plane, from any first corner', async () => {
    const heights = fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 1, maxLength: 12 });
    const angles = fc.array(fc.nat(23), { minLength: 3, maxLength: 3 });
    const property = fc.asyncProperty(heights, angles, fc.nat(), async (columns, steps, start) => {
      const skyline = columns.flatMap((height, x) => [x, x + 1].map((edge) => [edge, height]));
      const outline = [[0, 0], [columns.length, 0], ...skyline.reverse()];
      const turn = new Euler(...steps.map((step) => (step * Math.PI) / 12));
      const points = outline.map((_, at) => new Vector3(...outline[(at + start) % outline.length], 0).applyEuler(turn));
      const text = faceOf(points.map((point) => point.toArray().map((part) => part.toFixed(6))));
      const [{ positions, indices }] = await readMesh('a.obj', Buffer.from(text), decoders);
      const corners = [...indices].map((index) => positions.subarray(index * 3, index * 3 + 3));
      const [front, back] = areasOf(corners, new Vector3(0, 0, 1).applyEuler(turn));
      const area = columns.reduce((sum, height) => sum + height);
      expect(front).to.be.closeTo(area, 1e-3);
      expect(back).to.be.closeTo(0, 1e-3);
    });
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it('is refused past the limit of corners', async () => {
    const saw = Array.from({ length: 10_001 }, (_, x) => [x, 0, x % 2]);
    expect(await refusalOf(readMesh('a.obj', Buffer.from(faceOf(saw)), decoders))).to.include(
      'a.obj: line 10002: a concave face may have 10000 corners',
    );
  });
});
