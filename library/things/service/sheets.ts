// A sitter that a script can take away, and what it leaves.
import { cloth } from '../../../src/kit/materials/basic';
import { shaded } from '../../../src/kit/materials/layers';
import { noise } from '../../../src/kit/noise';
import type { ItemRecipe } from '../../../src/kit/thing';
import { cos, sin } from '../../../src/math/angle';
import type { Vec3 } from '../../../src/math/vector';
import { chair } from '../../props/seating';
import { HEADS, seatedBody } from '../../props/shrouds/seated';

export const sheetedFigure: ItemRecipe = {
  texelsPerMetre: 110,
  build: (builder) => seatedBody(builder, HEADS.lolling, 24),
};

/** The chair on its side, and the sheet in a heap. */
export const fallenSheet: ItemRecipe = {
  texelsPerMetre: 90,
  build(builder) {
    const [radius, height] = [0.5, 0.2];
    const heap = (across: number, up: number): Vec3 => {
      const [x, z] = [sin(across * 2 * Math.PI), cos(across * 2 * Math.PI)];
      const out = radius * (1 - up) * (0.6 + 0.7 * noise(x * 2 + 5, z * 2 + 5));
      return [x * out, height * Math.sqrt(up) * (0.25 + noise(x * out * 9 + 5, z * out * 9 + 5)), z * out];
    };
    builder.surface(
      [16, 4],
      heap,
      shaded(cloth('#c6c4b4'), ({ position: [, y] }) => 0.55 + (0.5 * y) / height),
    );
    builder.at({ position: [0.3, 0.22, -0.2], roll: 90, facing: 20 }, () => chair(builder, { colour: '#54392a' }));
  },
};
