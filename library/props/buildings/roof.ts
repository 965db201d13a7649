import { profile, type Builder } from '../../../src/kit/Builder';
import { LOOSE } from '../../../src/kit/finishes';
import { around, path, SIDES } from '../../../src/kit/layout';
import type { Material } from '../../../src/kit/material';
import { DARK_WOOD, metal, paint } from '../../../src/kit/materials/basic';
import { brick, render, slate, stone } from '../../../src/kit/materials/masonry';
import type { Prop } from '../../../src/kit/prop';
import { plate, squareLathe, symmetrical } from '../../../src/kit/solids';
import { add, type Vec3 } from '../../../src/math/vector';

export interface Shell {
  length: number;
  /** To the eaves. */
  height: number;
  depth: number;
  walling: Material;
}

const ROOF_SLOPE = 0.8;
export const EAVES = 0.25;
export const GUTTERING = metal('#2e3434', 0.4);
const SLATES = slate();

/** Its ridge runs along X, over the origin. */
export function slopes(builder: Builder, length: number, span: number, eavesHeight: number): void {
  const reach = span / 2 + EAVES;
  const [low, high] = [eavesHeight - EAVES * ROOF_SLOPE + 0.08, ridgeHeight(span, eavesHeight) + 0.08];
  const half = length / 2 + 0.08;
  around(builder, 2, () => {
    builder.quad([-half, low, reach], [2 * half, 0, 0], [0, high - low, -reach], SLATES, {
      density: 0.3,
      twoSided: true,
    });
    builder.with({ density: 0.3 }, () => {
      builder.beam([-half, low - 0.05, reach - 0.1], [half, low - 0.05, reach - 0.1], 0.3, 0.1, GUTTERING);
      for (const x of [-half, half]) builder.beam([x, low - 0.06, reach], [x, high - 0.06, 0], 0.16, 0.16, DARK_WOOD);
    });
  });
  builder.tube(path([-half, high, 0], [half, high, 0]), 0.09, paint('#5c4438'), { sides: 4, density: 0.3 });
}

export const ridgeHeight = (span: number, eavesHeight: number): number => eavesHeight + (span / 2) * ROOF_SLOPE;

export function gable(builder: Builder, span: number, eavesHeight: number, walling: Material): void {
  plate(
    builder,
    [0, 0, 0],
    symmetrical(profile([span / 2, eavesHeight], [0, ridgeHeight(span, eavesHeight)])),
    walling,
    { density: 0.5 },
  );
}

function chimney(builder: Builder, base: Vec3): void {
  const height = 1.5;
  const stack = profile([0, 0], [0, height - 0.2], [0.06, height - 0.2], [0.06, height], [-0.3, height]);
  builder.with({ density: 0.3 }, () => {
    squareLathe(builder, base, [0.28, 0.5], stack, brick());
    for (const z of [-0.25, 0.25])
      builder.lathe(add(base, [0, height, z]), profile([0.13, 0], [0.1, builder.random(0.3, 0.55)]), paint('#7c5038'), {
        sides: 5,
        twoSided: true,
      });
  });
}

/** Slopes to the front and back, a gable at each end, and a chimney. */
export function pitchedRoof(builder: Builder, { length, height, depth, walling }: Shell): void {
  builder.at({ position: [0, 0, -depth / 2] }, () => {
    slopes(builder, length, depth, height);
    for (const side of SIDES) {
      builder.at({ position: [(side * length) / 2, 0, 0], facing: side * 90 }, () =>
        gable(builder, depth, height, walling),
      );
    }
    chimney(builder, [length / 2 - 0.32, ridgeHeight(depth, height) - 0.45, 0]);
  });
}

/** For a house built on the grid. The origin is the middle of the front wall's top, and `colour` is the gables'. */
export const roof: Prop = (builder, { length = 6, depth = 5, colour }) =>
  builder.with(LOOSE, () =>
    pitchedRoof(builder, { length, height: 0, depth, walling: colour ? render(colour) : stone() }),
  );
