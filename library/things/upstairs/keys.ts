import type { Builder } from '../../../src/kit/Builder';
import { circle, spaced } from '../../../src/kit/curves';
import type { Material } from '../../../src/kit/material';
import { ribbed } from '../../../src/kit/materials/layers';
import type { ItemRecipe } from '../../../src/kit/thing';
import { sin } from '../../../src/math/angle';
import type { Vec3 } from '../../../src/math/vector';
import { gleaming, worn } from '../handled';

const THICKNESS = 0.008;

/** A shank along X from `bow` to `tip`, with a toothed bit at the tip. */
function shankAndBit(builder: Builder, bow: number, tip: number, material: Material): void {
  builder.box([bow, 0, -THICKNESS / 2], [tip, THICKNESS, THICKNESS / 2], material);
  [0.026, 0.014, 0.026].forEach((ward, index) => {
    const x = tip - 0.03 + index * 0.008;
    builder.box([x, 0.002, 0], [x + 0.008, THICKNESS - 0.002, ward], material);
  });
}

/** Its bow is a cross. */
export const chapelKey: ItemRecipe = {
  texelsPerMetre: 500,
  build(builder) {
    const [brass, crossing, arm] = [worn('#b09450', 0.8), -0.062, 0.032];
    shankAndBit(builder, crossing, 0.095, brass);
    builder.block([crossing, 0, 0], [arm * 2, THICKNESS + 0.002, 0.015], brass);
    builder.block([crossing, 0, 0], [0.015, THICKNESS + 0.003, arm * 2], brass);
  },
};

/** Small and silver, on a watch chain. */
export const studyKey: ItemRecipe = {
  texelsPerMetre: 600,
  build(builder) {
    const [silver, bow] = [gleaming(worn('#c4c8c8', 0.6)), 0.018];
    shankAndBit(builder, bow, 0.095, silver);
    builder.tube(circle([0, THICKNESS / 2, 0], bow, 'y', 10), THICKNESS / 2, silver, { sides: 5 });
    const chain = spaced(0, 1, 12).map((share): Vec3 => [-bow - 0.09 * sin(share * 2.4), 0.003, -0.07 * share ** 2]);
    builder.tube(chain, 0.003, ribbed(silver, 0.008, 'up'), { sides: 4 });
  },
};
