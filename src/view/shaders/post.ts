import { NOISE } from './atmosphere';

/** Glow, a soft shoulder, a cold grade, vignette and grain; and in the retro picture, a dither to 48 levels. */
export const POST_FRAGMENT = /* glsl */ `
precision highp float;
precision highp int;
varying vec2 vUV;
uniform sampler2D textureSampler;
uniform vec4 film;
uniform vec4 moment;
#define ASPECT film.x
#define IS_RETRO (film.y > 0.0)
#define DAYLIGHT film.z
#define BRIGHTNESS_EXPONENT film.w
#define GRAIN_SEED moment.x
#define FADE moment.y
#define PAIN moment.z
#define SHOWS_TEST_CARD (moment.w > 0.0)
${NOISE}

const int GLOW_TAPS = 8;
const float GOLDEN_ANGLE = 2.39996;
const float LEVELS = 48.0;

float bayer(ivec2 pixel) {
  int crossed = pixel.x ^ pixel.y;
  return float((crossed & 1) << 3 | (pixel.y & 1) << 2 | (crossed & 2) | (pixel.y & 2) >> 1) / 16.0;
}

vec3 glow(float turn) {
  vec3 sum = vec3(0.0);
  vec2 direction = vec2(cos(turn), sin(turn));
  const mat2 NEXT = mat2(cos(GOLDEN_ANGLE), sin(GOLDEN_ANGLE), -sin(GOLDEN_ANGLE), cos(GOLDEN_ANGLE));
  for (int tap = 0; tap < GLOW_TAPS; tap++) {
    vec2 offset = direction * vec2(1.0 / ASPECT, 1.0) * sqrt(float(tap) + 0.5) * 0.009;
    sum += max(texture2D(textureSampler, vUV + offset).rgb - 0.55, 0.0);
    direction = NEXT * direction;
  }
  return sum / float(GLOW_TAPS);
}

// Averaging down softens the picture. This gives back its edges.
vec3 sharpened() {
  vec3 middle = texture2D(textureSampler, vUV).rgb;
  if (!IS_RETRO) return middle;
  vec2 across = dFdx(vUV);
  vec2 down = dFdy(vUV);
  vec3 around = texture2D(textureSampler, vUV + across).rgb + texture2D(textureSampler, vUV - across).rgb
    + texture2D(textureSampler, vUV + down).rgb + texture2D(textureSampler, vUV - down).rgb;
  return max(middle + clamp(0.9 * (middle - around / 4.0), -0.04, 0.04), 0.0);
}

// Five rings on black, each 1.8 times as bright as the last, in place of the middle of the scene.
vec3 withTestCard(vec3 scene) {
  vec2 at = (vUV - vec2(0.5, 0.56)) * vec2(ASPECT, 1.0) / (0.16 * min(ASPECT, 1.2));
  if (abs(at.x) > 2.9 || abs(at.y) > 1.0) return scene;
  float ring = clamp(round(at.x), -2.0, 2.0);
  return vec3(step(abs(length(at - vec2(ring, 0.0)) - 0.28), 0.09) * 0.022 * pow(1.8, ring + 2.0));
}

void main() {
  float threshold = bayer(ivec2(gl_FragCoord.xy));
  vec3 colour = sharpened() + 0.7 * glow(threshold * 6.283);
  if (SHOWS_TEST_CARD) colour = withTestCard(colour);
  colour *= mix(1.15, 1.0, DAYLIGHT);
  vec3 squared = colour * colour;
  colour *= 1.06 * inversesqrt(sqrt(1.0 + squared * squared));

  float luma = dot(colour, vec3(0.3, 0.59, 0.11));
  vec3 highlights = mix(vec3(1.0, 1.0, 0.95), vec3(0.99, 1.0, 1.01), DAYLIGHT);
  colour = mix(vec3(luma), colour, 0.8) * mix(vec3(0.9, 1.02, 1.05), highlights, smoothstep(0.05, 0.55, luma));
  float rim = smoothstep(0.3, 0.8, length(vUV - 0.5));
  colour *= 1.0 - mix(0.45, 0.35, DAYLIGHT) * rim;
  colour = mix(colour, vec3(0.3 + luma * 0.5, 0.02, 0.01), PAIN * (0.15 + 0.85 * rim));
  colour = pow(max(colour, 0.0), vec3(BRIGHTNESS_EXPONENT));
  colour = vec3(0.02, 0.026, 0.028) + 0.975 * colour * (1.0 - FADE);

  colour += (hash(gl_FragCoord.xy + GRAIN_SEED) - 0.5) * 0.028 * (0.4 + sqrt(luma)) * (1.0 - FADE);
  if (IS_RETRO) colour = floor(colour * LEVELS + 0.5 + (threshold - 0.47) * 0.65) / LEVELS;
  gl_FragColor = vec4(colour, 1.0);
}
`;
