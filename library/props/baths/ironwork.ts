// What an engine house is fitted with.
import { profile } from '../../../src/kit/Builder';
import { circle } from '../../../src/kit/curves';
import { LOOSE, SHADOWLESS } from '../../../src/kit/finishes';
import { path, posts, SIDES } from '../../../src/kit/layout';
import { IRON, metal, paint, plain } from '../../../src/kit/materials/basic';
import { decorated, weedGrown } from '../../../src/kit/materials/layers';
import { rustyPlate } from '../../../src/kit/materials/masonry';
import { fraction } from '../../../src/kit/noise';
import type { Prop } from '../../../src/kit/prop';
import { rectangle, words, type Shape } from '../../../src/kit/shapes';
import { sharpLathe } from '../../../src/kit/solids';
import type { Vec3 } from '../../../src/math/vector';
import { diameters } from '../wheels';

const GANTRY = { plate: 0.06, girder: 0.2, legPitch: 2.6, leg: 0.07, inset: 0.12, knee: 0.55 };

/** A plate walkway on legs, along X. Its deck is at `height`. */
export const gantry: Prop = (builder, { length = 6, height = 2.8, depth = 1.6, colour = '#6a7068' }) => {
  const { plate, girder, legPitch, leg, inset, knee } = GANTRY;
  const iron = weedGrown(metal(colour, 0.6), height * 0.6);
  builder.block([0, height - plate, 0], [length, plate, depth], rustyPlate(colour));
  for (const side of SIDES) {
    const [y, z] = [height - plate - girder / 2, side * (depth / 2 - inset)];
    builder.beam([-length / 2, y, z], [length / 2, y, z], 0.1, girder, iron);
    for (const x of posts(length - 2 * inset, legPitch)) {
      builder.lathe([x, 0, z], profile([leg * 2, 0], [leg, 0.2], [leg, y]), iron, { sides: 6 });
      builder.beam([x, y - knee, z], [x, y, z - side * knee], 0.05, 0.05, iron, LOOSE);
    }
  }
};

const MAIN = { radius: 0.24, out: 0.36, flange: 0.33, flangePitch: 1.5, wheel: 0.26 };

/** A flanged pipe that rises from the foot of a wall, past a stop valve, and turns into it. */
export const waterMain: Prop = (builder, { height = 4, colour = '#4c5a56' }) => {
  const { radius, out, flange, flangePitch, wheel } = MAIN;
  const iron = metal(colour, 0.55);
  builder.tube(path([0, 0, out], [0, height, out], [0, height, 0]), radius, iron, { sides: 10, bend: 0.3 });
  const collar = profile([radius, 0], [flange, 0], [flange, 0.09], [radius, 0.09]);
  for (let y = 0; y < height - 0.5; y += flangePitch) sharpLathe(builder, [0, y, out], collar, iron, { sides: 10 });
  const hub: Vec3 = [0, height * 0.45, out + radius + 0.14];
  const red = metal('#963f2c', 0.4);
  builder.with(LOOSE, () => {
    builder.tube([[0, hub[1], out], hub], 0.05, IRON);
    const rim = circle(hub, wheel, 'z', 12);
    builder.tube(rim, 0.028, red, { sides: 4 });
    for (const spoke of diameters(rim, 3)) builder.tube(spoke, 0.018, red, { sides: 3 });
  });
};

const STAFF = { width: 0.9, scale: 0.2, graduation: 0.2, letters: 0.24 };

/** A board marked HIGH, HALF and LOW, to be read against a level's water. */
export const tideStaff: Prop = (builder, { height = 2.8 }) => {
  const { width, scale, graduation, letters } = STAFF;
  const [black, red] = [paint('#1c1b1a', 0), paint('#9a2c20', 0)];
  const graduations: Shape = (x, y) => Number(x < scale - width / 2 && fraction(y / graduation) < 0.5);
  const label = (text: string, y: number): Shape => words(text, scale / 2, y, width - scale - 0.1, letters);
  const face = decorated(
    paint('#d0cab0', 0.15),
    [graduations, black],
    [label('HIGH', height * 0.9), red],
    [rectangle(0, height * 0.83, width, 0.04), red],
    [label('HALF', height * 0.24), black],
    [rectangle(0, height * 0.17, width, 0.04), black],
    [label('LOW', height * 0.07), black],
  );
  builder.block([0, 0, 0.02], [width, height, 0.04], face, { ...LOOSE, faces: { back: null }, density: 1.4 });
};

const BULKHEAD = { radius: 0.17, glass: 0.13, out: 0.13 };

/** A round, caged lamp that is proof against water. */
export const bulkheadLamp: Prop = (builder, { colour = '#ffd9a0' }) => {
  const { radius, glass, out } = BULKHEAD;
  builder.with(SHADOWLESS, () => {
    builder.at({ pitch: 90 }, () => {
      sharpLathe(builder, [0, 0, 0], profile([radius, 0], [radius, 0.05], [glass, 0.05]), IRON, { sides: 10 });
      const dome = profile([glass, 0.05], [glass * 0.7, out - 0.025], [0, out]);
      builder.lathe([0, 0, 0], dome, plain(colour), { sides: 10, emission: 1.6 });
    });
    const bar = path([-radius, 0, 0.05], [-glass * 0.6, 0, out], [glass * 0.6, 0, out], [radius, 0, 0.05]);
    for (const roll of [45, -45]) builder.at({ roll }, () => builder.tube(bar, 0.009, IRON, { sides: 3 }));
  });
};
