import { profile } from '../../../src/kit/Builder';
import { path } from '../../../src/kit/layout';
import { BRASS, cloth, RUBBER } from '../../../src/kit/materials/basic';
import { decorated } from '../../../src/kit/materials/layers';
import { band } from '../../../src/kit/shapes';
import { plate, symmetrical } from '../../../src/kit/solids';
import type { ItemRecipe } from '../../../src/kit/thing';
import type { Vec3 } from '../../../src/math/vector';
import { hand } from '../../props/shrouds/bare';
import { lyingBody } from '../../props/shrouds/lying';

const SERGE = cloth('#252c3c');
const CAP = profile([0.085, 0], [0.085, 0.04], [0.115, 0.065], [0, 0.08]);
const PEAK = symmetrical(profile([0.085, 0], [0.08, 0.1], [0.04, 0.14]));

/** A man under a sheet, with his feet to +Z, one hand out, and his cap on the floor. */
export const coveredBody: ItemRecipe = {
  texelsPerMetre: 150,
  build: (builder) =>
    builder.at({ facing: -90 }, () => {
      lyingBody(builder, { halfWidth: 0.37, drop: 0, mesh: 'coarse', turn: 20 });
      const wrist: Vec3 = [-0.5, 0.04, 0.62];
      builder.tube(path([-0.42, 0.04, 0.22], [-0.38, 0.05, 0.44], wrist), [0.035, 0.05, 0.038], SERGE, { sides: 5 });
      builder.at({ position: wrist, pitch: 90, facing: 140 }, () => hand(builder, 0.9));
      builder.at({ position: [-0.85, 0, 0.55] }, () => {
        builder.lathe([0, 0, 0], CAP, decorated(SERGE, [band(0.02, 0.032), BRASS]), { sides: 7 });
        builder.at({ pitch: -90 }, () => plate(builder, [0, 0, 0.008], PEAK, RUBBER));
      });
    }),
};
