// What twenty-six years under water do to flesh and to cloth, and what grows on them.
import { hex, mix, shade, tint } from '../../src/kit/colour';
import { range, spaced } from '../../src/kit/curves';
import type { FigureBuilder } from '../../src/kit/figures/FigureBuilder';
import { onRing, ringAt, type Ring } from '../../src/kit/figures/loft';
import { creases, modelled, type Relief } from '../../src/kit/figures/modelling';
import { trunkSkin } from '../../src/kit/figures/skins';
import type { Mask, Material } from '../../src/kit/material';
import { bell, fractal, noise, streaks } from '../../src/kit/noise';
import { sample } from '../../src/kit/patch';
import { clamp, smoothstep } from '../../src/math/scalar';
import { add, addScaled, distance, type Vec3 } from '../../src/math/vector';

const [SALT, SLIME, SILT] = ['#bcbcac', '#262e1c', '#1a1c16'].map(hex);
const [BRUISE, VEIN, RAW, WRACK, KELP] = ['#4a404a', '#222e30', '#422624', '#181c10', '#545028'].map(hex);

/** Slime runs down it and gathers in its hollows, and salt has dried on whatever faces up. `amount` is about 1. */
export const seaChanged =
  (base: Material, amount = 1): Material =>
  (texel) => {
    const { position, normal, occlusion } = texel;
    const slime = smoothstep(
      0.42,
      0.72,
      0.5 * streaks(position, 26) + 0.5 * fractal(position, 6, 3, 0.6, 4) + 0.3 * occlusion,
    );
    const soaked = mix(
      mix(base(texel), SLIME, (0.42 + 0.3 * amount) * slime),
      SILT,
      0.55 * amount * smoothstep(0.6, 0, position[1]),
    );
    const dryness = fractal(position, 11, 4, 0.65, 9) + 0.1 * normal[1] - 0.3 * occlusion;
    const crystals = fractal(position, 150, 2, 0.8);
    const crust = smoothstep(0.61, 0.75, dryness + 0.25 * (crystals - 0.5)) + 0.22 * bell(dryness - 0.57, 0.012);
    return mix(soaked, shade(SALT, 0.6 + 0.6 * crystals), Math.min(0.75, amount * crust));
  };

/** Waxy and marbled with dead veins. Here and there the skin has slipped. */
export function deadFlesh(code: string): Material {
  const wax = hex(code);
  return ({ position }) => {
    const [x, y, z] = position;
    const mottled = mix(
      shade(wax, 0.8 + 0.4 * fractal(position, 60, 3, 0.8)),
      BRUISE,
      0.7 * smoothstep(0.48, 0.72, fractal(position, 11, 3)),
    );
    const veins =
      bell(fractal([x, y * 0.55, z], 26, 3, 0.45, 3) - 0.5, 0.024) *
      smoothstep(0.3, 0.55, fractal(position, 7, 1, 1, 6));
    const slip = fractal(position, 12, 4, 0.55, 7);
    const peeled = mix(mix(mottled, VEIN, 0.7 * veins), shade(wax, 1.2), 0.5 * bell(slip - 0.665, 0.014));
    return mix(peeled, shade(RAW, 0.5 + noise(x * 150, y * 40, z * 150)), 0.88 * smoothstep(0.665, 0.7, slip));
  };
}

export const puffy: Relief = (point) => 0.009 * (fractal(point, 20, 2) - 0.5) + creases(point, 0.0014, 0, 60);

export const wetFlesh = (code: string, relief: Relief = puffy): Material =>
  modelled(seaChanged(deadFlesh(code), 0.6), relief, 0.55);

/** Cloth that has rotted away along its lower edge, to a depth of `fray`, and in holes. */
export const rotted =
  (fray: number, holes = 0): Mask =>
  ({ position, up }) =>
    up > fray * (2.4 * streaks(position, 30) - 0.75) && fractal(position, 11, 3, 0.6, 2) < 0.8 - holes ? 1 : 0;

const frond: Material = ({ across, up, patch }) => {
  const blade = noise(across * 110, up * 7, patch.seed * 40);
  return shade(
    mix(WRACK, KELP, smoothstep(0.2, 1, patch.seed * 0.6 + 0.6 * blade)),
    0.6 + 0.9 * noise(across * 200, up * 60),
  );
};

/** Strands that part and thin toward their tips. */
const fronds: Mask = ({ across, up, patch }) => {
  const wavering = across + 0.022 * noise(up * 20, across * 25, patch.seed * 50);
  const edge = Math.abs(across / patch.width - 0.5);
  return (
    noise(wavering * 75, up * 4, patch.seed * 40) +
    0.26 * smoothstep(0, 0.8, up / patch.height) -
    1.3 * edge * edge -
    0.08
  );
};

export const WEED = { blend: 'cutOut', opacity: fronds, castsShadow: false } as const;

/** Any ribbon of weed, by its rows from the tip up. */
export const weed = (figure: FigureBuilder, rows: Vec3[][]): void => figure.patch(rows, frond, WEED);

/** Two crossed ribbons, so that it shows from every side. */
export function hangingWeed(figure: FigureBuilder, from: Vec3, length: number, width: number): void {
  for (const across of [
    [width / 2, 0, 0.3 * width],
    [-0.3 * width, 0, width / 2],
  ] as Vec3[]) {
    const middles = spaced(1, 0, 3).map((share) => add(from, [share * figure.random(-0.02, 0.02), -share * length, 0]));
    weed(
      figure,
      middles.map((middle) => [addScaled(middle, across, -1), add(middle, across)]),
    );
  }
}

/** Weed that lies down a trunk from `top` to `bottom`, `degrees` round from the front. */
export function drapedWeed(
  figure: FigureBuilder,
  body: Ring[],
  degrees: number,
  [top, bottom]: [number, number],
  spread = 15,
): void {
  const rows = spaced(bottom, top, 7).map((height) => {
    const wander = degrees + 14 * (noise(height * 5, degrees) - 0.5);
    return [-1, 0, 1].map((edge) => onRing(ringAt(body, height, 0.012), wander + edge * spread, 2.4));
  });
  figure.skinned(trunkSkin(figure.skeleton), () => weed(figure, rows));
}

const shell: Material = ({ across, up, patch }) => {
  const plates = tint(
    SALT,
    [0.5, 0.52, 0.42],
    0.2 + noise(across * 400, patch.seed * 20) + 0.6 * smoothstep(0.45, 0, up / patch.height),
  );
  return mix(plates, SILT, smoothstep(0.7, 0.9, up / patch.height));
};

/** A colony on whatever has been built nearest to `site`. Each shell moves with the surface that it grows on. */
export function barnacles(figure: FigureBuilder, site: Vec3, count: number, size = 0.013): void {
  const hosts = figure.patches.flatMap((patch, index) =>
    patch.castsShadow && patch.width > 0.15 ? [{ patch, index }] : [],
  );
  const spots = hosts.flatMap(({ patch, index }) =>
    patch.points.map((point, vertex) => ({ patch, index, vertex, away: distance(point, site) })),
  );
  const { patch, index, vertex } = spots.reduce((nearest, spot) => (spot.away < nearest.away ? spot : nearest));
  const [u, v] = [patch.us[vertex % patch.columns], patch.vs[Math.floor(vertex / patch.columns)]];
  const within = (share: number): number => clamp(share, 0, 1);
  for (const shellIndex of range(count)) {
    // A sunflower's spiral packs them without overlap.
    const [angle, away] = [shellIndex * 2.4, 1.15 * size * Math.sqrt(shellIndex) * figure.random(0.9, 1.3)];
    const { position, normal } = sample(
      patch,
      within(u + (away * Math.cos(angle)) / patch.width),
      within(v + (away * Math.sin(angle)) / patch.height),
    );
    const radius = size * figure.random(0.65, 1.2);
    const path = [-0.2, 0.75, 0.76].map((rise) => addScaled(position, normal, rise * radius));
    figure.skinned(
      () => figure.skins[index](position),
      () => figure.tube(path, [radius, 0.55 * radius, 0], shell, { sides: 5, density: 1.6 }),
    );
  }
}
