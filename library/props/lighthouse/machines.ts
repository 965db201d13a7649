// What turns a lighthouse's lens, and what speaks from under it.
import { profile, type Builder } from '../../../src/kit/Builder';
import { circle, hanging } from '../../../src/kit/curves';
import { FINE, LOOSE, OPENWORK } from '../../../src/kit/finishes';
import { around, corners, path, SIDES } from '../../../src/kit/layout';
import { edgeDistance, localPosition, type Mask, type Material, type Texel } from '../../../src/kit/material';
import { BRASS, DARK_WOOD, IRON, metal, paint, plain, RUBBER, STEEL } from '../../../src/kit/materials/basic';
import { decorated, masked, panelled, ribbed } from '../../../src/kit/materials/layers';
import { SHADOW } from '../../../src/kit/materials/stock';
import { fractal, fraction } from '../../../src/kit/noise';
import { withVariants, type Prop } from '../../../src/kit/prop';
import { inside, rectangle, spot, words, type Shape } from '../../../src/kit/shapes';
import { enamelled } from '../../../src/kit/signs';
import { drum, panel, sharpLathe } from '../../../src/kit/solids';
import { smoothstep } from '../../../src/math/scalar';
import { flatLength, type Vec3 } from '../../../src/math/vector';

const SIGNAL_RED = metal('#a02c1c', 0.3);
const PLATE = { size: 2.5, dent: 0.85, ring: 0.92, ringWidth: 0.17, rivet: 0.035, rivetPitch: 0.25 };
/** Along Z from the middle of the plate: where the rails begin, the brake stands, and the gantry starts and ends. */
const STALL = { mouth: 0.3, brake: 2.55, back: 2.8, gantry: -3.2, gantryHeight: 4.5 };

/** Riveted iron, dished and scoured bright where the weight has fallen, inside what is left of a red ring. */
function dentedPlate(text: string): Material {
  const middle = PLATE.size / 2;
  const [iron, scoured, ochre] = [metal('#3e4242', 0.5), metal('#7c8078', 0.2), paint('#8e2c1c', 0.75)];
  const fromMiddle = ({ across, up }: Texel): number => flatLength(across - middle, up - middle);
  const dented = masked(
    iron,
    (texel) => smoothstep(PLATE.dent, 0, fromMiddle(texel)) * smoothstep(0.35, 0.6, fractal(texel.position, 5, 3)),
    scoured,
  );
  const number = words(text, middle, middle, 0.55, 0.6);
  const markings: Mask = (texel) =>
    Math.max(number(texel.across, texel.up), inside(PLATE.ringWidth / 2 - Math.abs(fromMiddle(texel) - PLATE.ring)));
  const rivets: Mask = (texel) => {
    const offRow = (metres: number): number => (fraction(metres / PLATE.rivetPitch) - 0.5) * PLATE.rivetPitch;
    const isAtEdge = edgeDistance(texel) < PLATE.rivetPitch;
    return isAtEdge ? inside(PLATE.rivet - flatLength(offRow(texel.across), offRow(texel.up))) : 0;
  };
  return masked(masked(dented, markings, ochre), rivets, scoured);
}

function brake(builder: Builder, text: string): void {
  const [pivot, grip, knee]: Vec3[] = [
    [0, 0.5, 0],
    [0, 1.45, -0.3],
    [0, 1.05, -0.17],
  ];
  builder.block([0, 0, 0], [0.5, 0.1, 0.44], IRON);
  const cheek = decorated(panelled(SIGNAL_RED, 0.5, 0.5), [words(text, 0, 0.36, 0.2, 0.26), paint('#d4ccb0', 0.3)]);
  builder.block([0, 0.1, 0], [0.34, 0.5, 0.4], cheek);
  for (const side of SIDES) gear(builder, [side * 0.2, 0.52, 0], 0.19, 90);
  builder.with(LOOSE, () => {
    builder.beam(pivot, grip, 0.08, 0.08, SIGNAL_RED);
    builder.tube(path([-0.25, grip[1], grip[2]], [0.25, grip[1], grip[2]]), 0.04, STEEL);
    builder.tube(
      path(knee, [0, 1.5, 0.15], [0, STALL.gantryHeight - 0.15, 0.15], [0, STALL.gantryHeight - 0.15, -STALL.brake]),
      0.035,
      SIGNAL_RED,
      { bend: 0.1 },
    );
    // Two boards in a V, so that one is read from either side.
    for (const side of SIDES) {
      builder.at({ position: [side * 0.22, 1.85, 0], facing: 180 - side * 55 }, () =>
        panel(builder, [0, 0, 0], [0.55, 0.2], enamelled(`BRAKE ${text}`, '#5a1c14'), FINE),
      );
    }
  });
}

/** Where a weight lands. A `stall` adds rails, a brake toward +Z, and the gantry that the weight hangs from. */
export const weightPlate = withVariants(['stall', 'bare'], (builder, variant, { text = '1' }) => {
  const half = PLATE.size / 2;
  builder.quad([-half, 0.015, half], [PLATE.size, 0, 0], [0, 0, -PLATE.size], dentedPlate(text), {
    ...LOOSE,
    edged: true,
  });
  if (variant === 'bare') return;
  for (const x of SIDES.map((side) => side * (half + 0.08))) {
    builder.with(OPENWORK, () => {
      builder.tube(path([x, 0, STALL.mouth], [x, 0.95, STALL.mouth], [x, 0.95, STALL.back]), 0.035, BRASS, {
        bend: 0.15,
      });
      builder.tube(path([x, 0.5, STALL.mouth], [x, 0.5, STALL.back]), 0.025, IRON);
      builder.tube(path([x, 0, STALL.back - 1], [x, 0.95, STALL.back - 1]), 0.03, IRON);
    });
  }
  builder.at({ position: [0, 0, STALL.brake] }, () => brake(builder, text));
  const y = STALL.gantryHeight + 0.15;
  for (const x of SIDES)
    builder.beam([x * 0.2, y, STALL.gantry], [x * 0.2, y, STALL.back], 0.1, 0.3, IRON, { density: 0.5 });
  gear(builder, [0, y, -0.42], 0.42, 90);
});

/** It stands upright, and faces along `facing`. */
function gear(builder: Builder, position: Vec3, radius: number, facing = 0): void {
  builder.at({ position, facing, pitch: 90 }, () => {
    builder.tube(circle([0, 0, 0], radius * 0.88, 'y', 12), radius * 0.1, BRASS, { sides: 4, ...LOOSE });
    around(builder, 5, () => builder.beam([0, 0, 0], [0, 0, radius * 0.85], radius * 0.12, 0.03, BRASS, LOOSE));
    around(builder, 16, () =>
      builder.beam([0, 0, radius * 0.9], [0, 0, radius * 1.08], radius * 0.16, 0.05, BRASS, LOOSE),
    );
  });
}

/** A train of brass wheels and a chain drum in an open iron frame. */
export const clockwork: Prop = (builder, { colour = '#3a594d' }) => {
  const iron = metal(colour, 0.35);
  const [halfLength, halfDepth, bed, top] = [0.9, 0.35, 0.45, 1.55];
  builder.block([0, 0, 0], [2 * halfLength + 0.1, bed, 2 * halfDepth + 0.1], iron);
  for (const [x, , z] of corners(halfLength, halfDepth)) builder.beam([x, bed, z], [x, top, z], 0.08, 0.08, iron);
  for (const z of [-halfDepth, halfDepth]) builder.beam([-halfLength, top, z], [halfLength, top, z], 0.1, 0.08, iron);
  builder.at({ position: [halfLength, 0.9, -0.08], roll: 90 }, () =>
    sharpLathe(builder, [0, 0, 0], drum(0.24, 2 * halfLength), ribbed(IRON, 0.09, 'up')),
  );
  gear(builder, [-0.36, 0.98, halfDepth], 0.48);
  gear(builder, [0.38, 1.16, halfDepth], 0.28);
  gear(builder, [0.62, 0.72, halfDepth], 0.2);
  panel(builder, [0, 0.25, halfDepth + 0.06], [0.9, 0.18], enamelled('KEEP WOUND', '#22302a'), { ...FINE, ...LOOSE });
};

const DESK = { length: 1.9, height: 0.76, depth: 0.75 };
const MICROPHONE = profile([0.08, 0], [0.015, 0.03], [0.015, 0.2], [0.05, 0.22], [0.05, 0.32], [0, 0.34]);
const CRACKLE = metal('#59605c', 0.15);

const knobs = (xs: number[], y: number, radius: number): [Shape, Material][] =>
  xs.flatMap((x): [Shape, Material][] => [
    [spot(x, y, radius + 0.012), STEEL],
    [spot(x, y, radius), RUBBER],
  ]);

/** A coast station's wireless on its desk, with a microphone. `text` is the frequency on its dial. */
export const transmitter: Prop = (builder, { text = '2182' }) => {
  const { length, height, depth } = DESK;
  builder.block([0, height - 0.05, 0], [length, 0.05, depth], DARK_WOOD);
  for (const side of SIDES)
    builder.block([side * (length / 2 - 0.25), 0, 0], [0.45, height - 0.05, depth - 0.08], DARK_WOOD);
  builder.at({ position: [0, height, -0.15] }, () => {
    const front = decorated(
      CRACKLE,
      ...knobs([-0.45, -0.15, 0.15, 0.45], 0.14, 0.05),
      ...knobs([-0.45, 0.45], 0.42, 0.09),
      [rectangle(0, 0.62, 1.2, 0.015), SHADOW],
    );
    builder.block([0, 0, 0], [1.2, 1.05, 0.4], CRACKLE, { faces: { front }, density: 1.6 });
    const dial = decorated(plain('#e8b060'), [words(text, 0, 0.42, 0.42, 0.14), SHADOW]);
    builder.with({ ...FINE, ...LOOSE, emission: 0.9 }, () => {
      panel(builder, [0, 0.42, 0.205], [0.52, 0.22], dial);
      for (const x of [-0.38, 0, 0.38]) {
        const needle: Mask = (texel) => {
          const [across, up] = localPosition(texel);
          return inside(0.008 - Math.abs(across - x + (up - 0.74) * 0.6));
        };
        panel(builder, [x, 0.83, 0.205], [0.24, 0.18], masked(plain('#b8c8a0'), needle, SHADOW));
      }
    });
    builder.tube(path([0.5, 1.05, 0], [0.5, 2.6, -0.1]), 0.018, BRASS, LOOSE);
  });
  builder.at({ position: [0.25, height, 0.22] }, () => {
    sharpLathe(builder, [0, 0, 0], MICROPHONE, STEEL, LOOSE);
    builder.tube(hanging([0, 0.02, 0], [0.4, 0.1, -0.17], 0.04, 4), 0.008, RUBBER, { sides: 3, ...LOOSE });
  });
};
