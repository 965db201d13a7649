// What hangs on a wall. The origin is on the wall, at the prop's middle.
import { profile, type Builder } from '../../src/kit/Builder';
import { circle, range } from '../../src/kit/curves';
import { onDial, stoppedHands } from '../../src/kit/dial';
import { FINE, LOOSE } from '../../src/kit/finishes';
import { bays, path } from '../../src/kit/layout';
import type { Material } from '../../src/kit/material';
import { DARK_WOOD, IRON, metal, paint } from '../../src/kit/materials/basic';
import { decorated, ribbed, typeset } from '../../src/kit/materials/layers';
import { INK, PAPER, ROPE } from '../../src/kit/materials/stock';
import { dirty, waterStained } from '../../src/kit/materials/wear';
import { withVariants, type Prop } from '../../src/kit/prop';
import { inside, spot, words, type Shape } from '../../src/kit/shapes';
import { enamelled, signwritten, stencilled, warning } from '../../src/kit/signs';
import { discOutline, panel, plate, squareLathe } from '../../src/kit/solids';
import { SLAB } from '../../src/kit/typefaces';
import { add, mix, type Vec3 } from '../../src/math/vector';
import { portrait, seascape } from './canvases';

/** A mitred frame round an opening of the given size. */
function frame(builder: Builder, [width, height]: [number, number], border: number, material: Material): void {
  const section = profile(
    [border, 0],
    [border, border * 0.6],
    [border * 0.7, border * 0.7],
    [border * 0.35, border * 0.35],
    [0, border * 0.3],
    [0, 0],
  );
  builder.at({ pitch: 90 }, () => squareLathe(builder, [0, 0, 0], [width / 2, height / 2], section, material));
}

function clockFace(radius: number): Material {
  const numerals = range(12).map((index): [Shape, Material] => [
    words(String(index + 1), ...onDial(index + 1, radius * 0.76), radius * 0.3, radius * 0.22),
    INK,
  ]);
  return decorated(PAPER, ...numerals, [stoppedHands(radius), INK]);
}

export const clock: Prop = (builder, { length = 0.6 }) => {
  const [radius, depth] = [length * 0.41, 0.08];
  const rim = profile(
    [length / 2, 0],
    [length / 2, depth * 0.7],
    [radius + 0.03, depth * 1.2],
    [radius - 0.01, depth * 0.8],
  );
  builder.with(LOOSE, () => {
    builder.at({ pitch: 90 }, () => builder.lathe([0, 0, 0], rim, DARK_WOOD, { sides: 16 }));
    plate(builder, [0, 0, depth * 0.8], discOutline(radius + 0.01), clockFace(radius), FINE);
  });
};

export const painting = withVariants(['portrait', 'seascape'], (builder, variant, options) => {
  const isPortrait = variant === 'portrait';
  const { length = isPortrait ? 0.8 : 1.2, height = isPortrait ? 1.05 : 0.8 } = options;
  const border = Math.min(length, height) * 0.12;
  const size: [number, number] = [length - 2 * border, height - 2 * border];
  const canvas: Material = (texel) => {
    const colour = (isPortrait ? portrait : seascape)((texel.across / size[0]) * 2 - 1, (texel.up / size[1]) * 2 - 1);
    return dirty(waterStained(colour, texel), texel, 0.4);
  };
  builder.with(LOOSE, () => {
    frame(builder, size, border, ribbed(metal('#7c6430', 0.1), 0.05));
    panel(builder, [0, 0, border * 0.2], size, canvas, { density: 1.8 });
  });
});

export const noticeBoard: Prop = (builder, { length = 1.2, height = 0.85, text = 'NOTICES' }) => {
  const heading = 0.13;
  const baize = decorated(paint('#3d4a38', 0.2), [
    words(text, 0, (height - heading) / 2 - 0.02, length * 0.8, heading * 0.6, SLAB),
    PAPER,
  ]);
  const notice = decorated(typeset(PAPER), [spot(0, 0.115, 0.013), paint('#7c2218', 0)]);
  builder.with({ ...LOOSE, density: 1.6 }, () => {
    frame(builder, [length, height], 0.055, DARK_WOOD);
    panel(builder, [0, 0, 0.012], [length, height], baize);
    bays(length - 0.08, 0.28).forEach((x) => {
      for (const y of bays(height - heading - 0.04, 0.34)) {
        if (builder.random() < 0.15) continue;
        const position: Vec3 = [x, y - heading / 2 + builder.random(-0.03, 0.03), builder.random(0.017, 0.024)];
        builder.at({ position, roll: builder.random(-9, 9) }, () => panel(builder, [0, 0, 0], [0.2, 0.27], notice));
      }
    });
  });
};

const SIGN_FACES = { board: signwritten, hanging: signwritten, enamel: enamelled, stencil: stencilled, warning };
const SIGN_COLOURS = {
  board: '#2f4a40',
  hanging: '#2f4a40',
  enamel: '#263c6a',
  stencil: '#4a4034',
  warning: '#8c2a20',
};

/** A `hanging` sign stands out from the wall on a bracket at its origin, and is read from both sides. */
export const sign = withVariants(['board', 'hanging', 'enamel', 'stencil', 'warning'], (builder, variant, options) => {
  const isHung = variant === 'hanging';
  const { text = 'WAY OUT', length = isHung ? 0.9 : 1.2, height = isHung ? 0.6 : 0.3 } = options;
  const face = SIGN_FACES[variant](text, options.colour ?? SIGN_COLOURS[variant]);
  const [thickness, chain, clearance] = [0.035, 0.12, 0.2];
  // A board may stand on posts in the open, where it must stop a body.
  builder.with({ ...(isHung ? LOOSE : {}), density: 2.4 }, () => {
    if (!isHung)
      return builder.block([0, -height / 2, thickness / 2], [length, height, thickness], DARK_WOOD, {
        faces: { front: face, back: null },
      });
    const reach = length + clearance + 0.08;
    builder.block([0, -height - chain, clearance + length / 2], [thickness, height, length], DARK_WOOD, {
      faces: { left: face, right: face },
    });
    builder.with({ density: 0.4 }, () => {
      builder.beam([0, 0, 0], [0, 0, reach], 0.03, 0.03, IRON);
      builder.beam([0, -0.15, 0.015], [0, 0.45, 0.015], 0.06, 0.03, IRON);
      builder.tube(path([0, 0.4, 0], [0, 0.14, reach * 0.35], [0, 0.01, reach * 0.85]), 0.012, IRON, {
        sides: 4,
        bend: 0.2,
      });
      builder.tube(circle([0, 0.12, 0.13], 0.1, 'x', 8), 0.01, IRON, { sides: 3 });
      for (const z of [0.1, length - 0.1])
        builder.tube(path([0, 0, clearance + z], [0, -chain, clearance + z]), 0.01, IRON, { sides: 3 });
    });
  });
});

export const lifebuoy: Prop = (builder) => {
  const [radius, girth] = [0.29, 0.075];
  const quarters: Shape = (x, y) => inside(0.11 - Math.min(Math.abs(x), Math.abs(y)));
  const seizings = circle([0, 0, girth], radius + girth, 'z', 4);
  builder.with(LOOSE, () => {
    builder.tube(
      circle([0, 0, girth], radius, 'z', 16),
      girth,
      decorated(paint('#bdb8a4'), [quarters, paint('#9c3422')]),
      { sides: 8 },
    );
    for (const index of range(4)) {
      const [from, to] = [seizings[index], seizings[index + 1]];
      const slack = add(mix(from, to, 0.5), [(from[0] + to[0]) * 0.4, (from[1] + to[1]) * 0.4 - 0.03, 0]);
      builder.tube([from, slack, to], 0.011, ROPE, { sides: 3, bend: 0.2 });
    }
  });
};
