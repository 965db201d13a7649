// A three-door hatchback of the early 1980s, with its nose to +Z.
import { profile, type Builder, type Profile } from '../../src/kit/Builder';
import { hex, shade } from '../../src/kit/colour';
import { mirrored, range } from '../../src/kit/curves';
import { FINE, LOOSE } from '../../src/kit/finishes';
import { path, SIDES } from '../../src/kit/layout';
import { edgeDistance, localPosition, type Mask, type Material } from '../../src/kit/material';
import { metal, paint, plain, RUBBER, STEEL } from '../../src/kit/materials/basic';
import { decorated, lined, masked, ribbed, shaded } from '../../src/kit/materials/layers';
import { GLASS, SHADOW } from '../../src/kit/materials/stock';
import { rusted } from '../../src/kit/materials/wear';
import { bell, fractal, streaks } from '../../src/kit/noise';
import { withVariants } from '../../src/kit/prop';
import { band, inside, rectangle, spot, words, type Shape } from '../../src/kit/shapes';
import { discOutline, panel, plate, symmetrical } from '../../src/kit/solids';
import { BLOCK } from '../../src/kit/typefaces';
import { cos, sin } from '../../src/math/angle';
import { lerp, smoothstep } from '../../src/math/scalar';
import { add, flatLength, mix, type Vec3 } from '../../src/math/vector';

const [NOSE, TAIL, HALF_WIDTH] = [1.9, -1.85, 0.8];
const AXLES = [-1.2, 1.2];
const [WHEEL_RADIUS, ARCH_RADIUS, SILL] = [0.29, 0.36, 0.22];
const [BELT, ROOF] = [0.9, 1.39];
const [SCUTTLE, ROOF_FRONT, ROOF_BACK, ROOF_HALF_WIDTH] = [0.85, 0.25, -1.2, 0.59];
const [DOOR_FRONT, DOOR_BACK] = [0.74, -0.42];
const [GRILLE_HEIGHT, BUMPER_HEIGHT] = [0.66, 0.44];
const TRIM = paint('#1e2022', 0);

const deckHeight = (z: number): number => BELT - 0.13 * Math.max(0, (z - SCUTTLE) / (NOSE - SCUTTLE)) ** 1.5;

function skirtHeight(z: number): number {
  const offAxle = Math.min(...AXLES.map((axle) => Math.abs(z - axle)));
  if (offAxle <= ARCH_RADIUS) return WHEEL_RADIUS + Math.sqrt(ARCH_RADIUS ** 2 - offAxle ** 2);
  return Math.abs(z) > AXLES[1] ? SILL + 0.08 : SILL;
}

/** Half of the body's cross-section, from the skirt up to the middle of the deck. */
function section(z: number): Profile {
  const half = HALF_WIDTH - 0.07 * (Math.abs(z) / NOSE) ** 6;
  const [skirt, deck] = [skirtHeight(z), deckHeight(z)];
  return profile(
    [half - 0.03, skirt],
    [half, Math.max(skirt + 0.02, 0.55)],
    [half - 0.015, deck - 0.07],
    [half - 0.07, deck],
    [0, deck + 0.03],
  );
}

/** Gloss: the sky lies along the shoulders, and road dirt and rust creep up from below. */
function coachwork(code: string): Material {
  const [base, sky, roadDirt] = [hex(code), hex('#aab2b6'), hex('#3a3428')];
  return (texel) => {
    const [, y] = localPosition(texel);
    const gloss = mix(
      shade(base, 0.62 + 0.35 * streaks(texel.position, 9) + 0.45 * bell(y - 0.8, 0.09) + 0.2 * texel.normal[1]),
      sky,
      0.25 * bell(texel.normal[1] - 0.6, 0.35),
    );
    const rusty = rusted(gloss, texel, 0.55 * smoothstep(0.55, 0.25, y));
    return mix(rusty, roadDirt, 0.7 * smoothstep(0.65, 0.15, y + (fractal(texel.position, 5, 3) - 0.5) * 0.4));
  };
}

/** Shut lines, the rubbing strip, the door handle and the lips of the arches. */
const bodyLines: Mask = (texel) => {
  const [x, y, z] = localPosition(texel);
  const line = (offset: number, width = 0.009): number => bell(offset, width);
  if (y > deckHeight(z) - 0.01) return z > SCUTTLE ? Math.max(line(Math.abs(x) - 0.62), line(z - SCUTTLE - 0.12)) : 0;
  const arch = Math.min(...AXLES.map((axle) => flatLength(z - axle, y - WHEEL_RADIUS))) - ARCH_RADIUS;
  const handle = rectangle(DOOR_BACK + 0.16, 0.77, 0.15, 0.04)(z, y);
  return Math.max(line(z - DOOR_FRONT), line(z - DOOR_BACK), band(0.51, 0.56)(z, y), handle, inside(0.04 - arch));
};

function body(builder: Builder, finish: Material): void {
  const arches = AXLES.flatMap((axle) =>
    [-1.02, -0.99, -0.75, -0.3, 0.3, 0.75, 0.99, 1.02].map((share) => axle + share * ARCH_RADIUS),
  );
  const stations = [TAIL, ...arches, NOSE];
  const rings = stations.map((z) => mirrored(section(z).map(([x, y]): Vec3 => [x, y, z])));
  builder.patch(rings, masked(finish, bodyLines, TRIM));
  builder.box([-0.62, SILL - 0.03, TAIL + 0.1], [0.62, 0.7, NOSE - 0.1], SHADOW, {
    faces: { top: null },
    density: 0.1,
  });
}

/** The front seats and their headrests, as shadows in whichever window they are seen through. */
const seats: Mask = (texel) => {
  const [x, y, z] = localPosition(texel);
  const isSideOn = Math.abs(x) > ROOF_HALF_WIDTH;
  const [offset, width] = isSideOn ? [z + 0.2 + (y - BELT) * 0.3, 0.14] : [Math.abs(x) - 0.34, 0.22];
  const [back, headrest] = [
    flatLength(offset / width, (y - BELT) / 0.2),
    flatLength(offset / (width * 0.6), (y - BELT - 0.27) / 0.08),
  ];
  return smoothstep(1.15, 0.85, Math.min(back, headrest));
};

function cabin(builder: Builder, finish: Material): void {
  const half = HALF_WIDTH - 0.075;
  const windowed = (pillar: number): Material =>
    masked(
      masked(finish, (texel) => inside(edgeDistance(texel) - pillar), TRIM),
      (texel) => inside(edgeDistance(texel) - pillar - 0.025),
      shaded(GLASS, (texel) => (1.15 + 0.4 * texel.normal[1]) * (1 - 0.4 * seats(texel))),
    );
  const pillars: Mask = (texel) => {
    const [, y, z] = localPosition(texel);
    return inside(Math.max(0.04 - Math.abs(z - DOOR_BACK), -1.38 + (y - BELT) * 0.8 - z));
  };
  const foot = path([-half, BELT, SCUTTLE], [half, BELT, SCUTTLE], [half, BELT, TAIL + 0.1], [-half, BELT, TAIL + 0.1]);
  const head = foot.map(([x, , z]): Vec3 => [
    Math.sign(x) * ROOF_HALF_WIDTH,
    ROOF - 0.04,
    z > 0 ? ROOF_FRONT : ROOF_BACK,
  ]);
  for (const face of range(4)) {
    const next = (face + 1) % 4;
    const pointAt = (across: number, up: number): Vec3 =>
      mix(mix(foot[face], foot[next], across), mix(head[face], head[next], across), up);
    builder.surface([4, 2], pointAt, face % 2 ? masked(windowed(0.035), pillars, finish) : windowed(0.05));
  }
  const crown = (share: number): number => Math.sqrt(Math.max(0, sin(share * Math.PI)));
  builder.surface(
    [4, 4],
    (across, up) => [
      (across * 2 - 1) * ROOF_HALF_WIDTH,
      ROOF - 0.04 + 0.06 * crown(across) * crown(up),
      lerp(ROOF_FRONT, ROOF_BACK, up),
    ],
    finish,
  );
  for (const side of SIDES) {
    builder.block([side * (HALF_WIDTH + 0.03), BELT + 0.01, SCUTTLE - 0.25], [0.18, 0.1, 0.06], TRIM, LOOSE);
    const pivot: Vec3 = [side * 0.3 + 0.2, BELT + 0.04, SCUTTLE];
    builder.tube([pivot, add(pivot, [-0.42, 0.1, -0.12])], 0.01, TRIM, { sides: 3, ...LOOSE });
  }
}

/** The nose or the tail, facing +Z at `z`. */
function end(builder: Builder, z: number, material: Material, numberPlate: Material): void {
  plate(builder, [0, 0, Math.abs(z)], symmetrical(section(z)), material, { density: 1.3 });
  const [tip, corner] = [Math.abs(z) + 0.02, HALF_WIDTH - 0.03];
  const bumper = path(
    [-corner, BUMPER_HEIGHT, tip - 0.32],
    [-corner, BUMPER_HEIGHT, tip],
    [corner, BUMPER_HEIGHT, tip],
    [corner, BUMPER_HEIGHT, tip - 0.32],
  );
  builder.tube(bumper, 0.08, TRIM, { sides: 4, bend: 0.1, density: 0.6 });
  panel(builder, [0, BUMPER_HEIGHT, tip + 0.062], [0.54, 0.12], numberPlate, FINE);
}

function wheel(builder: Builder): void {
  const tyre = profile(
    [WHEEL_RADIUS - 0.03, -0.17],
    [WHEEL_RADIUS, -0.14],
    [WHEEL_RADIUS, -0.03],
    [WHEEL_RADIUS - 0.04, 0],
    [0.18, -0.005],
  );
  const vents = range(8).map((vent): [Shape, Material] => [
    spot(0.125 * sin((vent * Math.PI) / 4), 0.125 * cos((vent * Math.PI) / 4), 0.022),
    SHADOW,
  ]);
  builder.at({ pitch: 90 }, () => builder.lathe([0, 0, 0], tyre, RUBBER, { sides: 14, density: 0.6 }));
  plate(
    builder,
    [0, 0, -0.008],
    discOutline(0.19),
    decorated(metal('#8c908e', 0.1), [spot(0, 0, 0.05), TRIM], ...vents),
    { density: 1.6 },
  );
}

/** A `lit` one has its lamps on. The driver's door is on the -X side. */
export const car = withVariants(['parked', 'lit'], (builder, variant, { colour = '#602a28', text = 'B417 KRL' }) => {
  const finish = coachwork(colour);
  const lamp = (x: number, y: number, size: [number, number], z: number, code: string, canLight: boolean): void => {
    const isLit = canLight && variant === 'lit';
    const lens = lined(isLit ? plain(code) : shaded(ribbed(paint(code, 0), 0.04), () => 0.7), TRIM, 0, 0.02);
    panel(builder, [x, y, z + 0.006], size, lens, { emission: isLit ? 1.6 : 0, density: 1.4 });
  };
  const numberPlate = (code: string): Material =>
    decorated(paint(code, 0), [words(text, 0, BUMPER_HEIGHT, 0.48, 0.08, BLOCK), TRIM]);
  builder.with({ density: 1.3 }, () => {
    body(builder, finish);
    cabin(builder, finish);
    const grille = decorated(
      finish,
      [rectangle(0, GRILLE_HEIGHT, 1.38, 0.18), ribbed(paint('#2c2e30', 0), 0.045, 'up')],
      [spot(0, GRILLE_HEIGHT, 0.035), STEEL],
    );
    end(builder, NOSE, grille, numberPlate('#c4c4b8'));
    builder.at({ facing: 180 }, () =>
      end(builder, TAIL, decorated(finish, [band(0.79, 0.8), TRIM]), numberPlate('#c0a030')),
    );
    for (const side of SIDES) {
      lamp(side * 0.47, GRILLE_HEIGHT, [0.27, 0.15], NOSE, '#fff0cc', true);
      lamp(side * 0.655, GRILLE_HEIGHT, [0.1, 0.15], NOSE, '#d88820', false);
      builder.at({ facing: 180 }, () => {
        lamp(side * 0.5, GRILLE_HEIGHT, [0.24, 0.15], -TAIL, '#c82418', true);
        lamp(side * 0.665, GRILLE_HEIGHT, [0.1, 0.15], -TAIL, '#d88820', false);
      });
      for (const z of AXLES)
        builder.at({ position: [side * (HALF_WIDTH - 0.01), WHEEL_RADIUS, z], facing: side * 90 }, () =>
          wheel(builder),
        );
    }
  });
});
