// Land across the water, at less than life size. Its road lands at the origin, and it runs back along -Z.
import { profile, type Builder } from '../../../src/kit/Builder';
import { hex, shade } from '../../../src/kit/colour';
import { range, spaced } from '../../../src/kit/curves';
import { SHADOWLESS } from '../../../src/kit/finishes';
import { SIDES } from '../../../src/kit/layout';
import { localPosition, type Mask, type Material } from '../../../src/kit/material';
import { plain } from '../../../src/kit/materials/basic';
import { decorated, masked, shaded } from '../../../src/kit/materials/layers';
import { courses } from '../../../src/kit/materials/pattern';
import { SHADOW } from '../../../src/kit/materials/stock';
import { bell, fractal, fraction, noise, streaks } from '../../../src/kit/noise';
import { withVariants } from '../../../src/kit/prop';
import { band } from '../../../src/kit/shapes';
import { outline, panel, plate, sharpLathe } from '../../../src/kit/solids';
import { sin } from '../../../src/math/angle';
import { smoothstep } from '../../../src/math/scalar';
import { mix, type Vec3 } from '../../../src/math/vector';

type Relief = (x: number, z: number) => number;

/** Fog leaves little contrast, so the side that a wall faces is painted on it. */
const sideShading: Mask = ({ normal, position }) => (0.9 - 0.35 * normal[0]) * (0.6 + 0.8 * streaks(position, 1.2));

const SLATE = shaded(plain('#2c3036'), sideShading);
const WHITEWASH = '#a8a498';
const TARMAC = plain('#555654');
const LAMPLIGHT = plain('#ffc878');
const WINDOW = { bay: 1.3, storey: 1.9, size: [0.55, 1] as [number, number] };

/** Rows of dark windows, with a pale course under each. */
function windowed(code: string): Material {
  const wall = shaded(
    plain(code),
    (texel) => sideShading(texel) * (fraction(texel.up / WINDOW.storey) < 0.12 ? 1.4 : 1),
  );
  const glass: Mask = (texel) => {
    const [x, y, z] = localPosition(texel);
    const along = Math.abs(texel.normal[2]) > Math.abs(texel.normal[0]) ? x : z;
    const aside = Math.abs(fraction(along / WINDOW.bay + 0.5) - 0.5) * WINDOW.bay;
    const above = Math.abs(fraction(y / WINDOW.storey) - 0.5) * WINDOW.storey;
    return y > 0 ? smoothstep(-0.06, 0.06, Math.min(WINDOW.size[0] / 2 - aside, WINDOW.size[1] / 2 - above)) : 0;
  };
  return masked(wall, glass, SHADOW);
}

interface House {
  width: number;
  depth: number;
  storeys: number;
  walls: Material;
  /** The storey, counted from 0, in which the middle window is lit. */
  lamp?: number;
}

const FOOTING = 0.9;

/** Its gable faces +Z, and its walls go down into the slope. */
function house(builder: Builder, { width, depth, storeys, walls, lamp }: House): void {
  const [half, eaves] = [width / 2, storeys * WINDOW.storey];
  const ridge = eaves + half * 1.1;
  builder.box([-half, -FOOTING, -depth / 2], [half, eaves, depth / 2], walls, { faces: { top: null, bottom: null } });
  for (const side of SIDES) {
    builder.at({ facing: side > 0 ? 0 : 180 }, () => {
      plate(builder, [0, 0, depth / 2], outline([eaves, -half, half], [ridge, 0, 0]), walls);
      const eave: Vec3 = [half * 1.15, eaves - half * 0.15, depth / 2 + 0.25];
      builder.quad(eave, [0, 0, -depth - 0.5], [-eave[0], ridge - eave[1], 0], SLATE, { twoSided: true, density: 0.5 });
    });
  }
  builder.beam([0, ridge - 0.5, -depth * 0.35], [0, ridge + 0.9, -depth * 0.35], 0.6, 0.6, SLATE);
  if (lamp !== undefined)
    panel(builder, [0, (lamp + 0.5) * WINDOW.storey, depth / 2 + 0.05], WINDOW.size, LAMPLIGHT, { emission: 3 });
}

/** A square tower under a spire. */
function steeple(builder: Builder, width: number, height: number, walls: Material): void {
  const reach = width * 0.8;
  builder.block([0, -FOOTING, 0], [width, height + FOOTING, width], walls, { faces: { top: null, bottom: null } });
  const spire = profile([0, 0], [reach, 0], [reach * 0.45, width * 0.5], [0.06, width * 1.7], [0, width * 2.1]);
  builder.at({ position: [0, height, 0], facing: 45 }, () =>
    sharpLathe(builder, [0, 0, 0], spire, SLATE, { sides: 4 }),
  );
}

function terrain(builder: Builder, [length, depth]: number[], relief: Relief, material: Material): void {
  const pointAt = (across: number, up: number): Vec3 => {
    // The grid is finest by the road, which must lie on it.
    const aside = 2 * across - 1;
    const [x, z] = [(aside * (0.4 + 0.6 * aside * aside) * length) / 2, -up * depth];
    return [x, relief(x, z), z];
  };
  builder.surface([40, 10], pointAt, material, { density: 40 / (length + 30) });
}

const ROAD = { half: 3, height: 0.6, lift: 0.25 };

/** It narrows as it climbs, and so seems to go further than it does. */
function road(builder: Builder, reach: number, bend: number, relief: Relief): void {
  const rows = spaced(0, 1, 10).map((share) =>
    SIDES.map((side): Vec3 => {
      const [x, z] = [bend * sin(share * 4.5) * share + side * ROAD.half * (1 - 0.85 * share), -share * reach];
      return [x, Math.max(ROAD.height, relief(x, z) + ROAD.lift), z];
    }),
  );
  builder.patch(rows, TARMAC, { density: 0.3 });
}

/** Cottages to each side of the road. Where `isLit`, every other one shows a lamp. */
function village(builder: Builder, count: number, relief: Relief, isLit: boolean): void {
  const walls = windowed(WHITEWASH);
  for (const index of range(count)) {
    const x = SIDES[index % 2] * (5.2 + index * 1.25 + builder.random(0, 1));
    const z = -builder.random(3.5, 5) - (index % 3) * 1.6;
    const lamp = isLit && index % 4 < 2 ? 0 : undefined;
    builder.at({ position: [x, relief(x, z), z], facing: index % 3 === 2 ? 90 : 0, scale: 0.75 }, () =>
      house(builder, { width: 3.6, depth: 3.9, storeys: index % 5 === 0 ? 2 : 1, walls, lamp }),
    );
  }
}

const ISLAND = { length: 70, depth: 26, height: 5, sunk: 0.3 };
const [CRAG, TURF] = ['#3c3c3a', '#343c26'].map(hex);

const islandRelief: Relief = (x, z) => {
  const rise = smoothstep(0, -14, z) * smoothstep(-ISLAND.depth, -22, z) * smoothstep(35, 19, Math.abs(x));
  const broken = 0.7 * (noise(x * 0.45, z * 0.4) - 0.5) * smoothstep(3, 9, Math.abs(x));
  return ISLAND.height * Math.max(0, rise + broken * Math.sqrt(rise) * (1.2 - rise)) - ISLAND.sunk;
};

const cragAndTurf: Material = ({ position, normal }) => {
  const grassy = smoothstep(0.45, 0.6, fractal(position, 0.3, 3) + normal[1] - 0.9);
  return shade(mix(CRAG, TURF, grassy), 0.2 + 1.6 * fractal([position[0], position[1] * 3, position[2]], 0.6, 3));
};

/** A long range between two gabled wings, with a tower over its door. */
function sanatorium(builder: Builder, walls: Material, isLit: boolean): void {
  for (const side of SIDES) {
    builder.at({ position: [side * 4.55, 0, 0], facing: side * 90 }, () =>
      house(builder, { width: 5, depth: 9.1, storeys: 3, walls }),
    );
    builder.at({ position: [side * 9.1, 0, 1.5] }, () =>
      house(builder, { width: 4.2, depth: 8, storeys: 3, walls, lamp: isLit && side < 0 ? 2 : undefined }),
    );
  }
  builder.at({ position: [0, 0, 3] }, () => steeple(builder, 2.9, 9.5, walls));
  builder.at({ position: [-14.5, -0.4, 0], facing: 90 }, () =>
    house(builder, { width: 3.4, depth: 6, storeys: 1, walls }),
  );
  builder.at({ position: [-17, -0.6, 1.5] }, () => steeple(builder, 1.4, 4.4, walls));
}

const BEACON = { x: 26, z: -12, gallery: 12.5 };

function beacon(builder: Builder): void {
  const { x, z, gallery } = BEACON;
  const red = plain('#6a2c24');
  const daymark = decorated(plain(WHITEWASH), [band(3.5, 6), red], [band(8.5, 11), red]);
  const shaft = profile([1.9, 0], [1.05, gallery - 0.5], [1.6, gallery], [0, gallery]);
  const lantern = profile([0.9, 0], [0.9, 1.5], [1.15, 1.5], [0.15, 2.4], [0, 3.2]);
  builder.at({ position: [x, 0, z] }, () => {
    sharpLathe(builder, [0, 0, 0], shaft, shaded(daymark, sideShading), { sides: 10 });
    sharpLathe(builder, [0, gallery, 0], lantern, SLATE);
  });
}

/** The sanatorium on its rock, over a village and a lighthouse. A `lit` one has a lamp in one window. */
export const farIsland = withVariants(['lit', 'dead'], (builder, variant, { colour = '#5c5a54' }) =>
  builder.with({ ...SHADOWLESS, density: 0.16 }, () => {
    terrain(builder, [ISLAND.length, ISLAND.depth], islandRelief, cragAndTurf);
    road(builder, 14, 2, islandRelief);
    village(builder, 10, islandRelief, false);
    builder.at({ position: [-2, ISLAND.height - ISLAND.sunk, -19] }, () =>
      sanatorium(builder, windowed(colour), variant === 'lit'),
    );
    beacon(builder);
  }),
);

const SHORE = { length: 280, depth: 50, height: 11, sunk: 0.3, woods: [-11, -24, -40], treetops: 3 };
const [PASTURE, STUBBLE, HEDGE, SHINGLE] = ['#46542e', '#7c7040', '#1a2216', '#7a705c'].map(hex);

const shoreRelief: Relief = (x, z) => {
  const hills = (0.35 + 0.75 * noise(x * 0.024 + 7, z * 0.02)) * smoothstep(0, -SHORE.depth * 0.9, z);
  const ends = smoothstep(SHORE.length / 2, SHORE.length / 4, Math.abs(x));
  return (SHORE.height * hills * (1 - 0.35 * bell(x, 25)) + smoothstep(0, -4, z)) * ends - SHORE.sunk;
};

const fields: Material = (texel) => {
  const [x, , z] = localPosition(texel);
  const field = courses(x + z * 0.6, z + 6 * noise(x * 0.04, 2), 17, 9, 'random');
  const farmed = mix(HEDGE, mix(PASTURE, STUBBLE, field.luck ** 2), smoothstep(0.3, 1, field.joint));
  return mix(farmed, SHINGLE, smoothstep(-5, -3, z));
};

/** A belt of trees, cut out of a ribbon that follows the ground. */
function woodland(builder: Builder, z: number): void {
  const opacity: Mask = (texel) => {
    const [x] = localPosition(texel);
    const stand = smoothstep(0.35, 0.6, noise(x * 0.07, z)) * smoothstep(5, 9, Math.abs(x));
    const crown = stand * (0.35 + 0.5 * noise(x * 0.6, z)) + 0.3 * (fractal(texel.position, 1.6, 2) - 0.6);
    return smoothstep(-0.05, 0.05, crown - texel.up / SHORE.treetops);
  };
  const pointAt = (across: number, up: number): Vec3 => {
    const x = (across - 0.5) * SHORE.length * 0.7;
    return [x, shoreRelief(x, z) - 0.1 + up * SHORE.treetops, z];
  };
  builder.surface([24, 1], pointAt, () => HEDGE, { blend: 'cutOut', opacity, density: 0.45 });
}

/** The mainland: a village and its church, under fields and woods. A `lit` one has lamps in its windows. */
export const farShore = withVariants(['lit', 'dead'], (builder, variant) =>
  builder.with({ ...SHADOWLESS, density: 0.14 }, () => {
    terrain(builder, [SHORE.length, SHORE.depth], shoreRelief, fields);
    road(builder, SHORE.depth * 0.85, 6, shoreRelief);
    village(builder, 12, shoreRelief, variant === 'lit');
    for (const z of SHORE.woods) woodland(builder, z);
    builder.at({ position: [-11, shoreRelief(-11, -16), -16] }, () => steeple(builder, 2, 5, windowed(WHITEWASH)));
  }),
);
