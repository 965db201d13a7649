// What the director kept in spirit.
import { profile, type Builder } from '../../../src/kit/Builder';
import { hex, mix, shade } from '../../../src/kit/colour';
import { FINE, LOOSE, SHADOWLESS } from '../../../src/kit/finishes';
import { path, SIDES } from '../../../src/kit/layout';
import { localPosition, type Mask, type Material } from '../../../src/kit/material';
import { BRASS, IRON, plain } from '../../../src/kit/materials/basic';
import { decorated, ribbed } from '../../../src/kit/materials/layers';
import { PAPER, SHADOW } from '../../../src/kit/materials/stock';
import { bell, fractal, fraction } from '../../../src/kit/noise';
import { withVariants } from '../../../src/kit/prop';
import { words, type Shape } from '../../../src/kit/shapes';
import { cushion, drum, panel, sharpLathe } from '../../../src/kit/solids';
import { cos, sin } from '../../../src/math/angle';
import { smoothstep } from '../../../src/math/scalar';
import { flatLength, type Vec3 } from '../../../src/math/vector';
import { hand } from '../shrouds/bare';

const JAR = { radius: 0.22, foot: 0.09, height: 0.56 };
const [SPIRIT, SILT, VEIN] = ['#98802c', '#1c1c0c', '#180c0c'].map(hex);
/** The height at which the spirit ends. */
const LEVEL = 0.47;

/** The lamp under the jar, dimmed by what has settled and by the clouds that hang in it. */
function murk(position: Vec3, height: number): number {
  const settled = smoothstep(0.02, 0.11, height + 0.12 * (fractal(position, 9, 2) - 0.5));
  return settled * (0.45 + 0.9 * fractal(position, 6, 3));
}

/** Its light is painted on: dark against the glow, and tinged with the spirit's colour. */
function pickled(code: string): Material {
  const flesh = hex(code);
  return ({ position, normal }) => {
    const vein = bell(fractal(position, 13, 3) - 0.5, 0.03);
    const rot = smoothstep(0.42, 0.68, fractal(position, 8, 3, 0.6, 5));
    const tissue = mix(flesh, VEIN, Math.max(0.6 * vein, 0.85 * rot));
    return mix(shade(tissue, 0.5 - 0.45 * normal[1]), SPIRIT, 0.08);
  };
}

const [LUNG, GRISTLE, BONE] = ['#6c4434', '#7c7048', '#94885c'].map(pickled);

/** They hang from the lid by the windpipe, and one has shrunk. */
function lungs(builder: Builder): void {
  const windpipe = ribbed(GRISTLE, 0.03, 'up');
  builder.tube(path([0, 0.33, 0.02], [0.015, 0.44, 0.02], [-0.01, JAR.height, 0]), 0.017, windpipe);
  const shrunk = builder.random(0, 1) < 0.5 ? -1 : 1;
  for (const side of SIDES) {
    builder.tube(path([0, 0.34, 0.02], [side * 0.06, 0.27, 0.03]), 0.014, windpipe);
    const size = side === shrunk ? builder.random(0.55, 0.8) : 1;
    const spine = path(
      [0.1, 0.36, 0],
      [0.085, 0.28, 0.02],
      [0.095, 0.19, 0],
      [0.075, 0.09, 0.01],
      [0.055, 0.03, 0],
      [0.04, 0, 0],
    );
    const lobe = spine.map(([x, below, z]): Vec3 => [side * x, 0.38 - below * size, z]);
    const radii = [0, 0.072, 0.074, 0.056, 0.034, 0].map(
      (radius) => radius * Math.sqrt(size) * builder.random(0.85, 1.15),
    );
    builder.tube(lobe, radii, LUNG, { sides: 8 });
  }
}

/** It claws at the glass. */
function severedHand(builder: Builder): void {
  builder.at({ position: [0.02, 0.16, 0], facing: 205, roll: 166, scale: 1.6 }, () => {
    builder.tube(path([0, 0, 0], [0, 0.05, 0], [0, 0.1, 0]), [0.025, 0.029, 0.036], GRISTLE);
    hand(builder, 0.9, GRISTLE);
  });
}

const skullHollows: Shape = (x, y) => {
  const socket = smoothstep(0.04, 0.03, flatLength(Math.abs(x) - 0.048, y - 0.32));
  const nose = Number(y > 0.245 && Math.abs(x) < (0.3 - y) * 0.4);
  const fromBite = Math.abs(y - 0.195);
  const teeth = Math.abs(x) < 0.055 && (fromBite < 0.008 || (fromBite < 0.028 && fraction(x * 50) < 0.3));
  return Math.max(socket, nose, Number(teeth));
};

/** It has rolled against the side. */
function skull(builder: Builder): void {
  const face = decorated(BONE, [skullHollows, SHADOW]);
  builder.at({ position: [-0.05, -0.06, 0], facing: 22, roll: -17 }, () => {
    cushion(builder, [0, 0.24, -0.01], [0.21, 0.22, 0.25], face, { plumpness: 0.85 });
    cushion(builder, [0, 0.135, 0.05], [0.14, 0.17, 0.13], face, { plumpness: 0.6 });
  });
}

const CONTENTS = { lungs, hand: severedHand, skull };

const spirit: Material = (texel) => {
  const [x, y] = localPosition(texel);
  const glow = (0.2 + 0.8 * bell(x, 0.15)) * (1.25 - 1.5 * y) * murk(texel.position, y);
  return mix(SILT, SPIRIT, glow * (1 - 0.8 * smoothstep(LEVEL - 0.01, LEVEL + 0.01, y)));
};

/** Thick toward the edges, with one highlight, and a line where the spirit ends. */
const glassOpacity: Mask = (texel) => {
  const [x, y] = localPosition(texel);
  return (
    0.02 + 0.16 * smoothstep(0.16, JAR.radius, Math.abs(x)) + 0.4 * bell(x + 0.14, 0.012) + 0.25 * bell(y - LEVEL, 0.01)
  );
};

/** The far wall of the jar glows, so that its contents stand out. Only the front half has glass. */
export const specimenJar = withVariants(['lungs', 'hand', 'skull'], (builder, variant, { text = 'BED 9' }) => {
  const { radius, foot, height } = JAR;
  builder.with(LOOSE, () => {
    sharpLathe(builder, [0, 0, 0], drum(radius + 0.015, foot), IRON, { sides: 12 });
    const lid = profile([0, 0], [radius + 0.015, 0], [radius + 0.015, 0.04], [0.03, 0.07], [0.04, 0.12], [0, 0.13]);
    sharpLathe(builder, [0, foot + height, 0], lid, BRASS, { sides: 12 });
    const label = decorated(PAPER, [words(text, 0, foot / 2, 0.19, 0.05), SHADOW]);
    panel(builder, [0, foot / 2, radius + 0.02], [0.22, 0.08], label, FINE);
  });
  builder.at({ position: [0, foot, 0] }, () =>
    builder.with({ ...SHADOWLESS, emission: 0.9 }, () => {
      builder.lathe([0, 0, 0], profile([radius, height], [radius, 0]), spirit, { sides: 12, emission: 1.2 });
      builder.with({ density: 2 }, () => CONTENTS[variant](builder));
      const front = (across: number, up: number): Vec3 => [
        -radius * cos(across * Math.PI),
        up * height,
        radius * sin(across * Math.PI),
      ];
      builder.surface([6, 1], front, plain('#b8b488'), { blend: 'translucent', opacity: glassOpacity, emission: 0.5 });
    }),
  );
});
