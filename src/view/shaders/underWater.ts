import { SLOT } from './atmosphere';

/** What water does to the surfaces in it. It is done as they are drawn, which is how it knows their depth. */
export const UNDER_WATER = /* glsl */ `
vec3 seenThroughWater(vec3 colour, vec3 point) {
  vec4 zone = frame[${SLOT.waterZone}];
  float depth = frame[${SLOT.water}].w - point.y;
  if (depth < -0.2 || any(lessThan(point.xz, zone.xy)) || any(greaterThan(point.xz, zone.zw))) return colour;
  if (point.y < WATER_BED) return colour;
  vec3 light = frame[${SLOT.water}].rgb;
  vec3 tint = frame[${SLOT.waterColour}].rgb;
  float ripple = noise((point.xz + point.y) * 2.3 + SECONDS * vec2(0.35, -0.22));
  float lapped = depth + 0.05 * (ripple - 0.5);
  colour *= mix(1.0, 0.72, smoothstep(-0.16, -0.03, lapped));
  if (depth > 0.0) {
#ifdef SKINNED
    // A body must stand out against lit tiles.
    colour *= 1.0 - 0.5 * WATER_CLARITY * smoothstep(0.2, 0.8, depth);
#else
    // Where two drifting ripples agree, they focus the light into a moving net. On a body, it would be camouflage.
    float crossing = noise((point.zx - point.y) * 2.9 - SECONDS * vec2(0.18, 0.3));
    colour *= 1.0 + WATER_CLARITY * 0.7 * smoothstep(0.12, 0.0, abs(ripple - crossing)) * smoothstep(0.0, 0.3, depth);
#endif
    float travelled = distance(point, EYE) * min(1.0, depth / max(EYE.y - point.y, 0.01));
    float left = exp(-travelled * mix(2.2, 0.03, sqrt(WATER_CLARITY)));
    colour = mix(tint * light, colour * mix(vec3(1.0), tint / max(max(tint.r, tint.g), tint.b + 0.01), 0.6), left);
  }
  float foam = smoothstep(0.025, 0.0, abs(lapped + 0.025)) * noise(point.xz * 21.0 + SECONDS * 0.4);
  return mix(colour, light * 0.55, 0.7 * foam);
}
`;
