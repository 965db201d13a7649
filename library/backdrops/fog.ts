/** A door ajar in the dark, and its light on the floor and in the fog. It is of no place or time. */
export const FOG = /* glsl */ `
const float FLOOR_LINE = -0.2;
const float DOOR_HEIGHT = 0.72;
const float GAP = mix(0.035, 0.15, DAWN);
const vec3 LIGHT = mix(vec3(0.74, 0.8, 0.78), vec3(1.0, 0.9, 0.72), DAWN);
const vec3 DARK = mix(vec3(0.035, 0.043, 0.048), vec3(0.1, 0.1, 0.105), DAWN);

float wisps(vec2 at) {
  vec2 drift = vec2(SECONDS * 0.035, SECONDS * 0.008);
  vec2 curled = at + 0.35 * noise(at * 1.3 - drift);
  return 0.5 * noise(curled * 2.0 + drift) + 0.3 * noise(curled * 4.7 + 2.5 * drift) + 0.2 * noise(curled * 10.0 - 3.0 * drift);
}

// The light lies in a wedge that widens toward the eye, and to the left.
float spill(vec2 at) {
  float near = -at.y;
  float halfWidth = GAP * (1.0 + 7.0 * near);
  float inside = smoothstep(0.006 + 0.12 * near, -0.04 * near, abs(at.x + 0.45 * near) - halfWidth);
  vec2 ground = vec2(at.x, 1.0) / (0.25 + near);
  return inside * exp(-2.3 * near) * (0.42 + 0.2 * noise(ground * vec2(9.0, 26.0)));
}

vec3 backdrop(vec2 screen) {
  // The door stands to the right, clear of the menu.
  vec2 at = vec2((screen.x - 0.42) * ASPECT, screen.y - FLOOR_LINE);
  vec2 outside = abs(at - vec2(0.0, DOOR_HEIGHT / 2.0)) - vec2(GAP, DOOR_HEIGHT / 2.0);
  float away = length(max(outside, 0.0));
  float fog = wisps(at * vec2(1.0, 1.7));
  float opening = smoothstep(0.006, 0.0, away) * (0.8 + 0.15 * fog);
  float halo = 0.2 * exp(-9.0 * away) + 0.42 * fog * fog * exp(-1.5 * away);
  return DARK * (0.6 + fog) + LIGHT * max(opening, halo + (at.y < 0.0 ? spill(at) : 0.0));
}
`;
