import { sin } from '../../math/angle';
import { smoothstep } from '../../math/scalar';
import { hex, mix, shade, tint, type Colour } from '../colour';
import type { Material, Texel } from '../material';
import { bell, fractal, hash, noise } from '../noise';
import { mossy, puddled } from './growth';
import { courses, planar } from './pattern';
import { cracks, dirty } from './wear';

const SILT = hex('#39332a');
const GRIT = hex('#9a9480');
const SCREED = hex('#4d463a');
const JOINT_SOIL = hex('#35332a');

/** What the flood left: drifts of silt, and flecks of fallen plaster. */
function silted(colour: Colour, texel: Texel): Colour {
  const { position, occlusion } = texel;
  const drift = fractal(position, 0.8, 5, 0.7, 7);
  const flecks = noise(position[0] * 30, position[2] * 30) * 0.75 + drift * 0.25 + occlusion * 0.15;
  const covered = mix(colour, SILT, smoothstep(0.5, 0.74, drift + occlusion * 0.3) * 0.75);
  return dirty(mix(covered, GRIT, smoothstep(0.8, 0.86, flecks) * 0.7), texel, 0.6);
}

/** Water stands in the hollows. `height` (0 to 1) lets stones stand out of it. */
const rainedOn = (colour: Colour, texel: Texel, height = 0.6): Colour =>
  puddled(colour, texel, (fractal(texel.position, 0.55, 4, 0.45, 23) - 0.675) * 17, height);

export function chequer(code = '#4e534b'): Material {
  const [dark, light] = [hex(code), hex('#9d9882')];
  return (texel) => {
    const { position } = texel;
    const [x, y] = planar(texel);
    const tile = courses((x + y) * Math.SQRT1_2, (x - y) * Math.SQRT1_2, 0.42, 0.42, 0);
    const veining = fractal(position, 9, 3, 0.6, tile.luck * 5);
    const looseness = fractal([tile.column, tile.row, 0], 0.35, 2) + tile.luck * 0.15 + (veining - 0.5) * 0.14;
    if (looseness > 0.8) {
      return silted(
        shade(SCREED, (0.5 + fractal(position, 22, 3)) * (0.5 + 0.5 * smoothstep(0, 0.05, tile.joint))),
        texel,
      );
    }
    const grout = 0.45 + 0.55 * smoothstep(0.003, 0.016, tile.joint);
    const glaze = (0.8 + 0.3 * tile.luck) * (0.8 + 0.4 * veining) * grout * (1 - 0.7 * cracks(position, 1.6));
    return silted(shade((tile.column + tile.row) & 1 ? light : dark, glaze), texel);
  };
}

function paving(base: Colour, width: number, depth: number, rounding: number): Material {
  return (texel) => {
    const { position } = texel;
    const [x, y] = planar(texel);
    const unit = courses(
      x + (noise(x * 4, y * 4) - 0.5) * 0.04,
      y + (noise(x * 1.3, y * 2, 9) - 0.5) * 0.08,
      width,
      depth,
      'random',
    );
    const face = fractal(position, 7, 3, 0.7, unit.luck * 9);
    const crown = smoothstep(0.002, rounding, unit.joint + (face - 0.5) * 0.02);
    const tone = tint(base, [1.1, 1, 0.86], hash(unit.row, unit.column));
    const top = shade(tone, (0.56 + 0.3 * unit.luck + 0.45 * face) * (1 - 0.6 * cracks(position, 0.9)));
    const growth = smoothstep(0.47, 0.85, fractal(position, 0.7, 4, 0.75, 13) + texel.occlusion * 0.35);
    const paved = mossy(dirty(mix(JOINT_SOIL, top, crown), texel, 0.6), texel, growth, 1 - crown);
    return rainedOn(paved, texel, crown * (0.8 + 0.4 * unit.luck));
  };
}

export const cobbles = (code = '#74756f'): Material => paving(hex(code), 0.26, 0.17, 0.04);
export const flagstones = (code = '#807e72'): Material => paving(hex(code), 0.85, 0.6, 0.022);

export function asphalt(code = '#575857'): Material {
  const base = hex(code);
  return (texel) => {
    const { position } = texel;
    const repair = courses(...planar(texel), 3.1, 1.7, 'random');
    const patched = repair.luck > 0.85 && repair.joint > 0.2 ? 0.78 : 1;
    const crazing =
      bell(fractal(position, 0.55, 5, 0.55, 4) - 0.5, 0.006) * smoothstep(0.28, 0.45, fractal(position, 0.3, 2));
    const chippings = 0.62 + 0.5 * fractal(position, 9, 3, 0.95) + 0.3 * noise(position[0] * 27, position[2] * 27);
    return rainedOn(dirty(shade(base, patched * chippings * (1 - 0.85 * crazing)), texel, 0.4), texel);
  };
}

export function mud(code = '#4f4636'): Material {
  const base = hex(code);
  return (texel) => {
    const [x, y, z] = texel.position;
    const height = fractal([x, y, z], 2.4, 5, 0.62);
    const slope = height - fractal([x + 0.03, y, z + 0.02], 2.4, 5, 0.62);
    const growth = smoothstep(0.48, 0.75, fractal(texel.position, 0.6, 5, 0.85, 13));
    const earth = dirty(shade(base, 0.6 + 0.8 * height + slope * 3), texel, 0.5);
    return rainedOn(mossy(earth, texel, growth), texel, height);
  };
}

export function sand(code = '#8c8268'): Material {
  const base = hex(code);
  return (texel) => {
    const { position } = texel;
    // Unbroken ripples would read as the grain of wood.
    const rippled = smoothstep(0.45, 0.7, fractal(position, 1.6, 3, 0.8, 17));
    const ripple = rippled * sin(position[2] * 30 + fractal(position, 3.5, 2) * 12);
    const wrack = smoothstep(0.62, 0.66, fractal([position[0] * 0.4, 0, position[2]], 1.5, 5, 0.8, 8));
    return rainedOn(
      dirty(mix(shade(base, 1 + 0.11 * ripple), JOINT_SOIL, wrack * 0.8), texel, 0.35),
      texel,
      0.6 + ripple * 0.4,
    );
  };
}
