// Steps and ramps. A flight is built with the middle of its foot at the origin, and rises toward -Z.
import { degrees, headingTo } from '../../math/angle';
import { smoothstep } from '../../math/scalar';
import { flatDistance, type Vec3 } from '../../math/vector';
import type { FlightPlan } from '../../schema/scenery';
import type { Builder } from '../Builder';
import { hex, mix, shade } from '../colour';
import { placed, toWorld, WORLD_FRAME, type Placement } from '../frame';
import { localPosition, type Material } from '../material';
import { BRASS, DARK_WOOD, wood } from '../materials/basic';
import { panelwork } from '../materials/joinery';
import { dirty, risingDamp } from '../materials/wear';
import { bell, fractal, fraction } from '../noise';
import type { Balustrade } from './balustrade';
import { wallLines, type WallRun } from './runs';
import { contact, without, type Edge } from './spans';
import { PLASTERWORK, surfaceStyle } from './styles';

export const USUAL_RISE = 0.185;
const TREAD = { thickness: 0.04, nosing: 0.035, overhang: 0.06 };
const STRING_DEPTH = 0.32;
const CLEAT_PITCH = 0.4;
const CARPET_SHARE = 0.62;
const CARPET_BORDER = hex('#8d6f3e');
const TREAD_WOOD = wood('#7d6242');
const OAK = hex('#78583a');

interface Measures {
  placement: Placement;
  half: number;
  run: number;
  rise: number;
}

const measure = ({ from, to, width }: FlightPlan): Measures => ({
  placement: { position: from, facing: degrees(headingTo(to, from)) },
  half: width / 2,
  run: flatDistance(from, to),
  rise: to[1] - from[1],
});

/** `sides` are the left and then the right, each from the foot up. */
export function flightEdges(flight: FlightPlan): { sides: Edge[]; ends: Edge[] } {
  const { placement, half, run, rise } = measure(flight);
  const frame = placed(WORLD_FRAME, placement);
  const [left, right] = [-half, half].map((x): Edge => [toWorld(frame, [x, 0, 0]), toWorld(frame, [x, rise, -run])]);
  return { sides: [left, right], ends: [0, 1].map((end) => [left[end], right[end]]) };
}

/** A flight that stands on a floor is closed in beneath. Returns the balustrades that its open sides need. */
export function buildFlight(builder: Builder, flight: FlightPlan, runs: WallRun[], isGrounded: boolean): Balustrade[] {
  const measures = measure(flight);
  const { placement, half, run, rise } = measures;
  const steps = flight.type === 'steps' ? Math.max(1, Math.round(rise / USUAL_RISE)) : undefined;
  const surface = flight.style === undefined ? undefined : surfaceStyle(flight.style, builder.pictures);
  const sideMaterial = surface ?? (isGrounded ? spandrel(rise / run) : DARK_WOOD);
  const { sides } = flightEdges(flight);
  const isOpen = sides.map(([foot]) => {
    const frame = placed(WORLD_FRAME, { position: foot, facing: (placement.facing ?? 0) + 90 });
    const walls = wallLines(runs, foot[1]).flatMap((line) => contact(frame, line));
    return (
      without(
        [0, run],
        walls.map(({ span }) => span),
      ).length > 0
    );
  });

  builder.at(placement, () => {
    const carpeted = (bare: Material): Material =>
      flight.carpet ? carpet(flight.carpet, half * CARPET_SHARE, bare) : bare;
    if (steps) buildSteps(builder, measures, steps, carpeted(surface ?? TREAD_WOOD), carpeted(surface ?? DARK_WOOD));
    else builder.quad([-half, 0, 0], [2 * half, 0, 0], [0, rise, -run], carpeted(surface ?? cleatedBoards));
    const drop = isGrounded ? [0, 0] : [-STRING_DEPTH, rise - STRING_DEPTH];
    [-half, half].forEach((x, side) => {
      if (!isOpen[side]) return;
      const facingOut = (rows: Vec3[][]): Vec3[][] => (x > 0 ? rows : rows.map((row) => row.toReversed()));
      builder.patch(
        facingOut([
          [
            [x, drop[0], 0],
            [x, drop[1], -run],
          ],
          [
            [x, 0, 0],
            [x, rise, -run],
          ],
        ]),
        sideMaterial,
      );
      builder.beam([x, -0.06, 0], [x, rise - 0.06, -run], 0.09, 0.16, surface ?? DARK_WOOD);
      if (!steps) return;
      for (let step = 0; step < steps; step++) {
        const [near, far] = [step, step + 1].map((count): Vec3 => [x, (rise * count) / steps, (-run * count) / steps]);
        builder.patch(
          facingOut([
            [near, far],
            [[x, far[1], near[2]], far],
          ]),
          surface ?? DARK_WOOD,
        );
      }
    });
    if (isGrounded) builder.quad([half, 0, -run], [-2 * half, 0, 0], [0, rise, 0], sideMaterial, { density: 0.7 });
    else builder.quad([half, drop[0], 0], [-2 * half, 0, 0], [0, rise, -run], PLASTERWORK, { density: 0.6 });
  });
  return sides
    .filter((_, side) => isOpen[side])
    .map(([from, to]) => ({ from, to, steps, isIron: surface !== undefined }));
}

function buildSteps(
  builder: Builder,
  { half, run, rise }: Measures,
  steps: number,
  tread: Material,
  riser: Material,
): void {
  const reach = half + TREAD.overhang;
  for (let step = 0; step < steps; step++) {
    const [bottom, top, front] = [(rise * step) / steps, (rise * (step + 1)) / steps, (-run * step) / steps];
    builder.quad([-half, bottom, front], [2 * half, 0, 0], [0, top - bottom, 0], riser);
    builder.box([-reach, top - TREAD.thickness, front - run / steps], [reach, top, front + TREAD.nosing], tread, {
      faces: { back: null, bottom: null },
    });
  }
}

/** Panelling whose top follows the slope. */
function spandrel(slope: number): Material {
  return (texel) => {
    const [, y, z] = localPosition(texel);
    const top = -z * slope - 0.32;
    const colour = panelwork(OAK, texel, y, [
      [0.25, Math.min(top, 1.15)],
      [1.3, top],
    ]);
    return dirty(risingDamp(colour, texel, y, 0.5), texel);
  };
}

const cleatedBoards: Material = (texel) => {
  const board = TREAD_WOOD({ ...texel, across: texel.up, up: texel.across });
  const share = fraction(texel.up / CLEAT_PITCH);
  return shade(board, share < 0.12 ? 1.3 : share > 0.92 ? 0.4 : Math.abs(share - 0.54) < 0.02 ? 0.55 : 1);
};

function carpet(code: string, half: number, bare: Material): Material {
  const pile = hex(code);
  return (texel) => {
    const inset = half - Math.abs(localPosition(texel)[0]);
    const isRiser = !texel.patch.edged && Math.abs(texel.normal[1]) < 0.1;
    if (isRiser && texel.up < 0.025 && inset > -0.05) return BRASS(texel);
    const threadbare = fractal(texel.position, 4, 4, 0.8);
    if (inset < 0 || threadbare > 0.72) return bare(texel);
    const trodden = smoothstep(0.4, 0.7, threadbare) * smoothstep(0.1, half, inset) * 0.5;
    const colour = mix(pile, CARPET_BORDER, Math.max(bell(inset - 0.07, 0.022), trodden));
    return dirty(shade(colour, (0.75 + 0.5 * fractal(texel.position, 14, 2)) * (isRiser ? 0.72 : 1.1)), texel);
  };
}
