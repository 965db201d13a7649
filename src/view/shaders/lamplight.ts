import { CURVE_POWER, CURVE_SCALE, LAMP_CORE } from '../../light/look';
import type { Vec3 } from '../../math/vector';

export const MOST_LAMPS = 16;

export const UNBAKED = {
  /** Even light leans this way, so that one wall differs from the next. */
  shaping: [0.15, 0.4, 0] as Vec3,
  /** The share of a lamp that reaches what faces away from it, in place of bounced light. */
  bounce: 0.12,
};

/** A level's lights before they are baked: the baker's own falloff and curve, with no shadows. LAMPLIT is their number. */
export const LAMPLIGHT = /* glsl */ `
#ifdef LAMPLIT
// The light that is everywhere; the way to the moon, and its light; then each lamp's place and light.
uniform vec3 lamps[3 + 2 * LAMPLIT];

vec3 lamplight(vec3 point, vec3 normal) {
  vec3 light = lamps[0] * (1.0 + dot(normal, vec3(${UNBAKED.shaping.join()}))) + lamps[2] * max(dot(normal, lamps[1]), 0.0);
#if LAMPLIT > 0
  for (int at = 3; at < 3 + 2 * LAMPLIT; at += 2) {
    vec3 toLamp = lamps[at] - point;
    float share = max(dot(normal, normalize(toLamp)), 0.0) + ${UNBAKED.bounce};
    light += lamps[at + 1] * share / (dot(toLamp, toLamp) + ${LAMP_CORE * LAMP_CORE});
  }
#endif
  return 2.0 * min(vec3(1.0), ${CURVE_SCALE} * pow(light, vec3(${CURVE_POWER})));
}
#endif
`;
