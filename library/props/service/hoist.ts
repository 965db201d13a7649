// A dumb waiter, and the scale whose plate works it.
import { profile, type Builder } from '../../../src/kit/Builder';
import { circle } from '../../../src/kit/curves';
import { hourMarks } from '../../../src/kit/dial';
import { FINE, LOOSE } from '../../../src/kit/finishes';
import { path, SIDES } from '../../../src/kit/layout';
import { edgeDistance, type Material } from '../../../src/kit/material';
import { BRASS, DARK_WOOD, IRON, metal, paint, RUBBER, wood } from '../../../src/kit/materials/basic';
import { boarded, damp, decorated, masked, panelled, shaded } from '../../../src/kit/materials/layers';
import { CHINA, ROPE } from '../../../src/kit/materials/stock';
import type { Prop } from '../../../src/kit/prop';
import { capsule, inside } from '../../../src/kit/shapes';
import { enamelled } from '../../../src/kit/signs';
import { discOutline, panel, plate, sharpLathe, slab } from '../../../src/kit/solids';
import { sin } from '../../../src/math/angle';
import type { Vec3 } from '../../../src/math/vector';

/** The opening, which a `hoist-car` fills. */
export const HATCH = { sill: 0.85, width: 0.8, height: 0.8, depth: 0.6 };
const ROPE_HEIGHT = 2.75;
const SIGNAL_RED = metal('#8c3020', 0.25);

/** A spoked wheel that faces +Z. */
function pulley(builder: Builder, position: Vec3, radius: number): void {
  builder.at({ position }, () => {
    builder.tube(circle([0, 0, 0], radius, 'z'), 0.025, SIGNAL_RED, { sides: 4 });
    for (const roll of [15, 75, 135])
      builder.at({ roll }, () => builder.beam([-radius, 0, 0], [radius, 0, 0], 0.02, 0.025, SIGNAL_RED));
  });
}

/** A boarded shaft `height` tall, with an open hatch and a ledge. */
export const dumbWaiter: Prop = (builder, { height = 3.6, colour = '#7c8a70', text = 'HOIST' }) => {
  const { sill, width, depth } = HATCH;
  const [head, jamb] = [sill + HATCH.height, 0.12];
  const outer = width + 2 * jamb;
  const [casing, soot] = [damp(paint(colour, 0.4)), boarded(wood('#2a241c'), 0.13)];
  builder.block([0, 0, depth / 2], [outer, sill - 0.05, depth], panelled(casing, outer / 2, sill - 0.05));
  builder.block([0, sill - 0.05, depth / 2 + 0.11], [outer + 0.08, 0.05, depth + 0.22], wood('#9a8058'));
  builder.block([0, head, depth / 2], [outer, Math.max(0.1, height - head), depth], boarded(casing, 0.13), {
    faces: { bottom: soot, back: null, top: null },
  });
  panel(builder, [0, (sill + head) / 2, 0.02], [width, HATCH.height], soot);
  for (const side of SIDES) {
    const inner = side < 0 ? { right: soot } : { left: soot };
    builder.block([(side * (width + jamb)) / 2, sill, depth / 2], [jamb, HATCH.height, depth], casing, {
      faces: { ...inner, front: DARK_WOOD, back: null },
    });
  }
  builder.with(LOOSE, () => {
    builder.block([0, head, depth], [outer + 0.06, 0.1, 0.06], DARK_WOOD);
    panel(builder, [0, head + 0.3, depth + 0.01], [0.8, 0.24], enamelled(text, '#c4c0aa'), { density: 2 });
    builder.tube(path([0.2, sill, 0.05], [0.2, head, 0.05]), 0.015, ROPE, { sides: 4 });
    pulley(builder, [0, ROPE_HEIGHT - 0.26, depth + 0.04], 0.26);
  });
};

function dialFace(radius: number): Material {
  const needle = capsule([0, -0.04], [0.03, radius * 0.72], 0.012);
  return decorated(CHINA, [hourMarks(radius * 0.8, 0.016), RUBBER], [needle, SIGNAL_RED]);
}

/** Chequer plate, inside a striped border. */
const TREAD = masked(
  shaded(metal('#7a8082', 0.2), ({ across, up }) => 0.85 + 0.3 * sin(across * 60) * sin(up * 60)),
  (texel) => inside(0.09 - edgeDistance(texel)),
  masked(paint('#c8a030', 0.35), ({ across, up }) => Math.floor((across + up) / 0.12) & 1, RUBBER),
);

/**
 * A plate flush with the floor, under a dial. Kerbs run out by `depth`: they stop a crate but not the player, so
 * one 0.8 across can only go to and fro. Its rope runs `length` toward +X.
 */
export const goodsScale: Prop = (builder, { length = 1.3, depth = 3.2 }) => {
  const [half, back, kerb, gap] = [0.52, 0.26, 0.09, 0.29];
  const [dial, dialHeight] = [0.3, 1.6];
  const timber = wood('#8a7048');
  builder.quad([-half, 0.012, back + 2 * half], [2 * half, 0, 0], [0, 0, -2 * half], TREAD, { ...LOOSE, density: 1.5 });
  builder.block([0, 0, back / 2], [2 * half, 0.5, back], panelled(SIGNAL_RED, half, 0.5));
  sharpLathe(builder, [0, 0.5, back / 2], profile([0.12, 0], [0.06, 0.12], [0.05, dialHeight - 0.7]), SIGNAL_RED);
  for (const side of SIDES) {
    builder.block([side * (half + 0.03), 0, depth / 2], [0.07, kerb, depth], timber);
    // The player cannot push while on a kerb, so the end is two chocks to walk between.
    builder.box([side * gap, 0, depth - 0.05], [side * half, kerb, depth], timber);
  }
  builder.with(LOOSE, () => {
    builder.at({ position: [0, dialHeight, back / 2] }, () => {
      slab(builder, [0, 0, 0], discOutline(dial + 0.04), 0.14, SIGNAL_RED, { rim: BRASS });
      plate(builder, [0, 0, 0.075], discOutline(dial), dialFace(dial), FINE);
    });
    const [wheel, out] = [0.16, HATCH.depth + 0.04];
    const rope = path([0, dialHeight + dial, back / 2], [0, ROPE_HEIGHT, out], [length, ROPE_HEIGHT, out]);
    builder.tube(rope, 0.02, ROPE, { sides: 4, bend: wheel });
    pulley(builder, [wheel, ROPE_HEIGHT - wheel, out], wheel);
    builder.beam([wheel, ROPE_HEIGHT - wheel, 0], [wheel, ROPE_HEIGHT - wheel, out], 0.04, 0.04, IRON);
  });
};
