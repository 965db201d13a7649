import type { Vec3 } from '../../../math/vector';
import { path } from '../../props/parts';
import { gleaming, POLISHED_BRASS, worn } from '../handled';
import type { Thing } from '../thing';

/** A red iron crank with a square socket and a brass grip, lying flat. */
export const crank: Thing = {
  texelsPerMetre: 300,
  build(builder) {
    const [socket, throwHalf] = [0.056, 0.14];
    const y = socket / 2;
    const iron = gleaming(worn('#a83422'));
    builder.block([-throwHalf, 0, -0.1], [socket, socket, 0.08], iron);
    const arm = path([-throwHalf, y, -0.07], [-throwHalf, y, 0], [throwHalf, y, 0], [throwHalf, y, 0.06]);
    builder.tube(arm, 0.015, iron, { bend: 0.035 });
    const grip = [0.045, 0.05, 0.11, 0.18, 0.19].map((z): Vec3 => [throwHalf, y, z]);
    builder.tube(grip, [0, 0.02, 0.025, 0.02, 0], gleaming(POLISHED_BRASS), { sides: 8 });
  },
};
