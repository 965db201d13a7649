// Each points along +Z, with the middle of the fist that holds it GRIP_DROP above the origin.
import type { Builder } from '../../src/kit/Builder';
import { loft, rings, type Ring } from '../../src/kit/figures/loft';
import { path } from '../../src/kit/layout';
import type { Material } from '../../src/kit/material';
import { masked, ribbed, shaded } from '../../src/kit/materials/layers';
import { SHADOW } from '../../src/kit/materials/stock';
import { GRIP_DROP } from '../../src/kit/motion/skeleton';
import { fractal, fraction } from '../../src/kit/noise';
import type { ItemRecipe } from '../../src/kit/thing';
import { smoothstep } from '../../src/math/scalar';
import { flatLength, type Vec3 } from '../../src/math/vector';
import { gleaming, GUNMETAL, POLISHED_BRASS, polishedWood, worn } from './handled';

/** A slice through a part, from the back to the front. */
type Section = [z: number, halfWidth: number, bottom: number, top: number];

/** A solid with closed ends. `squareness` 2 is round, and 6 is a block with its edges eased. */
function part(builder: Builder, squareness: number, material: Material, ...sections: Section[]): void {
  const closed = ([z, , bottom, top]: Section): Ring => [z, 0, -(bottom + top) / 2, (bottom + top) / 2];
  const open = ([z, halfWidth, bottom, top]: Section): Ring => [z, halfWidth, -bottom, top];
  const [first, last] = [sections[0], sections[sections.length - 1]];
  const stack = [closed(first), open(first), ...sections.map(open), open(last), closed(last)];
  builder.at({ pitch: 90 }, () =>
    loft(builder, stack, material, { sides: squareness > 2 ? 12 : 8, squareness, span: [0, 360] }),
  );
}

/** A round barrel, dark down its bore. */
function barrel(
  builder: Builder,
  material: Material,
  height: number,
  radius: number,
  [from, to]: [number, number],
): void {
  const bored = masked(
    material,
    ({ position: [x, y], normal }) => (normal[2] > 0.9 && flatLength(x, y - height) < 0.7 * radius ? 1 : 0),
    SHADOW,
  );
  part(
    builder,
    2,
    bored,
    [from, radius, height - radius, height + radius],
    [to, radius, height - radius, height + radius],
  );
}

/** A trigger under `height`, and the guard round it. */
function trigger(builder: Builder, height: number, z: number, material: Material): void {
  const guard = path(
    [0, height, z + 0.03],
    [0, height - 0.029, z + 0.028],
    [0, height - 0.029, z - 0.026],
    [0, height - 0.01, z - 0.034],
  );
  builder.tube(guard, 0.003, material, { sides: 4, bend: 0.012 });
  builder.tube(
    path([0, height, z], [0, height - 0.013, z - 0.003], [0, height - 0.022, z + 0.005]),
    0.003,
    BRIGHT_STEEL,
    { sides: 4 },
  );
}

const chequered = (base: Material): Material =>
  shaded(base, ({ position: [, y, z] }) =>
    fraction((y + z) / 0.007) < 0.3 || fraction((y - z) / 0.007) < 0.3 ? 0.65 : 1.1,
  );

/** A pistol's grip: a frame, with a chequered panel let into each side. */
const panelled = (frame: Material, panel: Material): Material =>
  masked(
    frame,
    ({ position: [, y], normal }) => (Math.abs(normal[0]) > 0.62 && y > 0.01 && y < 0.078 ? 1 : 0),
    chequered(panel),
  );

const BLUED = gleaming(worn('#33383e'), 0.34);
const BRIGHT_STEEL = worn('#8a8e90');
const WALNUT = polishedWood('#66422a');

/** A service automatic. */
export const handgun: ItemRecipe = {
  texelsPerMetre: 700,
  build(builder) {
    const [frame, rail, top, bore] = [0.085, 0.099, 0.126, 0.114];
    const slide = shaded(BLUED, ({ position: [x, y, z] }) => {
      const isPort = x < 0.004 && z > 0.055 && z < 0.088 && y > bore;
      const isSerration = z > -0.016 && z < 0.016 && y < top - 0.005 && fraction(z / 0.0055) < 0.45;
      return isPort ? 2.1 : isSerration ? 0.35 : 1;
    });
    part(
      builder,
      4,
      slide,
      [-0.026, 0.011, rail, top - 0.005],
      [-0.018, 0.012, rail, top],
      [0.125, 0.012, rail, top],
      [0.134, 0.011, rail - 0.007, top],
      [0.169, 0.01, rail - 0.005, top - 0.001],
    );
    part(
      builder,
      4,
      GUNMETAL,
      [-0.034, 0.007, frame + 0.005, frame + 0.01],
      [-0.018, 0.012, frame - 0.002, rail],
      [0.085, 0.011, frame, rail],
      [0.128, 0.009, frame + 0.004, rail],
    );
    barrel(builder, BRIGHT_STEEL, bore, 0.007, [0.16, 0.176]);
    const grip = rings(
      [0, 0, -0.007, 0.007],
      [0, 0.015, 0.02, 0.034],
      [0.025, 0.016, 0.022, 0.032],
      [0.06, 0.015, 0.028, 0.02],
      [0.075, 0.014, 0.031, 0.014],
      [frame + 0.004, 0.011, 0.038, 0.02],
    );
    loft(builder, grip, panelled(GUNMETAL, WALNUT), { sides: 12, squareness: 3 });
    trigger(builder, frame, 0.056, GUNMETAL);
    builder.beam([0, bore - 0.008, -0.022], [0, bore + 0.009, -0.031], 0.006, 0.008, BRIGHT_STEEL);
    builder.beam([0.013, rail - 0.002, 0.02], [0.013, rail - 0.003, 0.05], 0.003, 0.005, BRIGHT_STEEL);
    builder.block([0, top, -0.012], [0.014, 0.005, 0.006], GUNMETAL, { faces: { bottom: null } });
    builder.block([0, top - 0.001, 0.159], [0.003, 0.006, 0.01], GUNMETAL, { faces: { bottom: null } });
  },
};

/** A brass signal pistol, which breaks at the breech. */
export const flarePistol: ItemRecipe = {
  texelsPerMetre: 600,
  build(builder) {
    const [frame, bore, radius] = [0.084, 0.116, 0.019];
    const brass = gleaming(POLISHED_BRASS, 0.25);
    barrel(builder, brass, bore, radius, [0.05, 0.185]);
    barrel(builder, brass, bore, radius + 0.005, [0.178, 0.2]);
    barrel(builder, gleaming(worn('#9c3c24')), bore, radius + 0.003, [0.028, 0.085]);
    part(
      builder,
      3,
      brass,
      [-0.016, 0.009, frame - 0.006, frame + 0.018],
      [0.012, 0.015, frame - 0.002, bore + 0.018],
      [0.03, 0.017, frame, bore + 0.02],
      [0.032, 0.012, frame, bore],
      [0.1, 0.01, frame + 0.002, bore - 0.01],
    );
    const grip = rings(
      [0, 0, -0.02, 0.02],
      [0.004, 0.014, 0, 0.042],
      [0.022, 0.018, 0.008, 0.042],
      [0.055, 0.015, 0.018, 0.024],
      [frame + 0.002, 0.012, 0.036, 0.012],
    );
    loft(builder, grip, panelled(brass, polishedWood('#3c2a20')), { sides: 10 });
    trigger(builder, frame, 0.056, brass);
    builder.tube(
      path([0, bore - 0.012, 0.004], [0, bore + 0.016, -0.008], [0, bore + 0.026, -0.03], [0, bore + 0.026, -0.032]),
      [0.007, 0.005, 0.004, 0],
      GUNMETAL,
      { sides: 4 },
    );
  },
};

/** A pump-action, held by the wrist of its stock. */
export const shotgun: ItemRecipe = {
  texelsPerMetre: 380,
  build(builder) {
    const [belly, bore, magazine, butt] = [0.062, 0.108, 0.08, -0.25];
    const padded = masked(WALNUT, ({ position }) => (position[2] < butt + 0.018 ? 1 : 0), worn('#1e1c1a'));
    const ported = shaded(BLUED, ({ position: [x, y, z] }) =>
      x < 0 && z > 0.11 && z < 0.175 && Math.abs(y - 0.1) < 0.009 ? 2.2 : 1,
    );
    part(
      builder,
      2.6,
      padded,
      [butt, 0.02, 0, 0.112],
      [-0.08, 0.018, 0.036, 0.104],
      [-0.045, 0.016, 0.034, 0.086],
      [-0.025, 0.016, 0.02, 0.084],
      [0.02, 0.016, 0.054, 0.098],
      [0.05, 0.016, belly, 0.11],
    );
    part(
      builder,
      4,
      ported,
      [0.045, 0.016, belly, 0.11],
      [0.085, 0.017, belly, 0.122],
      [0.205, 0.017, belly + 0.003, 0.122],
    );
    barrel(builder, BLUED, bore, 0.012, [0.2, 0.53]);
    part(
      builder,
      2,
      BLUED,
      [0.2, 0.012, magazine - 0.012, magazine + 0.012],
      [0.47, 0.012, magazine - 0.012, magazine + 0.012],
    );
    part(
      builder,
      2,
      ribbed(WALNUT, 0.014, 'up'),
      [0.225, 0.02, 0.056, 0.1],
      [0.25, 0.025, 0.052, 0.102],
      [0.38, 0.022, 0.056, 0.1],
    );
    trigger(builder, belly, 0.07, GUNMETAL);
    builder.beam([0, magazine - 0.013, 0.45], [0, bore + 0.013, 0.45], 0.026, 0.012, GUNMETAL);
    builder.block([0, bore + 0.011, 0.518], [0.004, 0.005, 0.005], POLISHED_BRASS, { faces: { bottom: null } });
  },
};

/** An ash pole, whipped with cord where the hands go, with an iron spike and a hook that points down. */
export const boatHook: ItemRecipe = {
  texelsPerMetre: 260,
  build(builder) {
    const [butt, socket, tip, radius] = [-0.36, 0.8, 1.06, 0.016];
    const at = (z: number, drop = 0): Vec3 => [0, GRIP_DROP - drop, z];
    const iron = gleaming(
      masked(worn('#585c5c'), ({ position }) => smoothstep(0.45, 0.62, fractal(position, 35, 3)), worn('#5c3820')),
    );
    const isWhipped = (z: number): boolean => Math.abs(z) < 0.09 || Math.abs(z - 0.36) < 0.08;
    const pole = masked(
      polishedWood('#8a7048'),
      ({ position }) => (isWhipped(position[2]) ? 1 : 0),
      ribbed(worn('#b0a484'), 0.014, 'up'),
    );
    builder.tube([at(butt), at(butt + 0.012), at(socket)], [0, radius, radius * 0.92], pole, { sides: 8 });
    builder.tube(
      [at(socket - 0.002), at(socket), at(socket + 0.11), at(tip - 0.07), at(tip)],
      [radius * 0.9, radius * 1.3, radius * 0.85, 0.009, 0],
      iron,
      { sides: 8 },
    );
    const hook = [at(0.92), at(0.955, 0.014), at(0.962, 0.032), at(0.94, 0.044), at(0.9, 0.046), at(0.855, 0.04)];
    builder.tube(hook, [0.011, 0.011, 0.01, 0.008, 0.006, 0], iron);
  },
};
