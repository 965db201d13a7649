import type { Vec3 } from '../../../math/vector';
import { profile, type Builder } from '../../Builder';
import { cloth, paint, RUBBER, STEEL } from '../../materials/basic';
import { bell } from '../../noise';
import { CHINA, damp, ROPE, shaded, weedGrown } from '../paintwork';
import { cushion, LOOSE, path, SIDES, squareLathe, withVariants } from '../parts';

const TOP = 0.88;
const LINEN = cloth('#a8a898');
const DRESS = cloth('#3c5478');
const SKIN = paint('#8c846c', 0);

/** Sewn into canvas and corded, as for burial at sea. */
function shrouded(builder: Builder): void {
  // Distance along the body, and its radius there.
  const form = profile(
    [-0.88, 0],
    [-0.84, 0.085],
    [-0.74, 0.115],
    [-0.62, 0.08],
    [-0.52, 0.19],
    [-0.25, 0.19],
    [0.02, 0.175],
    [0.4, 0.125],
    [0.7, 0.085],
    [0.82, 0.12],
    [0.87, 0],
  );
  const spine = form.map(([x, radius]): Vec3 => [x, 0.05 + radius * 0.4, 0]);
  const canvas = shaded(damp(cloth('#a8a48c'), 0.08), ({ normal }) => 0.75 + 0.3 * bell(normal[1] - 1, 0.6));
  builder.tube(
    spine,
    form.map(([, radius]) => radius),
    canvas,
    { sides: 10 },
  );
  cushion(builder, [0.8, 0.08, 0], [0.13, 0.24, 0.2], canvas, { plumpness: 0.7 });
  for (const cord of [3, 5, 7, 8]) {
    const [[x, y], radius] = [spine[cord], form[cord][1] + 0.008];
    builder.tube(path([x - 0.015, y, 0], [x + 0.015, y, 0]), radius, ROPE, { sides: 10 });
  }
}

/** In uniform and shoes, with a cloth over her face. Her hands are on her apron, which is 1.09 from the floor. */
function nurse(builder: Builder): void {
  cushion(builder, [-0.32, 0, 0], [0.56, 0.2, 0.38], DRESS, { plumpness: 0.55 });
  cushion(builder, [0.14, 0, 0], [0.74, 0.17, 0.44], DRESS, { plumpness: 0.45 });
  cushion(builder, [-0.05, 0.1, 0], [0.92, 0.11, 0.29], LINEN, { plumpness: 0.3 });
  builder.with(LOOSE, () => {
    builder.tube(path([-0.66, 0.1, 0], [-0.56, 0.1, 0]), 0.05, SKIN);
    cushion(builder, [-0.76, 0, 0], [0.25, 0.17, 0.22], cloth('#2a1e16'), { plumpness: 0.9 });
    cushion(builder, [-0.73, 0.06, 0], [0.23, 0.16, 0.18], LINEN, { plumpness: 0.9 });
    cushion(builder, [-0.72, 0.19, 0], [0.06, 0.05, 0.04], LINEN, { plumpness: 1 });
    builder.block([-0.88, 0.08, 0], [0.03, 0.15, 0.19], LINEN);
    for (const side of SIDES) {
      const elbow: Vec3 = [-0.24, 0.07, side * 0.26];
      builder.tube([[-0.56, 0.1, side * 0.14], [-0.5, 0.1, side * 0.2], elbow], [0.03, 0.06, 0.05], DRESS);
      const forearm = path(elbow, [-0.22, 0.2, side * 0.15], [-0.23, 0.25, side * 0.09], [-0.24, 0.24, side * 0.03]);
      builder.tube(forearm, [0.045, 0.028, 0.04, 0.012], SKIN);
      const shin = path([0.45, 0.07, side * 0.09], [0.6, 0.065, side * 0.085], [0.8, 0.05, side * 0.08]);
      builder.tube(shin, [0.055, 0.052, 0.032], cloth('#4a4440'));
      builder.at({ position: [0.82, 0, side * 0.08], pitch: side * 14, roll: -14 }, () =>
        cushion(builder, [0, 0, 0], [0.1, 0.24, 0.09], RUBBER, { plumpness: 0.6 }),
      );
    }
  });
}

/** Porcelain, on two pedestals. It lies along X, with the head toward -X. */
export const mortuarySlab = withVariants(['empty', 'shrouded', 'nurse'], (builder, variant) => {
  const [halfLength, halfWidth, underside] = [1.05, 0.44, 0.72];
  const pedestal = profile([0.08, 0], [0.08, 0.1], [0, 0.18], [0, underside - 0.1], [0.08, underside]);
  for (const side of SIDES) squareLathe(builder, [side * 0.55, 0, 0], [0.16, 0.22], pedestal, weedGrown(CHINA, 0.4));
  const tray = profile([-0.12, underside], [0, underside + 0.06], [0, TOP + 0.03], [-0.05, TOP + 0.03], [-0.08, TOP]);
  squareLathe(builder, [0, 0, 0], [halfLength, halfWidth], tray, damp(CHINA));
  builder.block([0, underside, 0], [2 * halfLength - 0.14, TOP - underside, 2 * halfWidth - 0.14], damp(CHINA));
  const tap = path([-1, TOP, 0.3], [-1, TOP + 0.3, 0.3], [-0.88, TOP + 0.3, 0.3], [-0.88, TOP + 0.24, 0.3]);
  builder.tube(tap, 0.014, STEEL, { bend: 0.05, ...LOOSE });
  builder.at({ position: [0, TOP, 0] }, () => {
    if (variant === 'shrouded') shrouded(builder);
    else if (variant === 'nurse') nurse(builder);
    else builder.block([-0.72, 0, 0], [0.12, 0.08, 0.26], RUBBER, LOOSE);
  });
});
