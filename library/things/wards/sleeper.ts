import type { ItemRecipe } from '../../../src/kit/thing';
import { CROSSED, lyingBody } from '../../props/shrouds/lying';

/** From the lowest point of the hem up to the bedclothes. */
const OVERHANG = 0.2;

/** Someone under a sheet, to lay on a `bed` until a script takes them away. The head is toward -X. */
export const sleeper: ItemRecipe = {
  texelsPerMetre: 130,
  build: (builder) =>
    builder.at({ position: [0, OVERHANG, 0] }, () =>
      lyingBody(builder, { halfWidth: 0.49, drop: OVERHANG, mesh: 'coarse', pillow: 0.07, forearms: CROSSED }),
    ),
};
