import { profile, type Builder } from '../../src/kit/Builder';
import { LOOSE, SHEET } from '../../src/kit/finishes';
import { around, corners, path, posts } from '../../src/kit/layout';
import { localPosition, type Material } from '../../src/kit/material';
import { BRASS, cloth, DARK_WOOD, IRON, paint, wood } from '../../src/kit/materials/basic';
import { boarded, damp, masked, panelled } from '../../src/kit/materials/layers';
import { withVariants, type Prop } from '../../src/kit/prop';
import { sharpLathe } from '../../src/kit/solids';
import { cos, sin } from '../../src/math/angle';
import type { Vec3 } from '../../src/math/vector';

const TABLE_HEIGHT = 0.75;
const TOP_THICKNESS = 0.035;
const UNDERSIDE = TABLE_HEIGHT - TOP_THICKNESS;

const TURNED_LEG = profile([0.018, 0], [0.026, 0.1], [0.04, 0.44], [0.022, 0.5], [0.04, 0.54], [0.036, UNDERSIDE]);
const PEDESTAL = profile([0, 0.14], [0.06, 0.2], [0.028, 0.3], [0.045, 0.42], [0.025, 0.62], [0.12, UNDERSIDE]);

function squareTable(builder: Builder, length: number, depth: number, timber: Material): void {
  const [overhang, apron] = [0.08, 0.1];
  const [halfLength, halfDepth] = [length / 2 - overhang, depth / 2 - overhang];
  builder.block([0, UNDERSIDE, 0], [length, TOP_THICKNESS, depth], timber, {
    faces: { top: boarded(timber, depth / 4, 'up') },
  });
  builder.block([0, UNDERSIDE - apron, 0], [halfLength * 2 + 0.04, apron, halfDepth * 2 + 0.04], timber, {
    faces: { top: null, bottom: null },
  });
  for (const foot of corners(halfLength, halfDepth)) builder.lathe(foot, TURNED_LEG, timber, { sides: 6 });
}

function pedestal(builder: Builder): void {
  builder.lathe([0, 0, 0], PEDESTAL, IRON, { sides: 6 });
  around(builder, 3, () => {
    builder.tube(path([0, 0.24, 0.02], [0, 0.2, 0.17], [0, 0.02, 0.26], [0, 0.02, 0.33]), 0.02, IRON, {
      sides: 4,
      bend: 0.06,
    });
  });
}

function gingham(code: string): Material {
  const check = 0.07;
  const stripe = (metres: number): number => (Math.floor(metres / check) & 1) * 0.45;
  return masked(
    cloth('#c2bba4'),
    (texel) => {
      const [x, y, z] = localPosition(texel);
      return texel.normal[1] > 0.8 ? stripe(x) + stripe(z) : stripe(texel.across) + stripe(y);
    },
    cloth(code),
  );
}

/** A square cloth on a round top: it hangs lowest at four corners, in folds. */
function tablecloth(builder: Builder, radius: number, material: Material): void {
  const skirt = (across: number, up: number): Vec3 => {
    const [angle, fall] = [across * 2 * Math.PI, 1 - up];
    const out = radius + Math.sqrt(fall) * (0.035 + 0.025 * cos(angle * 12));
    return [out * sin(angle), TABLE_HEIGHT - fall * (0.36 - 0.16 * Math.abs(sin(angle * 2))), out * cos(angle)];
  };
  builder.surface([24, 2], skirt, material, SHEET);
  builder.lathe([0, TABLE_HEIGHT, 0], profile([radius, 0], [0, 0]), material, { sides: 24 });
}

export const table = withVariants(['square', 'round', 'laid'], (builder, variant, { length, depth = 0.8, colour }) => {
  const timber = wood(colour ?? '#6f5236');
  if (variant === 'square') return squareTable(builder, length ?? 1.2, depth, timber);
  const radius = (length ?? 0.9) / 2;
  pedestal(builder);
  if (variant === 'laid') return tablecloth(builder, radius, gingham(colour ?? '#7c2c24'));
  const top = profile([0, UNDERSIDE], [radius, UNDERSIDE], [radius, TABLE_HEIGHT], [0, TABLE_HEIGHT]);
  sharpLathe(builder, [0, 0, 0], top, timber, { sides: 16 });
});

/** A bar, with a foot rail on the customers' side. */
export const counter: Prop = (builder, { length = 3, depth = 0.6, colour = '#54392a' }) => {
  const [height, top, plinth, railHeight] = [1, 0.05, 0.12, 0.2];
  const front = depth / 2 - 0.06;
  const timber = damp(wood(colour));
  const bodyHeight = height - top - plinth;
  builder.block([0, 0, 0], [length - 0.06, plinth, front * 2 + 0.04], paint('#26221c'), { faces: { bottom: null } });
  builder.block([0, plinth, 0], [length - 0.1, bodyHeight, front * 2], panelled(timber, 0.6, bodyHeight, 0.09), {
    faces: { top: null, bottom: null },
  });
  builder.block([0, height - top, 0], [length, top, depth], wood('#7c5f3e'));
  builder.with(LOOSE, () => {
    const railZ = front + 0.13;
    builder.tube(path([0.05 - length / 2, railHeight, railZ], [length / 2 - 0.05, railHeight, railZ]), 0.02, BRASS);
    for (const x of posts(length - 0.17, 1.2)) {
      builder.block([x, plinth, front], [0.07, bodyHeight, 0.05], DARK_WOOD, {
        faces: { top: null, bottom: null, back: null },
      });
      builder.tube(path([x, railHeight + 0.06, front], [x, railHeight, railZ]), 0.012, BRASS, { sides: 4 });
    }
  });
};
