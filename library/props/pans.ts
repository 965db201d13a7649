import { profile, type Builder } from '../../src/kit/Builder';
import { circle } from '../../src/kit/curves';
import { LOOSE, SHEET } from '../../src/kit/finishes';
import { bays, path, SIDES } from '../../src/kit/layout';
import { burnished, IRON, RUBBER, STEEL } from '../../src/kit/materials/basic';
import type { Prop } from '../../src/kit/prop';
import { sharpLathe } from '../../src/kit/solids';

export const COPPER = burnished('#b06a3c');

export function kettle(builder: Builder): void {
  const body = profile([0.11, 0], [0.125, 0.06], [0.1, 0.14], [0.04, 0.17], [0, 0.19]);
  builder.with(LOOSE, () => {
    builder.lathe([0, 0, 0], body, COPPER, { sides: 10 });
    builder.tube(path([0.1, 0.05, 0], [0.17, 0.1, 0], [0.21, 0.18, 0]), [0.025, 0.017, 0.01], COPPER, { sides: 5 });
    builder.tube(circle([0, 0.19, 0], 0.085, 'z', 8), 0.01, RUBBER, { sides: 4 });
  });
}

export function stockpot(builder: Builder, radius: number, height: number): void {
  const lidded = profile([radius, 0], [radius, height], [radius + 0.015, height], [0.03, height + 0.04]);
  sharpLathe(builder, [0, 0, 0], [...lidded, [0.03, height + 0.08], [0, height + 0.08]], COPPER, { sides: 12 });
  for (const side of SIDES)
    builder.tube(circle([side * radius, height * 0.8, 0], 0.06, 'y', 6), 0.01, IRON, { sides: 3 });
}

/** It hangs from the origin by its handle, with its base to +Z. */
function hangingPan(builder: Builder): void {
  const [radius, handle, depth] = [builder.random(0.1, 0.19), builder.random(0.22, 0.36), builder.random(0.04, 0.13)];
  const bowl = profile([radius, 0], [radius * 0.88, depth], [0, depth]);
  builder.beam([0, 0, 0], [0, -handle, 0], 0.03, 0.012, IRON);
  builder.at({ position: [0, -handle - radius, 0], pitch: 90 }, () =>
    sharpLathe(builder, [0, 0, 0], bowl, builder.pick([COPPER, COPPER, STEEL]), { ...SHEET, sides: 10 }),
  );
}

/** Two rails on chains, `height` below the ceiling. */
export const panRack: Prop = (builder, { length = 2.4, height = 1.2 }) => {
  const [halfLength, halfDepth] = [length / 2, 0.28];
  builder.with(LOOSE, () => {
    for (const side of SIDES) {
      const [x, z] = [side * halfLength * 0.85, side * halfDepth];
      builder.beam([-halfLength, -height, z], [halfLength, -height, z], 0.02, 0.05, IRON);
      builder.beam([x, -height, -halfDepth], [x, -height, halfDepth], 0.02, 0.05, IRON);
      for (const end of SIDES) builder.tube(path([x, -height, end * halfDepth], [x, 0, 0]), 0.01, IRON, { sides: 3 });
      for (const along of bays(length, 0.38)) {
        const facing = 90 - side * 90 + builder.random(-35, 35);
        builder.at({ position: [along + side * 0.06, -height, z], facing }, () => hangingPan(builder));
      }
    }
  });
};
