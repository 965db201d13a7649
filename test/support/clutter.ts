import { expect } from 'chai';
import fc from 'fast-check';
import { bodyAt } from '../../src/depth/Body';
import { DepthMap } from '../../src/depth/DepthMap';
import { nearestStandingRoom } from '../../src/depth/floors';
import { moveBody } from '../../src/depth/move';
import { turned } from '../../src/math/angle';
import { Oracle } from './oracle';
import { box, chair, mapped, ramp, room, rotated, stairs, table, wall } from './shapes';

/** Wanders through rooms of random walls, beams, ramps and furniture, held to the exact triangles at every tick. */
export function wanderInClutter(seed, numRuns) {
  const metres = (min, max) =>
    fc.integer({ min: min * 1000, max: max * 1000 }).map((millimetres) => millimetres / 1000);
  const shape = fc.oneof(
    metres(0.2, 4).map((length) => [wall(0, 0, length, 0)]),
    fc
      .tuple(metres(0.01, 1.5), metres(0, 2), metres(0.01, 1))
      .map(([width, bottom, height]) => [box(0, bottom, 0, width, bottom + height, width)]),
    metres(0.3, 4).map((height) => [ramp(0, 0, 1.5, 2, 0, height)]),
    fc.constantFrom(table(0, 0), chair(0, 0), stairs(0, 1.2, 0, 6), stairs(0, 1.2, 0, 6, { thickness: 0.03 })),
  );
  const piece = fc.tuple(shape, metres(0, 6), metres(-3, 3), metres(-3, 3));
  const legs = fc.array(fc.tuple(metres(0, 6.283), metres(0.5, 6)), { minLength: 20, maxLength: 20 });
  const property = fc.property(fc.array(piece, { minLength: 4, maxLength: 10 }), legs, (pieces, moves) => {
    const clutter = pieces.flatMap(([parts, angle, dx, dz]) =>
      mapped(rotated(parts, angle), ([x, y, z]) => [x + dx, y, z + dz]),
    );
    const parts = [...room(-4, -4, 4, 4), ...clutter];
    const [map, oracle] = [new DepthMap(parts), new Oracle(parts)];
    const body = bodyAt(nearestStandingRoom(map, [0, 0, 0], 4));
    for (const [heading, speed] of moves) {
      [body.strideX, , body.strideZ] = turned([0, 0, speed / 60], heading);
      for (let tick = 0; tick < 40; tick++) {
        const from = [...body.position];
        moveBody(map, body);
        expect(oracle.fault(from, body.position, 0.19)).to.equal(undefined);
      }
      const ways = Array.from({ length: 16 }, (_, way) => turned([0, 0, 0.02], (way * Math.PI) / 8));
      const canLeave = ways.some(([strideX, , strideZ]) => {
        const trial = { ...bodyAt(body.position), strideX, strideZ };
        moveBody(map, trial);
        return trial.position.some((value, axis) => value !== body.position[axis]);
      });
      expect(canLeave, `trapped at ${body.position}`).to.equal(true);
    }
  });
  fc.assert(property, { seed, numRuns, endOnFailure: true });
}
