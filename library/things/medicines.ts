import { profile } from '../../src/kit/Builder';
import { bays, path, SIDES } from '../../src/kit/layout';
import type { Material } from '../../src/kit/material';
import { decorated, shaded } from '../../src/kit/materials/layers';
import { bell } from '../../src/kit/noise';
import { band, rectangle, spot, words } from '../../src/kit/shapes';
import { drum, sharpLathe, squareLathe } from '../../src/kit/solids';
import type { ItemRecipe } from '../../src/kit/thing';
import { CARD, gleaming, GUNMETAL, POLISHED_BRASS, worn } from './handled';

/** A first-aid tin, upright on its edge. */
export const medicine: ItemRecipe = {
  texelsPerMetre: 380,
  build(builder) {
    const [width, height, depth] = [0.24, 0.17, 0.08];
    const [enamel, green] = [worn('#cfccb8', -0.55), worn('#2c7a48', 0)];
    const crossHeight = height * 0.6;
    const lid = decorated(
      enamel,
      [spot(0, crossHeight, 0.052), green],
      [rectangle(0, crossHeight, 0.074, 0.024), enamel],
      [rectangle(0, crossHeight, 0.024, 0.074), enamel],
      [words('FIRST AID', 0, 0.028, width * 0.75, 0.026), green],
    );
    builder.block([0, 0, 0], [width, height, depth], enamel, { faces: { front: lid, back: lid, bottom: null } });
    squareLathe(
      builder,
      [0, 0, 0],
      [width / 2, 0.004],
      profile([0.003, 0], [0.003, height + 0.003], [-0.004, height + 0.003]),
      green,
    );
    const handle = path([-0.045, height, 0], [-0.04, height + 0.035, 0], [0.04, height + 0.035, 0], [0.045, height, 0]);
    builder.tube(handle, 0.006, GUNMETAL, { sides: 5, bend: 0.015 });
    for (const side of SIDES)
      builder.block([side * 0.085, height, 0], [0.02, 0.007, 0.045], POLISHED_BRASS, { faces: { bottom: null } });
  },
};

/** A stoppered bottle. Its label has a cross for each third of full health that it gives back. */
const bottle = (glass: string, radius: number, height: number, crosses: number): ItemRecipe => ({
  texelsPerMetre: 520,
  build(builder) {
    const [middle, arm] = [height * 0.34, radius * 0.62];
    const green = worn('#2c7a48', 0);
    const marks = bays(crosses * arm * 1.2, arm * 1.2).flatMap((x) => [
      rectangle(x, middle, arm, arm / 3),
      rectangle(x, middle, arm / 3, arm),
    ]);
    const shiny = shaded(gleaming(worn(glass)), ({ normal }) => 1 + 0.9 * bell(normal[0] + 0.55, 0.15));
    const labelled = decorated(
      shiny,
      [band(height * 0.14, height * 0.54), CARD],
      ...marks.map((shape): [typeof shape, Material] => [shape, green]),
    );
    const shape = profile(
      [0, 0],
      [0.92, 0],
      [1, 0.04],
      [1, 0.6],
      [0.8, 0.7],
      [0.38, 0.76],
      [0.36, 0.86],
      [0.46, 0.88],
      [0.2, 0.9],
    );
    builder.lathe(
      [0, 0, 0],
      shape.map(([out, up]) => [out * radius, up * height]),
      labelled,
      { sides: 10 },
    );
    sharpLathe(builder, [0, height * 0.88, 0], drum(radius * 0.32, height * 0.12), worn('#a88858'));
  },
});

export const tincture = bottle('#6a3c18', 0.03, 0.125, 1);
export const tonic = bottle('#24488c', 0.042, 0.19, 2);
