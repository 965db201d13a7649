import { around } from '../../src/kit/layout';
import { paint, wood } from '../../src/kit/materials/basic';
import { boarded, damp, decorated } from '../../src/kit/materials/layers';
import { words } from '../../src/kit/shapes';
import { panel } from '../../src/kit/solids';
import type { ItemRecipe } from '../../src/kit/thing';
import { STENCILLED } from '../../src/kit/typefaces';

export const crate: ItemRecipe = {
  texelsPerMetre: 100,
  build(builder) {
    const [size, batten, proud] = [0.8, 0.09, 0.025];
    const [half, inner] = [size / 2, size / 2 - batten / 2];
    const [deal, framing] = [damp(wood('#8a7048'), 0.25), wood('#765c3a')];
    const boards = boarded(deal, 0.15, 'up');
    const stencilled = decorated(
      boards,
      [words('ST\nB', -0.17, 0.56, 0.2, 0.2, STENCILLED), paint('#2a2620', 0)],
      [words('↑↑', 0.17, 0.22, 0.18, 0.16), paint('#2a2620', 0)],
    );
    builder.block([0, size - 0.03, 0], [size, 0.03, size], boarded(deal, 0.16, 'up'), { faces: { bottom: null } });
    around(builder, 4, () => {
      const wall = half - proud;
      panel(builder, [0, half - 0.015, wall], [2 * wall, size - 0.03], stencilled);
      builder.block([inner, 0, inner], [batten, size - 0.03, batten], framing, { faces: { top: null, bottom: null } });
      for (const y of [0, size - 0.03 - batten]) {
        builder.block([0, y, wall + proud / 2], [size - 2 * batten, batten, proud], framing, {
          faces: { left: null, right: null, back: null },
        });
      }
      builder.beam(
        [0.04 - inner, 0.07, wall + 0.008],
        [inner - 0.04, size - 0.1, wall + 0.008],
        0.022,
        batten,
        framing,
      );
    });
  },
};
