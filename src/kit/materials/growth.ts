// Moss and standing water. Both find the joints first, so each is told how low a texel lies.
import { smoothstep } from '../../math/scalar';
import { flatLength } from '../../math/vector';
import { hex, mix, shade, tint, type Colour } from '../colour';
import type { Texel } from '../material';
import { bell, fractal, hash, noise } from '../noise';
import { planar } from './pattern';

export const MOSS = hex('#485428');
const DRY_MOSS: Colour = [1.4, 1.15, 0.8];
const ALGAE: Colour = [0.8, 0.84, 0.72];
/** Metres between cushions. */
const CUSHION_PITCH = 0.14;

/** The height of the tallest cushion at a point, which is negative between them, and how far up its side that is. */
function cushionAt(x: number, y: number, supply: number): { height: number; rise: number; luck: number } {
  const tallest = { height: -1, rise: 0, luck: 0 };
  for (let neighbour = 0; neighbour < 4; neighbour++) {
    const [column, row] = [Math.floor(x) + (neighbour & 1), Math.floor(y) + (neighbour >> 1)];
    const luck = hash(column, row, 1);
    const radius = Math.min(0.72, 1.3 * (supply - 0.75 * luck));
    if (radius < 0.12) continue;
    const [offX, offY] = [
      x - column - 0.55 * (hash(column, row, 2) - 0.5),
      y - row - 0.55 * (hash(column, row, 3) - 0.5),
    ];
    const height = 1 - flatLength(offX, offY) / radius;
    if (height > tallest.height) Object.assign(tallest, { height, rise: offY / radius, luck });
  }
  return tallest;
}

/**
 * As `supply` rises from 0 to 1, moss lines the joints, then swells into separate cushions, which then crowd together.
 * `joint` is 1 in a joint and 0 on a face.
 */
export function mossy(colour: Colour, texel: Texel, supply: number, joint = 0, green = MOSS): Colour {
  if (supply <= 0) return colour;
  const [x, y] = planar(texel);
  const fuzz = noise(x * 37, y * 37, 3);
  const tufts = smoothstep(0.35, 0.55, noise(x * 9, y * 9, 8) + supply - 0.25);
  const filmed = tint(colour, ALGAE, smoothstep(0, 0.8, supply));
  const lined = mix(filmed, shade(green, 0.6 + 0.9 * fuzz), joint * tufts);
  const clumping = supply * (0.35 + 0.9 * noise(x * 3.1, y * 3.1, 5)) + 0.2 * joint - 0.04;
  if (clumping <= 0) return lined;
  const { height, rise, luck } = cushionAt(x / CUSHION_PITCH, y / CUSHION_PITCH, clumping);
  const ragged = height + 0.3 * (fuzz - 0.5);
  const cushion = shade(tint(green, DRY_MOSS, luck), 0.3 + 0.95 * height + 0.3 * rise + 0.45 * fuzz);
  return mix(shade(lined, 1 - 0.55 * smoothstep(-0.5, 0, height)), cushion, smoothstep(-0.05, 0.12, ragged));
}

const SKY_IN_WATER = hex('#a3aeb2');
const MURK = hex('#1c2222');
/** Metres between the places where a drip may fall. */
const DRIP_PITCH = 0.55;

/** The rings that drips leave, from -1 in a trough to 1 on a crest. */
function ripples(x: number, z: number): number {
  const [column, row] = [Math.round(x / DRIP_PITCH), Math.round(z / DRIP_PITCH)];
  const age = hash(column, row, 4);
  if (age > 0.5) return 0;
  const out =
    flatLength(x - (column + age - 0.25) * DRIP_PITCH, z - row * DRIP_PITCH) - (0.13 - 0.1 * Math.abs(age - 0.25));
  return bell(out, 0.014) - bell(out + 0.028, 0.014) + 0.6 * bell(out + 0.06, 0.012);
}

/**
 * A puddle, where `depth` is positive: 1 is deep enough to hide its bed, and the ground is wet as far out as -1. `height`
 * is 0 in a joint and 1 on a stone, so water runs out along the joints and stones stand dry in the shallows.
 */
export function puddled(colour: Colour, texel: Texel, depth: number, height = 0, sheen = SKY_IN_WATER): Colour {
  if (depth < -1.2) return colour;
  const { position, occlusion } = texel;
  const grain = fractal(position, 11, 2) - 0.5;
  const wet = shade(
    colour,
    1 - 0.3 * smoothstep(-1, -0.85, depth + 0.5 * grain) - 0.25 * smoothstep(-0.7, -0.1, depth),
  );
  const level = depth + 0.5 - 0.62 * height + 0.2 * grain;
  if (level < 0) return wet;
  // Walls and props shut out the sky, and so stand dark in the water, as their reflections would.
  const cloud = smoothstep(0.3, 0.7, fractal(position, 1.5, 2, 0.35, 41));
  const open = (0.2 + 0.42 * cloud + 0.1 * smoothstep(0.2, 1, level)) * smoothstep(0.55, 0.05, occlusion);
  const meniscus = 0.14 * bell(level - 0.07, 0.05);
  const bed = mix(wet, MURK, smoothstep(0, 1, level));
  const water = mix(bed, sheen, open + meniscus + 0.2 * ripples(position[0], position[2]));
  return mix(wet, water, smoothstep(0, 0.05, level));
}
