// What the director kept in spirit.
import { cos, sin } from '../../../math/angle';
import { smoothstep } from '../../../math/scalar';
import { dot, flatLength, type Vec3 } from '../../../math/vector';
import { profile, type Builder } from '../../Builder';
import { hex, mix, shade } from '../../colour';
import { localPosition, type Mask, type Material } from '../../material';
import { BRASS, IRON, plain } from '../../materials/basic';
import { bell, fractal, fraction } from '../../noise';
import { decorated, PAPER, ribbed, SHADOW, words, type Shape } from '../paintwork';
import { cushion, drum, FINE, LOOSE, panel, path, SHADOWLESS, SIDES, turned, withVariants } from '../parts';

const JAR = { radius: 0.22, foot: 0.09, height: 0.56 };
const SPIRIT = hex('#4c6428');
const VEIN = hex('#40242c');

/** Veined, and with its light painted on, as nothing in a jar is lit from outside. */
function pickled(code: string): Material {
  const flesh = hex(code);
  return ({ position, normal, patch: { frame } }) => {
    const vein = bell(fractal(position, 14, 2) - 0.5, 0.025);
    const facingOut = dot(normal, frame.z) / Math.sqrt(dot(frame.z, frame.z));
    return shade(mix(flesh, VEIN, 0.4 * vein), 0.42 + 0.5 * Math.abs(facingOut) + 0.25 * normal[1]);
  };
}

const [LUNG, GRISTLE, BONE] = ['#c48470', '#d0c49c', '#dcd4ac'].map(pickled);

function lungs(builder: Builder): void {
  const windpipe = ribbed(GRISTLE, 0.03, 'up');
  builder.tube(path([0, 0.33, 0.02], [0, JAR.height, 0]), 0.02, windpipe);
  for (const side of SIDES) {
    builder.tube(path([0, 0.34, 0.02], [side * 0.07, 0.26, 0.03]), 0.016, windpipe);
    const spine = path(
      [0.15, 0.04, 0],
      [0.115, 0.12, 0],
      [0.11, 0.22, 0],
      [0.09, 0.33, 0],
      [0.07, 0.39, 0],
      [0.06, 0.41, 0],
    );
    const lobe = spine.map(([x, y, z]): Vec3 => [side * x, y, z]);
    builder.tube(lobe, [0, 0.078, 0.075, 0.056, 0.03, 0], LUNG, { sides: 8 });
  }
}

function hand(builder: Builder): void {
  builder.tube(path([0, 0, 0], [0, 0.16, 0], [0, 0.22, 0]), [0.052, 0.036, 0.045], GRISTLE);
  cushion(builder, [0, 0.18, 0], [0.135, 0.16, 0.055], GRISTLE, { plumpness: 0.6 });
  for (const spread of [-1.5, -0.5, 0.5, 1.5]) {
    const tip = 0.5 - Math.abs(spread) * 0.035;
    const finger = path([spread * 0.031, 0.31, 0], [spread * 0.055, tip - 0.07, 0], [spread * 0.066, tip, 0.04]);
    builder.tube(finger, [0.017, 0.016, 0.009], GRISTLE, { sides: 5 });
  }
  builder.tube(path([0.04, 0.21, 0], [0.11, 0.26, 0.02], [0.145, 0.33, 0.04]), [0.026, 0.018, 0.01], GRISTLE);
}

const skullHollows: Shape = (x, y) => {
  const socket = smoothstep(0.04, 0.03, flatLength(Math.abs(x) - 0.048, y - 0.32));
  const nose = Number(y > 0.245 && Math.abs(x) < (0.3 - y) * 0.4);
  const fromBite = Math.abs(y - 0.195);
  const teeth = Math.abs(x) < 0.055 && (fromBite < 0.008 || (fromBite < 0.028 && fraction(x * 50) < 0.3));
  return Math.max(socket, nose, Number(teeth));
};

function skull(builder: Builder): void {
  const face = decorated(BONE, [skullHollows, SHADOW]);
  cushion(builder, [0, 0.24, -0.01], [0.23, 0.23, 0.25], face, { plumpness: 0.85 });
  cushion(builder, [0, 0.135, 0.05], [0.15, 0.17, 0.13], face, { plumpness: 0.6 });
  builder.tube(path([0.02, 0, -0.04], [0, 0.25, -0.04]), 0.026, ribbed(BONE, 0.04, 'up'));
}

const CONTENTS = { lungs, hand, skull };

const spirit: Material = (texel) => {
  const [x, y] = localPosition(texel);
  return shade(SPIRIT, (0.3 + 0.7 * bell(x, 0.16)) * (1.15 - 1.2 * y));
};

/** Thick toward the edges, with one highlight, and a line where the spirit ends. */
const glassOpacity: Mask = (texel) => {
  const [x, y] = localPosition(texel);
  return (
    0.06 + 0.3 * smoothstep(0.15, JAR.radius, Math.abs(x)) + 0.4 * bell(x + 0.14, 0.014) + 0.3 * bell(y - 0.51, 0.01)
  );
};

/** The far wall of the jar glows, so that its contents stand out. Only the front half has glass. */
export const specimenJar = withVariants(['lungs', 'hand', 'skull'], (builder, variant, { text = 'BED 9' }) => {
  const { radius, foot, height } = JAR;
  builder.with(LOOSE, () => {
    turned(builder, [0, 0, 0], drum(radius + 0.015, foot), IRON, { sides: 12 });
    const lid = profile([0, 0], [radius + 0.015, 0], [radius + 0.015, 0.04], [0.03, 0.07], [0.04, 0.12], [0, 0.13]);
    turned(builder, [0, foot + height, 0], lid, BRASS, { sides: 12 });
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
      builder.surface([6, 1], front, plain('#a8c088'), { blend: 'translucent', opacity: glassOpacity, emission: 0.5 });
    }),
  );
});
