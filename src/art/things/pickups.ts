// The scenery's rust and dirt are too coarse for things that fit in a hand, so these have finer wear of their own.
import { smoothstep } from '../../math/scalar';
import type { Vec3 } from '../../math/vector';
import { profile, type Builder } from '../Builder';
import { hex, shade } from '../colour';
import { circle } from '../curves';
import { lettering } from '../lettering';
import { edgeDistance, type Mask, type Material } from '../material';
import { fractal, fraction } from '../noise';
import { band, decorated, inside, masked, rectangle, shaded, SHADOW, spot, words } from '../props/paintwork';
import { bays, outline, path, SIDES, slab, squareLathe, turned } from '../props/parts';
import type { Thing } from './thing';

function worn(code: string, edgeGleam = 0.5): Material {
  const base = hex(code);
  return (texel) => {
    const edge = texel.patch.edged ? smoothstep(0.0025, 0, edgeDistance(texel)) : 0;
    const topLight = 0.18 * texel.normal[1];
    return shade(base, 0.72 + 0.5 * fractal(texel.position, 45, 3) + topLight + edge * edgeGleam);
  };
}

const POLISHED_BRASS = worn('#a08846');

/** A mortice key, lying flat with its bit toward +X. */
export const key: Thing = {
  texelsPerMetre: 500,
  build(builder) {
    const [shank, tip, bow, bowRadius] = [0.0065, 0.085, -0.058, 0.025];
    const stem = profile(
      [bow + bowRadius, shank],
      [-0.024, shank * 1.6],
      [-0.016, shank],
      [0.028, shank],
      [0.033, shank * 1.5],
      [0.038, shank],
      [tip, shank],
      [tip + 0.004, 0],
    );
    const height = shank * 1.6;
    builder.tube(circle([bow, height, 0], bowRadius, 'y', 12), shank, POLISHED_BRASS, { sides: 5 });
    builder.tube(
      stem.map(([x]): Vec3 => [x, height, 0]),
      stem.map(([, radius]) => radius),
      POLISHED_BRASS,
    );
    [0.034, 0.02, 0.034, 0.026].forEach((ward, index) => {
      const x = 0.046 + index * 0.0085;
      builder.box([x, height - 0.003, 0], [x + 0.0085, height + 0.003, ward], POLISHED_BRASS, {
        faces: { back: null },
      });
    });
  },
};

const GUNMETAL = worn('#454a50', 1);

/** A service automatic: barrel along +Z, and origin under the grip. */
export const handgun: Thing = {
  texelsPerMetre: 600,
  build(builder) {
    const [width, frameHeight, slideHeight, slideTop] = [0.026, 0.088, 0.102, 0.13];
    const [rear, muzzle] = [-0.012, 0.185];
    const bore = (slideHeight + slideTop) / 2;
    const serrated = shaded(GUNMETAL, ({ position: [, y, z] }) => {
      const isPort = z > 0.065 && z < 0.1 && y > bore;
      return isPort ? 1.7 : z > 0 && z < 0.034 && fraction(z / 0.007) < 0.45 ? 0.4 : 1;
    });
    const chequered = shaded(worn('#63402a'), ({ position: [, y, z] }) =>
      fraction((y + z) / 0.009) < 0.3 || fraction((y - z) / 0.009) < 0.3 ? 0.65 : 1.1,
    );
    builder.box([-width / 2, slideHeight, rear], [width / 2, slideTop, muzzle], serrated);
    builder.box([-0.011, frameHeight, rear - 0.008], [0.011, slideHeight, muzzle - 0.035], GUNMETAL, {
      faces: { top: null },
    });
    builder.at({ facing: -90 }, () => {
      slab(
        builder,
        [0, 0, 0],
        outline([0, -0.026, 0.026], [0.03, -0.021, 0.027], [0.074, 0, 0.04], [frameHeight, -0.014, 0.046]),
        0.022,
        GUNMETAL,
      );
      slab(builder, [0, 0, 0], outline([0.008, -0.018, 0.02], [0.082, 0.005, 0.036]), width + 0.005, chequered);
    });
    builder.tube(path([0, frameHeight, 0.092], [0, 0.058, 0.088], [0, 0.058, 0.032]), 0.003, GUNMETAL, {
      sides: 4,
      bend: 0.012,
    });
    builder.tube(path([0, frameHeight, 0.06], [0, 0.075, 0.058], [0, 0.066, 0.066]), 0.003, worn('#8a8e90'), {
      sides: 4,
    });
    builder.beam([0, bore - 0.004, rear], [0, slideTop, rear - 0.014], 0.007, 0.008, GUNMETAL);
    for (const z of [rear + 0.008, muzzle - 0.008])
      builder.block([0, slideTop, z], [0.006, 0.005, 0.008], GUNMETAL, { faces: { bottom: null } });
    builder.at({ position: [0, bore, muzzle], pitch: 90 }, () => {
      turned(builder, [0, 0, 0], profile([0.009, 0], [0.009, 0.008], [0.006, 0.008]), worn('#8a8e90'));
      builder.lathe([0, 0.008, 0], profile([0.006, 0], [0, -0.004]), SHADOW);
    });
  },
};

function cartridge(builder: Builder): void {
  const [radius, caseLength] = [0.0075, 0.028];
  const round = decorated(POLISHED_BRASS, [band(caseLength, 1), worn('#80583a')]);
  builder.lathe(
    [0, 0, 0],
    profile([0, 0], [radius, 0.001], [radius, caseLength], [radius * 0.65, 0.038], [0, 0.041]),
    round,
    { sides: 6 },
  );
}

/** A carton with its tray slid out, and two loose rounds. */
export const handgunRounds: Thing = {
  texelsPerMetre: 520,
  build(builder) {
    const [width, height, depth, trayOut] = [0.12, 0.055, 0.085, 0.056];
    const card = worn('#84322a', 0.4);
    const caliber = lettering('9 MM', width * 0.7, height * 0.5, 0.2);
    const print: Mask = ({ across, up, patch }) => caliber(across - patch.width / 2, up - patch.height / 2);
    const label = masked(
      masked(card, (texel) => inside(edgeDistance(texel) - 0.009), worn('#cfc4a0', 0)),
      print,
      SHADOW,
    );
    builder.block([-trayOut / 2, 0, 0], [width, height, depth], card, {
      faces: { top: label, front: label, back: label, bottom: null },
    });
    builder.block([width / 2, 0, 0], [trayOut, 0.022, depth - 0.005], worn('#6e6248'), {
      faces: { left: null, bottom: null },
    });
    for (const x of bays(trayOut - 0.004, 0.018)) {
      for (const z of bays(depth - 0.012, 0.024))
        builder.at({ position: [width / 2 + x, 0.009, z] }, () => cartridge(builder));
    }
    for (const side of SIDES)
      builder.at({ position: [side * 0.012, 0.0075, 0.062], facing: -side * 15, roll: -side * 90 }, () =>
        cartridge(builder),
      );
  },
};

/** A first-aid tin, upright on its edge. */
export const medicine: Thing = {
  texelsPerMetre: 380,
  build(builder) {
    const [width, height, depth] = [0.24, 0.17, 0.08];
    const [enamel, green] = [worn('#cfccb8', -0.55), worn('#2c7a48', 0)];
    const crossHeight = height * 0.6;
    const lid = decorated(
      enamel,
      [spot(0, crossHeight, 0.052), green],
      [rectangle(0, crossHeight, 0.074, 0.024), enamel],
      [rectangle(0, crossHeight, 0.024, 0.074), enamel],
      [words('FIRST AID', 0, 0.028, width * 0.75, 0.026), green],
    );
    builder.block([0, 0, 0], [width, height, depth], enamel, { faces: { front: lid, back: lid, bottom: null } });
    squareLathe(
      builder,
      [0, 0, 0],
      [width / 2, 0.004],
      profile([0.003, 0], [0.003, height + 0.003], [-0.004, height + 0.003]),
      green,
    );
    const handle = path([-0.045, height, 0], [-0.04, height + 0.035, 0], [0.04, height + 0.035, 0], [0.045, height, 0]);
    builder.tube(handle, 0.006, GUNMETAL, { sides: 5, bend: 0.015 });
    for (const side of SIDES)
      builder.block([side * 0.085, height, 0], [0.02, 0.007, 0.045], POLISHED_BRASS, { faces: { bottom: null } });
  },
};
