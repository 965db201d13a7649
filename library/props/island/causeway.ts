// A road across tidal flats, and what stands along it.
import { profile, type Builder } from '../../../src/kit/Builder';
import { hex, shade } from '../../../src/kit/colour';
import { hanging } from '../../../src/kit/curves';
import { LOOSE, OPENWORK } from '../../../src/kit/finishes';
import { around, posts } from '../../../src/kit/layout';
import { localPosition, type Material } from '../../../src/kit/material';
import { paint, wood } from '../../../src/kit/materials/basic';
import { boarded, decorated, weedGrown } from '../../../src/kit/materials/layers';
import { concrete, stone } from '../../../src/kit/materials/masonry';
import { CHAIN } from '../../../src/kit/materials/stock';
import { fractal, fraction, noise } from '../../../src/kit/noise';
import type { Prop } from '../../../src/kit/prop';
import { band } from '../../../src/kit/shapes';
import { squareLathe } from '../../../src/kit/solids';
import { smoothstep } from '../../../src/math/scalar';
import { mix, type Vec3 } from '../../../src/math/vector';
import { ground, LARGEST_PATCH } from '../ground';

const TAR = paint('#22221f', 0.2);
const KERB = { width: 0.35, height: 0.03 };
const BANK = { height: 0.6, drop: 0.95, spread: 1 };

function roadway(builder: Builder, length: number, depth: number): void {
  const kerbstones = weedGrown(boarded(concrete('#96948a'), 0.9), -0.25);
  const pitching = weedGrown(stone('#66665e'), -0.2);
  const cuts = posts(length, LARGEST_PATCH);
  const run = cuts[1] - cuts[0];
  ground(builder, { variant: 'road', length, depth });
  around(builder, 2, () => {
    const kerb = profile([0, 0], [0, KERB.height], [-KERB.width, KERB.height], [-KERB.width, 0]);
    for (const x of cuts.slice(0, -1)) {
      builder.moulding([x, 0, depth / 2], run, kerb, kerbstones);
      builder.quad([x, -BANK.drop, depth / 2 + BANK.spread], [run, 0, 0], [0, BANK.drop, -BANK.spread], pitching, {
        density: 0.5,
      });
    }
  });
}

/** Tarmac between kerbs, on a bank of weedy stone. It runs along X, and `depth` is its width. */
export const causeway: Prop = (builder, { length = 8, depth = 6 }) =>
  builder.at({ position: [0, BANK.height, 0] }, () => roadway(builder, length, depth));

const FLAT = { sunk: 0.3, cells: 26, banksAcross: 4.5 };
const WET_SKY = hex('#aab4ba');

/** Ribbed by the ebb, with the sky lying in its troughs and along its wet edges. */
function ribbedMud(code: string): Material {
  const base = hex(code);
  return (texel) => {
    const { position } = texel;
    const [x, , z] = position;
    const rib = Math.abs(fraction(z * 2.4 + 2.6 * noise(x * 0.7, z * 0.6) + 0.7 * noise(x * 2.3, z * 2)) - 0.5) * 2;
    const wetness = smoothstep(0.42, 0.62, fractal([x * 0.5, 0, z], 0.5, 3));
    const damp = 0.6 + 0.4 * smoothstep(0, 0.12, localPosition(texel)[1]);
    const mud = shade(base, damp * (0.6 + 0.25 * rib + 0.45 * fractal(position, 2, 3)));
    return mix(mud, WET_SKY, 0.55 * wetness * smoothstep(0.45, 0.2, rib));
  };
}

/** Banks of mud, up to `height` over water at y = 0. Its edges sink, so that flats may overlap. It bears no weight. */
export const mudflat: Prop = (builder, { length = 12, depth = 12, height = 0.25, colour = '#5c5446' }) => {
  const luck = builder.random(0, 100);
  const pointAt = (across: number, up: number): Vec3 => {
    const inland = smoothstep(0, 0.2, Math.min(across, 1 - across, up, 1 - up));
    const bank = smoothstep(0.2, 0.62, fractal([across * 0.6, luck, up * 1.3], FLAT.banksAcross, 2, 0.4));
    return [(across - 0.5) * length, inland * bank * (height + FLAT.sunk) - FLAT.sunk, (0.5 - up) * depth];
  };
  builder.surface([FLAT.cells, FLAT.cells], pointAt, ribbedMud(colour), { ...LOOSE, density: 0.5 });
};

/** A tall, leaning pole with a cross-piece, to be followed when the road is under water. */
export const markerPole: Prop = (builder, { height = 5 }) => {
  const whitewash = decorated(
    paint('#b4b2a2', 0.5),
    [band(height * 0.5, height * 0.62), TAR],
    [band(height * 0.74, height * 0.86), TAR],
  );
  builder.at({ roll: builder.random(-3, 3), pitch: builder.random(-2, 2) }, () => {
    builder.with({ ...OPENWORK, density: 0.6 }, () => {
      const shaft = profile([0.12, -0.3], [0.07, height], [0, height + 0.05]);
      builder.lathe([0, 0, 0], shaft, weedGrown(whitewash, height * 0.34), { sides: 6 });
      builder.block([0, height * 0.89, 0.08], [0.9, 0.13, 0.05], paint('#8c2c20', 0.5));
    });
  });
};

const POST = { half: 0.075, pitch: 2.6 };

/** Two chains, slung between timber posts along X. */
export const chainFence: Prop = (builder, { length = 5, height = 1 }) => {
  const timber = weedGrown(decorated(wood('#4c4436'), [band(height * 0.72, height * 2), paint('#b4b2a2', 0.5)]), 0.1);
  const capped = profile([0, 0], [0, height], [-POST.half, height + 0.06]);
  const places = posts(length, POST.pitch);
  builder.with(OPENWORK, () => {
    places.forEach((x, index) => {
      builder.at({ position: [x, 0, 0], roll: builder.random(-3, 3) }, () =>
        squareLathe(builder, [0, 0, 0], [POST.half, POST.half], capped, timber),
      );
      if (index === 0) return;
      for (const y of [height * 0.9, height * 0.62]) {
        const chain = hanging([places[index - 1], y, 0], [x, y, 0], builder.random(0.1, 0.2) * height, 6);
        builder.tube(chain, 0.02, CHAIN, { sides: 3, density: 0.7 });
      }
    });
  });
};
