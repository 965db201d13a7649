// A key that the sea has grown over, and the acid that frees it.
import { profile } from '../../../src/kit/Builder';
import { circle } from '../../../src/kit/curves';
import { path } from '../../../src/kit/layout';
import { decorated, masked, readBothWays, ribbed } from '../../../src/kit/materials/layers';
import { SHADOW } from '../../../src/kit/materials/stock';
import { fractal } from '../../../src/kit/noise';
import { band, words } from '../../../src/kit/shapes';
import { cushion, drum, sharpLathe } from '../../../src/kit/solids';
import type { ItemRecipe } from '../../../src/kit/thing';
import { BLOCK } from '../../../src/kit/typefaces';
import { gleaming, POLISHED_BRASS, worn } from '../handled';

const LIME = masked(worn('#d0cab0'), ({ position }) => Number(fractal(position, 70, 3) > 0.56), worn('#66745a'));
const BARNACLE = profile([0.013, 0], [0.007, 0.014], [0.004, 0.013], [0, 0.005]);

/** Only its bow shows, at -X. */
export const crustedKey: ItemRecipe = {
  texelsPerMetre: 600,
  build(builder) {
    const [length, height, width, bow, barnacles] = [0.12, 0.045, 0.065, -0.075, 9];
    cushion(builder, [0.02, 0, 0], [length, height, width], LIME, { plumpness: 0.85 });
    builder.tube(circle([bow, height / 2, 0], 0.022, 'y', 10), 0.004, POLISHED_BRASS, { sides: 4 });
    builder.tube(path([bow - 0.02, height / 2, 0], [0, height / 2, 0]), 0.004, POLISHED_BRASS, { sides: 4 });
    builder.tube(path([bow, height / 2, -0.02], [bow, height / 2, 0.02]), 0.004, POLISHED_BRASS, { sides: 4 });
    for (let index = 0; index < barnacles; index++) {
      const x = -0.02 + (0.08 * index) / (barnacles - 1);
      builder.at({ position: [x, height / 2, 0], pitch: ((index % 3) - 1) * 60 + builder.random(-12, 12) }, () =>
        builder.lathe([0, height * 0.42, 0], BARNACLE, decorated(LIME, [band(0.0315, 1), SHADOW]), { sides: 5 }),
      );
    }
  },
};

/** A poison bottle, ribbed so that a hand knows it in the dark. */
export const spiritOfSalt: ItemRecipe = {
  texelsPerMetre: 520,
  build(builder) {
    const [radius, shoulder, lip, label] = [0.045, 0.15, 0.21, 0.08];
    const glass = gleaming(ribbed(worn('#38a850'), 0.016));
    const paper = masked(
      worn('#e8dcb8', 0),
      readBothWays(words('POISON', 0, label, 0.07, 0.028, BLOCK)),
      worn('#a82018', 0),
    );
    const shape = profile([0, 0], [radius, 0], [radius, shoulder], [0.016, lip - 0.03], [0.016, lip], [0, lip]);
    sharpLathe(builder, [0, 0, 0], shape, decorated(glass, [band(label - 0.03, label + 0.03), paper]), { sides: 10 });
    sharpLathe(builder, [0, lip, 0], drum(0.021, 0.022), worn('#b02c20'));
  },
};
