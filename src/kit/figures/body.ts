// The parts that every figure has. Each takes its own rings, so one part is a sleeve or a bare arm.
import { radians } from '../../math/angle';
import { clamp, smoothstep } from '../../math/scalar';
import { addScaled, type Vec3 } from '../../math/vector';
import type { Material } from '../material';
import { BOTH_SIDES, OUTWARD, type BodySide } from '../motion/skeleton';
import type { FigureBuilder } from './FigureBuilder';
import { loft, rings, swollen, type LoftOptions, type Ring } from './loft';
import { armSkin, legSkin, neckSkin, trunkSkin } from './skins';

export function trunk(figure: FigureBuilder, stack: Ring[], material: Material, options?: LoftOptions): void {
  figure.skinned(trunkSkin(figure.skeleton), () =>
    loft(figure, stack, material, { sides: 18, squareness: 2.4, ...options }),
  );
}

export function neck(figure: FigureBuilder, stack: Ring[], material: Material, options?: LoftOptions): void {
  figure.skinned(neckSkin(figure.skeleton), () => loft(figure, stack, material, { squareness: 2, ...options }));
}

/** Where an arm's axis starts to curve in toward the neck, over what length, and by how many degrees. */
const SHOULDER_CURVE = { start: -0.075, length: 0.13, degrees: 36 };

/** An arm does not end in a cap: it runs on over the shoulder to the neck, as a raglan sleeve does. */
function overShoulder([x, y, z]: Vec3, out: number): Vec3 {
  const { start, length, degrees } = SHOULDER_CURVE;
  if (y <= start) return [x, y, z];
  const radius = length / radians(degrees);
  const curved = clamp(y - start, 0, length);
  const [sine, cosine, straight] = [Math.sin(curved / radius), Math.cos(curved / radius), y - start - curved];
  const fromCentre = radius + out * x;
  return [out * (fromCentre * cosine - radius - straight * sine), start + fromCentre * sine + straight * cosine, z];
}

export interface LimbOptions extends LoftOptions {
  only?: BodySide;
}

const sidesOf = (only?: BodySide): readonly BodySide[] => (only ? [only] : BOTH_SIDES);

/** Heights are from the shoulder joint, so most are below 0. */
export function arms(
  figure: FigureBuilder,
  stack: Ring[],
  material: Material,
  options: LimbOptions & { bare?: boolean } = {},
): void {
  const { only, bare, warp = (point) => point, ...shape } = options;
  for (const side of sidesOf(only)) {
    const curved = (point: Vec3, degrees: number): Vec3 => overShoulder(warp(point, degrees), OUTWARD[side]);
    figure.skinned(armSkin(figure.skeleton, side, bare ? 'hand' : 'forearm'), () =>
      figure.alongArm(side, () => loft(figure, stack, material, { squareness: 2, ...shape, warp: curved })),
    );
  }
}

export function legs(
  figure: FigureBuilder,
  stack: Ring[],
  material: Material,
  { only, ...options }: LimbOptions = {},
): void {
  for (const side of sidesOf(only)) {
    figure.skinned(legSkin(figure.skeleton, side), () =>
      figure.at({ position: [OUTWARD[side] * figure.skeleton.halfWidths.hip, 0, 0] }, () =>
        loft(figure, stack, material, { squareness: 2.1, ...options }),
      ),
    );
  }
}

/** From the heel to the toe, measured from the ankle. */
export type Last = [ahead: number, halfWidth: number, height: number][];

export function feet(
  figure: FigureBuilder,
  last: Last,
  material: Material,
  { only, ...options }: LimbOptions = {},
): void {
  const stack = last.map(([ahead, halfWidth, height]): Ring => [ahead, halfWidth, halfWidth > 0 ? 0 : -height, height]);
  for (const side of sidesOf(only)) {
    figure.skinned(legSkin(figure.skeleton, side), () =>
      figure.at({ position: [OUTWARD[side] * figure.skeleton.halfWidths.hip, 0, 0], pitch: 90 }, () =>
        loft(figure, stack, material, { squareness: 3, span: [0, 360], ...options }),
      ),
    );
  }
}

export interface HandShape {
  /** As multiples of a slim hand's. */
  thickness: number;
  fingerLength: number;
  /** Degrees between one finger and the next. */
  splay: number;
  /** The fingers end in points. */
  clawed?: boolean;
}

/** Across the knuckles and in length, as shares of the palm's length. */
const FINGERS = [
  { across: 0.33, length: 0.92 },
  { across: 0.11, length: 1 },
  { across: -0.11, length: 0.94 },
  { across: -0.31, length: 0.76 },
];
/** Each joint's share of a finger's length, and its curl in degrees. */
const KNUCKLES = [
  { share: 0.46, curl: 4 },
  { share: 0.3, curl: 54 },
  { share: 0.19, curl: 92 },
  { share: 0.05, curl: 100 },
];

export function hands(figure: FigureBuilder, shape: HandShape, material: Material): void {
  const { upperArm, forearm, palm } = figure.skeleton.lengths;
  const { thickness, fingerLength, splay, clawed } = shape;
  const size = palm / 0.085;
  const radius = 0.0088 * thickness * size;
  const radii = (clawed ? [1.1, 1.15, 0.95, 0.6, 0.25, 0] : [1.1, 1.15, 1.05, 0.92, 0.75, 0]).map(
    (share) => share * radius,
  );
  const slimPalm = rings(
    [-palm - 0.006, 0.006, 0.033, 0.033],
    [-palm * 0.85, 0.013, 0.039, 0.038],
    [-palm * 0.4, 0.016, 0.037, 0.034],
    [0, 0.017, 0.024, 0.024],
    [0.04, 0.02, 0.025, 0.025],
  );
  const stack = swollen(slimPalm, () => size).map(([y, half, ...rest]) => [y, half * thickness, ...rest] as Ring);

  for (const side of BOTH_SIDES) {
    const inward = -OUTWARD[side];
    const inHand = (reaches: 'hand' | 'fingers', build: () => void): void =>
      figure.skinned(armSkin(figure.skeleton, side, reaches), () =>
        figure.alongArm(side, () =>
          figure.at({ position: [0, -upperArm - forearm, 0] }, () => figure.with({ density: 1.2 }, build)),
        ),
      );
    inHand('hand', () => {
      loft(figure, stack, material, { sides: 8 });
      const thumb: Vec3[] = [
        [0.05, -0.1, 0.1],
        [0.16, -0.42, 0.42],
        [0.3, -0.72, 0.52],
        [0.42, -0.98, 0.47],
        [0.44, -1.04, 0.45],
      ];
      const path = thumb.map(([x, y, z]): Vec3 => [inward * x * palm, y * palm, z * palm]);
      figure.tube(
        path,
        [1.7, 1.6, 1.15, 0.95, 0].map((share) => share * radius),
        material,
        { sides: 5 },
      );
    });
    inHand('fingers', () =>
      FINGERS.forEach(({ across, length }, index) => {
        const path: Vec3[] = [
          [0, -palm * 0.82, across * palm],
          [0, -palm, across * palm],
        ];
        const fan = Math.sin(radians(splay * (1.5 - index)));
        for (const { share, curl } of KNUCKLES) {
          const angle = radians(curl * (0.85 + 0.12 * index) * smoothstep(2.4, 0.5, fingerLength));
          const direction: Vec3 = [inward * Math.sin(angle), -Math.cos(angle), fan];
          path.push(addScaled(path[path.length - 1], direction, share * length * fingerLength * palm));
        }
        figure.tube(path, radii, material, { sides: 4 });
      }),
    );
  }
}
