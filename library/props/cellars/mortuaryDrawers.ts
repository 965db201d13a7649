import type { Builder } from '../../../src/kit/Builder';
import { range } from '../../../src/kit/curves';
import { LOOSE, OPENWORK } from '../../../src/kit/finishes';
import { bays, path } from '../../../src/kit/layout';
import { metal, STEEL } from '../../../src/kit/materials/basic';
import { decorated, panelled } from '../../../src/kit/materials/layers';
import { CHINA, SHADOW } from '../../../src/kit/materials/stock';
import type { Prop } from '../../../src/kit/prop';
import { rectangle, words } from '../../../src/kit/shapes';
import { panel } from '../../../src/kit/solids';
import { GROTESQUE } from '../../../src/kit/typefaces';
import { feet } from '../shrouds/bare';
import { CROSSED, lyingBody, SHINS } from '../shrouds/lying';

const DOOR = { width: 0.76, height: 0.6, pitchX: 0.9, pitchY: 0.72, rows: 3, plinth: 0.2 };
/** Which numbers stand open, counted from the top left; the first has its tray out. */
const [OCCUPIED, ...GAPING] = [11, 2, 16];

function door(builder: Builder, number: number): void {
  const steel = metal('#8c9690', 0.35);
  const front = decorated(
    panelled(steel, 1, 1, 0.04),
    [rectangle(0, 0.42, 0.3, 0.22), CHINA],
    [words(String(number), 0, 0.42, 0.24, 0.17, GROTESQUE), SHADOW],
  );
  builder.block([0, 0, 0.025], [DOOR.width, DOOR.height, 0.05], steel, { faces: { front }, density: 1.3 });
  builder.tube(path([0.3, 0.18, 0.05], [0.3, 0.18, 0.1], [0.3, 0.42, 0.1], [0.3, 0.42, 0.05]), 0.016, STEEL, {
    sides: 4,
  });
}

/** Drawn out as far as the shoulders. */
function bodyOnTray(builder: Builder): void {
  const [reach, halfWidth, bed, soles] = [1.35, 0.31, 0.07, 0.92];
  builder.block([0, 0, reach / 2], [2 * halfWidth - 0.02, bed, reach], STEEL, { ...OPENWORK, solid: true });
  builder.at({ position: [0, bed, reach - soles], facing: -90 }, () => {
    lyingBody(builder, { halfWidth, drop: 0.42, mesh: 'fine', forearms: CROSSED, span: [soles - reach, SHINS] });
    feet(builder);
  });
}

/** Three rows of numbered doors, 0.9 apart. The middle row is from 0.92 to 1.52 up. */
export const mortuaryDrawers: Prop = (builder, { length = 5.4 }) => {
  const { width, height, pitchX, pitchY, rows, plinth } = DOOR;
  const [depth, top] = [0.5, plinth + rows * pitchY + 0.05];
  const casing = metal('#44504c', 0.4);
  builder.block([0, 0, 0], [length + 0.1, top, depth], casing, { faces: { back: null, bottom: null }, density: 0.6 });
  builder.block([0, top, 0.03], [length + 0.2, 0.1, depth + 0.06], casing);
  const columns = bays(length, pitchX);
  for (const row of range(rows)) {
    columns.forEach((x, column) => {
      const number = row * columns.length + column + 1;
      builder.at({ position: [x, plinth + (rows - 1 - row) * pitchY, depth / 2] }, () =>
        builder.with(LOOSE, () => {
          if (number !== OCCUPIED && !GAPING.includes(number)) return door(builder, number);
          panel(builder, [0, height / 2, 0.005], [width - 0.06, height - 0.04], SHADOW, { density: 0.2 });
          if (number === OCCUPIED) return bodyOnTray(builder);
          builder.at({ position: [-width / 2, 0, 0], facing: -28 }, () =>
            builder.at({ position: [width / 2, 0, 0] }, () => door(builder, number)),
          );
        }),
      );
    });
  }
};
