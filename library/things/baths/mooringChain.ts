import { circle, spaced } from '../../../src/kit/curves';
import { path } from '../../../src/kit/layout';
import { BRASS, IRON, metal } from '../../../src/kit/materials/basic';
import type { ItemRecipe } from '../../../src/kit/thing';
import { mix, type Vec3 } from '../../../src/math/vector';

const SINKER: Vec3 = [0.4, 0.16, 0.4];
const LINK = { radius: 0.065, wire: 0.018, pitch: 0.1 };
/** From the sinker's ring, up over the edge of a raft, and on to its deck. */
const RUN = path([0, 0.26, 0], [0, 0.36, -0.5], [0, 0.34, -1.1]);
const LINK_METAL = metal('#b08a5c', 0.5);

/** A sinker, a slip hook with a red handle, and a chain that runs toward -Z. */
export const mooringChain: ItemRecipe = {
  texelsPerMetre: 100,
  build(builder) {
    builder.block([0, 0, 0], SINKER, IRON, { faces: { bottom: null } });
    builder.tube(circle([0, SINKER[1] + 0.06, 0], 0.1, 'z', 8), 0.028, BRASS, { sides: 4 });
    builder.tube(path([0, 0.25, 0], [0, 0.5, 0.15], [0, 0.72, 0.2]), [0.025, 0.035, 0.03], metal('#c8402a', 0.1));
    const links = RUN.slice(1).flatMap((end, leg) =>
      spaced(0, 1, Math.round((RUN[leg][2] - end[2]) / LINK.pitch))
        .slice(1)
        .map((share) => mix(RUN[leg], end, share)),
    );
    links.forEach((middle, index) =>
      builder.tube(circle(middle, LINK.radius, index % 2 ? 'y' : 'x', 6), LINK.wire, LINK_METAL, { sides: 3 }),
    );
  },
};
