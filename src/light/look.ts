// Every artistic choice between a level file and its lightmap. The solver itself is physical, and knows none of them.
import { hex } from '../math/colour';
import { clamp } from '../math/scalar';
import { dot, normalise, scale, type Vec3 } from '../math/vector';
import type { Lighting } from '../schema/lighting';
import type { Solution } from './radiosity';
import type { Light, LightScene, Rgb } from './scene';

/** A lightmap holds `CURVE_SCALE * light ^ CURVE_POWER`, which keeps shadows readable. */
export const CURVE_SCALE = 0.62;
export const CURVE_POWER = 0.62;
/** Metres. Within about this of a lamp, its light stops rising. */
export const LAMP_CORE = 0.9;
const MOON_SPREAD = 0.012;
/** The paint is dark, so it bounces more light than it shows, up to a limit that lets the solve settle. */
const BOUNCE_GAIN = 1.1;
const MOST_REFLECTANCE = 0.7;
/** Corners are darkened beyond what the solver finds, by (1 - occlusion) to this power. */
const AMBIENT_OCCLUSION = 1.3;
const BOUNCE_OCCLUSION = 0.6;

const SUN = normalise([0.5, 0.8, 0.25]);

/** For a level that names no light at all: a hazy day, and enough to see by indoors. */
const DAYLIGHT: Lighting = {
  lamps: [],
  sky: { colour: '#dfeaff', power: 0.25 },
  moon: { toward: SUN, colour: '#fff0d8', power: 0.5 },
  ambient: { colour: '#ffffff', power: 0.1 },
};

/** Daylight does not reach a shut mesh's rooms. This is added everywhere, so that one wall differs from the next. */
export const shapingLight = (normal: Vec3): number => 0.035 * (1 + dot(normal, SUN)) ** 2;

export interface Look extends Pick<LightScene, 'lights' | 'sky'> {
  ambient: Rgb;
}

/** From a value as the screen shows it to one that adds up as light does. */
export const linear = (shown: number): number => Math.max(0, shown) ** (1 / CURVE_POWER);

export const onCurve = (light: number): number => Math.min(1, CURVE_SCALE * light ** CURVE_POWER);

export const toByte = (light: number): number => Math.round(255 * onCurve(light));

export const reflectanceOf = (shown: number): number => Math.min(MOST_REFLECTANCE, linear(shown) * BOUNCE_GAIN);

function lightOf(source?: { colour: string; power: number }): Rgb {
  if (!source) return [0, 0, 0];
  return scale(hex(source.colour).map(linear) as Rgb, source.power);
}

export function lookOf({ lamps, sky, moon, ambient }: Lighting = DAYLIGHT): Look {
  const lights: Light[] = lamps.map((lamp) => ({
    position: lamp.position,
    light: scale(lightOf(lamp), 1 + LAMP_CORE * LAMP_CORE),
    radius: lamp.radius,
    core: LAMP_CORE,
  }));
  if (moon) {
    lights.push({ toward: normalise(moon.toward), light: lightOf(moon), spread: MOON_SPREAD });
  }
  return { lights, sky: lightOf(sky), ambient: lightOf(ambient) };
}

/** The lightmap's red, green and blue bytes. */
export function gradeLightmap({ direct, indirect }: Solution, occlusion: Float32Array, ambient: Rgb): Uint8Array {
  const bytes = new Uint8Array(direct.length);
  occlusion.forEach((shut, texel) => {
    const openness = clamp(1 - shut, 0, 1);
    const bounceShare = openness ** BOUNCE_OCCLUSION;
    const ambientShare = openness ** AMBIENT_OCCLUSION;
    for (let channel = 0, at = texel * 3; channel < 3; channel++, at++) {
      bytes[at] = toByte(direct[at] + indirect[at] * bounceShare + ambient[channel] * ambientShare);
    }
  });
  return bytes;
}
