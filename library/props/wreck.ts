// A trawler that broke her back. Her stern lies heeled toward -X, and her bow, to +Z, is stripped to the ribs.
import type { Builder } from '../../src/kit/Builder';
import { circle, hanging, spaced } from '../../src/kit/curves';
import { LOOSE, OPENWORK, SHEET } from '../../src/kit/finishes';
import { placed, toWorld, WORLD_FRAME, type Placement } from '../../src/kit/frame';
import { SIDES } from '../../src/kit/layout';
import type { Mask } from '../../src/kit/material';
import { DARK_WOOD, IRON, metal, paint, RUBBER, RUSTY_IRON, wood } from '../../src/kit/materials/basic';
import { boarded, decorated, shaded, weedGrown } from '../../src/kit/materials/layers';
import { fraction, hash, noise } from '../../src/kit/noise';
import type { Prop } from '../../src/kit/prop';
import { band, inside } from '../../src/kit/shapes';
import { drum, outline, sharpLathe, slab } from '../../src/kit/solids';
import { smoothstep } from '../../src/math/scalar';
import { add, addScaled, mix, normalise, raised, subtract, type Vec3 } from '../../src/math/vector';
import { nets } from './harbour';
import { BARE_TIMBER, hullLines, planking, type Hull } from './hull';

const TRAWLER = { length: 10.5, halfBeam: 1.8, depth: 2.3, strakes: 12 };
/** Shares of her length, from the stern. */
const BREAK = { from: 0.4, to: 0.5 };
const DECK = 0.86;
const STERN: Placement = { position: [0, -0.25, 0], roll: 20, pitch: 2 };
const BOW: Placement = { position: [0.1, -0.25, 0], roll: -5, pitch: -2, facing: -5 };
const ROTTEN_OAK = weedGrown(wood('#3a3228'), 1.1);
const TORN_WOOD = wood('#948a72');

const soundLines = hullLines(TRAWLER.length, TRAWLER.halfBeam, TRAWLER.depth);
const [STERN_FRAME, BOW_FRAME] = [STERN, BOW].map((half) => placed(WORLD_FRAME, half));

/** Each half lies its own way. */
const brokenLines: Hull = (along, round, inset) => {
  const point = soundLines(along, round, inset);
  return mix(toWorld(STERN_FRAME, point), toWorld(BOW_FRAME, point), smoothstep(BREAK.from, BREAK.to, along));
};

/** Each plank has snapped at a length of its own. Forward of the break only the lowest, and a stray or two, hold on. */
function isHoled(along: number, strake: number): boolean {
  const [plank, side] = [Math.floor(Math.abs(strake)), Math.sign(strake)];
  const luck = hash(plank, side);
  const place = along + 0.025 * noise(strake * 4, side * 5);
  const isAft = place < BREAK.from + 0.04 - 0.22 * luck * (plank / TRAWLER.strakes);
  if (isAft) return plank % 4 === 3 && Math.abs(place - 0.1 - 0.1 * luck) < 0.08;
  const isStray = plank === 8 && place > 0.78 + 0.1 * luck;
  return !isStray && !(plank < 6 && place > BREAK.to + 0.05 * plank * (0.4 + luck));
}

/** They stand above where the deck was, each to its own height, and some have snapped short. */
function ribs(builder: Builder): void {
  for (const along of spaced(0.36, 0.93, 9)) {
    for (const side of SIDES) {
      const isSnapped = Math.abs(along - (BREAK.from + BREAK.to) / 2) < 0.05 || builder.random() < 0.25;
      const sprung = builder.random(-0.4, 0.4);
      const rib = spaced(0, isSnapped ? builder.random(0.55, 0.8) : 1, 4).map((round) =>
        add(brokenLines(along, side * round, 0.08), [0, 0, sprung * round ** 4]),
      );
      const onward = normalise(add(subtract(rib[4], rib[3]), [-side * builder.random(0, 0.5), 0, 0]));
      const head = addScaled(rib[4], onward, isSnapped ? 0.15 : builder.random(0.1, 1.3));
      const radii = [0.12, 0.12, 0.115, 0.11, 0.1, 0.075, 0];
      builder.tube([...rib, head, addScaled(head, onward, 0.18)], radii, ROTTEN_OAK, { sides: 4, density: 0.45 });
    }
  }
  const stem = [0.5, 0.7, 0.9, 1].map((along) => brokenLines(along, 0));
  const stemHead = add(brokenLines(1, 1), [0, 0.9, 0.15]);
  const radii = [0, 0.18, 0.18, 0.18, 0.17, 0.14, 0];
  builder.tube([...stem, brokenLines(1, 0.7), stemHead, raised(stemHead, 0.3)], radii, ROTTEN_OAK, {
    sides: 4,
    density: 0.5,
  });
  builder.beam(brokenLines(0.74, -0.9), brokenLines(0.74, 0.55), 0.14, 0.14, ROTTEN_OAK);
}

/** Planks that hang by one end, and those that have fallen. */
function sprungPlanks(builder: Builder, code: string): void {
  const painted = paint(code, 0.7);
  for (const side of SIDES) {
    for (const along of [0.34, 0.62, 0.86]) {
      const nail = brokenLines(along, side * builder.random(0.75, 0.95), -0.05);
      const [x, , z] = brokenLines(along + builder.random(-0.14, 0.14), side * 0.9);
      builder.beam(nail, [x + side * 0.25, 0.06, z], 0.04, 0.2, builder.pick([painted, ROTTEN_OAK]), { density: 0.6 });
    }
    for (const z of [-0.8, 0.3, 2.4]) {
      const end: Vec3 = [side * builder.random(1.2, 2), 0.09, z + builder.random(-1.2, 1.2)];
      builder.beam([side * 0.6, 0.02, z], end, 0.2, 0.04, builder.pick([painted, TORN_WOOD]), { density: 0.6 });
    }
  }
}

/** A shell with no glass and some boards gone, under a roof that has slid off. */
function wheelhouse(builder: Builder): void {
  const size: Vec3 = [1.7, 1.9, 1.7];
  const [windowBottom, windowTop, board] = [1.1, 1.7, 0.2];
  const boards = boarded(metal('#8e8c7a', 0.6), board);
  const opacity: Mask = ({ across, up, patch }) => {
    const pane = Math.min(
      up - windowBottom,
      windowTop - up,
      0.22 - Math.abs(fraction((across / patch.width) * 3) - 0.5) * 0.6,
    );
    const luck = hash(across / board, patch.seed * 99);
    return inside(-Math.max(pane, luck < 0.25 ? up - 4 * luck : -1));
  };
  builder.block([0, 0, 0], size, boards, { faces: { top: null, bottom: null }, blend: 'cutOut', opacity, ...SHEET });
  builder.at({ position: [0, size[1] - 0.1, -0.3], pitch: -14, roll: -8 }, () =>
    builder.block([0, 0, 0], [size[0] + 0.3, 0.08, size[2] * 0.8], DARK_WOOD, { density: 0.5 }),
  );
  builder.at({ position: [0.3, 0, -1.15], roll: -32 }, () =>
    sharpLathe(builder, [0, 0, 0], drum(0.24, 2.3), decorated(metal('#7c3c28', 0.7), [band(1.9, 9), IRON]), {
      density: 0.6,
    }),
  );
}

/** What is left aboard the stern half, in that half's own axes. */
function sternWorks(builder: Builder): void {
  const amidships = (along: number): Vec3 => mix(soundLines(along, -DECK), soundLines(along, DECK), 0.5);
  const deck = spaced(0, BREAK.from, 4).map((along) => [soundLines(along, DECK), soundLines(along, -DECK)]);
  const opacity: Mask = ({ across, up, patch }) => inside(patch.height - up - 1.3 * hash(across / 0.18));
  builder.patch(
    deck,
    shaded(boarded(BARE_TIMBER, 0.18), () => 0.7),
    { blend: 'cutOut', opacity, twoSided: true, density: 0.5 },
  );
  builder.at({ position: raised(amidships(0.2), -0.15), pitch: 9 }, () => wheelhouse(builder));
  builder.at({ position: [0, 0, soundLines(0, 0)[2]], facing: 65 }, () => {
    slab(builder, [0, 0, 0], outline([0.1, 0, 0.7], [1, 0, 0.8], [1.5, 0, 0.2], [2.5, 0, 0.15]), 0.1, RUSTY_IRON);
  });
  const fender = add(soundLines(0.12, -1), [-0.12, -0.5, 0]);
  builder.tube(circle(fender, 0.24, 'x', 8), 0.09, RUBBER, { sides: 4, density: 0.5, ...LOOSE });
}

/** It has fallen across the break, trailing its stays and a net. */
function fallenMast(builder: Builder): void {
  const [heel, head]: Vec3[] = [
    [-0.3, 0.3, 0.2],
    [1.5, 4.4, -1.6],
  ];
  builder.tube([heel, head, mix(heel, head, 1.1)], [0.13, 0.09, 0], DARK_WOOD, { sides: 5, density: 0.4 });
  for (const end of [brokenLines(0.1, 1), brokenLines(0.8, 1)])
    builder.tube(hanging(mix(heel, head, 0.9), end, 0.9, 6), 0.02, RUBBER, { sides: 3, density: 0.3 });
  builder.at({ position: brokenLines(0.68, -1), facing: -90 }, () =>
    nets(builder, { length: 1.3, height: 1.5, colour: '#3f4636' }),
  );
}

export const wreck: Prop = (builder, { colour = '#2f4a58', text = 'BK 61' }) => {
  // Missing planks still stop a body, so that nobody is caught among the ribs.
  builder.with(OPENWORK, () =>
    planking(builder, brokenLines, {
      colour,
      registration: text,
      strakes: TRAWLER.strakes,
      damage: { isHoled, soundTo: BREAK.from },
    }),
  );
  builder.at(STERN, () => sternWorks(builder));
  builder.with(LOOSE, () => {
    ribs(builder);
    sprungPlanks(builder, colour);
    fallenMast(builder);
  });
};
