// A wall's face, with holes for its openings, and the mouldings on it.
import type { Vec3 } from '../../math/vector';
import type { OpeningPlan } from '../../schema/scenery';
import { profile, type Builder, type Profile } from '../Builder';
import { toLocal } from '../frame';
import type { Material } from '../material';
import { DRESSED_STONE } from '../materials/masonry';
import { GALLERY_THICKNESS } from './galleries';
import { CASING_WIDTH, holesIn, outline, type Hole } from './outline';
import { SKIN, type WallRun, type WallEnd } from './runs';
import { contact, heightAlong, overlaps, shared, without, type Contact, type Edge, type WallSpan } from './spans';
import { PLASTERWORK, wallStyle, type WallStyle } from './styles';

const PROFILES = {
  skirting: profile([0.03, 0], [0.03, 0.16], [0.015, 0.19], [0, 0.22]),
  rail: profile([0, -0.02], [0.035, 0.01], [0.035, 0.06], [0, 0.08]),
  cornice: profile([0, -0.34], [0.05, -0.32], [0.06, -0.22], [0.2, -0.1], [0.22, -0.02]),
  coving: profile([0, -0.14], [0.04, -0.12], [0.11, 0]),
  coping: profile([0, -0.14], [0.07, -0.12], [0.07, 0], [-0.15, 0.08], [-0.37, 0], [-0.37, -0.14]),
};

/** How far each kind of end runs on, as a multiple of its distance from the wall. */
const MITRES: Record<WallEnd, number> = { inner: -1, outer: 1, straight: 0, free: 0 };

interface Wall {
  run: WallRun;
  style: WallStyle;
  /** The face, from left to right. */
  extent: WallSpan;
  holes: Hole[];
  /** Where galleries and stairs meet it. */
  ledges: Contact[];
}

const extentOf = (run: WallRun, [left, right]: WallEnd[]): WallSpan => [
  -MITRES[left] * SKIN,
  run.length + MITRES[right] * SKIN,
];

const endsAt = ({ joints, ends }: WallRun, y: number): WallEnd[] =>
  ends.map((end, side) => joints[side].find(({ span }) => span[0] <= y && y < span[1])?.end ?? end);

/** `edges` are those of the galleries and stairs. */
export function buildWall(builder: Builder, run: WallRun, openings: OpeningPlan[], edges: Edge[]): void {
  const extent = extentOf(run, run.ends);
  const ledges = edges
    .flatMap((edge) => contact(run.frame, edge))
    .filter(({ span, heights }) => overlaps(span, extent) && heights.some((y) => y > run.span[0] && y < run.span[1]));
  const wall: Wall = {
    run,
    style: wallStyle(run.style, builder.pictures),
    extent,
    holes: holesIn(run, openings),
    ledges,
  };
  builder.at(run.placement, () => {
    buildFace(builder, wall);
    buildMouldings(builder, wall);
    // No body or bullet fits through a seam, and the stream is their own so that closing one repaints nothing else.
    builder.seeded(1, () => builder.with({ solid: false }, () => closeSeams(builder, wall)));
  });
}

function faceMaterial({ run, style, ledges }: Wall): Material {
  const floor = run.cell.span[0];
  return (texel) => {
    const [x, y] = toLocal(run.frame, texel.position);
    let underfoot = floor;
    for (const ledge of ledges) {
      const height = x >= ledge.span[0] && x <= ledge.span[1] ? heightAlong(ledge, x) : -Infinity;
      if (height > underfoot && height < y + GALLERY_THICKNESS / 2) underfoot = height;
    }
    return style.paint(texel, y - underfoot, underfoot > floor);
  };
}

function buildFace(builder: Builder, wall: Wall): void {
  const { run, extent, holes } = wall;
  const material = faceMaterial(wall);
  const stops = [...new Set([...extent, ...holes.flatMap(({ across }) => shared(across, extent))])].sort(
    (a, b) => a - b,
  );
  stops.slice(1).forEach((right, index) => {
    const left = stops[index];
    const gaps = holes.filter(({ across }) => overlaps(across, [left, right])).map(({ up }) => up);
    for (const [bottom, top] of without(run.span, gaps)) {
      builder.quad([left, bottom, SKIN], [right - left, 0, 0], [0, top - bottom, 0], material);
    }
  });
  for (const { opening, across, up } of holes) {
    const middle = (across[0] + across[1]) / 2;
    if (!opening.arched || middle <= 0 || middle > run.length) continue;
    const arch = outline(opening)
      .slice(1, -1)
      .map(({ x, y }): Vec3 => [middle + x, up[0] + y, SKIN]);
    builder.patch([arch, arch.map(([x]) => [x, up[1], SKIN])], material);
  }
  const rise: Vec3 = [0, run.span[1] - run.span[0], 0];
  if (run.ends[0] === 'free') builder.quad([0, run.span[0], 0], [0, 0, SKIN], rise, material);
  if (run.ends[1] === 'free') builder.quad([run.length, run.span[0], SKIN], [0, 0, -SKIN], rise, material);
}

/** Faces and ceilings stand off their grid lines, which would leave slits round the mouth of a lower room. */
function closeSeams(builder: Builder, wall: Wall): void {
  const { run, extent, holes } = wall;
  const material = faceMaterial(wall);
  run.joints.forEach((joints, side) => {
    for (const { end, span } of joints) {
      const width = (MITRES[end] - MITRES[run.ends[side]]) * SKIN;
      const left = side === 0 ? extent[0] - width : extent[1];
      const gaps = holes.filter(({ across }) => overlaps(across, [left, left + width])).map(({ up }) => up);
      for (const [bottom, top] of width > 0 ? without(span, gaps) : []) {
        builder.quad([left, bottom, SKIN], [width, 0, 0], [0, top - bottom, 0], material);
      }
    }
  });
  const isOverhead = run.span[0] > run.cell.span[0];
  if (isOverhead)
    builder.quad([extent[0], run.span[0] - SKIN, 0], [extent[1] - extent[0], 0, 0], [0, SKIN, SKIN], material);
}

function buildMouldings(builder: Builder, wall: Wall): void {
  const { run, style, extent, holes, ledges } = wall;
  const mould = (section: Profile, y: number, span: WallSpan, material: Material, cuts: WallSpan[] = []): void => {
    const band: WallSpan = [y + section[0][1], y + Math.max(...section.map(([, up]) => up))];
    const casings = holes
      .filter(({ up }) => overlaps(up, band))
      .map(({ across }): WallSpan => [across[0] - CASING_WIDTH, across[1] + CASING_WIDTH]);
    const ends = endsAt(run, (band[0] + band[1]) / 2);
    const whole = extentOf(run, ends);
    for (const part of without(span === extent ? whole : shared(span, whole), [...casings, ...cuts])) {
      const mitre = (side: number): number => (part[side] === whole[side] ? MITRES[ends[side]] : 0);
      builder.moulding([part[0], y, SKIN], part[1] - part[0], section, material, { mitres: [mitre(0), mitre(1)] });
    }
  };

  const [floor, ceiling] = run.cell.span;
  const { dado, trim } = style;
  if (run.span[1] === ceiling && !run.cell.isIndoors) mould(PROFILES.coping, ceiling, extent, DRESSED_STONE);
  if (dado === undefined) return;
  if (run.span[1] === ceiling && run.cell.isIndoors) mould(PROFILES.cornice, ceiling, extent, PLASTERWORK);

  const slopes = ledges.filter(({ heights }) => heights[0] !== heights[1]);
  const storeys = ledges.filter((ledge) => !slopes.includes(ledge));
  for (const { span, heights } of storeys) mould(PROFILES.coving, heights[0] - GALLERY_THICKNESS, span, PLASTERWORK);
  if (run.span[0] === floor) storeys.push({ span: extent, heights: [floor, floor] });
  for (const { span, heights } of storeys) {
    const [y] = heights;
    const stairs = slopes.filter((slope) => Math.min(...slope.heights) === y).map((slope) => slope.span);
    mould(PROFILES.skirting, y, span, trim, stairs);
    if (y + dado < run.span[1]) mould(PROFILES.rail, y + dado, span, trim, stairs);
  }
  for (const slope of slopes) {
    const along = (lift: number): Edge => {
      const [start, end] = shared(slope.span, extent).map((x): Vec3 => [x, heightAlong(slope, x) + lift, SKIN]);
      return [start, end];
    };
    builder.beam(...along(0.12), 0.06, 0.34, trim);
    builder.beam(...along(dado + 0.03), 0.07, 0.07, trim);
  }
}
