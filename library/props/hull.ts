// The planked hull that boats of every size share. Its bow is to +Z, and its keel is on the ground.
import type { Builder, FinishOptions } from '../../src/kit/Builder';
import { spaced } from '../../src/kit/curves';
import { SIDES } from '../../src/kit/layout';
import { localPosition, type Mask, type Material, type Texel } from '../../src/kit/material';
import { DARK_WOOD, paint, wood } from '../../src/kit/materials/basic';
import { boarded, masked, shaded } from '../../src/kit/materials/layers';
import { fraction, hash, streaks } from '../../src/kit/noise';
import { words } from '../../src/kit/shapes';
import { BLOCK } from '../../src/kit/typefaces';
import { cos, sin } from '../../src/math/angle';
import { lerp, smoothstep } from '../../src/math/scalar';
import { raised, type Vec3 } from '../../src/math/vector';

/** `along` runs from the stern (0) to the bow (1), and `round` from one gunwale (-1) by the keel to the other (1). */
export type Hull = (along: number, round: number, inset?: number) => Vec3;

const STATIONS = spaced(0, 1, 10);
export const BARE_TIMBER = wood('#6f6450');

export const hullLines =
  (length: number, halfBeam: number, depth: number): Hull =>
  (along, round, inset = 0) => {
    const breadth = along < 0.4 ? 1 - 1.9 * (0.4 - along) ** 2 : 1 - ((along - 0.4) / 0.6) ** 2.4;
    const sheer = depth * (1 + 0.9 * (along - 0.35) ** 2);
    const keel = depth * (0.1 + 0.35 * along ** 10) + inset;
    const angle = (round * Math.PI) / 2;
    const rise = 1 - cos(angle);
    const rake = depth * 0.4 * (1 - rise) * along ** 4;
    return [
      Math.max(0, halfBeam * breadth - inset) * sin(angle),
      lerp(keel, sheer, rise),
      (along - 0.5) * (length - 2 * inset) - rake,
    ];
  };

export interface Livery {
  colour: string;
  registration: string;
  /** Planks from the keel to a gunwale. */
  strakes: number;
  damage?: {
    /** Whether the planking is gone at a place. Strakes count from the keel, and those to -X are negative. */
    isHoled: (along: number, strake: number) => boolean;
    /** The gunwales and the keel end this far from the stern. */
    soundTo: number;
  };
}

const shareAcross: Mask = ({ across, patch }) => across / patch.width;
const shareUp: Mask = ({ up, patch }) => up / patch.height;

/** The skin inside and out, the transom, the gunwales and the keel. */
export function planking(builder: Builder, hullAt: Hull, { colour, registration, strakes, damage }: Livery): void {
  const [topsides, sheerStrake, bottom] = [paint(colour, 0.55), paint('#b0ac98', 0.5), paint('#5a2e22', 0.55)];
  const depth = hullAt(0.35, 1)[1];
  const strakeOf = ({ up, patch }: Texel): number => Math.abs((up / patch.height) * 2 - 1) * strakes;
  const lapped = (material: Material): Material =>
    shaded(material, (texel) => {
      const strake = strakeOf(texel);
      return (
        (0.9 + 0.3 * hash(strake)) *
        (1 - 0.55 * smoothstep(0.72, 1, fraction(strake))) *
        (0.6 + 0.8 * streaks(texel.position, 5))
      );
    });
  const coats: Material = (texel) => {
    const strake = strakeOf(texel);
    return (strake > strakes - 1 ? sheerStrake : strake > strakes / 2 ? topsides : bottom)(texel);
  };
  const [, markHeight, markPlace] = hullAt(damage ? 0.16 : 0.76, 0.78);
  const mark = words(registration, 0, markHeight, depth, depth * 0.22, BLOCK);
  const onBow: Mask = (texel) => {
    const [x, y, z] = localPosition(texel);
    return mark(Math.sign(x) * (markPlace - z), y);
  };
  const ribs = shaded(boarded(BARE_TIMBER, 0.16), ({ up }) => (fraction(up / 0.28) < 0.18 ? 1.2 : 0.72));
  // A hole shows only if what lies behind it is dark.
  const lining = damage ? shaded(ribs, () => 0.45) : ribs;
  const holed = (shareAlong: Mask, shareRound: Mask): FinishOptions => {
    if (!damage) return {};
    const opacity: Mask = (texel) => (damage.isHoled(shareAlong(texel), (1 - 2 * shareRound(texel)) * strakes) ? 0 : 1);
    return { blend: 'cutOut', opacity };
  };
  const grid: [number, number] = [STATIONS.length - 1, 10];
  builder.surface(
    grid,
    (along, up) => hullAt(along, 1 - up * 2),
    masked(lapped(coats), onBow, sheerStrake),
    holed(shareAcross, shareUp),
  );
  // Swapping the axes turns the lining inward but keeps its diagonals, so that it cannot poke through the skin.
  builder.surface([grid[1], grid[0]], (across, along) => hullAt(along, 1 - across * 2, 0.012), lining, {
    density: 0.6,
    ...holed(shareUp, shareAcross),
  });
  const transom = spaced(0, 1, 5).map((round) => [hullAt(0, round), hullAt(0, -round)]);
  builder.patch(transom, boarded(topsides, 0.16, 'up'), { twoSided: true });
  const timber = 0.02 + depth * 0.035;
  const sound = STATIONS.filter((along) => along <= (damage?.soundTo ?? 1));
  for (const side of SIDES)
    builder.tube(
      sound.map((along) => hullAt(along, side)),
      timber,
      DARK_WOOD,
      { sides: 4 },
    );
  builder.beam(hullAt(0, -1), hullAt(0, 1), timber, timber, DARK_WOOD);
  const stem = damage ? [] : [hullAt(1, 0.6), raised(hullAt(1, 1), timber * 3)];
  const keel = [...sound.map((along) => raised(hullAt(along, 0), -timber)), ...stem];
  builder.tube(keel, timber * 1.1, DARK_WOOD, { sides: 4 });
}
