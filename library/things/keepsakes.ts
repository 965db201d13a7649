// Small things to be looked over in the hand. They are built ten times life size, so that their lettering is sharp.
import { profile, type Builder, type Profile } from '../../src/kit/Builder';
import { creased, spaced } from '../../src/kit/curves';
import { path } from '../../src/kit/layout';
import { localPosition, type Material } from '../../src/kit/material';
import { masked, ribbed, shaded } from '../../src/kit/materials/layers';
import { fractal } from '../../src/kit/noise';
import { inside, words, type Shape } from '../../src/kit/shapes';
import type { ItemRecipe } from '../../src/kit/thing';
import { SLAB } from '../../src/kit/typefaces';
import { cos, sin } from '../../src/math/angle';
import { smoothstep } from '../../src/math/scalar';
import { flatLength, type Vec3 } from '../../src/math/vector';
import { CARD, gleaming, POLISHED_BRASS, worn } from './handled';

const SCALE = 0.1;
const TIN = { half: [0.72, 0.48], corner: 0.16, seam: 0.24, top: 0.36 };

const TINPLATE = shaded(worn('#b4b1a0', 0), ({ position }) => 1 - 0.22 * smoothstep(0.55, 0.75, fractal(position, 60)));
const GILT = worn('#9c8446', 0);
const RUST = worn('#3f2a1c', 0);

/** A shape that reads from above, with the thing's front at its foot. */
const printed = (base: Material, ink: Material, ...shapes: Shape[]): Material =>
  masked(
    base,
    (texel) => {
      const [x, , z] = localPosition(texel);
      return Math.max(...shapes.map((shape) => shape(x, -z)));
    },
    ink,
  );

const chipped = (paint: Material): Material =>
  masked(paint, ({ position }) => smoothstep(0.65, 0.69, fractal(position, 70, 4, 0.75)), RUST);

/** How far inside the tin's outline a point is. */
function depthInTin(x: number, y: number): number {
  const [overX, overY] = [x, y].map((value, axis) => Math.abs(value) - TIN.half[axis] + TIN.corner);
  return TIN.corner - flatLength(Math.max(overX, 0), Math.max(overY, 0)) - Math.min(Math.max(overX, overY), 0);
}

const border =
  (inset: number, width: number): Shape =>
  (x, y) =>
    inside(width - Math.abs(depthInTin(x, y) - inset));

function outlineOfTin(out: number, y: number): Vec3[] {
  const corners = [0, 1, 2, 3].flatMap((quarter) =>
    spaced(0, Math.PI / 2, 3).map((part): Vec3 => {
      const [angle, radius] = [(quarter * Math.PI) / 2 + part, TIN.corner + out];
      const [x, z] = TIN.half.map((half) => half - TIN.corner);
      return [(quarter < 2 ? x : -x) + radius * sin(angle), y, (quarter % 3 === 0 ? z : -z) + radius * cos(angle)];
    }),
  );
  return [...corners, corners[0]];
}

function wallOfTin(builder: Builder, section: Profile, material: Material): void {
  builder.patch(
    section.map(([out, y]) => outlineOfTin(out, y)),
    material,
  );
}

/** It faces up if `way` is 1, and down if it is -1. */
function faceOfTin(builder: Builder, out: number, y: number, way: number, material: Material): void {
  const side = outlineOfTin(out, y).slice(0, 8);
  builder.patch(
    side.map(([x, , z]) => [-way, way].map((sign): Vec3 => [sign * x, y, z])),
    material,
  );
}

function bodyOfTin(builder: Builder, paint: Material): void {
  const rim = TIN.seam - 0.004;
  const bare = shaded(TINPLATE, (texel) => {
    const [x, , z] = localPosition(texel);
    return 1.1 - 0.3 * border(0.08, 0.008)(x, z);
  });
  faceOfTin(builder, -0.03, 0, -1, bare);
  wallOfTin(builder, profile([-0.03, 0], [0, 0.035], [0, rim - 0.03]), paint);
  wallOfTin(builder, profile([0, rim - 0.03], [0.012, rim - 0.016], [0, rim], [-0.02, rim], [-0.024, 0.03]), TINPLATE);
  const lining = shaded(CARD, ({ position }) => 0.42 + 0.3 * fractal(position, 90, 3));
  faceOfTin(builder, -0.02, 0.03, 1, lining);
  for (const [x, z, lean] of [
    [-0.45, -0.2, 0],
    [-0.3, 0.06, 14],
    [0.48, -0.24, 0],
  ]) {
    builder.at({ position: [x, 0.045, z], roll: lean }, () => {
      const lozenge = profile([0.11, 0], [0.09, 0.055], [0, 0.07]);
      builder.lathe([0, 0, 0], lozenge, gleaming(worn('#47222a', 0), 0.25), { sides: 8 });
    });
  }
}

function lidOfTin(builder: Builder, paint: Material): void {
  const lip = TIN.seam + 0.004;
  const label = printed(
    printed(paint, GILT, border(0.075, 0.007), border(0.105, 0.003), words('PASTILLES', 0, -0.06, 0.92, 0.13, SLAB)),
    shaded(CARD, () => 0.75),
    words("DR MORROW'S", 0, 0.17, 0.86, 0.09, SLAB),
    words('FOR DAMP CHESTS', 0, -0.25, 0.74, 0.055),
  );
  wallOfTin(
    builder,
    profile([-0.016, TIN.top - 0.02], [-0.012, lip], [0.008, lip], [0.02, lip + 0.014], [0.008, lip + 0.028]),
    TINPLATE,
  );
  wallOfTin(builder, profile([0.008, lip + 0.028], [0.008, TIN.top - 0.04], [-0.04, TIN.top]), paint);
  faceOfTin(builder, -0.04, TIN.top, 1, chipped(label));
  faceOfTin(builder, -0.012, TIN.top - 0.02, -1, TINPLATE);
  for (const x of [-0.4, 0.4]) {
    const [y, z] = [lip + 0.024, -TIN.half[1] - 0.02];
    const knuckle = path([x - 0.11, y, z], [x - 0.1, y, z], [x + 0.1, y, z], [x + 0.11, y, z]);
    builder.tube(knuckle, [0, 0.022, 0.022, 0], POLISHED_BRASS, { sides: 4 });
  }
}

/** A hinged pastille tin. Its underside is bare, to be written on. */
export const tin: ItemRecipe = {
  texelsPerMetre: 2000,
  lid: { hinge: [0, TIN.seam * SCALE, -(TIN.half[1] + 0.02) * SCALE], degrees: 105 },
  build(builder) {
    const paint = chipped(gleaming(worn('#1f3d3a', 0), 0.15));
    builder.at({ scale: SCALE }, () => {
      bodyOfTin(builder, paint);
      lidOfTin(builder, paint);
    });
  },
};

/** A bronze penny, lying flat. */
export const coin: ItemRecipe = {
  texelsPerMetre: 3600,
  build(builder) {
    const [radius, height] = [0.24, 0.03];
    const bronze = masked(
      worn('#4a3322', 0),
      ({ position }) => smoothstep(0.6, 0.8, fractal(position, 120)),
      worn('#2f4034', 0),
    );
    const rubbed = worn('#8c6a44', 0);
    const face = printed(
      bronze,
      rubbed,
      (x, y) => inside(flatLength(x, y) - radius + 0.02),
      words('ONE', 0, 0.115, 0.16, 0.055, SLAB),
      words('PENNY', 0, 0.01, 0.34, 0.08, SLAB),
      words('1961', 0, -0.105, 0.17, 0.055, SLAB),
    );
    builder.at({ scale: SCALE }, () => {
      const round = { sides: 28 };
      builder.lathe([0, 0, 0], profile([0, 0], [radius, 0]), bronze, round);
      builder.lathe([0, 0, 0], profile([radius, 0], [radius, height]), ribbed(rubbed, 0.002), round);
      const top = profile([radius, height], [radius - 0.015, height], [radius - 0.022, height - 0.006]);
      builder.lathe([0, 0, 0], creased(top), face, round);
      const rows = spaced(0, Math.PI, 14).map((angle) =>
        [-1, 1].map((sign): Vec3 => [sign * radius * 0.93 * sin(angle), height - 0.006, radius * 0.93 * cos(angle)]),
      );
      builder.patch(rows, face);
    });
  },
};
