import { FIRES, FLICKERING_LAMPS, SLOT } from './atmosphere';

/** The lights that move, and how they join the baked light. */
export const LIGHTS = /* glsl */ `
uniform mat4 torchMatrix;
uniform highp sampler2DShadow torchShadow;

const vec3 TORCH_COLOUR = vec3(1.0, 0.84, 0.6);
const vec3 FLASH_COLOUR = vec3(1.0, 0.62, 0.28);
const vec3 FIRE_COLOUR = vec3(1.0, 0.17, 0.08);

vec3 torchLight(vec3 point, vec3 normal) {
  vec4 torch = frame[${SLOT.torch}];
  if (torch.w == 0.0) return vec3(0.0);
  vec3 toTorch = torch.xyz - point;
  float away = length(toTorch);
  // Looking up from a little off the surface keeps it from shadowing itself.
  vec4 seen = torchMatrix * vec4(point + normal * (0.012 + 0.004 * away), 1.0);
  vec3 beam = seen.xyz / seen.w;
  float offAxis = length(beam.xy);
  if (seen.w <= 0.0 || offAxis >= 1.0) return vec3(0.0);
  float hotSpot = smoothstep(0.42, 0.08, offAxis);
  float ring = smoothstep(0.12, 0.0, abs(offAxis - 0.62));
  float spread = smoothstep(1.0, 0.7, offAxis) * (0.42 + 0.58 * hotSpot + 0.14 * ring);
  float facing = 0.3 + 0.7 * max(dot(normal, toTorch) / away, 0.0);
  float lit = textureLod(torchShadow, beam * 0.5 + 0.5, 0.0) * step(-0.1, dot(normal, toTorch));
  return TORCH_COLOUR * (torch.w * spread * facing * lit / (1.0 + 0.085 * away * away));
}

float pointLight(vec4 light, vec3 point, vec3 normal) {
  if (light.w == 0.0) return 0.0;
  vec3 toLight = light.xyz - point;
  float awaySquared = dot(toLight, toLight);
  return light.w * max(dot(normal, toLight) * inversesqrt(awaySquared), 0.1) / (0.6 + awaySquared);
}

// Of the muzzle, and of flares. Neither casts a shadow.
vec3 flashLight(vec3 point, vec3 normal) {
  float fire = 0.0;
  for (int index = 0; index < ${FIRES}; index++) fire += pointLight(frame[${SLOT.fires} + index], point, normal);
  return FLASH_COLOUR * pointLight(frame[${SLOT.flash}], point, normal) + FIRE_COLOUR * fire;
}

// A lamp is baked at full strength. When it gutters, its likely share of the light here is taken back.
float afterFlicker(vec3 point) {
  float left = 1.0;
  for (int index = 0; index < ${FLICKERING_LAMPS}; index++) {
    vec4 lamp = frame[${SLOT.lamps} + index];
    if (lamp.w == 0.0) continue;
    vec3 toLamp = lamp.xyz - point;
    float given = frame[${SLOT.lampPowers}][index] / (0.3 + dot(toLamp, toLamp));
    left *= 1.0 - 0.8 * lamp.w * given * given / (given * given + 0.05);
  }
  return left;
}

// Light adds as energy, which is near enough the square of its display value.
vec3 withMovingLights(vec3 baked, vec3 point, vec3 normal) {
  baked *= LIGHT_LEFT * afterFlicker(point);
  return sqrt(baked * baked + torchLight(point, normal) + flashLight(point, normal));
}
`;
