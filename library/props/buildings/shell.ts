// Walls. A building's front is at z = 0, and it runs back toward -Z.
import { profile, type Builder, type Profile } from '../../../src/kit/Builder';
import { hex, tint, type Colour } from '../../../src/kit/colour';
import { creased, range, spaced } from '../../../src/kit/curves';
import { LOOSE } from '../../../src/kit/finishes';
import { path } from '../../../src/kit/layout';
import { localPosition, type Material } from '../../../src/kit/material';
import { DRESSED_STONE } from '../../../src/kit/materials/masonry';
import { bell, fractal, streaks } from '../../../src/kit/noise';
import { plate, squareLathe } from '../../../src/kit/solids';
import { cos, sin } from '../../../src/math/angle';
import { smoothstep } from '../../../src/math/scalar';
import { mix, type Vec3 } from '../../../src/math/vector';
import { EAVES, gable, GUTTERING, pitchedRoof, slopes, type Shell } from './roof';

/** A hole in a front wall. `height` includes the `rise` of a pointed head. */
export interface FacadeOpening {
  x: number;
  bottom: number;
  width: number;
  height: number;
  rise?: number;
}

export const REVEAL = 0.16;
export const LOWEST_EAVES = 2.8;
const FOOTING_DEPTH = 0.35;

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
export function jamb({ bottom, width, height, rise = 0 }: FacadeOpening): Profile {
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
export function border(opening: FacadeOpening, z: number, out = 0): Vec3[] {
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
  openings: FacadeOpening[],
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

/** It goes below the ground, so that a building on a pavement or a step shows no gap. Its top floors the doorways. */
export function footing(builder: Builder, length: number, depth: number): void {
  const course = profile([0.03, -FOOTING_DEPTH], [0.03, 0.01], [-REVEAL, 0.01]);
  squareLathe(builder, [0, 0, -depth / 2], [length / 2, depth / 2], course, flooded(DRESSED_STONE), { density: 0.35 });
}

function sidesAndBack(builder: Builder, { length, height, depth, walling }: Shell): void {
  // In two tiers, because the lower one is either seen from close by, or buried in a neighbour and never painted.
  const tier = (bottom: number, top: number, density: number): void => {
    builder.quad([length / 2, bottom, 0], [0, 0, -depth], [0, top - bottom, 0], walling, { density });
    builder.quad([-length / 2, bottom, -depth], [0, 0, depth], [0, top - bottom, 0], walling, { density });
  };
  tier(0, LOWEST_EAVES, 0.85);
  tier(LOWEST_EAVES, height, 0.55);
  builder.quad([length / 2, 0, -depth], [-length, 0, 0], [0, height, 0], walling, { density: 0.1 });
  footing(builder, length, depth);
}

/** A building with its eaves to the street, and chimneys. */
export function house(builder: Builder, shell: Shell, openings: FacadeOpening[]): void {
  const { length, height, walling } = shell;
  piercedWall(builder, length, height, walling, openings);
  sidesAndBack(builder, shell);
  pitchedRoof(builder, shell);
  const x = 0.14 - length / 2;
  const downpipe = path([x, 0.06, 0.16], [x, 0.2, 0.07], [x, height - 0.5, 0.07], [x, height - 0.2, EAVES]);
  builder.tube(downpipe, 0.045, GUTTERING, { sides: 5, density: 0.6, ...LOOSE });
}

/** A building with its gable to the street. */
export function gabledHall(builder: Builder, shell: Shell, openings: FacadeOpening[]): void {
  const { length, height, depth, walling } = shell;
  piercedWall(builder, length, height, walling, openings);
  sidesAndBack(builder, shell);
  gable(builder, length, height, walling);
  builder.at({ position: [0, 0, -depth], facing: 180 }, () =>
    builder.with({ density: 0.2 }, () => gable(builder, length, height, walling)),
  );
  builder.at({ position: [0, 0, -depth / 2], facing: 90 }, () => slopes(builder, depth + 0.2, length, height));
}
