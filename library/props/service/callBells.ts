import { profile, type Builder } from '../../../src/kit/Builder';
import { spaced } from '../../../src/kit/curves';
import { FINE, LOOSE } from '../../../src/kit/finishes';
import { bays, path } from '../../../src/kit/layout';
import { burnished, DARK_WOOD, IRON, paint, RUBBER, STEEL, wood } from '../../../src/kit/materials/basic';
import { decorated, lined } from '../../../src/kit/materials/layers';
import { CHINA } from '../../../src/kit/materials/stock';
import type { Prop } from '../../../src/kit/prop';
import { words } from '../../../src/kit/shapes';
import { panel } from '../../../src/kit/solids';
import { cos, sin } from '../../../src/math/angle';
import type { Vec3 } from '../../../src/math/vector';

const PITCH = { across: 0.42, up: 0.46 };
const BELL = profile([0, 0.02], [0.088, 0], [0.066, 0.035], [0.052, 0.1], [0.03, 0.13], [0, 0.14]);
const BELL_METAL = burnished('#c09a4c');
const BOARD_DEPTH = 0.04;

/** A clock spring that ends under its own middle. */
const SPRING = spaced(0, 1, 9).map((share): Vec3 => {
  const [angle, radius] = [share * 3 * Math.PI, 0.012 + 0.05 * share];
  return [radius * sin(angle), radius * cos(angle), 0];
});

function sprungBell(builder: Builder, label: string, isRinging: boolean): void {
  const [ground, ink] = isRinging ? [paint('#9c2418', 0), CHINA] : [CHINA, RUBBER];
  const plate = decorated(ground, [words(label, 0, -0.16, 0.3, 0.065), ink]);
  panel(builder, [0, -0.16, BOARD_DEPTH + 0.004], [0.34, 0.1], plate, FINE);
  builder.at({ position: [0, 0.14, 0.125], roll: isRinging ? 32 : builder.random(-4, 4) }, () => {
    builder.beam([0, 0, -0.09], [0, 0, 0], 0.015, 0.015, IRON);
    builder.tube(SPRING, 0.007, STEEL, { sides: 3 });
    builder.lathe([0, -0.2, 0], BELL, BELL_METAL, { sides: 7 });
  });
}

/** Numbered bells on springs. One near the middle is swinging, and `text` is its red label. */
export const callBells: Prop = (builder, { length = 2.1, height = 1.4, text = 'DOOR' }) => {
  const [columns, rows] = [bays(length, PITCH.across), bays(height, PITCH.up).toReversed()];
  const ringing = Math.floor(rows.length / 2) * columns.length + Math.floor(columns.length / 2);
  const top = height / 2 + 0.04;
  builder.with(LOOSE, () => {
    builder.block([0, -top, BOARD_DEPTH / 2], [length + 0.1, top * 2, BOARD_DEPTH], DARK_WOOD, {
      faces: { front: lined(wood('#3e2a1e'), BELL_METAL, 0.025), back: null },
    });
    builder.block([0, top, 0.06], [length + 0.2, 0.07, 0.12], DARK_WOOD, { faces: { back: null } });
    columns.forEach((x, column) => {
      builder.tube(path([x, top, 0.05], [x, top + 0.45, 0.05]), 0.006, IRON, { sides: 3 });
      rows.forEach((y, row) => {
        const index = row * columns.length + column;
        const label = index === ringing ? text : `BED ${index + 1}`;
        builder.at({ position: [x, y, 0] }, () => sprungBell(builder, label, index === ringing));
      });
    });
  });
};
