import type { Builder } from '../../Builder';
import { range } from '../../curves';
import { cloth, metal, paint, STEEL } from '../../materials/basic';
import type { Prop } from '../../prop';
import { GROTESQUE } from '../../typefaces';
import { CHINA, decorated, panelled, PAPER, rectangle, SHADOW, words } from '../paintwork';
import { bays, cushion, LOOSE, panel, path, SIDES } from '../parts';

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

function feetOnTray(builder: Builder): void {
  builder.block([0, 0.03, 0.2], [0.6, 0.03, 0.4], STEEL);
  cushion(builder, [0, 0.05, 0.05], [0.44, 0.18, 0.4], cloth('#b4b09c'));
  for (const side of SIDES) {
    builder.at({ position: [side * 0.08, 0.06, 0.28], roll: -side * 14, pitch: 12 }, () =>
      cushion(builder, [0, 0, 0], [0.09, 0.25, 0.08], paint('#8c9480', 0), { plumpness: 0.7 }),
    );
  }
  panel(builder, [0.13, 0.17, 0.37], [0.06, 0.1], PAPER);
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
          if (number === OCCUPIED) return feetOnTray(builder);
          builder.at({ position: [-width / 2, 0, 0], facing: -28 }, () =>
            builder.at({ position: [width / 2, 0, 0] }, () => door(builder, number)),
          );
        }),
      );
    });
  }
};
