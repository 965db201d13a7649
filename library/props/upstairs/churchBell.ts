import { profile } from '../../../src/kit/Builder';
import { circle } from '../../../src/kit/curves';
import { FINE, LOOSE } from '../../../src/kit/finishes';
import { path, SIDES } from '../../../src/kit/layout';
import { burnished, cloth, DARK_WOOD, IRON } from '../../../src/kit/materials/basic';
import { masked } from '../../../src/kit/materials/layers';
import { ROPE, SHADOW } from '../../../src/kit/materials/stock';
import type { Prop } from '../../../src/kit/prop';
import { signwritten } from '../../../src/kit/signs';

const BRONZE = burnished('#9a7c44');
const SALLY = masked(cloth('#a82c22'), ({ up }) => Math.floor(up / 0.09) & 1, cloth('#d0c8b0'));
/** For a mouth one metre across, hanging from y = 0. */
const WAIST = profile([0.5, -0.9], [0.48, -0.83], [0.37, -0.68], [0.3, -0.45], [0.27, -0.2], [0.2, -0.07], [0, -0.04]);
const FRAME = { width: 1.2, height: 3.5, post: 0.12 };

/** A bell in its own bay of a timber frame, with its name and its rope. `length` is the width of its mouth. */
export const churchBell: Prop = (builder, { length = 0.8, text = 'TOM' }) => {
  const { width, height, post } = FRAME;
  const [axle, ropeOut] = [height - 0.3, 0.5];
  for (const side of SIDES) builder.block([(side * width) / 2, 0, -0.2], [post, height, post], DARK_WOOD);
  builder.with(LOOSE, () => {
    builder.block([0, axle, 0], [width + post, 0.22, 0.5], DARK_WOOD);
    builder.at({ position: [0, axle, 0.05], scale: length }, () => {
      builder.lathe([0, 0, 0], WAIST, BRONZE, { sides: 14 });
      builder.lathe([0, 0, 0], profile([0, -0.6], [0.5, -0.9]), SHADOW, { sides: 14 });
      builder.lathe([0, -1.02, 0], profile([0, 0], [0.07, 0.06], [0.025, 0.16], [0.02, 0.45]), IRON, { sides: 6 });
    });
    builder.block([0, 1.8, -0.12], [width - post, 0.32, 0.04], DARK_WOOD, {
      faces: { front: signwritten(text, '#c8bc98') },
      ...FINE,
    });
    builder.at({ position: [width / 2 - 0.14, 0, ropeOut] }, () => {
      builder.beam([0, axle + 0.1, -ropeOut], [0, axle + 0.1, 0.04], 0.05, 0.07, IRON);
      builder.tube(path([0, 0.8, 0], [0, axle + 0.1, 0]), 0.016, ROPE, { sides: 4 });
      builder.lathe([0, 1.05, 0], profile([0.015, 0], [0.042, 0.06], [0.042, 0.58], [0.015, 0.64]), SALLY);
      builder.tube(circle([0, 0.72, 0], 0.08, 'z', 8), 0.016, ROPE, { sides: 4 });
    });
  });
};
