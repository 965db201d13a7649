import { bodyAt } from '../../src/depth/Body';
import type { DepthMap } from '../../src/depth/DepthMap';
import { moveBody } from '../../src/depth/move';
import type { Walker } from './walks';

export function ourWalker(map: DepthMap): Walker {
  const body = bodyAt([0.5, 0.5, 0.5]);
  return {
    place: (feet) => feet.forEach((metres, axis) => (body.position[axis] = metres)),
    walk(strideX, strideZ, ticks) {
      body.strideX = strideX;
      body.strideZ = strideZ;
      for (let tick = 0; tick < ticks; tick++) moveBody(map, body);
    },
    feet: () => [...body.position],
  };
}
