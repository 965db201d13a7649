// What encloses a place. Each runs along X, centred on the origin.
import { profile, type Builder, type Profile } from '../../src/kit/Builder';
import { circle } from '../../src/kit/curves';
import { LOOSE, OPENWORK } from '../../src/kit/finishes';
import { bays, path, posts } from '../../src/kit/layout';
import { metal, paint, RUSTY_IRON, wood } from '../../src/kit/materials/basic';
import { boarded, damp, weedGrown } from '../../src/kit/materials/layers';
import { concrete, DRESSED_STONE, stone } from '../../src/kit/materials/masonry';
import { SHADOW } from '../../src/kit/materials/stock';
import { withVariants, type Prop } from '../../src/kit/prop';
import { plate, squareLathe, symmetrical } from '../../src/kit/solids';
import { flooded, footing, piercedWall, type FacadeOpening } from './buildings/shell';
import { fill, surround } from './buildings/windowsAndDoors';

function railings(builder: Builder, length: number, height: number, code = '#2a2e2e'): void {
  const iron = metal(code, 0.4);
  for (const y of [0.15, height - 0.25]) builder.beam([-length / 2, y, 0], [length / 2, y, 0], 0.025, 0.04, iron);
  for (const x of bays(length, 0.16)) {
    const lean = builder.random() < 0.1 ? builder.random(-0.07, 0.07) : 0;
    const spear = path([x, 0, 0], [x + lean, height - 0.15, 0], [x + lean, height - 0.12, 0], [x + lean, height, 0]);
    builder.tube(spear, [0.014, 0.014, 0.034, 0], iron, { sides: 3, density: 0.4 });
  }
  for (const x of posts(length, 2.4)) {
    builder.lathe([x, 0, 0], profile([0.045, 0], [0.035, height], [0.07, height + 0.07], [0, height + 0.17]), iron, {
      sides: 5,
      density: 0.6,
    });
  }
}

function pickets(builder: Builder, length: number, height: number, code = '#9c9a88'): void {
  const timber = damp(paint(code, 0.6));
  for (const y of [0.25, height - 0.3])
    builder.beam([-length / 2, y, -0.03], [length / 2, y, -0.03], 0.04, 0.07, timber);
  for (const x of posts(length, 1.8))
    builder.block([x, 0, -0.09], [0.09, height - 0.1, 0.09], timber, { density: 0.6 });
  for (const x of bays(length, 0.17)) {
    const top = height * (builder.random() < 0.12 ? 0.6 : builder.random(0.95, 1));
    builder.at({ position: [x, 0, 0], roll: builder.random(-2.5, 2.5) }, () => {
      plate(builder, [0, 0, 0], symmetrical(profile([0.048, 0.04], [0.048, top - 0.08], [0, top])), timber, {
        twoSided: true,
      });
    });
  }
}

/** A promenade's two rails, through ball-topped stanchions. */
function handrail(builder: Builder, length: number, height: number, code = '#7c8c88'): void {
  const iron = metal(code, 0.55);
  const knuckle = (y: number): Profile => profile([0.033, y - 0.07], [0.065, y], [0.033, y + 0.07]);
  const railHeights = [height * 0.48, height - 0.08];
  for (const y of railHeights) builder.tube(path([-length / 2, y, 0], [length / 2, y, 0]), 0.024, iron, { sides: 5 });
  for (const x of posts(length, 1.7))
    builder.lathe([x, 0, 0], [[0.08, 0], [0.04, 0.12], ...railHeights.flatMap(knuckle), [0, height]], iron, {
      sides: 6,
    });
}

const FENCES = { railings, pickets, handrail };

export const fence = withVariants(['railings', 'pickets', 'handrail'], (builder, variant, options) => {
  const { length = 3, height = variant === 'railings' ? 1.7 : 1.1, colour } = options;
  builder.with(OPENWORK, () => FENCES[variant](builder, length, height, colour));
});

/** A level's door of this size stands in it, 0.1 behind the face of the wall. */
const GATEWAY: FacadeOpening = { x: 0, bottom: 0, width: 1, height: 2.1 };

/** A stone wall whose face is at z = 0. A `gateway` has an empty doorway in its middle. */
export const wall = withVariants(
  ['plain', 'gateway'],
  (builder, variant, { length: wanted = 4, height: top = 2.5, colour }) => {
    const hasGate = variant === 'gateway';
    const [length, height] = hasGate ? [Math.max(1.6, wanted), Math.max(2.4, top)] : [wanted, top];
    const [thickness, coping] = [0.4, profile([0, 0], [0.06, 0], [0.06, 0.08], [-0.2, 0.2])];
    const masonry = flooded(stone(colour));
    piercedWall(builder, length, height, masonry, hasGate ? [GATEWAY] : []);
    builder.box([-length / 2, 0, -thickness], [length / 2, height, 0], masonry, {
      faces: { front: null, top: null, bottom: null },
      density: 0.6,
    });
    squareLathe(
      builder,
      [0, height, -thickness / 2],
      [length / 2, thickness / 2],
      coping,
      boarded(DRESSED_STONE, 0.6),
      { density: 0.7 },
    );
    footing(builder, length, thickness);
    if (!hasGate) return;
    fill(builder, GATEWAY, SHADOW, { density: 0.1 });
    surround(builder, GATEWAY, 0.2);
  },
);

/** A quay's battered face, toward +Z. The origin is on its top edge, and it goes down by `height`. */
export const seaWall: Prop = (builder, { length = 5, height = 2.2, colour = '#77746a' }) => {
  const [batter, coping] = [height * 0.15, 0.55];
  const masonry = weedGrown(stone(colour), -0.75);
  builder.quad([-length / 2, -height, batter], [length, 0, 0], [0, height, -batter], masonry, { density: 0.8 });
  builder.block([0, -0.22, 0.08 - coping / 2], [length, 0.26, coping], boarded(concrete('#8a877a'), 1.1), {
    faces: { bottom: null },
    density: 0.8,
  });
  for (const x of bays(length, 3)) {
    builder.beam([x, -height, batter + 0.1], [x, -0.05, 0.18], 0.22, 0.2, weedGrown(wood('#463c30'), -0.75), {
      density: 0.6,
    });
    builder.tube(circle([x + 0.7, -0.55, 0.14], 0.11, 'z', 8), 0.02, RUSTY_IRON, { sides: 3, ...LOOSE });
  }
};
