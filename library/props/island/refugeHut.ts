// A hut on stilts, for those whom the tide cuts off. Its steps come down toward +Z.
import { profile, type Builder } from '../../../src/kit/Builder';
import { range } from '../../../src/kit/curves';
import { LOOSE, OPENWORK } from '../../../src/kit/finishes';
import { corners, SIDES } from '../../../src/kit/layout';
import type { Material } from '../../../src/kit/material';
import { metal, paint, plain, wood } from '../../../src/kit/materials/basic';
import { boards } from '../../../src/kit/materials/joinery';
import { boarded, decorated, masked, shaded, weedGrown } from '../../../src/kit/materials/layers';
import { corrugated } from '../../../src/kit/materials/masonry';
import { GLASS } from '../../../src/kit/materials/stock';
import { bell } from '../../../src/kit/noise';
import { withVariants } from '../../../src/kit/prop';
import { words } from '../../../src/kit/shapes';
import { panel, plate, symmetrical } from '../../../src/kit/solids';
import { SLAB } from '../../../src/kit/typefaces';
import { lerp } from '../../../src/math/scalar';
import { raised, type Vec3 } from '../../../src/math/vector';
import { glazingBars } from '../buildings/windowsAndDoors';

const DECK = 3.4;
const CABIN = { half: 1.7, back: -2.6, front: 1, eaves: 2.3, ridge: 3.4, wall: 0.08, overhang: 0.3 };
const DOOR = { half: 0.62, height: 2.05 };
/** The steps land on a road that is `foot` above the mud. */
const STEPS = { half: 0.7, top: 2.4, bottom: 6.4, foot: 0.6, count: 15, rail: 1 };

const PILES = weedGrown(wood('#3c352c'), 1.7);
const TREADS = wood('#7a6e58');
const RAILS = paint('#b4b2a2', 0.5);
const TRIM = paint('#2c3438', 0.4);
const CLADDING = boarded(paint('#bdbbab', 0.4), 0.19, 'up');
const LINING = boarded(paint('#8f9a82', 0.3), 0.14);

function stilts(builder: Builder): void {
  const middle = (CABIN.back + CABIN.front) / 2;
  const leg = ([x, , z]: Vec3, y: number): Vec3 => {
    const splay = lerp(1.25, 1, y / DECK);
    return [x * splay, y, middle + z * splay];
  };
  const [a, b, c, d] = corners(CABIN.half - 0.2, CABIN.front - middle - 0.2);
  [a, b, d, c].forEach((corner, index, ring) => {
    const next = ring[(index + 1) % ring.length];
    builder.beam(leg(corner, -0.3), leg(corner, DECK - 0.1), 0.24, 0.24, PILES);
    builder.beam(leg(corner, 0.7), leg(next, DECK - 0.4), 0.07, 0.14, PILES);
    builder.beam(leg(next, 0.7), leg(corner, DECK - 0.4), 0.07, 0.14, PILES);
  });
}

function steps(builder: Builder): void {
  const { half, top, bottom, foot, count, rail } = STEPS;
  const onFlight = (x: number, share: number): Vec3 => [x, lerp(foot, DECK, share), lerp(bottom, top, share)];
  const going = (bottom - top) / count;
  for (const step of range(count)) {
    const [, y, z] = onFlight(0, (step + 1) / count);
    builder.box([-half, y - 0.06, z - 0.04], [half, y, z + going], TREADS);
  }
  builder.box([-half, DECK - 0.2, CABIN.front], [half, DECK - 0.002, top], boarded(TREADS, 0.18, 'up'));
  for (const side of SIDES) {
    const x = side * (half + 0.03);
    const line: Vec3[] = [onFlight(x, 0), onFlight(x, 1), [x, DECK, CABIN.front]];
    builder.beam(line[0], line[1], 0.06, 0.26, PILES);
    builder.beam([x * 1.3, -0.3, top], [x, DECK, top], 0.16, 0.16, PILES);
    builder.with(OPENWORK, () => {
      for (const post of [0, 1 / 3, 2 / 3, 1].map((share) => onFlight(x, share)))
        builder.beam(post, raised(post, rail), 0.08, 0.08, RAILS);
      for (const lift of [rail / 2, rail]) {
        for (const run of [0, 1]) builder.beam(raised(line[run], lift), raised(line[run + 1], lift), 0.07, 0.06, RAILS);
      }
    });
  }
}

/** A wall whose outside is at z = 0, facing +Z. */
function wall(builder: Builder, from: number, to: number, bottom: number, outside = CLADDING): void {
  builder.box([from, bottom, -CABIN.wall], [to, CABIN.eaves, 0], TRIM, { faces: { front: outside, back: LINING } });
}

function gable(builder: Builder): void {
  const outline = symmetrical(profile([CABIN.half, CABIN.eaves], [0, CABIN.ridge]));
  plate(builder, [0, 0, 0], outline, CLADDING);
  builder.at({ facing: 180 }, () => plate(builder, [0, 0, CABIN.wall], outline, LINING));
}

function casement(builder: Builder, x: number, isLit: boolean): void {
  const [size, middle]: [[number, number], number] = [[0.9, 0.72], 1.55];
  const barred = (glass: Material): Material => masked(glass, glazingBars(0.3, 0.36), TRIM);
  const lamplight = shaded(plain('#ffc06a'), ({ up }) => 0.7 + 0.3 * bell(up - 0.4, 0.3));
  panel(builder, [x, middle, 0.012], size, barred(isLit ? lamplight : GLASS), { emission: isLit ? 1.5 : 0 });
  builder.block([x, middle - size[1] / 2 - 0.06, 0.03], [size[0] + 0.16, 0.06, 0.12], TRIM, LOOSE);
  builder.at({ position: [x, middle, -CABIN.wall - 0.012], facing: 180 }, () =>
    panel(builder, [0, 0, 0], size, barred(plain('#56687a')), { emission: 0.5 }),
  );
}

function cabin(builder: Builder, isLit: boolean, text: string): void {
  const { half, back, front, eaves, ridge, overhang } = CABIN;
  const [middle, halfDepth] = [(back + front) / 2, (front - back) / 2];
  const lettered = decorated(CLADDING, [words(text, 0, 0.6, 2.9, 0.55, SLAB), paint('#7c241c', 0.3)]);
  builder.box([-half, -0.24, back], [half, 0, front], TRIM, { faces: { top: boards() } });
  for (const side of SIDES) {
    builder.at({ position: [side * half, 0, middle], facing: side * 90 }, () => {
      wall(builder, -halfDepth, halfDepth, 0, lettered);
      for (const x of [-0.75, 0.75]) casement(builder, x, isLit);
      const [out, low] = [overhang, eaves - (overhang * (ridge - eaves)) / half];
      const reach = halfDepth + overhang;
      builder.quad([-reach, low, out], [2 * reach, 0, 0], [0, ridge - low, -half - out], corrugated('#4a4440'), {
        twoSided: true,
        density: 0.6,
      });
      for (const x of [-reach, reach]) builder.beam([x, low - 0.04, out], [x, ridge - 0.04, -half], 0.05, 0.16, TRIM);
    });
  }
  builder.at({ position: [0, 0, back], facing: 180 }, () => {
    wall(builder, -half, half, 0);
    gable(builder);
  });
  builder.at({ position: [0, 0, front] }, () => {
    wall(builder, -half, -DOOR.half, 0);
    wall(builder, DOOR.half, half, 0);
    wall(builder, -DOOR.half, DOOR.half, DOOR.height);
    gable(builder);
  });
  const flue = profile([0.07, 0], [0.07, 1], [0.16, 1.02], [0, 1.18]);
  builder.lathe([half / 2, (eaves + ridge) / 2, back + 0.7], flue, metal('#34302c', 0.5), { sides: 6, ...LOOSE });
}

/** It can be walked into. A `lit` one has lamplight in its windows. */
export const refugeHut = withVariants(['lit', 'dead'], (builder, variant, { text = 'REFUGE' }) => {
  builder.with({ density: 0.6 }, () => stilts(builder));
  steps(builder);
  builder.at({ position: [0, DECK, 0] }, () => cabin(builder, variant === 'lit', text));
});
