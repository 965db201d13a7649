// Somebody on their back under a sheet, along X with the head toward -X, on a surface at a height of 0.
import type { Builder } from '../../../src/kit/Builder';
import { SHEET } from '../../../src/kit/finishes';
import { noise } from '../../../src/kit/noise';
import { cos, radians, sin } from '../../../src/math/angle';
import { lerp } from '../../../src/math/scalar';
import { flatLength, type Vec3 } from '../../../src/math/vector';
import { clothToward, formOf, limbs, paired, type ShroudForm, type ShroudLimb } from './form';
import { wetSheet } from './wetSheet';

export interface Laying {
  /** Of what it lies on. */
  halfWidth: number;
  /** How far the sheet hangs down each side, at most. */
  drop: number;
  /** A `coarse` mesh is for a movable thing. */
  mesh: keyof typeof MESHES;
  /** Degrees that the face is turned toward -Z. */
  turn?: number;
  /** The thickness of a pillow. */
  pillow?: number;
  /** Where along X the sheet starts and ends. */
  span?: [from: number, to: number];
  /** Under the sheet. */
  forearms?: ShroudLimb[];
}

/** A sheet that ends here leaves the feet bare. */
export const SHINS = 0.63;
export const SHEET_ENDS = { head: -0.96, foot: 0.95 };

/** Where each is cut across, along X; and where along, in degrees from upright. */
// prettier-ignore
const MESHES = {
  coarse: {
    stations: [-0.87, -0.83, -0.775, -0.74, -0.705, -0.675, -0.615, -0.57, -0.5, -0.41, -0.32, -0.22, -0.08, 0.08, 0.24, 0.37,
      0.52, 0.68, 0.79, 0.835, 0.88],
    bearings: [22, 46, 68, 84],
  },
  fine: {
    stations: [-0.88, -0.85, -0.81, -0.77, -0.735, -0.705, -0.68, -0.655, -0.615, -0.58, -0.54, -0.49, -0.43, -0.37,
      -0.31, -0.25, -0.18, -0.11, -0.04, 0.03, 0.1, 0.17, 0.24, 0.31, 0.37, 0.43, 0.5, 0.57, 0.64, 0.71, 0.77, 0.81,
      0.85, 0.89],
    bearings: [12, 26, 41, 56, 69, 79, 86],
  },
};

const TRUNK_AND_LEGS = paired((side) =>
  limbs(
    [[-0.68, 0.08, 0], 0.04, [-0.54, 0.07, side * 0.03], 0.045],
    [[-0.53, 0.07, 0], 0.05, [-0.5, 0.07, side * 0.18], 0.058],
    [[-0.41, 0.095, side * 0.06], 0.105, [-0.12, 0.065, side * 0.045], 0.08],
    [[0, 0.075, side * 0.09], 0.09, [0.36, 0.085 + side * 0.015, side * 0.09], 0.056],
    [[0.38, 0.085 + side * 0.015, side * 0.09], 0.054, [0.76, 0.04, side * 0.09], 0.034],
    [[-0.48, 0.06, side * 0.2], 0.048, [-0.22, 0.05, side * 0.245], 0.04],
  ),
);
export const CROSSED = paired((side) =>
  limbs(
    [[-0.21, 0.08, side * 0.23], 0.04, [-0.32, 0.215, side * 0.03], 0.028],
    [[-0.33, 0.225, side * 0.01], 0.028, [-0.43, 0.205, -side * 0.08], 0.02],
  ),
);
const FEET = paired((side) =>
  limbs(
    [[0.78, 0.05, side * 0.09], 0.045, [0.84, 0.2, side * 0.115], 0.04],
    [[0.83, 0.22, side * 0.11], 0.012, [0.58, 0.06, side * 0.1], 0.02],
    [[0.84, 0.2, side * 0.12], 0.014, [0.76, 0, side * 0.26], 0.025],
    [[0.84, 0.19, side * 0.1], 0.014, [0.82, 0.1, 0], 0.05],
  ),
);
const FOLDS = paired((side) =>
  limbs(
    [[0.36, 0.125, side * 0.1], 0.008, [0.2 + side * 0.06, -0.005, side * 0.33], 0.018],
    [[0.38, 0.125, side * 0.1], 0.008, [0.55, -0.005, side * 0.3], 0.016],
    [[0, 0.14, side * 0.13], 0.008, [0.06 - side * 0.05, -0.005, side * 0.33], 0.018],
    [[-0.77, 0.1, side * 0.06], 0.008, [-0.76 + side * 0.05, -0.02, side * 0.22], 0.014],
    [[-0.8, 0.08, side * 0.03], 0.015, [-0.92, -0.02, side * 0.1], 0.014],
  ),
);

export function lyingForm({ halfWidth, turn = 0, pillow = 0, forearms = [], span }: Laying): ShroudForm {
  const bolster: ShroudLimb = [[-0.78, pillow - 0.13, -0.2], 0.14, [-0.78, pillow - 0.13, 0.2], 0.14];
  const coversFeet = !span || span[1] > SHINS;
  return formOf({
    // A pillow tips the face toward the feet.
    head: { position: [-0.73, 0.12 + pillow, 0], pitch: -96 + 200 * pillow, roll: turn, facing: 90, scale: 1.08 },
    flesh: [...TRUNK_AND_LEGS, ...forearms, ...(coversFeet ? FEET : [])],
    stays: pillow > 0 ? [...FOLDS, bolster] : FOLDS,
    support: ([, y, z]) => {
      const beyond = Math.abs(z) - halfWidth;
      return beyond > 0 && y > 0 ? flatLength(beyond, y) : Math.max(beyond, y);
    },
    acrossCreases: ([x, y, z]) => x + 0.55 * Math.min(Math.abs(z), halfWidth) * sin(2.2 * x + 0.6) + 0.1 * y,
  });
}

/** The line of the cloth across the body at `x`, from the edge at +Z to the edge at -Z. */
export function crossSection(form: ShroudForm, { halfWidth, mesh }: Laying, x: number): Vec3[] {
  const { bearings } = MESHES[mesh];
  const fan = [...bearings.toReversed(), 0, ...bearings.map((bearing) => -bearing)].map(radians);
  const over = fan.map((angle) => {
    const start = Math.min(0.5, (halfWidth - 0.02) / Math.abs(sin(angle)));
    return clothToward(form, [x, 0.016, 0], [0, cos(angle), sin(angle)], start);
  });
  return [[x, 0, halfWidth], ...over, [x, 0, -halfWidth]];
}

export function lyingBody(builder: Builder, laying: Laying): void {
  const { drop, mesh, span: [from, to] = [SHEET_ENDS.head, SHEET_ENDS.foot] } = laying;
  const form = lyingForm(laying);
  const stations = [from, ...MESHES[mesh].stations.filter((x) => x > from + 0.02 && x < to - 0.02), to];
  const luck = builder.random(0, 30);
  const rows = stations.map((x) => {
    const section = crossSection(form, laying, x);
    const edges = [section[0], section[section.length - 1]];
    if (drop === 0) {
      for (const edge of edges) edge[2] *= 1 + 0.3 * noise(x * 5 + luck, edge[2] * 9);
      return section;
    }
    const [near, far] = edges.map(([, , z]): Vec3 => {
      const pleat = noise(x * 13 + luck, z * 9);
      const fall = x === to ? 1 : lerp(0.55, 1, noise(x * 2.6 + luck, z * 9)) - 0.25 * pleat;
      return [x, -drop * fall, z + Math.sign(z) * 0.075 * pleat];
    });
    return [near, ...section, far];
  });
  builder.patch(
    rows.map((row) => row.toReversed()),
    wetSheet(form),
    { ...SHEET, density: mesh === 'fine' ? 1.7 : 1 },
  );
}
