// A case is a metre each way, and is stretched to its mechanism. Its rim takes a little of its face.
import type { Builder } from '../../../src/kit/Builder';
import { hex, shade } from '../../../src/kit/colour';
import { SIDES } from '../../../src/kit/layout';
import type { Material } from '../../../src/kit/material';
import { cloth, metal, paint, wood } from '../../../src/kit/materials/basic';
import { fractal } from '../../../src/kit/noise';
import { BRASS, part } from './forms';

const TEXELS_PER_METRE = 110;

function boxed(builder: Builder, face: Material, sides: Material): void {
  builder.block([0, 0, 0], [1, 1, 1], sides, { faces: { front: null }, density: 0.5 });
  builder.quad([-0.5, 0, 0.5], [1, 0, 0], [0, 1, 0], face, { density: 2.5 });
  for (const side of SIDES) {
    builder.box([side * 0.484, 0, 0.3], [side * 0.508, 1.01, 0.6], sides);
    builder.box([-0.484, 0.505 + side * 0.475, 0.3], [0.484, 0.505 + side * 0.505, 0.6], sides);
  }
}

export const ironCase = part((builder) => {
  boxed(builder, metal('#39443f', 0.22), metal('#56605a', 0.4));
  for (const x of SIDES) for (const y of [0.055, 0.93]) builder.block([x * 0.46, y, 0.51], [0.016, 0.025, 0.04], BRASS);
}, TEXELS_PER_METRE);

export const woodenCase = part((builder) => {
  const base = hex('#4e2f1c');
  const veneer: Material = ({ position: [x, y] }) => shade(base, 0.5 + fractal([x / 14, y, 0], 45, 3));
  boxed(builder, veneer, wood('#6a4226'));
}, TEXELS_PER_METRE);

export const book = part((builder) => {
  builder.block([0, 0, 0.15], [1, 1, 0.7], paint('#b4a884', 0));
  builder.box([-0.525, 0, -0.5], [0.525, 1.035, -0.2], cloth('#4a1e1a'));
}, 60);
