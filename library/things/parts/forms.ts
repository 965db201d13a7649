// A part is 0.1 m across, about the origin. It stands out toward +Z from the face, and points up.
import { profile, type Builder, type Profile } from '../../../src/kit/Builder';
import { hex, mix, shade } from '../../../src/kit/colour';
import type { Material } from '../../../src/kit/material';
import { bell, fractal } from '../../../src/kit/noise';
import { sharpLathe } from '../../../src/kit/solids';
import type { ItemRecipe } from '../../../src/kit/thing';
import { sin } from '../../../src/math/angle';
import { smoothstep } from '../../../src/math/scalar';

const GLINT = hex('#fff4d8');

/** Seen from straight ahead and in flat light, only its painted reflections give a part its shape. */
export function polished(code: string, shine = 0.45): Material {
  const base = hex(code);
  return ({ position, normal: [x, y, z] }) => {
    const sweep = z > 0.95 ? 0.1 * sin(45 * (position[0] + position[1])) : 0;
    const lit = shade(base, 0.66 + 0.34 * fractal(position, 70, 3) + 0.3 * y - 0.12 * x + sweep);
    const grime = smoothstep(0.55, 0.8, fractal(position, 40, 3, 0.7, 5));
    return mix(shade(lit, 1 - 0.3 * grime), GLINT, shine * bell(0.75 * y - 0.35 * x - 0.55, 0.16));
  };
}

export const BRASS = polished('#b8964a');
export const STEEL = polished('#a4a8a6');
export const BLUED = polished('#1c2028', 0.25);
export const BAKELITE = polished('#3a251a', 0.35);
export const IVORY = polished('#ddd4b8', 0.3);
export const RED = polished('#a3321f', 0.3);

/** About the Z axis. A profile's second number is then the distance from the face. */
export const turnedOut = (builder: Builder, section: Profile, material: Material, sides = 20): void =>
  builder.at({ pitch: 90 }, () => sharpLathe(builder, [0, 0, 0], profile(...section), material, { sides }));

export const part = (build: ItemRecipe['build'], texelsPerMetre = 600): ItemRecipe => ({ build, texelsPerMetre });
