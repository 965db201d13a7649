import { smoothstep } from '../../math/scalar';
import type { Vec3 } from '../../math/vector';
import { profile, type Builder } from '../Builder';
import { circle } from '../curves';
import { edgeDistance } from '../material';
import { fractal } from '../noise';
import { band, decorated, inside, masked, rectangle, spot, words } from '../props/paintwork';
import { bays, path, SIDES, squareLathe } from '../props/parts';
import { GUNMETAL, POLISHED_BRASS, titled, worn } from './handled';
import type { Thing } from './thing';

/** Brown with age, but rubbed bright on top, which is what shows from across a room. */
const OLD_BRASS = masked(
  worn('#4a432e'),
  ({ position, normal }) => smoothstep(0.65, 1.1, 0.45 * normal[1] + fractal(position, 150, 3, 0.9)),
  worn('#a4966e', 0.2),
);

/** A mortice key, lying flat with its bit toward +X. */
export const key: Thing = {
  texelsPerMetre: 500,
  build(builder) {
    const [shank, tip, bow, bowRadius] = [0.0042, 0.085, -0.058, 0.025];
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
    builder.tube(circle([bow, height, 0], bowRadius, 'y', 12), shank * 0.9, OLD_BRASS, { sides: 5 });
    builder.tube(
      stem.map(([x]): Vec3 => [x, height, 0]),
      stem.map(([, radius]) => radius),
      OLD_BRASS,
    );
    [0.028, 0.016, 0.028, 0.021].forEach((ward, index) => {
      const x = 0.052 + index * 0.007;
      builder.box([x, height - 0.0018, 0], [x + 0.007, height + 0.0018, ward], OLD_BRASS, {
        faces: { back: null },
      });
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
    const bordered = masked(card, (texel) => inside(edgeDistance(texel) - 0.009), worn('#cfc4a0', 0));
    const label = titled(bordered, '9 MM', width * 0.7, height * 0.5);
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
