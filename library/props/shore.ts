// Ground that runs down to the sea. The origin is the middle of its top edge; it runs out by `depth`, and falls by `height`.
import type { Builder } from '../../src/kit/Builder';
import { hex, shade } from '../../src/kit/colour';
import { circle } from '../../src/kit/curves';
import { LOOSE } from '../../src/kit/finishes';
import { bays, posts, SIDES } from '../../src/kit/layout';
import { localPosition, type Mask, type Material } from '../../src/kit/material';
import { metal, paint, RUSTY_IRON, wood } from '../../src/kit/materials/basic';
import { sand } from '../../src/kit/materials/ground';
import { decorated, masked, shaded, weedGrown } from '../../src/kit/materials/layers';
import { stone } from '../../src/kit/materials/masonry';
import { bell, fractal, hash, noise } from '../../src/kit/noise';
import type { Prop } from '../../src/kit/prop';
import { band } from '../../src/kit/shapes';
import { drum, lump, outline, sharpLathe, slab } from '../../src/kit/solids';
import { atan2, degrees } from '../../src/math/angle';
import { smoothstep } from '../../src/math/scalar';
import { flatLength, mix, raised, type Vec3 } from '../../src/math/vector';
import { LARGEST_PATCH, SETTS } from './ground';

/** In degrees. */
const slopeOf = (height: number, depth: number): number => degrees(atan2(height, depth));

const PEBBLE_PITCH = 0.2;
const [GREY_PEBBLE, BROWN_PEBBLE] = [hex('#6c6c68'), hex('#70644f')];

/** Rounded pebbles lying on `bed`, each there or not as a whole. `cover` is the share of them that is there. */
const pebbled =
  (bed: Material, cover: (x: number, z: number) => number): Material =>
  (texel) => {
    const [x, , z] = localPosition(texel).map((metres) => metres / PEBBLE_PITCH);
    let shadow = 1;
    for (let neighbour = 0; neighbour < 4; neighbour++) {
      const [column, row] = [Math.floor(x) + (neighbour & 1), Math.floor(z) + (neighbour >> 1)];
      const luck = (draw: number): number => hash(column, row, draw);
      if (luck(0) > cover(column * PEBBLE_PITCH, row * PEBBLE_PITCH)) continue;
      const out =
        flatLength(x - column - 0.6 * (luck(1) - 0.5), 1.2 * (z - row - 0.6 * (luck(2) - 0.5))) /
        (0.3 + 0.35 * luck(3));
      if (out < 1) return shade(mix(GREY_PEBBLE, BROWN_PEBBLE, luck(4)), (0.7 + 0.4 * luck(5)) * (1 - 0.4 * out ** 3));
      shadow = Math.min(shadow, 0.6 + 0.4 * smoothstep(1, 1.5, out));
    }
    return shade(bed(texel), shadow);
  };

const WRACK = shaded(paint('#2c2e18', 0), ({ position }) => 0.4 + 1.3 * fractal(position, 9, 2));
const COBBLES = ['#6c6e6e', '#6e6452', '#585a58'].map((code) => paint(code, 0));

/** Shingle that thins out into sand, and the line of weed that the last tide left. */
export const shore: Prop = (builder, { length = 8, depth = 6, height = 1.2, colour = '#837b66' }) => {
  /** How far down the beach a point is, from 0 to 1, by lines that wander as a tide's do. */
  const seaward = (x: number, z: number): number => z / depth + 0.3 * (noise(x * 0.5, z * 0.3, 7) - 0.5);
  const weedLine: Mask = (texel) => {
    const [x, , z] = localPosition(texel);
    return smoothstep(0.85, 0.95, 0.6 * bell((seaward(x, z) - 0.5) * depth, 0.3) + fractal(texel.position, 4, 3, 0.8));
  };
  const beach = pebbled(masked(sand(colour), weedLine, WRACK), (x, z) => smoothstep(0.5, 0.15, seaward(x, z)));
  const wetted = shaded(beach, (texel) => 1 - 0.4 * smoothstep(0.1, 0.7, localPosition(texel)[2] / depth));
  const groundAt = (x: number, z: number): Vec3 => [
    x,
    (-height * z) / depth - 0.25 * noise(x * 0.45, z * 0.45) * (1 - (1 - z / depth) ** 4),
    z,
  ];
  const cuts = posts(length, LARGEST_PATCH);
  for (const left of cuts.slice(0, -1))
    builder.surface([6, 8], (across, up) => groundAt(left + across * (cuts[1] - cuts[0]), (1 - up) * depth), wetted);
  // A cobble is sunk a little, since the ground's triangles cut the corners of its curve.
  const pitch = slopeOf(height, depth);
  for (const x of bays(length, 0.9)) {
    builder.at({ position: raised(groundAt(x * 0.95, depth * builder.random(0.05, 0.45)), -0.03), pitch }, () => {
      builder.with(LOOSE, () => lump(builder, builder.random(0.12, 0.24), 0.65, builder.pick(COBBLES)));
    });
  }
};

const RAIL = { gauge: 1.3, width: 0.08, height: 0.09 };

/** Along +Z from the origin, on their sleepers. */
function launchRails(builder: Builder, run: number): void {
  const steel = shaded(metal('#6a625a', 0.5), ({ normal }) => 0.6 + 0.6 * Math.max(0, normal[1]));
  const timber = wood('#453a2c');
  for (const side of SIDES) {
    builder.block([(side * RAIL.gauge) / 2, 0, run / 2], [RAIL.width, RAIL.height, run], steel, {
      faces: { bottom: null },
    });
  }
  for (const z of bays(run, 1.2))
    builder.quad([-RAIL.gauge * 0.7, 0.02, run / 2 + z], [RAIL.gauge * 1.4, 0, 0], [0, 0, -0.22], timber);
}

function mooringRing(builder: Builder, position: Vec3): void {
  const radius = 0.15;
  builder.at({ position }, () => {
    builder.block([0, 0, 0], [0.14, 0.09, 0.14], RUSTY_IRON, { faces: { bottom: null } });
    builder.at({ position: [0, 0.05, 0], pitch: -25 }, () => {
      builder.tube(circle([0, 0, radius], radius, 'y', 8), 0.028, metal('#34302c', 0.4), { sides: 3 });
    });
  });
}

/** A stone ramp with rails to launch a boat on. */
export const slipway: Prop = (builder, { length = 4, depth = 8, height = 1.6 }) => {
  const side = outline([-height - 0.6, 0, depth], [-height, 0, depth], [0, 0, 0]);
  const [setts, flank] = [weedGrown(SETTS, -height * 0.45), weedGrown(stone(), -0.75)];
  builder.quad([-length / 2, -height, depth], [length, 0, 0], [0, height, -depth], setts);
  builder.with(LOOSE, () => {
    builder.at({ pitch: slopeOf(height, depth) }, () => {
      launchRails(builder, flatLength(height, depth));
      mooringRing(builder, [length * 0.34, 0, depth * 0.1]);
    });
  });
  for (const sign of SIDES) {
    const x = (sign * length) / 2;
    builder.at({ position: [x, 0, 0], facing: -90 }, () =>
      slab(builder, [0, 0.1, 0], side, 0.3, flank, { density: 0.4 }),
    );
    for (const share of [0.45, 0.95]) {
      const marker = decorated(paint('#a8a698', 0.5), [band(1.7, 2), paint('#8c2c20')]);
      builder.at({ position: [x, -height * share, depth * share], roll: builder.random(-4, 4) }, () => {
        sharpLathe(builder, [0, 0, 0], drum(0.07, 2.3), weedGrown(marker, 0.8), { sides: 6, density: 0.7 });
      });
    }
  }
};
