// A lighthouse from outside, and the masonry of a round tower from inside.
import { profile } from '../../../src/kit/Builder';
import { spaced } from '../../../src/kit/curves';
import { FINE, GLARE, LOOSE } from '../../../src/kit/finishes';
import { around, SIDES } from '../../../src/kit/layout';
import { localPosition, type Mask } from '../../../src/kit/material';
import { IRON, metal, plain } from '../../../src/kit/materials/basic';
import { flagstones } from '../../../src/kit/materials/ground';
import { damp, decorated, masked, shaded, weedGrown } from '../../../src/kit/materials/layers';
import { peelingPaint, plaster, render, stone } from '../../../src/kit/materials/masonry';
import { courses } from '../../../src/kit/materials/pattern';
import { GLASS, SHADOW } from '../../../src/kit/materials/stock';
import { bell, noise, streaks } from '../../../src/kit/noise';
import type { Prop } from '../../../src/kit/prop';
import { band } from '../../../src/kit/shapes';
import { enamelled } from '../../../src/kit/signs';
import { ball, outline, panel, plate } from '../../../src/kit/solids';
import { smoothstep } from '../../../src/math/scalar';
import type { Vec3 } from '../../../src/math/vector';
import { polar, ring } from './round';

const GRANITE = stone('#85837a');
const TOWER = { plinth: 1.2, taper: 0.62, bands: 5, lantern: 3, gallery: 0.9 };

/** `length` is its width at the foot, and `height` is to the gallery. Its lamp is out. */
export const lighthouse: Prop = (builder, { length = 9, height = 15, colour = '#9c3a2c' }) => {
  const [foot, neck] = [length / 2, (length / 2) * TOWER.taper];
  const [deck, glass, eaves] = [neck + TOWER.gallery, neck * 0.8, height + TOWER.lantern];
  const radiusAt = (y: number): number => neck + (foot - neck) * (1 - y / height) ** 1.5;
  const banded = masked(
    render('#d2cfc2'),
    (texel) => Math.floor((localPosition(texel)[1] / height) * TOWER.bands) & 1,
    render(colour),
  );
  ring(
    builder,
    profile([foot + 0.2, -0.3], [foot + 0.2, TOWER.plinth], [foot - 0.4, TOWER.plinth + 0.2]),
    weedGrown(GRANITE, 0.4),
    { density: 0.6 },
  );
  builder.with({ density: 0.35 }, () => {
    const shaft = spaced(0, height, 8).map((y): [number, number] => [radiusAt(y), y]);
    builder.lathe([0, 0, 0], shaft, banded, { sides: 24 });
    ring(builder, profile([neck, height - 1], [deck, height - 0.2], [deck, height], [glass, height]), GRANITE, {
      steps: 4,
    });
    ring(builder, profile([glass, height], [glass, eaves]), GLASS, { steps: 4, emission: 0.5 });
    ring(builder, profile([glass, eaves], [glass + 0.3, eaves], [glass * 0.6, eaves + 1.2], [0, eaves + 1.7]), IRON, {
      steps: 4,
    });
    builder.lathe([0, eaves + 1.95, 0], ball(0.35), IRON);
    around(builder, 16, () => {
      builder.beam([0, height, glass], [0, eaves, glass], 0.12, 0.12, IRON);
      builder.beam([0, height, deck], [0, height + 1.1, deck], 0.08, 0.08, IRON);
      builder.beam(polar(deck, 0, height + 1.1), polar(deck, 360 / 16, height + 1.1), 0.09, 0.09, IRON);
    });
    for (const y of [0.36, 0.58, 0.78].map((share) => share * height))
      builder.block([0, y, radiusAt(y) - 0.2], [0.6, 1.1, 0.5], GRANITE, { faces: { front: SHADOW } });
  });
};

const DADO = 1.5;

/** The blocks show through the limewash. */
const coursed: Mask = ({ across, up, patch }) => {
  const block = courses(across, up, patch.width / 8, 0.4, 0.5);
  return (0.72 + 0.3 * block.luck) * (0.5 + 0.5 * smoothstep(0.004, 0.03, block.joint));
};

/** The inside only. `length` is its diameter, and `colour` is the dado's. */
export const roundRoom: Prop = (builder, { length = 8, height = 4, colour = '#6e3428' }) => {
  const radius = length / 2;
  const wall = decorated(damp(peelingPaint('#a5a596', 0.3), 0.9), [
    band(-1, DADO),
    damp(peelingPaint(colour, 0.4), 0.6),
  ]);
  const storeys = spaced(0, height, Math.ceil(height / 7));
  storeys
    .slice(1)
    .forEach((top, index) => ring(builder, profile([radius, top], [radius, storeys[index]]), shaded(wall, coursed)));
  builder.quad([-radius, 0, radius], [length, 0, 0], [0, 0, -length], flagstones());
  builder.quad([-radius, height, -radius], [length, 0, 0], [0, 0, length], plaster(), { density: 0.5 });
};

const DOORWAY = { width: 1, height: 2.1, recess: 0.2 };
const PORCH = { jamb: 0.32, lintel: 0.6 };

/** Its front is at z = 0 and it runs back by `depth`. One of the level's doors stands 0.1 behind the origin. */
export const porch: Prop = (builder, { depth = 1, text = '', colour }) => {
  const walls = colour === undefined ? GRANITE : metal(colour, 0.5);
  const [half, top] = [DOORWAY.width / 2 + PORCH.jamb, DOORWAY.height + PORCH.lintel];
  for (const side of SIDES)
    builder.box([(side * DOORWAY.width) / 2, 0, -depth], [side * half, DOORWAY.height, 0], walls);
  builder.box([-half, DOORWAY.height, -depth], [half, top, 0], walls);
  builder.box([-half - 0.08, top, -depth], [half + 0.08, top + 0.12, 0.1], walls);
  builder.box([-DOORWAY.width / 2, 0, -depth], [DOORWAY.width / 2, DOORWAY.height, -DOORWAY.recess], SHADOW, {
    density: 0.1,
  });
  if (text)
    panel(builder, [0, DOORWAY.height + 0.27, 0.012], [1.3, 0.28], enamelled(text, '#1f3a4a'), { ...FINE, ...LOOSE });
};

const WET_PANE = shaded(plain('#4c6c88'), ({ position }) => 0.4 + 1.1 * streaks(position, 12));

const SHAFT = { reach: 2.2, fall: 1.7, strength: 0.16 };

const shaftOpacity: Mask = ({ across, up, patch }) =>
  SHAFT.strength *
  bell(across / patch.width - 0.5, 0.27) *
  (0.4 + noise(across * 9, 3)) *
  (1 - up / patch.height) ** 1.5;

/** A round-headed light in a stone frame, deep enough to sit on a curved wall. It glows, and cuts no hole. */
export const towerWindow: Prop = (builder) => {
  const [half, bottom, spring, crown, proud] = [0.36, -0.75, 0.4, 0.75, 0.16];
  const arch = outline([bottom, -half, half], [spring, -half, half], [0.62, -0.27, 0.27], [crown, -0.08, 0.08]);
  builder.with(LOOSE, () => {
    plate(builder, [0, 0, 0.05], arch, WET_PANE, { emission: 0.6 });
    for (const side of SIDES) {
      const edge = arch.map(([y, , right]): Vec3 => [side * (right + 0.07), y + 0.04, proud / 2]);
      edge.slice(1).forEach((point, index) => builder.beam(edge[index], point, proud, proud, GRANITE));
    }
    builder.block([0, crown - 0.04, 0.1], [0.32, 0.22, 0.2], GRANITE);
    builder.block([0, bottom - 0.1, 0.13], [1.1, 0.14, 0.26], GRANITE);
    builder.with({ ...GLARE, twoSided: true, opacity: shaftOpacity, density: 0.25 }, () => {
      const slant: Vec3 = [0, -SHAFT.fall, SHAFT.reach];
      for (const side of SIDES)
        builder.quad([side * half, bottom, proud], [-2 * side * half, crown - bottom, 0], slant, plain('#8cc0f0'));
    });
    builder.beam([0, bottom, 0.07], [0, crown, 0.07], 0.035, 0.035, IRON);
    for (const y of [-0.35, 0.03, spring]) builder.beam([-half, y, 0.07], [half, y, 0.07], 0.035, 0.035, IRON);
  });
};
