import { add, mix, raised, type Vec3 } from '../../math/vector';
import type { Builder } from '../Builder';
import { circle, hanging } from '../curves';
import type { Mask } from '../material';
import { DARK_WOOD, IRON, LIGHT_WOOD, metal, RUBBER, RUSTY_IRON } from '../materials/basic';
import { fraction } from '../noise';
import type { Prop } from '../prop';
import { nets } from './harbour';
import { BARE_TIMBER, hullLines, planking, STATIONS, type Hull } from './hull';
import { band, boarded, decorated, GLASS, inside, masked, ROPE } from './paintwork';
import { drum, LOOSE, outline, SIDES, slab, turned, withVariants } from './parts';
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

function rigging(builder: Builder, hullAt: Hull, step: Vec3): void {
  const [masthead, hounds] = [raised(step, 6.2), raised(step, 4.8)];
  const derrickHead = add(step, [-2.2, 3.2, -1.4]);
  builder.with({ ...LOOSE, density: 0.4 }, () => {
    builder.tube([step, masthead], [0.13, 0.06], DARK_WOOD);
    builder.beam(add(hounds, [-0.9, 0, 0]), add(hounds, [0.9, 0, 0]), 0.08, 0.08, DARK_WOOD);
    builder.tube([raised(step, 0.8), derrickHead], 0.07, DARK_WOOD, { sides: 5 });
    const stays = [
      hullAt(1, 1),
      hullAt(0, 0.9),
      derrickHead,
      ...SIDES.flatMap((side) => [hullAt(0.55, side), hullAt(0.68, side)]),
    ];
    for (const foot of stays)
      builder.tube(hanging(raised(masthead, -0.4), foot, builder.random(0.05, 0.5), 5), 0.018, RUBBER, {
        sides: 3,
        density: 0.3,
      });
  });
  builder.at({ position: add(derrickHead, [0.5, -0.3, 0.3]), facing: -30 }, () =>
    nets(builder, { length: 1.4, height: 2.4, colour: '#3f4636' }),
  );
}

function rudder(builder: Builder, hullAt: Hull): void {
  const [, , stern] = hullAt(0, 0);
  builder.at({ position: [0, 0, stern], facing: 65 }, () => {
    slab(builder, [0, 0, 0], outline([0.1, 0, 0.7], [1, 0, 0.8], [1.5, 0, 0.2], [2.5, 0, 0.15]), 0.1, RUSTY_IRON);
  });
}

/** A trawler aground, with its bow to +Z, heeled over toward -X. */
export const wreck: Prop = (builder, { colour = '#2f4a58', text = 'BK 61' }) => {
  const { length, halfBeam, depth, heel } = TRAWLER;
  const hullAt = hullLines(length, halfBeam, depth);
  const amidships = (along: number): Vec3 => mix(hullAt(along, -DECK), hullAt(along, DECK), 0.5);
  builder.at({ position: [0, -0.3, 0], roll: heel }, () => {
    planking(builder, hullAt, { colour, registration: text, strakes: 12 });
    const deck = STATIONS.map((along) => [hullAt(along, DECK), hullAt(along, -DECK)]);
    builder.patch(deck, boarded(BARE_TIMBER, 0.18), { density: 0.5 });
    wheelhouse(builder, amidships(0.3));
    rigging(builder, hullAt, amidships(0.66));
    rudder(builder, hullAt);
    for (const along of [0.22, 0.38, 0.54]) {
      const fender = add(hullAt(along, -1), [-0.12, -0.62, 0]);
      builder.tube(circle(fender, 0.24, 'x', 10), 0.09, RUBBER, { sides: 5, density: 0.5, ...LOOSE });
      builder.tube([raised(fender, 0.2), hullAt(along, -1, -0.1)], 0.02, ROPE, { sides: 3, ...LOOSE });
    }
  });
};
