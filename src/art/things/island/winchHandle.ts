import { metal, wood } from '../../materials/basic';
import { path } from '../../props/parts';
import type { Thing } from '../thing';

const [THROW, GRIP, SOCKET] = [0.3, 0.16, 0.06];

/** A yellow crank with a square socket and a wooden grip. It lies flat. */
export const winchHandle: Thing = {
  texelsPerMetre: 260,
  build(builder) {
    const iron = metal('#c09a30', 0.3);
    const [axis, half] = [SOCKET / 2, THROW / 2];
    const arm = path([-half, axis, -0.08], [-half, axis, 0], [half, axis, 0], [half, axis, 0.05]);
    builder.block([-half, 0, -0.11], [SOCKET, SOCKET, 0.09], iron);
    builder.tube(arm, 0.016, iron, { bend: 0.04 });
    const grip = [0, 0.01, GRIP / 2, GRIP - 0.01, GRIP].flatMap((along) => path([half, axis, 0.04 + along]));
    builder.tube(grip, [0, 0.021, 0.027, 0.021, 0], wood('#7c5230'), { sides: 8 });
  },
};
