// Walls and roofs. A building's front is at z = 0, and it runs back toward -Z.
import { cos, sin } from '../../../math/angle';
import { smoothstep } from '../../../math/scalar';
import { add, mix, type Vec3 } from '../../../math/vector';
import type { Builder, Profile } from '../../Builder';
import { hex, tint, type Colour } from '../../colour';
import { creased, range, spaced } from '../../curves';
import { localPosition, type Material } from '../../material';
import { DARK_WOOD, metal, paint } from '../../materials/basic';
import { brick, plaster, slate } from '../../materials/masonry';
import { bell, fractal, streaks } from '../../noise';
import { around, LOOSE, path, plate, profile, SIDES, squareLathe, symmetrical } from '../parts';

/** A hole in a front wall. `height` includes the `rise` of a pointed head. */
export interface Opening {
  x: number;
  bottom: number;
  width: number;
  height: number;
  rise?: number;
}

export interface Shell {
  length: number;
  /** To the eaves. */
  height: number;
  depth: number;
  walling: Material;
}

export const REVEAL = 0.16;
export const DRESSED_STONE = plaster('#8d897a');

const FLOOD_HEIGHT = 1.55;
const FLOOD_STAIN: Colour = [0.6, 0.63, 0.52];
const [SCUM, SLIME] = [hex('#2c2a1e'), hex('#232b1a')];

/** The flood's mark: a line of scum at head height, a stain below it and slime at the foot. */
export const flooded =
  (base: Material): Material =>
  (texel) => {
    const height = localPosition(texel)[1];
    if (height > FLOOD_HEIGHT + 0.25) return base(texel);
    const above = height - FLOOD_HEIGHT + (fractal(texel.position, 1.2, 3) - 0.5) * 0.22;
    const runs = streaks(texel.position, 9);
    const stained = tint(base(texel), FLOOD_STAIN, smoothstep(0.02, -0.02, above) * (0.35 + runs));
    return mix(
      mix(stained, SCUM, bell(above, 0.035) * runs),
      SLIME,
      0.7 * smoothstep(0.6, -0.1, height - (runs - 0.5)),
    );
  };

/** An opening's half width at each height, from the bottom up. */
export function jamb({ bottom, width, height, rise = 0 }: Opening): Profile {
  const springing = bottom + height - rise;
  const head = rise === 0 ? [0] : spaced(0, Math.PI / 3, 3);
  return [
    [width / 2, bottom],
    ...head.map((angle): Profile[number] => [
      width * (cos(angle) - 0.5),
      springing + (rise * sin(angle)) / sin(Math.PI / 3),
    ]),
  ];
}

/** The way round an opening, `out` beyond its edge: up the right side and down the left. */
export function border(opening: Opening, z: number, out = 0): Vec3[] {
  const side = (sign: number): Vec3[] =>
    jamb(opening).map(([half, y], index, all): Vec3 => {
      const share = index / (all.length - 1);
      const spread = opening.rise ? Math.min(1, (half * 3) / opening.width) : 1;
      return [opening.x + sign * (half + out * spread), y + out * share * share, z];
    });
  return [...side(1), ...side(-1).toReversed()];
}

export function piercedWall(
  builder: Builder,
  length: number,
  height: number,
  walling: Material,
  openings: Opening[],
): void {
  const piece = (left: number, right: number, bottom: number, top: number): void =>
    builder.quad([left, bottom, 0], [right - left, 0, 0], [0, top - bottom, 0], walling);
  const sides = openings.flatMap(({ x, width }) => [x - width / 2, x + width / 2]);
  const cuts = [...new Set([-length / 2, length / 2, ...sides])].sort((a, b) => a - b);
  for (const index of range(cuts.length - 1)) {
    const [left, right] = [cuts[index], cuts[index + 1]];
    const holes = openings.filter(({ x, width }) => Math.abs((left + right) / 2 - x) < width / 2);
    const heights = [
      0,
      ...holes.flatMap((hole) => [hole.bottom, hole.bottom + hole.height]).sort((a, b) => a - b),
      height,
    ];
    for (const run of range(holes.length + 1)) piece(left, right, heights[run * 2], heights[run * 2 + 1]);
  }
  for (const opening of openings) {
    builder.patch(
      [0, -REVEAL].map((z) => creased(border(opening, z))),
      flooded(DRESSED_STONE),
      { density: 0.6 },
    );
    if (!opening.rise) continue;
    const [head, half] = [jamb(opening).slice(1), opening.width / 2];
    plate(
      builder,
      [opening.x, 0, 0],
      head.map(([inner, y]) => [y, -half, -inner]),
      walling,
    );
    plate(
      builder,
      [opening.x, 0, 0],
      head.map(([inner, y]) => [y, inner, half]),
      walling,
    );
  }
}

const ROOF_SLOPE = 0.8;
const EAVES = 0.25;
const GUTTERING = metal('#2e3434', 0.4);
const SLATES = slate();

/** Its ridge runs along X, over the origin. */
function roof(builder: Builder, length: number, span: number, eavesHeight: number): void {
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

function gable(builder: Builder, span: number, eavesHeight: number, walling: Material): void {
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

function sidesAndBack(builder: Builder, { length, height, depth, walling }: Shell): void {
  builder.quad([length / 2, 0, 0], [0, 0, -depth], [0, height, 0], walling, { density: 0.55 });
  builder.quad([-length / 2, 0, -depth], [0, 0, depth], [0, height, 0], walling, { density: 0.55 });
  builder.quad([length / 2, 0, -depth], [-length, 0, 0], [0, height, 0], walling, { density: 0.1 });
}

/** A building with its eaves to the street, and chimneys. */
export function house(builder: Builder, shell: Shell, openings: Opening[]): void {
  const { length, height, depth, walling } = shell;
  piercedWall(builder, length, height, walling, openings);
  sidesAndBack(builder, shell);
  builder.at({ position: [0, 0, -depth / 2] }, () => {
    roof(builder, length, depth, height);
    for (const side of SIDES) {
      builder.at({ position: [(side * length) / 2, 0, 0], facing: side * 90 }, () =>
        gable(builder, depth, height, walling),
      );
    }
    chimney(builder, [length / 2 - 0.32, ridgeHeight(depth, height) - 0.45, 0]);
  });
  const x = 0.14 - length / 2;
  const downpipe = path([x, 0.06, 0.16], [x, 0.2, 0.07], [x, height - 0.5, 0.07], [x, height - 0.2, EAVES]);
  builder.tube(downpipe, 0.045, GUTTERING, { sides: 5, density: 0.6, ...LOOSE });
}

/** A building with its gable to the street. */
export function gabledHall(builder: Builder, shell: Shell, openings: Opening[]): void {
  const { length, height, depth, walling } = shell;
  piercedWall(builder, length, height, walling, openings);
  sidesAndBack(builder, shell);
  gable(builder, length, height, walling);
  builder.at({ position: [0, 0, -depth], facing: 180 }, () =>
    builder.with({ density: 0.2 }, () => gable(builder, length, height, walling)),
  );
  builder.at({ position: [0, 0, -depth / 2], facing: 90 }, () => roof(builder, depth + 0.2, length, height));
}
