// A dispensary's fittings.
import { smoothstep } from '../../../math/scalar';
import { profile, type Builder, type Profile } from '../../Builder';
import { hex, mix, shade } from '../../colour';
import { spaced } from '../../curves';
import { edgeDistance, type Mask, type Material } from '../../material';
import { BRASS, DARK_WOOD, plain } from '../../materials/basic';
import { fractal, fraction } from '../../noise';
import type { Prop } from '../../prop';
import { band, decorated, panelled, rectangle, shaded, spot } from '../paintwork';
import { bays, drum, LOOSE, OPENWORK, panel, posts, SHADOWLESS, SIDES, turned } from '../parts';

const GLASS_COLOURS = ['#c07818', '#1c7840', '#1c3c98', '#a01c18', '#70380c', '#48681c', '#70380c'];
const LABEL = plain('#54482e');
const STOPPER = plain('#2a2420');
const OPAL = hex('#d0a860');

/** As shares of a bottle's radius and height: a round, a flask and a jar. */
const SHAPES: Profile[] = [
  profile([1, 0], [1, 0.62], [0.35, 0.76], [0.35, 1]),
  profile([0.6, 0], [1.25, 0.28], [0.3, 0.6], [0.3, 1]),
  profile([1.15, 0], [1.15, 0.6], [0.8, 0.66], [0.8, 0.76]),
];

/** Lit from behind, it is brightest where it faces out and the light has come straight through. */
function litGlass(code: string): Material {
  const colour = hex(code);
  return ({ normal, patch }) => {
    const facingOut = Math.abs(normal[0] * patch.frame.z[0] + normal[2] * patch.frame.z[2]);
    return shade(colour, 0.25 + 0.75 * facingOut ** 3);
  };
}

function litBottle(builder: Builder): void {
  const [radius, height] = [builder.random(0.045, 0.062), builder.random(0.24, 0.36)];
  const shape = builder.pick(SHAPES).map(([out, up]): Profile[number] => [out * radius, up * height]);
  const glass = decorated(
    litGlass(builder.pick(GLASS_COLOURS)),
    [rectangle(0, height * 0.3, radius, height * 0.18), LABEL],
    [band(shape[shape.length - 1][1] - 0.035, 1), STOPPER],
  );
  builder.lathe([0, 0, 0], shape, glass, { ...SHADOWLESS, sides: 6, emission: 1 });
}

const opalGlass: Material = (texel) =>
  shade(OPAL, (0.25 + 0.6 * smoothstep(0, 0.35, edgeDistance(texel))) * (1.7 * fractal(texel.position, 2.5, 4)));

const SHELVES = {
  cupboard: 0.9,
  cupboardDepth: 0.55,
  depth: 0.26,
  post: 0.07,
  shelfPitch: 0.44,
  bottlePitch: 0.17,
  emptyShare: 0.14,
};

/** A cupboard whose top is at 0.9, under shelves of coloured bottles that are lit from behind. */
export const bottleShelves: Prop = (builder, { length = 1.6, height = 2.9 }) => {
  const { cupboard, cupboardDepth, depth, post, shelfPitch, bottlePitch, emptyShare } = SHELVES;
  const top = Math.max(height, cupboard + shelfPitch);
  builder.block([0, 0, cupboardDepth / 2], [length, cupboard, cupboardDepth], DARK_WOOD, {
    faces: { front: panelled(DARK_WOOD, 0.4, 0.3, 0.03), back: null, bottom: null },
  });
  panel(builder, [0, (cupboard + top) / 2, 0.02], [length, top - cupboard], opalGlass, { emission: 0.8, density: 0.4 });
  for (const side of SIDES)
    builder.block([(side * (length - post)) / 2, cupboard, depth / 2], [post, top - cupboard, depth], DARK_WOOD);
  builder.block([0, top, depth / 2 + 0.04], [length, 0.16, depth + 0.08], DARK_WOOD);
  for (const y of spaced(cupboard + 0.06, top, Math.max(1, Math.floor((top - cupboard) / shelfPitch))).slice(0, -1)) {
    builder.block([0, y - 0.04, depth / 2], [length - post, 0.04, depth], DARK_WOOD, { density: 0.6 });
    for (const x of bays(length - 2 * post, bottlePitch)) {
      if (builder.random() > emptyShare) builder.at({ position: [x, y, depth * 0.6] }, () => litBottle(builder));
    }
  }
};

/** A chemist's show globe of coloured water, on a pedestal. */
export const carboy: Prop = (builder, { colour = '#d02c28' }) => {
  const pedestal = 0.08;
  const pear = profile([0.08, 0], [0.19, 0.1], [0.22, 0.22], [0.17, 0.35], [0.06, 0.47], [0.04, 0.62], [0.06, 0.64]);
  const stopper = profile([0.03, 0.64], [0.06, 0.71], [0, 0.85]);
  const [liquor, gleam] = [hex(colour), hex('#f4ecd8')];
  const glowing: Material = ({ normal }) =>
    mix(
      shade(liquor, normal[1] > 0.45 ? 0.22 : 0.55 - 0.35 * normal[1]),
      gleam,
      0.5 * smoothstep(0.85, 1, normal[1] + 0.45 * Math.abs(normal[0])),
    );
  builder.with(LOOSE, () => {
    turned(builder, [0, 0, 0], drum(0.13, pedestal), DARK_WOOD);
    builder.lathe([0, pedestal, 0], pear, glowing, { sides: 12, emission: 0.9, castsShadow: false });
    builder.lathe([0, pedestal, 0], stopper, BRASS, { sides: 6 });
  });
};

/** Brass lattice to stand on a counter, with an arched hatch in the middle. */
export const grille: Prop = (builder, { length = 3, height = 1.4 }) => {
  const [mesh, wire, hatch] = [0.17, 0.13, 0.34];
  const opening = (x: number, y: number): number =>
    Math.max(spot(0, hatch, hatch)(x, y), rectangle(0, 0, 2 * hatch, 2 * hatch)(x, y));
  const opacity: Mask = ({ across, up }) => {
    const x = across - length / 2;
    const isWire = SIDES.some((side) => fraction((x + side * up) / mesh) < wire);
    const isRim = opening(x * 0.9, up * 0.95) > 0.5;
    return opening(x, up) > 0.5 ? 0 : Number(isWire || isRim);
  };
  builder.with(OPENWORK, () => {
    const lattice = shaded(BRASS, () => 1.2);
    panel(builder, [0, height / 2, 0], [length, height], lattice, {
      twoSided: true,
      blend: 'cutOut',
      opacity,
      density: 1.6,
    });
    for (const x of posts(length, length / 3)) builder.beam([x, 0, 0], [x, height, 0], 0.05, 0.05, DARK_WOOD);
    builder.block([0, height, 0], [length + 0.06, 0.08, 0.08], DARK_WOOD);
  });
};
