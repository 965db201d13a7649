import { cos, sin } from '../../../math/angle';
import { smoothstep } from '../../../math/scalar';
import { flatLength, type Vec3 } from '../../../math/vector';
import type { Builder } from '../../Builder';
import { spaced } from '../../curves';
import { localPosition } from '../../material';
import { cloth } from '../../materials/basic';
import { bell, noise } from '../../noise';
import { damp, shaded } from '../paintwork';

export const DUST_SHEET = cloth('#c6c4b4');

/** Level slices through a seated body and its chair. */
const SLICES: [y: number, halfWidth: number, back: number, front: number][] = [
  [0, 0.31, -0.31, 0.42],
  [0.52, 0.26, -0.26, 0.39],
  [0.61, 0.27, -0.26, 0.28],
  [0.7, 0.28, -0.26, 0.13],
  [0.95, 0.26, -0.23, 0.11],
  [1.06, 0.235, -0.17, 0.11],
  [1.115, 0.13, -0.12, 0.125],
  [1.18, 0.095, -0.08, 0.145],
  [1.29, 0.108, -0.08, 0.165],
  [1.365, 0.072, -0.04, 0.13],
  [1.39, 0, 0.045, 0.045],
];
const SIDES_ROUND = 12;
const [WAIST, EYES, MOUTH] = [0.7, 1.275, 1.185];

/** Folds that deepen toward the hem, and the wet that has come through at the eyes and mouth. */
const SHROUD = shaded(damp(DUST_SHEET, 0.4), (texel) => {
  const [x, y, z] = localPosition(texel);
  const reach = flatLength(x, z) + 0.001;
  const fold = noise((x / reach) * 5 + 9, (z / reach) * 5 + 9, y * 0.9) - 0.55;
  const eyes = bell(flatLength(Math.abs(x) - 0.042, y - EYES), 0.028);
  const mouth = bell(x, 0.03) * bell(y - MOUTH, y < MOUTH ? 0.1 : 0.025);
  return (1 + 1.1 * fold * smoothstep(1.3, 0.8, y)) * (z > 0.06 ? 1 - 0.7 * Math.max(eyes, mouth) : 1);
});

/** Somebody on a chair, under a sheet, facing +Z. `stoop` is how far the head hangs forward. */
export function sitter(builder: Builder, stoop: number): void {
  const rings = SLICES.map(([y, halfWidth, back, front]) =>
    spaced(-Math.PI, Math.PI, SIDES_ROUND).map((angle): Vec3 => {
      const pleat = 1 + 0.08 * cos((angle * SIDES_ROUND) / 2) * smoothstep(1.1, 0.1, y);
      const middle = (front + back) / 2 + stoop * smoothstep(WAIST, 1.5, y);
      return [halfWidth * sin(angle) * pleat, y, middle + ((front - back) / 2) * cos(angle) * pleat];
    }),
  );
  builder.patch(rings, SHROUD);
}
