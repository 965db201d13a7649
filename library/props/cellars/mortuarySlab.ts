import { profile, type Builder } from '../../../src/kit/Builder';
import { LOOSE } from '../../../src/kit/finishes';
import { path, SIDES } from '../../../src/kit/layout';
import { cloth, paint, RUBBER, STEEL } from '../../../src/kit/materials/basic';
import { bloodied, damp, weedGrown } from '../../../src/kit/materials/layers';
import { CHINA, ROPE } from '../../../src/kit/materials/stock';
import { withVariants } from '../../../src/kit/prop';
import { squareLathe } from '../../../src/kit/solids';
import { raised, type Vec3 } from '../../../src/math/vector';
import { feet, hand, hangingArm } from '../shrouds/bare';
import { CROSSED, crossSection, lyingBody, lyingForm, SHEET_ENDS, SHINS, type Laying } from '../shrouds/lying';

const [TOP, RIM] = [0.88, 0.03];
const ON_SLAB: Laying = { halfWidth: 0.45, drop: 0.4, mesh: 'fine', span: [SHEET_ENDS.head, SHINS] };
/** Along X. */
const CORDS = [-0.1, 0.46];
/** Dull and stained, so that a sheet stands out from it. */
const PORCELAIN = bloodied(damp(paint('#78827c', 0.25)), () => 0.22);
const CUFF = cloth('#34445c');

/** Corded down, with a label on one bare foot. */
function shrouded(builder: Builder): void {
  const laying: Laying = { ...ON_SLAB, forearms: CROSSED, turn: -15 };
  lyingBody(builder, laying);
  feet(builder);
  const form = lyingForm(laying);
  for (const x of CORDS) {
    const over = crossSection(form, { ...laying, mesh: 'coarse' }, x).map((point) => raised(point, 0.012));
    builder.tube(over, 0.011, ROPE, { ...LOOSE, sides: 3 });
  }
}

/** In her shoes. One hand lies on the sheet, which is there 1.09 from the floor; the other hangs. */
function nurse(builder: Builder): void {
  const elbow: Vec3 = [-0.22, 0.07, -0.25];
  const sleeve: Vec3 = [-0.19, 0.15, -0.16];
  const wrist: Vec3 = [-0.18, 0.2, -0.1];
  lyingBody(builder, { ...ON_SLAB, turn: 25, forearms: [[elbow, 0.042, sleeve, 0.034]] });
  feet(builder, RUBBER);
  hangingArm(builder, ON_SLAB.halfWidth);
  builder.tube([sleeve, wrist], [0.034, 0.028], CUFF, LOOSE);
  builder.at({ position: wrist, pitch: -100 }, () => hand(builder, 0.8));
}

/** Porcelain, on two pedestals. It lies along X, with the head toward -X. */
export const mortuarySlab = withVariants(['empty', 'shrouded', 'nurse'], (builder, variant) => {
  const [halfLength, halfWidth, underside] = [1.05, 0.44, 0.72];
  const pedestal = profile([0.08, 0], [0.08, 0.1], [0, 0.18], [0, underside - 0.1], [0.08, underside]);
  for (const side of SIDES) squareLathe(builder, [side * 0.55, 0, 0], [0.16, 0.22], pedestal, weedGrown(CHINA, 0.4));
  const tray = profile([-0.12, underside], [0, underside + 0.06], [0, TOP + RIM], [-0.05, TOP + RIM], [-0.08, TOP]);
  squareLathe(builder, [0, 0, 0], [halfLength, halfWidth], tray, PORCELAIN);
  builder.block([0, underside, 0], [2 * halfLength - 0.14, TOP - underside, 2 * halfWidth - 0.14], PORCELAIN);
  const tap = path([-1, TOP, 0.3], [-1, TOP + 0.3, 0.3], [-0.88, TOP + 0.3, 0.3], [-0.88, TOP + 0.24, 0.3]);
  builder.tube(tap, 0.014, STEEL, { bend: 0.05, ...LOOSE });
  if (variant === 'empty') return builder.block([-0.72, TOP, 0], [0.12, 0.08, 0.26], RUBBER, LOOSE);
  builder.at({ position: [0, TOP + RIM, 0] }, () => (variant === 'nurse' ? nurse : shrouded)(builder));
});
