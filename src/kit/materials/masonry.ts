import { smoothstep } from '../../math/scalar';
import { raised } from '../../math/vector';
import { hex, mix, shade, tint, type Colour } from '../colour';
import { edgeDistance, type Material, type Texel } from '../material';
import { fractal, fraction, hash, noise, streaks } from '../noise';
import { mossy } from './growth';
import { courses, planar, relief, type Unit } from './pattern';
import { cracks, dirty, rusted, waterStained } from './wear';

const MORTAR = hex('#57503f');
const OLD_BRICK = hex('#74452f');
const BURNT_BRICK: Colour = [0.55, 0.6, 0.68];
const BARE_PLASTER = hex('#857a66');
const SALT = hex('#b9b8a8');
const LICHEN = hex('#9a9560');

const brickAt = (texel: Texel): Unit => courses(...planar(texel), 0.24, 0.085);

function brickwork(base: Colour, texel: Texel): Colour {
  const unit = brickAt(texel);
  const grit = fractal(texel.position, 24, 2);
  const face = shade(tint(base, BURNT_BRICK, smoothstep(0.75, 0.95, hash(unit.row, unit.column))), relief(unit, 0.12));
  const isBrick = smoothstep(0.003, 0.012, unit.joint + (grit - 0.5) * 0.012);
  return mix(shade(MORTAR, 0.5 + grit * 0.8), shade(face, 0.55 + 0.45 * unit.luck + 0.4 * grit), isBrick);
}

/** Moss where it is sheltered and wet, and a bloom of salt elsewhere. `joint` is 1 in a joint and 0 on a face. */
function seaWorn(colour: Colour, texel: Texel, joint = 0): Colour {
  const growth = fractal(texel.position, 0.9, 5, 0.72, 17);
  const salted = mix(colour, SALT, smoothstep(0.42, 0.28, growth) * 0.35);
  const supply = smoothstep(0.53, 0.84, growth + texel.occlusion * 0.2);
  return mossy(dirty(waterStained(salted, texel), texel), texel, supply, joint);
}

export function brick(code = '#7c4c38'): Material {
  const base = hex(code);
  return (texel) => seaWorn(brickwork(base, texel), texel, smoothstep(0.02, 0.005, brickAt(texel).joint));
}

export function stone(code = '#84806f'): Material {
  const base = hex(code);
  return (texel) => {
    const { position } = texel;
    const [x, y] = planar(texel);
    const unit = courses(
      x + (noise(x * 2, y * 5) - 0.5) * 0.07,
      y + (noise(x * 1.6, y * 2, 5) - 0.5) * 0.09,
      0.52,
      0.25,
      'random',
    );
    const face = fractal(position, 8, 3, 0.7, unit.luck * 9);
    const warmed = tint(base, [1.08, 0.96, 0.8], hash(unit.row, unit.column));
    const block = shade(warmed, (0.45 + 0.4 * unit.luck + 0.65 * face) * relief(unit, 0.2));
    const spotted = mix(block, LICHEN, smoothstep(0.68, 0.74, face) * 0.6);
    const isStone = smoothstep(0.004, 0.026, unit.joint + (face - 0.5) * 0.04);
    return seaWorn(mix(shade(MORTAR, 0.55), spotted, isStone), texel, 1 - isStone);
  };
}

const LIP_HEIGHT = 0.022;
const BRICK_DEPTH = 0.075;

/** A coat that has come away to the plaster, and in places to the brick. `decay` runs from 0 (sound) to 1. */
export function peeled(coat: Colour, texel: Texel, decay = 0.6): Colour {
  const { position, occlusion } = texel;
  const onset = 0.68 - 0.2 * decay - occlusion * 0.08;
  const depth = fractal(position, 1.05, 6, 0.66) - onset;
  if (depth < -0.04) return shade(coat, 1 - 0.6 * cracks(position));
  // Looking a little higher tells a lip from the shadow under one, which gives the coat thickness.
  const depthAbove = fractal(raised(position, LIP_HEIGHT), 1.05, 6, 0.66) - onset;
  if (depth < 0) return shade(coat, depthAbove > 0 ? 1.22 : 1);
  if (depth > BRICK_DEPTH) return shade(brickwork(OLD_BRICK, texel), depthAbove < BRICK_DEPTH ? 0.45 : 1);
  return shade(BARE_PLASTER, (0.75 + 0.5 * fractal(position, 12, 3)) * (depthAbove < 0 ? 0.55 : 1));
}

export function peelingPaint(code = '#b0ab90', decay = 0.6): Material {
  const base = hex(code);
  return (texel) => {
    const coat = shade(base, 0.88 + 0.24 * fractal(texel.position, 5, 2));
    return dirty(waterStained(peeled(coat, texel, decay), texel), texel, 0.8);
  };
}

/** Roughcast on an outside wall. */
export function render(code = '#a9a595'): Material {
  const base = hex(code);
  return (texel) => seaWorn(peeled(shade(base, 0.8 + 0.4 * fractal(texel.position, 18, 2)), texel, 0.4), texel);
}

/** For ceilings, cornices and columns. */
export function plaster(code = '#a39e88'): Material {
  const base = hex(code);
  return (texel) => {
    const runs = 1.12 - 0.45 * smoothstep(0.48, 0.78, streaks(texel.position));
    const flaked = 1 - 0.3 * smoothstep(0.6, 0.615, fractal(texel.position, 3, 5));
    const edge = texel.patch.edged ? 1 + 0.2 * smoothstep(0.025, 0, edgeDistance(texel)) : 1;
    return dirty(shade(base, runs * flaked * edge), texel, 0.9);
  };
}

export function concrete(code = '#83827a'): Material {
  const base = hex(code);
  return (texel) => {
    const pour = courses(...planar(texel), 2.4, 1.2, 0);
    const seam = 0.6 + 0.4 * smoothstep(0.002, 0.016, pour.joint);
    const mottle = 0.7 + 0.14 * pour.luck + 0.46 * fractal(texel.position, 4, 5, 0.8);
    return seaWorn(shade(base, seam * mottle * (1 - 0.7 * cracks(texel.position, 0.8))), texel);
  };
}

const TILE_BED = hex('#524a3c');

/** Glazed tiles, lost in clumps. `height` is measured from the floor, so that the rows start there. */
export function tilework(base: Colour, texel: Texel, height: number): Colour {
  const unit = courses(planar(texel)[0], height, 0.3, 0.15);
  if (fractal([unit.column * 2, unit.row, 2], 0.16, 2) + unit.luck * 0.16 > 0.78) {
    return shade(TILE_BED, (0.55 + 0.7 * fractal(texel.position, 20, 2)) * (1 - 0.5 * smoothstep(0.6, 1, unit.y)));
  }
  return shade(
    base,
    (0.82 + 0.26 * unit.luck) * (0.5 + 0.5 * smoothstep(0.003, 0.016, unit.joint)) * relief(unit, 0.1),
  );
}

export function tiles(code = '#7e9884'): Material {
  const base = hex(code);
  return (texel) => dirty(waterStained(tilework(base, texel, planar(texel)[1]), texel), texel, 0.8);
}

export function slate(code = '#4d535a'): Material {
  const base = hex(code);
  return (texel) => {
    const unit = courses(texel.across, texel.up, 0.26, 0.2);
    const overlap = 1.1 - 0.55 * smoothstep(0.65, 1, unit.y);
    const light = unit.luck > 0.97 ? 0.25 : (0.7 + 0.55 * unit.luck) * overlap;
    return seaWorn(shade(base, light * (0.5 + 0.5 * smoothstep(0, 0.012, unit.joint))), texel);
  };
}

export function rock(code = '#64625a'): Material {
  const base = hex(code);
  const bedding = ([x, y, z]: Colour): number => fractal([x * 0.4, y + x * 0.25, z * 0.4], 2.6, 5, 0.62);
  return (texel) => {
    const height = bedding(texel.position);
    const slope = height - bedding(raised(texel.position, 0.03));
    const fissure = 0.55 + 0.45 * smoothstep(0, 0.07, fraction(height * 5));
    return seaWorn(shade(base, (0.55 + 0.9 * height + slope * 4) * fissure), texel);
  };
}

export function rustyPlate(code = '#56625c'): Material {
  const base = hex(code);
  return (texel) => {
    const [x, y] = planar(texel);
    const plate = courses(x, y, 1.2, 0.8);
    const rivet = courses(x, y, 0.1, 0.1, 0).joint > 0.034 && plate.joint < 0.1 ? 1.5 : 1;
    const seam = 0.4 + 0.6 * smoothstep(0.002, 0.014, plate.joint);
    const rust = 0.4 + 0.35 * smoothstep(0.15, 0, plate.joint);
    return dirty(shade(rusted(shade(base, 0.85 + 0.3 * plate.luck), texel, rust), seam * rivet), texel);
  };
}

export function corrugated(code = '#6c7470'): Material {
  const base = hex(code);
  return (texel) => {
    const [x, y] = planar(texel);
    const sheet = courses(y, x, 2, 0.8, 'random');
    const ridges = 0.65 + 1.2 * Math.abs(fraction(x / 0.11) - 0.5);
    return dirty(shade(rusted(base, texel, 0.25 + 0.5 * sheet.luck), ridges * (sheet.joint < 0.012 ? 0.5 : 1)), texel);
  };
}

export const DRESSED_STONE = plaster('#8d8a7c');
