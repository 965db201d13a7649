import { localPosition } from '../../../src/kit/material';
import { metal } from '../../../src/kit/materials/basic';
import { panelled, shaded } from '../../../src/kit/materials/layers';
import { bell } from '../../../src/kit/noise';
import type { ItemRecipe } from '../../../src/kit/thing';
import type { Vec3 } from '../../../src/math/vector';

const LEAF = { width: 1.6, height: 2.5, lean: 0.4 };
/** Where each blow landed. */
const DENTS = [
  [-0.2, 1.7],
  [0.3, 1.3],
  [-0.1, 0.85],
];

const dented = (x: number, y: number): number =>
  Math.max(...DENTS.map(([atX, atY]) => bell(x - atX, 0.3) * bell(y - atY, 0.26)));

/** An iron door that has been beaten off its hinges. It leans back on a wall 0.4 behind its origin. */
export const buckledDoor: ItemRecipe = {
  texelsPerMetre: 80,
  build(builder) {
    const { width, height, lean } = LEAF;
    const pointAt = (across: number, up: number): Vec3 => {
      const [x, y] = [(across - 0.5) * width, up * height];
      const curl = Math.max(0, across + up - 1.45) ** 2;
      return [x - curl * 0.5, y - curl * 0.7, 0.2 * dented(x, y) + 1.6 * curl - lean * up];
    };
    const iron = shaded(panelled(metal('#58625a', 0.5), width, height / 3, 0.1), (texel) => {
      const [x, y] = localPosition(texel);
      return 1 - 0.6 * dented(x, y);
    });
    builder.surface([8, 12], pointAt, iron, { twoSided: true });
  },
};
