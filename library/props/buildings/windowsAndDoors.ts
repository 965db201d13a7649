// Windows and doors, fitted into a wall's openings.
import type { Builder, FinishOptions } from '../../../src/kit/Builder';
import { hex, shade } from '../../../src/kit/colour';
import { creased } from '../../../src/kit/curves';
import { LOOSE } from '../../../src/kit/finishes';
import { bays } from '../../../src/kit/layout';
import { edgeDistance, type Mask, type Material } from '../../../src/kit/material';
import { BRASS, cloth, DARK_WOOD, IRON, paint, wood } from '../../../src/kit/materials/basic';
import { boarded, decorated, masked, panelled, ribbed, shaded } from '../../../src/kit/materials/layers';
import { DRESSED_STONE } from '../../../src/kit/materials/masonry';
import { GLASS, SHADOW } from '../../../src/kit/materials/stock';
import { bell, fraction, hash, noise } from '../../../src/kit/noise';
import { inside, rectangle, type Shape } from '../../../src/kit/shapes';
import { ball, panel } from '../../../src/kit/solids';
import { atan2 } from '../../../src/math/angle';
import { smoothstep } from '../../../src/math/scalar';
import { flatLength } from '../../../src/math/vector';
import { border, flooded, REVEAL, type FacadeOpening } from './shell';

const SASH_PAINT = paint('#b0ac9a', 0.45);
const NET_CURTAIN = ribbed(cloth('#6e7068'), 0.09);
const LAMPLIGHT = hex('#e8a850');
const BOARDING = flooded(wood('#70634c'));

export type WindowState = 'dark' | 'curtained' | 'broken' | 'boarded' | 'lit';
export const DERELICT: readonly WindowState[] = ['dark', 'curtained', 'curtained', 'broken', 'boarded'];

/** A frame, and bars that part a patch into panes of about the given size. */
export const glazingBars =
  (paneWidth: number, paneHeight: number): Mask =>
  (texel) => {
    const offBar = (metres: number, size: number, pane: number): number => {
      const pitch = size / Math.max(1, Math.round(size / pane));
      return (0.5 - Math.abs(fraction(metres / pitch) - 0.5)) * pitch;
    };
    const { across, up, patch } = texel;
    const nearest = Math.min(
      offBar(across, patch.width, paneWidth),
      offBar(up, patch.height, paneHeight),
      edgeDistance(texel) - 0.05,
    );
    return smoothstep(0.028, 0.012, nearest);
  };

const drawnCurtains: Mask = ({ across, up, patch }) =>
  0.8 *
  inside(
    Math.abs(across / patch.width - 0.5) - 0.3 + 0.26 * (up / patch.height) ** 2 + 0.06 * noise(up * 6, patch.seed * 9),
  );

/** A hole with a ring of shards. */
const smashed: Mask = ({ across, up, patch }) => {
  const [x, y] = [across - patch.width * (0.3 + 0.4 * patch.seed), up - patch.height * 0.36];
  const shard = (atan2(y, x) + Math.PI) * 1.6;
  return inside(
    0.14 +
      0.36 * hash(Math.floor(shard), patch.seed * 99) * (1 - 2 * Math.abs(fraction(shard) - 0.5)) -
      flatLength(x, y),
  );
};

const litRoom: Material = (texel) =>
  shade(LAMPLIGHT, 0.45 + 0.55 * bell(texel.up - 0.5, 0.7) - 0.25 * drawnCurtains(texel));

const PANES: Record<WindowState, Material> = {
  dark: GLASS,
  boarded: GLASS,
  curtained: masked(GLASS, drawnCurtains, NET_CURTAIN),
  broken: masked(
    shaded(GLASS, () => 1.3),
    smashed,
    SHADOW,
  ),
  lit: litRoom,
};

/** Fills an opening at the back of its reveal. */
export function fill(
  builder: Builder,
  { x, bottom, width, height }: FacadeOpening,
  material: Material,
  options?: FinishOptions,
): void {
  panel(builder, [x, bottom + height / 2, -REVEAL], [width, height], material, options);
}

export function sill(builder: Builder, { x, bottom, width }: FacadeOpening): void {
  builder.box(
    [x - width / 2 - 0.08, bottom - 0.09, -REVEAL],
    [x + width / 2 + 0.08, bottom + 0.01, 0.07],
    DRESSED_STONE,
    { faces: { back: null }, density: 0.6 },
  );
}

function lintel(builder: Builder, { x, bottom, width, height }: FacadeOpening): void {
  builder.block([x, bottom + height - 0.005, 0], [width + 0.3, 0.22, 0.05], DRESSED_STONE, {
    faces: { back: null, top: null, left: null, right: null },
    density: 0.7,
  });
}

/** A band of dressed stone round an opening. */
export function surround(builder: Builder, opening: FacadeOpening, width: number): void {
  const rows = [border(opening, 0, width), border(opening, 0.04, width), border(opening, 0.04), border(opening, 0)];
  builder.patch(creased(rows), flooded(boarded(DRESSED_STONE, 0.4)), { density: 0.8 });
}

function boardUp(builder: Builder, { x, bottom, width, height }: FacadeOpening): void {
  for (const y of bays(height * 0.85, 0.3)) {
    const [middle, skew] = [bottom + height / 2 + y, builder.random(-0.07, 0.07)];
    const reach = width / 2 + builder.random(0.08, 0.2);
    builder.beam([x - reach, middle - skew, 0.03], [x + reach, middle + skew, 0.03], 0.03, 0.17, BOARDING, {
      density: 0.7,
      ...LOOSE,
    });
  }
}

export function sashWindow(builder: Builder, opening: FacadeOpening, state: WindowState): void {
  const { x, bottom, width, height } = opening;
  const isLit = state === 'lit';
  const glazing = masked(PANES[state], glazingBars(0.42, height / 4), isLit ? DARK_WOOD : SASH_PAINT);
  fill(builder, opening, glazing, { density: 1.15, emission: isLit ? 1 : 0 });
  const [railHeight, railZ] = [bottom + height / 2, 0.02 - REVEAL];
  builder.beam([x - width / 2, railHeight, railZ], [x + width / 2, railHeight, railZ], 0.05, 0.055, SASH_PAINT, {
    density: 0.6,
  });
  sill(builder, opening);
  lintel(builder, opening);
  if (state === 'boarded') boardUp(builder, opening);
}

export function lancet(builder: Builder, opening: FacadeOpening): void {
  const quarries: Material = (texel) => {
    const [right, left] = [(texel.up * 0.6 + texel.across) / 0.2, (texel.up * 0.6 - texel.across) / 0.2];
    const isLead = Math.min(fraction(right), fraction(left)) < 0.16;
    return shade(GLASS(texel), isLead ? 0.35 : 0.7 + 1.2 * hash(Math.floor(right), Math.floor(left)));
  };
  fill(builder, opening, quarries);
  surround(builder, opening, 0.16);
  sill(builder, opening);
}

export function doorstep(builder: Builder, { x, width }: FacadeOpening): void {
  builder.box([x - width / 2 - 0.1, 0, -REVEAL], [x + width / 2 + 0.1, 0.08, 0.22], DRESSED_STONE, {
    faces: { back: null, bottom: null },
    density: 0.7,
  });
}

const FANLIGHT = 0.3;

/** Shut for good, under a fanlight. */
export function frontDoor(builder: Builder, opening: FacadeOpening, code: string): void {
  const { x, width, height } = opening;
  const leafHeight = height - FANLIGHT;
  const leaf = decorated(
    panelled(paint(code, 0.45), width / 2, leafHeight / 2, 0.1),
    [rectangle(x, leafHeight / 2, 0.26, 0.07), BRASS],
    [rectangle(x, leafHeight / 2, 0.2, 0.025), SHADOW],
  );
  fill(builder, { ...opening, height: leafHeight }, flooded(leaf), { density: 1.2 });
  fill(builder, { ...opening, bottom: leafHeight, height: FANLIGHT }, masked(GLASS, glazingBars(0.3, 1), SASH_PAINT));
  builder.lathe([x + width / 2 - 0.08, 1, 0.03 - REVEAL], ball(0.035, 2), BRASS, { sides: 5, ...LOOSE });
  lintel(builder, opening);
  doorstep(builder, opening);
}

/** A pair of boarded leaves on strap hinges. */
export function doubleDoors(builder: Builder, opening: FacadeOpening, code: string): void {
  const { x: middle, width, height } = opening;
  const straps: Shape = (x, y) =>
    inside(
      Math.min(0.035 - Math.abs(Math.abs(y - height * 0.42) - height * 0.25), Math.abs(x - middle) - width * 0.14),
    );
  const rings: Shape = (x, y) => inside(0.014 - Math.abs(flatLength(Math.abs(x - middle) - 0.14, y - 1.05) - 0.06));
  const leaves = decorated(
    boarded(paint(code, 0.55), 0.16),
    [straps, IRON],
    [rings, IRON],
    [rectangle(middle, 0, 0.03, height * 2), SHADOW],
  );
  fill(builder, opening, flooded(leaves));
}
