// Light fittings. They glow, but the light that they seem to give is a lamp in the level's `lighting`.
import { profile, type Builder, type FinishOptions } from '../../src/kit/Builder';
import { hanging } from '../../src/kit/curves';
import { LOOSE, OPENWORK, SHADOWLESS } from '../../src/kit/finishes';
import { around, corners, path } from '../../src/kit/layout';
import type { Material } from '../../src/kit/material';
import { BRASS, ENAMEL, IRON, metal, plain, RUBBER } from '../../src/kit/materials/basic';
import { ribbed, shaded } from '../../src/kit/materials/layers';
import { CHINA, glazed } from '../../src/kit/materials/stock';
import { bell } from '../../src/kit/noise';
import { withVariants } from '../../src/kit/prop';
import { squareLathe } from '../../src/kit/solids';
import { add, raised, type Vec3 } from '../../src/math/vector';

const STATES = ['lit', 'dead'] as const;
type State = (typeof STATES)[number];

/** The glass of a lamp. It casts no shadow, so that a level's lamp may sit inside it. */
function lampGlass(state: State, code = '#ffd9a0'): [Material, FinishOptions] {
  return state === 'lit'
    ? [plain(code), { emission: 1.6, castsShadow: false }]
    : [glazed('#7d8278'), { castsShadow: false }];
}

/** `height` is the drop from the ceiling to the bulb. */
export const pendantLamp = withVariants(STATES, (builder, state, { height = 0.8, colour }) => {
  const shadeProfile = profile([0.23, 0.02], [0.2, 0.07], [0.07, 0.14], [0.04, 0.17], [0.035, 0.23], [0, 0.24]);
  const [glass, glow] = lampGlass(state, colour);
  builder.with(LOOSE, () => {
    builder.lathe([0, -0.05, 0], profile([0, 0], [0.05, 0.015], [0.06, 0.05]), ENAMEL);
    builder.tube(path([0, 0.22 - height, 0], [0, 0, 0]), 0.008, RUBBER, { sides: 3 });
    builder.lathe([0, -height, 0], shadeProfile, metal('#3d5a48', 0.25), { sides: 12 });
    builder.lathe([0, -height - 0.003, 0], shadeProfile.slice(0, 4).toReversed(), ENAMEL, { sides: 12 });
    builder.lathe(
      [0, -height, 0],
      profile([0, -0.11], [0.04, -0.09], [0.055, -0.04], [0.02, 0.05], [0.02, 0.13]),
      glass,
      glow,
    );
  });
});

/** The bulb is 0.12 above the origin and 0.2 out from the wall. */
export const sconce = withVariants(STATES, (builder, state, { colour }) => {
  const out = 0.2;
  const tulip = profile([0.025, 0], [0.065, 0.04], [0.07, 0.1], [0.06, 0.14], [0.09, 0.19]);
  const [glass, glow] = lampGlass(state, colour);
  builder.with(SHADOWLESS, () => {
    builder.at({ position: [0, -0.04, 0], pitch: 90 }, () =>
      builder.lathe([0, 0, 0], profile([0.075, 0], [0.06, 0.02], [0.025, 0.025], [0, 0.05]), BRASS),
    );
    builder.tube(path([0, -0.04, 0], [0, -0.02, 0.08], [0, -0.13, 0.13], [0, -0.11, out], [0, 0, out]), 0.012, BRASS, {
      sides: 5,
      bend: 0.05,
    });
    builder.lathe([0, 0, out], profile([0, -0.02], [0.04, 0.01], [0.035, 0.04]), BRASS);
    builder.lathe(
      [0, 0.03, out],
      tulip,
      shaded(glass, ({ up }) => 0.75 + 0.35 * bell(up - 0.09, 0.07)),
      { ...glow, twoSided: true },
    );
  });
});

/** `height` is the drop from the ceiling to the candles, and `length` its span. */
export const chandelier = withVariants(STATES, (builder, state, { height = 1.2, length = 1.2, colour }) => {
  const stem = profile(
    [0, -0.46],
    [0.03, -0.41],
    [0.11, -0.33],
    [0.1, -0.27],
    [0.03, -0.2],
    [0.06, -0.08],
    [0.02, 0.05],
    [0.05, 0.28],
    [0.09, 0.33],
    [0.012, 0.38],
  );
  const [glass, glow] = lampGlass(state, colour);
  const crystal = glazed('#9aa6a4');
  const arm = (reach: number, y: number): void => {
    const tip: Vec3 = [0, y - 0.14, reach];
    builder.tube(
      [[0, y - 0.24, 0.04], [0, y - 0.17, reach * 0.35], [0, y - 0.38, reach * 0.7], [0, y - 0.3, reach], tip],
      0.013,
      BRASS,
      { sides: 4, bend: 0.09 },
    );
    builder.lathe(tip, profile([0, -0.02], [0.055, 0.01], [0, 0.01]), BRASS, { sides: 6 });
    builder.lathe(tip, profile([0.017, 0], [0.016, 0.13]), CHINA, { sides: 5 });
    builder.lathe(raised(tip, 0.13), profile([0.01, 0], [0.027, 0.03], [0, 0.095]), glass, { ...glow, sides: 5 });
    builder.lathe([0, y - 0.47, reach * 0.8], profile([0, 0], [0.022, 0.035], [0, 0.13]), crystal, { sides: 4 });
    builder.tube(hanging([0, 0.32, 0.07], tip, 0.12, 4), 0.006, crystal, { sides: 3 });
  };
  builder.with(SHADOWLESS, () => {
    builder.lathe([0, -0.08, 0], profile([0, 0], [0.1, 0.04], [0.13, 0.08]), BRASS);
    builder.tube(path([0, 0.36 - height, 0], [0, 0, 0]), 0.014, ribbed(BRASS, 0.07, 'up'), { sides: 4 });
    builder.at({ position: [0, -height, 0] }, () => {
      builder.lathe([0, 0, 0], stem, BRASS);
      around(builder, 8, (index) => (index % 2 ? arm(length * 0.33, 0.14) : arm(length / 2, 0)));
    });
  });
});

/** A four-paned lantern whose flame is 0.22 above `base`. */
function lantern(builder: Builder, base: Vec3, state: State, code?: string): void {
  const [foot, eaves, height] = [0.1, 0.19, 0.42];
  const [glass, glow] = lampGlass(state, code);
  const panes = shaded(glass, ({ up }) => 0.62 + 0.42 * bell(up - height / 2, 0.16));
  builder.with(SHADOWLESS, () => {
    squareLathe(builder, base, [0, 0], profile([0, -0.06], [foot + 0.015, -0.02], [foot + 0.015, 0.01]), IRON);
    squareLathe(builder, base, [0, 0], profile([foot, 0], [eaves, height]), panes, glow);
    squareLathe(
      builder,
      raised(base, height),
      [0, 0],
      profile(
        [0, 0],
        [eaves + 0.035, 0],
        [eaves + 0.035, 0.025],
        [0.06, 0.17],
        [0.045, 0.24],
        [0.065, 0.25],
        [0, 0.36],
      ),
      IRON,
    );
    for (const [x, , z] of corners(1, 1))
      builder.beam(add(base, [x * foot, 0, z * foot]), add(base, [x * eaves, height, z * eaves]), 0.026, 0.026, IRON);
  });
}

/** `height` is the flame's. */
export const streetLamp = withVariants(STATES, (builder, state, { height = 3.4, colour }) => {
  const iron = metal('#2c3a36', 0.3);
  const [neck, ladderBar] = [height - 0.26, height - 0.55];
  const column = profile(
    [0.17, 0],
    [0.17, 0.12],
    [0.125, 0.18],
    [0.115, 0.8],
    [0.14, 0.85],
    [0.07, 0.98],
    [0.04, ladderBar - 0.08],
    [0.07, ladderBar],
    [0.035, ladderBar + 0.08],
    [0.035, neck],
  );
  builder.lathe([0, 0, 0], column, iron, OPENWORK);
  builder.tube(
    [-0.38, -0.35, -0.31, 0.31, 0.35, 0.38].map((x): Vec3 => [x, ladderBar, 0]),
    [0, 0.035, 0.016, 0.016, 0.035, 0],
    iron,
    { sides: 5 },
  );
  lantern(builder, [0, height - 0.22, 0], state, colour);
});

/** The flame is 0.3 above the origin and 0.4 out from the wall. */
export const wallLantern = withVariants(STATES, (builder, state, { colour }) => {
  const out = 0.4;
  builder.with(SHADOWLESS, () => {
    builder.block([0, -0.38, 0.01], [0.09, 0.45, 0.02], IRON);
    builder.tube(path([0, -0.02, 0], [0, -0.02, out], [0, 0.05, out]), 0.018, IRON, { sides: 4 });
    builder.tube(path([0, -0.33, 0], [0, -0.27, out * 0.7], [0, -0.02, out]), 0.014, IRON, { sides: 4, bend: 0.15 });
  });
  lantern(builder, [0, 0.08, out], state, colour);
});
