// The woman in the aquarium, painted in metres from the middle of its floor.
import { hex, mix, shade, type Colour } from '../../../src/kit/colour';
import { placed, toLocal, WORLD_FRAME } from '../../../src/kit/frame';
import { fractal, noise } from '../../../src/kit/noise';
import { atan2, sin } from '../../../src/math/angle';
import { smoothstep } from '../../../src/math/scalar';
import { flatLength, type Vec3 } from '../../../src/math/vector';
import { fieldOf, hollowsOfFace, type Field, type ShroudLimb } from '../shrouds/form';

/** A rounded stroke through points, each with its radius. */
type Stroke = [x: number, y: number, radius: number][];

const [HAIR, WOOL, SKIRT_CLOTH, SKIN, FACE] = ['#04100b', '#1c2218', '#0e241b', '#2c5040', '#6c9478'].map(hex);
const HEAD = placed(WORLD_FRAME, { position: [0.37, 1.48, 0], roll: -68, scale: 1.15 });
/** Beyond this, the water is empty. */
const HALF_WIDTH = 0.75;

function drawn(...strokes: Stroke[]): Field {
  const list = strokes.flatMap((stroke) =>
    stroke.slice(1).map(([x, y, radius], index): ShroudLimb => {
      const [fromX, fromY, fromRadius] = stroke[index];
      return [[fromX, fromY, 0], fromRadius, [x, y, 0], radius];
    }),
  );
  return fieldOf(list, 0.012);
}

// prettier-ignore
const [LIMBS, SKIRT, CARDIGAN] = [
  drawn(
    [[-0.3, 0.72, 0.055], [-0.32, 0.55, 0.052], [-0.3, 0.35, 0.026], [-0.37, 0.22, 0.03], [-0.38, 0.17, 0.015]],
    [[-0.16, 0.62, 0.055], [-0.11, 0.46, 0.05], [-0.03, 0.27, 0.025], [-0.05, 0.13, 0.03], [-0.04, 0.08, 0.015]],
    [[-0.12, 1.76, 0.028], [-0.21, 1.83, 0.021], [-0.28, 1.82, 0.028], [-0.34, 1.76, 0.014], [-0.35, 1.71, 0.006]],
    [[-0.26, 1.81, 0.012], [-0.28, 1.73, 0.007]],
    [[-0.27, 1.43, 0.028], [-0.38, 1.47, 0.021], [-0.45, 1.44, 0.028], [-0.49, 1.37, 0.014], [-0.49, 1.32, 0.006]],
    [[-0.42, 1.44, 0.012], [-0.43, 1.36, 0.007]],
    [[0.22, 1.39, 0.05], [0.34, 1.46, 0.04]],
  ),
  drawn(
    [[0, 0.98, 0.11], [-0.2, 0.83, 0.125], [-0.38, 0.72, 0.08], [-0.56, 0.8, 0.012]],
    [[0.02, 0.96, 0.11], [-0.06, 0.74, 0.13], [0.05, 0.58, 0.08], [0.26, 0.56, 0.012]],
    [[-0.14, 0.78, 0.13], [-0.19, 0.63, 0.1]],
  ),
  drawn(
    [[0.15, 1.29, 0.125], [0.04, 1.1, 0.098], [0.02, 1, 0.11]],
    [[0.17, 1.38, 0.06], [0.05, 1.6, 0.043], [-0.12, 1.76, 0.033]],
    [[0.15, 1.32, 0.06], [-0.08, 1.33, 0.044], [-0.27, 1.43, 0.033]],
    [[0.17, 1.24, 0.1], [0.14, 1.02, 0.1], [0.19, 0.9, 0.05]],
  ),
];

/** It streams up and away from the scalp, and thins to strands. */
function hairAt(x: number, y: number): number {
  const [aside, above] = [x - HEAD.origin[0], y - HEAD.origin[1]];
  const [reach, bearing] = [flatLength(aside, above), atan2(aside, above)];
  const strands = noise((bearing + 0.8 * reach * sin(reach * 15 + bearing * 2)) * 13 + 40, reach * 2);
  const long = 0.12 + 0.7 * smoothstep(1.7, 0, Math.abs(bearing - 0.1));
  return smoothstep(-0.2, 0.2, (strands - 0.5) * smoothstep(0.1, 0.3, reach) + 0.85 - (1.2 * reach) / long);
}

/** She hangs slack in the murk, with her head fallen back and her arms drifting up. */
export function withDrowned(water: Colour, x: number, y: number): Colour {
  if (Math.abs(x) > HALF_WIDTH) return water;
  const point: Vec3 = [x, y, 0];
  const murk = 0.06 + 0.3 * smoothstep(1.1, 0, y);
  const folds = 0.5 + noise((x + 0.3 * y + 0.03 * sin(y * 14)) * 24 + 40, y * 3);
  const ragged = 0.05 * (fractal(point, 14, 2) - 0.5);
  const over = (under: Colour, colour: Colour, outside: number, blur: number): Colour =>
    mix(under, shade(colour, 0.55 + 0.45 * smoothstep(0, -0.04, outside)), smoothstep(blur, -blur, outside));
  const [faceX, faceY] = toLocal(HEAD, point);
  const offFace = 0.1 * (flatLength(faceX / (0.075 + 0.13 * Math.min(0, faceY)), (faceY + 0.02) / 0.108) - 1);
  const face = mix(
    FACE,
    HAIR,
    Math.max(smoothstep(0, 0.9, hollowsOfFace([faceX, faceY, 0])), smoothstep(0.01, 0.08, faceY + 0.5 * faceX)),
  );

  let colour = mix(water, HAIR, 0.92 * hairAt(x, y));
  colour = over(colour, SKIN, LIMBS(point), 0.012);
  colour = over(colour, shade(SKIRT_CLOTH, folds), SKIRT(point) + ragged, 0.014);
  colour = over(colour, shade(WOOL, folds), CARDIGAN(point) + ragged / 3, 0.01);
  colour = over(colour, face, offFace, 0.006);
  return mix(colour, water, murk);
}
