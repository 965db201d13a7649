import { add, mix, raised, type Vec3 } from '../../math/vector';
import type { Builder } from '../Builder';
import { circle, hanging } from '../curves';
import { localPosition, type Mask } from '../material';
import { DARK_WOOD, IRON, LIGHT_WOOD, metal, RUBBER, RUSTY_IRON, wood } from '../materials/basic';
import { fraction, hash, noise } from '../noise';
import type { Prop } from '../prop';
import { nets } from './harbour';
import { BARE_TIMBER, hullLines, planking, STATIONS, type Hull } from './hull';
import { band, boarded, decorated, GLASS, inside, masked, ROPE } from './paintwork';
import { bays, drum, LOOSE, outline, SIDES, slab, turned, withVariants } from './parts';
import { lifebuoy } from './wallHung';

function oar(builder: Builder, blade: Vec3, handle: Vec3): void {
  const throat = mix(blade, handle, 0.28);
  builder.beam(blade, throat, 0.13, 0.02, BARE_TIMBER, LOOSE);
  builder.tube([throat, handle], 0.025, BARE_TIMBER, { sides: 5, ...LOOSE });
}

/** A clinker-built rowing boat with its bow to +Z. An `upturned` one lies keel up. */
export const boat = withVariants(
  ['upright', 'upturned'],
  (builder, variant, { length = 3.8, colour = '#4c6c78', text = 'BK 14' }) => {
    const depth = length * 0.16;
    const hullAt = hullLines(length, length * 0.2, depth);
    const isUpright = variant === 'upright';
    builder.at(isUpright ? { roll: 9 } : { position: [0, depth * 1.36, 0], roll: 180, pitch: 4 }, () => {
      planking(builder, hullAt, { colour, registration: text, strakes: 6 });
      for (const along of [0.08, 0.4, 0.68])
        builder.beam(hullAt(along, -0.8, 0.05), hullAt(along, 0.8, 0.05), 0.24, 0.035, LIGHT_WOOD);
      if (isUpright)
        for (const side of SIDES) oar(builder, hullAt(0.2, side * 0.3, 0.1), raised(hullAt(0.82, side, 0.04), 0.1));
    });
  },
);

const TRAWLER = { length: 10.5, halfBeam: 1.8, depth: 2.3, heel: 17 };
const DECK = 0.86;
const BREACH = { halfLength: 1.7, strake: 8, strakes: 4.2 };
const TORN_WOOD = wood('#948a72');

function wheelhouse(builder: Builder, base: Vec3): void {
  const size: Vec3 = [1.8, 2.2, 2];
  const [windowBottom, windowTop] = [1.3, 1.95];
  const boards = boarded(metal('#a8a692', 0.4), 0.2);
  const windows: Mask = ({ across, up, patch }) =>
    inside(
      Math.min(up - windowBottom, windowTop - up, 0.22 - Math.abs(fraction((across / patch.width) * 3) - 0.5) * 0.6),
    );
  builder.block(base, size, masked(boards, windows, GLASS), { faces: { top: null, bottom: null } });
  builder.block(raised(base, size[1]), [size[0] + 0.3, 0.1, size[2] + 0.4], DARK_WOOD, { density: 0.5 });
  const funnel = decorated(metal('#8c3c28', 0.5), [band(base[1] + 2.7, 9), IRON]);
  turned(builder, add(base, [0, 0, -1.35]), drum(0.26, 3.1), funnel, { density: 0.6 });
  builder.at({ position: add(base, [-size[0] / 2, 0.85, 0]), facing: -90 }, () => lifebuoy(builder, {}));
}

/** The mast has snapped. Its top lies over the bow, in a tangle of slack stays. */
function brokenMast(builder: Builder, hullAt: Hull, step: Vec3): void {
  const [radius, stump] = [0.13, 2.7];
  const snap = raised(step, stump);
  const butt = add(snap, [-0.2, -0.35, 0.15]);
  const masthead = add(hullAt(0.88, -1), [-0.75, -0.05, 0.6]);
  const hounds = mix(butt, masthead, 0.7);
  builder.with({ ...LOOSE, density: 0.4 }, () => {
    builder.tube([step, snap, snap], [radius, radius * 0.9, 0], DARK_WOOD);
    for (const [x, , z] of circle([0, 0, 0], radius * 0.5, 'y', 4).slice(1)) {
      const tip = add(snap, [x * 2, builder.random(0.2, 0.75), z * 2]);
      builder.tube([add(snap, [x, -0.05, z]), tip], [radius * 0.55, 0], TORN_WOOD, { sides: 3 });
    }
    builder.tube([mix(butt, masthead, -0.15), butt], [0, radius * 0.85], TORN_WOOD);
    builder.tube([butt, masthead], [radius * 0.85, 0.06], DARK_WOOD);
    builder.beam(add(hounds, [-0.6, 0.35, -0.4]), add(hounds, [0.6, -0.1, 0.5]), 0.08, 0.08, DARK_WOOD);
    const stays: [from: Vec3, to: Vec3, sag: number][] = [
      [masthead, hullAt(0.6, -1), 1.1],
      [masthead, hullAt(1, 1), 0.9],
      [raised(snap, -0.3), hullAt(0.85, 1), 0.8],
      [raised(snap, -0.3), add(step, [0.5, 2.2, -2.7]), 1.2],
    ];
    for (const [from, to, sag] of stays)
      builder.tube(hanging(from, to, sag, 6), 0.02, RUBBER, { sides: 3, density: 0.3 });
  });
  builder.at({ position: add(hullAt(0.26, 1), [0.1, 0.1, 0]), facing: 90 }, () =>
    nets(builder, { length: 1.4, height: 1.4, colour: '#3f4636' }),
  );
}

/** Both sides are stove in amidships. Each plank has broken off at a length of its own. */
function isHoled(z: number, strake: number): boolean {
  const plank = Math.floor(Math.abs(strake));
  const breadth = 1 - ((plank - BREACH.strake) / BREACH.strakes) ** 2;
  const luck = hash(plank, Math.sign(strake), Math.sign(z));
  const splinter = 0.3 * noise(strake * 4, Math.sign(z) * 5);
  return breadth > 0 && Math.abs(z) < BREACH.halfLength * Math.sqrt(breadth) * (0.55 + 0.45 * luck) + splinter;
}

/** On the low side the breach runs on across the deck. */
const soundDeck: Mask = (texel) => {
  const [x, , z] = localPosition(texel);
  const planksInboard = (x + TRAWLER.halfBeam) / 0.45;
  return isHoled(z, -BREACH.strake - planksInboard) ? 0 : 1;
};

function bareRibs(builder: Builder, hullAt: Hull): void {
  for (const side of SIDES) {
    for (const z of bays(2 * BREACH.halfLength, 0.66)) {
      const rib = [0.3, 0.52, 0.74, 0.95].map((round) => hullAt(0.5 + z / TRAWLER.length, side * round, 0.12));
      builder.tube(rib, 0.07, TORN_WOOD, { sides: 3, density: 0.5, ...LOOSE });
    }
  }
}

function rudder(builder: Builder, hullAt: Hull): void {
  const [, , stern] = hullAt(0, 0);
  builder.at({ position: [0, 0, stern], facing: 65 }, () => {
    slab(builder, [0, 0, 0], outline([0.1, 0, 0.7], [1, 0, 0.8], [1.5, 0, 0.2], [2.5, 0, 0.15]), 0.1, RUSTY_IRON);
  });
}

/** A trawler aground, holed and dismasted, with its bow to +Z, heeled over toward -X. */
export const wreck: Prop = (builder, { colour = '#2f4a58', text = 'BK 61' }) => {
  const { length, halfBeam, depth, heel } = TRAWLER;
  const hullAt = hullLines(length, halfBeam, depth);
  const amidships = (along: number): Vec3 => mix(hullAt(along, -DECK), hullAt(along, DECK), 0.5);
  builder.at({ position: [0, -0.3, 0], roll: heel }, () => {
    planking(builder, hullAt, { colour, registration: text, strakes: 12, isHoled });
    const deck = STATIONS.map((along) => [hullAt(along, DECK), hullAt(along, -DECK)]);
    const stoveIn = { blend: 'cutOut', opacity: soundDeck } as const;
    builder.patch(deck, boarded(BARE_TIMBER, 0.18), { ...stoveIn, density: 0.5 });
    builder.patch(deck.toReversed(), DARK_WOOD, { ...stoveIn, ...LOOSE, density: 0.25 });
    bareRibs(builder, hullAt);
    wheelhouse(builder, amidships(0.3));
    brokenMast(builder, hullAt, amidships(0.66));
    rudder(builder, hullAt);
    for (const along of [0.12, 0.26]) {
      const fender = add(hullAt(along, -1), [-0.12, -0.62, 0]);
      builder.tube(circle(fender, 0.24, 'x', 8), 0.09, RUBBER, { sides: 4, density: 0.5, ...LOOSE });
      builder.tube([raised(fender, 0.2), hullAt(along, -1, -0.1)], 0.02, ROPE, { sides: 3, ...LOOSE });
    }
  });
};
