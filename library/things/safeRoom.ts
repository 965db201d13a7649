// What the player finds in a safe room.
import { profile, type Builder } from '../../src/kit/Builder';
import { hex, mix } from '../../src/kit/colour';
import { circle } from '../../src/kit/curves';
import { corners, path, SIDES } from '../../src/kit/layout';
import { edgeDistance, type Material } from '../../src/kit/material';
import { BRASS, cloth, paint, wood } from '../../src/kit/materials/basic';
import { damp, decorated, masked, ribbed, shaded } from '../../src/kit/materials/layers';
import { SHADOW } from '../../src/kit/materials/stock';
import { bell, fraction, hash, noise } from '../../src/kit/noise';
import { band, inside, rectangle, spot, words } from '../../src/kit/shapes';
import { drum, panel, sharpLathe } from '../../src/kit/solids';
import type { ItemRecipe } from '../../src/kit/thing';
import { sin } from '../../src/math/angle';
import { smoothstep } from '../../src/math/scalar';
import type { Vec3 } from '../../src/math/vector';
import { GUNMETAL, POLISHED_BRASS, worn } from './handled';

const LEATHER = paint('#4a2e1c', 0.15);
const BUCKLE = masked(POLISHED_BRASS, (texel) => inside(edgeDistance(texel) - 0.014), LEATHER);
const SLAT = wood('#94703e');
const TRUNK = { length: 0.97, depth: 0.52, lidFoot: 0.42, lidTop: 0.52, crown: 0.07 };

/** The lid's arch at `x`, from the front (0) to the back (1), standing `proud` of the canvas. */
function lidAt(x: number, share: number, proud = 0): Vec3 {
  return [x, TRUNK.lidTop + TRUNK.crown * sin(share * Math.PI) + proud, (0.5 - share) * (TRUNK.depth + 2 * proud)];
}

function trunkLock(builder: Builder): void {
  const middle = TRUNK.lidFoot - 0.04;
  const keyhole = decorated(
    POLISHED_BRASS,
    [spot(0, middle - 0.01, 0.014), SHADOW],
    [rectangle(0, middle - 0.03, 0.011, 0.04), SHADOW],
  );
  builder.block([0, middle - 0.07, TRUNK.depth / 2], [0.11, 0.18, 0.03], BRASS, {
    faces: { front: keyhole, back: null },
    density: 2,
  });
}

/** A dome-topped steamer trunk: canvas, oak slats, leather straps and brass corners. */
export const trunk: ItemRecipe = {
  texelsPerMetre: 170,
  build(builder) {
    const { length, depth, lidFoot, lidTop } = TRUNK;
    const canvas = damp(cloth('#3f5a58'), 0.15);
    const side = decorated(
      canvas,
      [band(lidFoot - 0.02, lidFoot + 0.02), BRASS],
      [band(lidFoot - 0.004, lidFoot + 0.004), SHADOW],
    );
    const labelled = decorated(
      side,
      [rectangle(-0.14, 0.22, 0.17, 0.11), paint('#b8a87c', 0.35)],
      [words('CABIN', -0.14, 0.22, 0.14, 0.06), paint('#7a2a1e', 0)],
      [spot(0.15, 0.2, 0.06), paint('#963c28', 0.4)],
      [words('B', 0.15, 0.2, 0.07, 0.07), paint('#c8bc98', 0)],
    );
    builder.block([0, 0, 0], [length, lidTop, depth], side, { faces: { front: labelled, top: null, bottom: null } });
    builder.surface([1, 6], (across, up) => lidAt((across - 0.5) * length, up), canvas);
    for (const y of [0.06, 0.31]) {
      builder.block([0, y, 0], [length + 0.016, 0.04, depth + 0.016], SLAT, { faces: { bottom: null } });
    }
    for (const share of [0.02, 0.34, 0.66, 0.98]) {
      builder.beam(lidAt(-length / 2, share), lidAt(length / 2, share), 0.04, 0.02, SLAT);
    }
    for (const sign of SIDES) {
      const [end, strap] = [(sign * length) / 2, sign * 0.3];
      const gable = (across: number, up: number): Vec3 => {
        const [x, y, z] = lidAt(end, 0.5 + sign * (across - 0.5));
        return [x, lidTop + (y - lidTop) * up, z];
      };
      builder.surface([6, 1], gable, canvas);
      builder.surface([1, 6], (across, up) => lidAt(strap + (across - 0.5) * 0.06, up, 0.014), LEATHER);
      builder.block([strap, 0, 0], [0.06, lidTop + 0.014, depth + 0.028], LEATHER, {
        faces: { top: null, bottom: null },
      });
      panel(builder, [strap, 0.24, depth / 2 + 0.018], [0.08, 0.07], BUCKLE);
      const handle = path(
        [end, 0.27, -0.09],
        [end + sign * 0.02, 0.21, -0.06],
        [end + sign * 0.02, 0.21, 0.06],
        [end, 0.27, 0.09],
      );
      builder.tube(handle, 0.012, LEATHER, { sides: 4 });
    }
    for (const [x, , z] of corners(length / 2 - 0.028, depth / 2 - 0.028)) {
      for (const y of [0, lidTop - 0.06])
        builder.block([x, y, z], [0.08, 0.08, 0.08], BRASS, { faces: { bottom: null } });
    }
    trunkLock(builder);
  },
};

const PAGE = { width: 0.19, height: 0.29, thickness: 0.022, linePitch: 0.017 };
const BOARD_THICKNESS = 0.006;
const [WAX, FLAME_ROOT, FLAME_TIP] = [worn('#e2d8b4', 0), hex('#fff6d0'), hex('#ffa838')];

/** Ruled, with a red margin, and written on down to `lastLine`. */
function ledgerPage(lastLine: number): Material {
  const margin = 0.035;
  const ruled = masked(worn('#d8cca6', 0), ({ across }) => 0.7 * bell(across - margin, 0.0012), worn('#9c3c2c', 0));
  return shaded(ruled, (texel) => {
    const place = (PAGE.height - texel.up) / PAGE.linePitch;
    const line = Math.floor(place);
    const isEntry = line > 1 && line <= lastLine && texel.across < PAGE.width * (0.6 + 0.35 * hash(line, lastLine));
    const isWord = isEntry && texel.across > 0.012 && noise(texel.across * 70, line * 3) > 0.28;
    const pen = 0.55 + 0.5 * (noise(texel.across * 420, line * 5) - 0.5);
    const ink = isWord ? bell(fraction(place) - pen, 0.14) : 0;
    const foxing = smoothstep(0.02, 0, edgeDistance(texel));
    return (1 - 0.8 * ink) * (1 - 0.2 * inside((fraction(place) - 0.9) * 0.1)) * (1 - 0.3 * foxing);
  });
}

function candle(builder: Builder): void {
  const [wick, flameHeight] = [0.115, 0.045];
  const dish = profile([0.03, 0], [0.05, 0.012], [0.014, 0.008], [0.017, 0.035], [0, 0.035]);
  sharpLathe(builder, [0, 0, 0], dish, POLISHED_BRASS);
  builder.tube(circle([0.055, 0.022, 0], 0.015, 'z', 6), 0.003, POLISHED_BRASS, { sides: 3 });
  sharpLathe(builder, [0, 0, 0], drum(0.012, wick), WAX, { sides: 6 });
  const flame: Material = ({ up, patch }) => mix(FLAME_ROOT, FLAME_TIP, smoothstep(0.4, 1, up / patch.height));
  const teardrop = profile([0, 0], [0.008, flameHeight * 0.3], [0.005, flameHeight * 0.65], [0, flameHeight]);
  builder.lathe([0, wick + 0.003, 0], teardrop, flame, { sides: 6, emission: 2, castsShadow: false });
}

/** An open ledger, read from +Z, with a pen on the page and a candle beside it. */
export const logbook: ItemRecipe = {
  texelsPerMetre: 520,
  build(builder) {
    const { width, height, thickness } = PAGE;
    builder.block([0, 0, 0], [2 * width + 0.024, BOARD_THICKNESS, height + 0.02], worn('#5c201a'), {
      faces: { bottom: null },
      density: 0.4,
    });
    const leaves = ribbed(worn('#b0a47e', 0), 0.005, 'up');
    for (const side of SIDES) {
      const pageAt = (across: number, up: number): Vec3 => {
        const fromSpine = side > 0 ? across : 1 - across;
        const rise = thickness * (1 - (1 - fromSpine) ** 6 - 0.55 * fromSpine ** 2);
        return [side * fromSpine * width, BOARD_THICKNESS + 0.002 + rise, (0.5 - up) * height];
      };
      const skirt = (edge: Vec3[]): void =>
        builder.patch([edge.map(([x, , z]): Vec3 => [x, BOARD_THICKNESS, z]), edge], leaves, { twoSided: true });
      const foreEdge = side > 0 ? 1 : 0;
      builder.surface([6, 1], pageAt, ledgerPage(side > 0 ? 6 : 15));
      for (const up of [0, 1]) skirt([0, 1, 2, 3, 4, 5, 6].map((step) => pageAt(step / 6, up)));
      skirt([pageAt(foreEdge, 0), pageAt(foreEdge, 1)]);
    }
    builder.beam([0, 0.012, 0], [0.012, 0.008, height / 2 + 0.035], 0.012, 0.002, worn('#a02c22', 0));
    const pen = path(
      [0.05, 0.031, 0.01],
      [0.066, 0.032, 0.028],
      [0.068, 0.032, 0.03],
      [0.165, 0.028, 0.135],
      [0.168, 0.028, 0.138],
    );
    builder.tube(
      pen,
      [0, 0.005, 0.006, 0.005, 0],
      masked(GUNMETAL, ({ up }) => inside(0.028 - up), POLISHED_BRASS),
    );
    builder.at({ position: [-0.26, 0, -0.09], facing: 150 }, () => candle(builder));
  },
};
