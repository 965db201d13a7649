import { range } from '../../../src/kit/curves';
import { plain } from '../../../src/kit/materials/basic';
import type { ItemRecipe } from '../../../src/kit/thing';
import { cos, sin } from '../../../src/math/angle';
import type { Vec3 } from '../../../src/math/vector';

const [POINTS, RADIUS] = [26, 0.95];

/** A jagged black hole, to set just in front of a window that a script breaks. */
export const smashedPane: ItemRecipe = {
  texelsPerMetre: 8,
  build(builder) {
    const edge = range(POINTS).map((point): Vec3 => {
      const angle = (2 * Math.PI * point) / POINTS;
      const reach = RADIUS * (point === 0 ? 1 : point % 2 ? builder.random(0.45, 0.7) : builder.random(0.7, 1));
      return [reach * sin(angle), RADIUS - reach * cos(angle), 0];
    });
    const ring = [...edge, edge[0]];
    builder.patch([ring, ring.map((): Vec3 => [0, RADIUS, 0])], plain('#05080c'));
  },
};
