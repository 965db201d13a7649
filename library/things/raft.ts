import { bays, path, SIDES } from '../../src/kit/layout';
import { metal, wood } from '../../src/kit/materials/basic';
import { ribbed, weedGrown } from '../../src/kit/materials/layers';
import { ROPE } from '../../src/kit/materials/stock';
import type { ItemRecipe } from '../../src/kit/thing';
import type { Vec3 } from '../../src/math/vector';

const RAFT = { width: 1.6, height: 0.3, length: 3, plank: 0.035 };
const DRUM = { length: 0.88, radius: 0.27, sides: 10 };
const TIMBERS = ['#7a6a4c', '#66583f', '#857b62'].map(wood);
const DRUM_PAINTS = ['#3f5a66', '#7c3a28', '#4c5c3c'].map((code) => weedGrown(ribbed(metal(code, 0.6), 0.3, 'up'), 0));

/** Planks lashed over oil drums, which are beaten flat enough to fit under its deck. */
export const raft: ItemRecipe = {
  texelsPerMetre: 100,
  build(builder) {
    const { width, height, length, plank } = RAFT;
    const underDeck = height - plank;
    const lashing = width / 2 - 0.22;
    for (const z of bays(length, 0.25)) {
      const base: Vec3 = [0, underDeck, z];
      builder.block(base, [width - builder.random(0, 0.14), plank, 0.235], builder.pick(TIMBERS), {
        faces: { bottom: null },
      });
    }
    for (const side of SIDES) {
      for (const z of bays(length, 1)) {
        const axis = [-1, -1, 1, 1].map((end, ring): Vec3 => [
          side * (width / 2 - DRUM.radius),
          underDeck / 2,
          z + (end * DRUM.length) / 2 + ring * 0.002,
        ]);
        builder.tube(axis, [0, DRUM.radius, DRUM.radius, 0], builder.pick(DRUM_PAINTS), {
          sides: DRUM.sides,
          squash: underDeck / (2 * DRUM.radius),
        });
      }
      const [x, end] = [side * lashing, length / 2];
      const line = path([x, underDeck - 0.06, -end], [x, height, -end], [x, height, end], [x, underDeck - 0.06, end]);
      builder.tube(line, 0.016, ROPE, { sides: 4 });
    }
  },
};
