// The sky at sunrise, and the drained flats that mirror it. For both, the sun is toward +Z.
import { hex, shade } from '../../../src/kit/colour';
import { range } from '../../../src/kit/curves';
import { GLARE, LOOSE } from '../../../src/kit/finishes';
import { localPosition, type Material } from '../../../src/kit/material';
import { bell, fractal, fraction, noise } from '../../../src/kit/noise';
import type { Prop } from '../../../src/kit/prop';
import { cos, sin, turned } from '../../../src/math/angle';
import { smoothstep } from '../../../src/math/scalar';
import { addScaled, distance, flatLength, mix, normalise, type Vec3 } from '../../../src/math/vector';

const SUN = { toward: normalise([0, 0.105, 1]), radius: 0.02 };
/** These are added to the fog's colour, which is the shaded side of the clouds. */
const [ZENITH, PALE, ROSE, AMBER, GOLD, SUNLIGHT] = [
  '#0c2c54',
  '#607c6c',
  '#843c28',
  '#ff7c00',
  '#ffc030',
  '#fff4b0',
].map(hex);
/** The sky is painted as finely as a wall this many metres high would be, however large it is. */
const SKY_METRES = 4.6;

const dawnLight: Material = (texel) => {
  const toward = normalise(localPosition(texel));
  const [x, y, z] = toward;
  const fromSun = distance(toward, SUN.toward);
  const sunward = bell(fromSun, 0.8);
  const horizon = mix(ROSE, AMBER, sunward);
  const clear = mix(mix(horizon, PALE, smoothstep(0, 0.2 + 0.18 * sunward, y)), ZENITH, smoothstep(0.12, 0.55, y));
  const lit = mix(clear, GOLD, bell(fromSun, 0.2));
  // The clouds lie on a level sheet, so they crowd into bars toward the horizon.
  const overhead: Vec3 = [x / (y + 0.09), 0, z / (y + 0.09)];
  const cloudAt = (point: Vec3): number => fractal([point[0] * 0.6, 3, point[2]], 1.1, 5, 0.55);
  const thickness = cloudAt(overhead);
  const cover = smoothstep(0.5, 0.6, thickness) * smoothstep(0.02, 0.1, y);
  const underlit = smoothstep(-0.06, 0.12, thickness - cloudAt(addScaled(overhead, SUN.toward, 0.18)));
  const cloud = shade(mix(ROSE, AMBER, bell(fromSun, 0.6)), 0.12 + 0.95 * underlit);
  const blaze = 0.75 * bell(fromSun, SUN.radius * 3.5) + smoothstep(SUN.radius * 1.5, SUN.radius * 0.6, fromSun);
  return mix(mix(lit, cloud, cover * (1 - bell(fromSun, 0.07))), SUNLIGHT, Math.min(1, blaze));
};

/** A dome, `length` across, which adds its light to the fog's colour. */
export const dawnSky: Prop = (builder, { length = 280 }) => {
  const radius = length / 2;
  const finish = { ...GLARE, density: SKY_METRES / Math.max(radius, SKY_METRES) };
  // In quarters, which pack better, but in one set of axes, or each would have a sun.
  for (const quarter of range(4)) {
    const pointAt = (across: number, up: number): Vec3 => {
      const rise = ((1 - up) * Math.PI) / 2;
      return turned([0, radius * sin(rise), radius * cos(rise)], ((quarter + across) * Math.PI) / 2);
    };
    builder.surface([8, 6], pointAt, dawnLight, finish);
  }
};

const [MIRRORED_BLUE, MIRRORED_ROSE, MIRRORED_GOLD, WRACK] = ['#8498c0', '#c8acb0', '#ffd8a0', '#1c1c10'].map(hex);
const RIPPLE = { pitch: 0.42, height: 0.075 };

/** All in world space, so that flats of any size and density join without a seam. */
function drainedMud(code: string): Material {
  const base = hex(code);
  return ({ position, patch }) => {
    const [x, , z] = position;
    const creek = bell(fractal([x * 0.6, 5, z], 0.045, 3, 0.45) - 0.5, 0.018);
    const ground = fractal([x * 0.55, 0, z], 0.2, 4, 0.5) - 0.41 - 0.2 * creek;
    const phase =
      (z + 0.5 * Math.abs(x)) / RIPPLE.pitch + 2.4 * noise(x * 0.6, z * 0.5) + 0.9 * noise(x * 2.1, z * 1.7);
    // Ripples fade out with distance from the road, and where the texels are too coarse to hold them.
    const sharpness = smoothstep(0.08, 0.2, patch.density) * smoothstep(34, 14, Math.abs(x));
    const ripple = sharpness * (4 * Math.abs(fraction(phase) - 0.5) - 1);
    const height = ground + RIPPLE.height * ripple * (0.4 + noise(x * 0.9, z * 0.9, 4));
    const sunward = smoothstep(0.3, 1, (z + 40) / flatLength(x * 1.5, Math.abs(z + 40) + 20));
    const clouds = smoothstep(0.35, 0.65, fractal([x * 0.4, 9, z], 0.22, 2));
    const sky = mix(mix(MIRRORED_BLUE, MIRRORED_ROSE, clouds), MIRRORED_GOLD, sunward);
    const silt = shade(base, (0.5 + 2.2 * Math.max(0, ground) + 0.6 * fractal(position, 1.3, 3)) * (1 + 0.25 * ripple));
    const weedy = mix(silt, WRACK, smoothstep(0.64, 0.7, fractal([x, 2, z * 0.5], 0.9, 4, 0.8)));
    return mix(weedy, sky, 0.14 * smoothstep(0.1, 0.02, height) + 0.8 * smoothstep(0.008, -0.012, height));
  };
}

/** Level, rippled mud with the sky lying in its pools and creeks. It bears no weight. */
export const drainedFlats: Prop = (builder, { length = 12, depth = 12, colour = '#4c4238' }) =>
  builder.quad([-length / 2, 0, depth / 2], [length, 0, 0], [0, 0, -depth], drainedMud(colour), LOOSE);
