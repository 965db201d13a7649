import { MIRRORED_LAMPS, SLOT } from './atmosphere';

/** What a translucent polygon is made of. One shader draws them all, so any order of them is one batch. */
export const MEDIUM = { painted: 0, lightShaft: 1, mist: 2, water: 3 };

export const MIST_AND_WATER = /* glsl */ `
#define LIGHT_SHAFT ${MEDIUM.lightShaft}.0
#define MIST ${MEDIUM.mist}.0
#define WATER ${MEDIUM.water}.0

// The first UVs run from -1 to 1 across the card; the second place it in the noise.
vec4 mist() {
  vec2 drift = vUVs.zw + vec2(SECONDS * 0.06, 0.0);
  float wisps = noise(drift * vec2(1.0, 2.2)) * 0.65 + noise(drift * vec2(2.7, 5.5) + SECONDS * 0.05) * 0.35;
  float edges = smoothstep(1.0, 0.3, abs(vUVs.x)) * smoothstep(-1.0, -0.75, vUVs.y) * smoothstep(1.0, -0.5, vUVs.y);
  return vec4(vTint.rgb + 0.12 * torchLight(vPoint, normalize(EYE - vPoint)), vTint.a * edges * smoothstep(0.3, 0.85, wisps));
}

float swell(vec2 point) {
  return noise(point * vec2(0.9, 1.5) + SECONDS * vec2(0.23, 0.31)) + 0.35 * noise(point * 3.7 - SECONDS * vec2(0.5, 0.2));
}

// From -1 to 1, and fading within a few strides of the player.
float wake() {
  vec3 feet = frame[${SLOT.wader}].xyz;
  float away = distance(vPoint.xz, feet.xz);
  return step(feet.y + 0.03, vPoint.y) * smoothstep(1.5, 0.2, away) * sin(26.0 * sqrt(away) - 5.0 * SECONDS);
}

vec3 mirroredLamps(vec3 normal, vec3 toEye) {
  vec3 sum = vec3(0.0);
  for (int at = ${SLOT.mirrored}; at < ${SLOT.mirrored + 2 * MIRRORED_LAMPS}; at += 2) {
    float aligned = max(dot(normal, normalize(toEye + normalize(frame[at].xyz - vPoint))), 0.0);
    sum += frame[at + 1].rgb * min(frame[at].w, 1.0) * (0.6 * pow(aligned, 700.0) + 0.14 * pow(aligned, 40.0));
  }
  return sum * LIGHT_LEFT;
}

// Long crests, bent by the wind, that rise gently and fall steeply. From 0 to 1.
float roller(vec2 point) {
  float phase = dot(point, vec2(0.13, 0.06)) + 1.1 * noise(point * 0.16) - SECONDS * 0.3;
  float along = fract(phase);
  return min(along / 0.8, (1.0 - along) / 0.2) * (0.45 + 0.55 * noise(point * 0.3 + floor(phase) * 17.0));
}

vec4 whipped(vec4 calm, vec3 light) {
  float height = roller(vPoint.xz);
  vec2 blown = vPoint.xz * vec2(2.2, 3.6) - SECONDS * vec2(2.6, 1.3);
  float lace = 1.0 - 2.0 * abs(0.65 * noise(blown) + 0.35 * noise(blown * 3.1) - 0.5);
  float foam = smoothstep(1.12, 1.5, height + 0.85 * lace * lace);
  vec3 heaving = calm.rgb * mix(0.35, 1.15, height);
  return mix(calm, mix(vec4(heaving, 1.0), vec4(0.15 + 0.8 * light, 1.0), 0.7 * foam), WATER_CHOP);
}

// Dark from above and a mirror for the sky at a slant, with the lamps' broken images, and glints from the lights that move.
vec4 water() {
  const float APART = 0.06;
  float here = swell(vPoint.xz);
  vec2 slope = (vec2(swell(vPoint.xz + vec2(APART, 0.0)), swell(vPoint.xz + vec2(0.0, APART))) - here) / APART;
  float rings = wake();
  slope += rings;
  vec3 normal = normalize(vec3(-0.11 * slope.x, 1.0, -0.11 * slope.y));
  vec3 toEye = normalize(EYE - vPoint);
  float mirror = 0.06 + 0.94 * pow(1.0 - abs(dot(normal, toEye)), 3.5) + 0.3 * smoothstep(0.3, 0.9, rings);
  vec3 light = frame[${SLOT.water}].rgb;
  vec3 moving = torchLight(vPoint, normal) + flashLight(vPoint, normal);
  vec3 deep = vTint.rgb * sqrt(light * light + moving);
  vec3 sky = max(FOG_COLOUR, light * 0.45);
  float glint = smoothstep(0.75, 1.1, dot(slope, -toEye.xz) * 0.6);
  vec3 lamps = mirroredLamps(normal, toEye);
  float cover = mix(0.8 * (1.0 - WATER_CLARITY), 1.0 - 0.35 * WATER_CLARITY, mirror);
  cover = min(1.0, cover + lamps.r + lamps.g * 0.3);
  vec4 calm = vec4(mix(deep, sky, mirror) + sqrt(moving) * glint * 0.5 + lamps / max(cover, 0.1), cover);
  return WATER_CHOP > 0.0 ? whipped(calm, light) : calm;
}
`;
