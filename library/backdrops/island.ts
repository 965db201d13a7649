/** The island across the flats, at low water. Lengths in the picture are in screen heights, from the island's foot. */
export const ISLAND = /* glsl */ `
const float HORIZON = 0.43;
const vec2 LANTERN = vec2(0.262, 0.243);
const vec3 LAMPLIGHT = vec3(1.0, 0.82, 0.5);
const vec3 ROCK = vec3(0.022, 0.03, 0.034);
const float SWEEP_SECONDS = 16.0;
// On the ground, in eye heights.
const float ROAD_HALF_WIDTH = 0.62;
const int POLES = 9;

float billow(vec2 point) {
  return 0.55 * noise(point) + 0.3 * noise(point * 2.3 + 7.0) + 0.15 * noise(point * 5.1 + 3.0);
}

float edge(float inside) {
  return smoothstep(-0.0008, 0.0008, inside);
}

// A building with a pitched roof, or a spire if it is narrow.
float house(vec2 at, float middle, float halfWidth, float eaves, float roof, float pitch) {
  float within = halfWidth - abs(at.x - middle);
  return edge(min(within, eaves + min(roof, within * pitch) - at.y));
}

float island(vec2 at) {
  float hump = 0.062 * smoothstep(0.43, 0.2, abs(at.x - 0.03));
  float rock = edge(hump * (0.7 + 0.5 * billow(vec2(at.x * 22.0, 1.0))) - at.y - 0.001);
  float wards = house(at, -0.01, 0.165, 0.108, 0.018, 1.1);
  float gables = house(vec2(abs(at.x + 0.01), at.y), 0.115, 0.03, 0.122, 1.0, 1.0);
  float hall = house(at, -0.01, 0.048, 0.146, 0.02, 1.3);
  float belfry = house(at, -0.01, 0.011, 0.19, 1.0, 3.6);
  float chapel = max(house(at, -0.205, 0.035, 0.062, 0.016, 1.0), house(at, -0.228, 0.007, 0.092, 1.0, 4.0));
  float chimneys = house(vec2(abs(abs(at.x + 0.01) - 0.105), at.y), 0.038, 0.004, 0.148, 0.0, 1.0);
  float tower = house(at, LANTERN.x, 0.021 - 0.047 * at.y, LANTERN.y + 0.008, 1.0, 1.3);
  float gallery = house(at, LANTERN.x, 0.016, LANTERN.y - 0.009, 0.0, 1.0) * edge(at.y - LANTERN.y + 0.014);
  return min(1.0, rock + wards + gables + hall + belfry + chapel + chimneys + tower + gallery);
}

vec3 lights(vec2 at) {
  float turn = 6.283 * SECONDS / SWEEP_SECONDS + 3.6;
  vec2 from = at - LANTERN;
  // The beam is foreshortened as it swings towards the eye or away, and so looks wider.
  float along = max(from.x / (cos(turn) + 0.001), 0.0);
  float across = from.y / (0.004 + 0.075 * along);
  float beam = exp(-across * across - 1.7 * along) * smoothstep(0.0, 0.02, along);
  float facing = pow(max(-sin(turn), 0.0), 8.0);
  float halo = (0.0035 + 0.012 * facing) / (length(from) + 0.003) * exp(-4.0 * length(from));
  // One window, in a house that has been shut for years.
  vec2 pane = abs(at - vec2(-0.125, 0.104));
  float window = edge(min(0.0028 - pane.x, 0.005 - pane.y)) + 0.0007 / (length(pane) + 0.004);
  return LAMPLIGHT * (0.3 * beam + halo + 0.7 * window) * (1.0 - DAWN);
}

vec3 haze(float x) {
  vec3 brightest = mix(vec3(0.33, 0.39, 0.385), vec3(0.62, 0.54, 0.45), DAWN);
  return brightest * (0.3 + 0.7 * exp(-1.9 * x * x));
}

vec3 skyline(vec2 at) {
  float cloud = billow(vec2(at.x * 1.1 + SECONDS * 0.012, 0.9) / (at.y + 0.22) * vec2(1.0, 2.2));
  vec3 zenith = mix(vec3(0.035, 0.05, 0.06), vec3(0.13, 0.16, 0.2), DAWN);
  vec3 sky = mix(haze(at.x), zenith, smoothstep(-0.08, 0.52, at.y + 0.42 * (cloud - 0.5) * min(1.0, 5.0 * at.y)));
  float fog = billow(vec2(at.x * 3.5 - SECONDS * 0.035, at.y * 16.0));
  vec3 land = mix(ROCK, haze(at.x), 0.16 + 0.75 * fog * exp(-at.y * 17.0));
  return mix(sky, land, island(at)) + lights(at) * (0.7 + 0.6 * fog);
}

// The causeway bends away from under the eye towards the house.
float roadAt(float depth) {
  return -0.35 + 0.5 * sin(depth * 0.3 - 0.9) - 0.025 * depth;
}

vec3 flats(vec2 at) {
  float depth = 1.0 / (0.012 - at.y);
  vec2 ground = vec2(at.x * depth, depth);
  float ripple = noise(ground * vec2(1.6, 9.0) + vec2(0.0, SECONDS * 0.5)) - 0.5;
  vec3 water = 0.72 * skyline(vec2(at.x + 0.016 * ripple * min(1.0, -14.0 * at.y), -at.y * (1.0 + 0.14 * ripple)));

  float tide = 0.012 * sin(SECONDS * 0.45 + depth) + 0.1 * DAWN;
  float bank = billow(ground * vec2(0.55, 1.15)) + 0.035 * noise(ground * vec2(7.0, 34.0)) - 0.53 - tide;
  vec3 sand = haze(at.x) * (0.11 + 0.07 * noise(ground * vec2(9.0, 40.0)));
  vec3 colour = mix(water, sand, 0.9 * smoothstep(0.0, 0.03, bank));
  colour += 0.1 * haze(at.x) * smoothstep(0.012, 0.0, abs(bank));

  float aside = abs(ground.x - roadAt(depth)) + 0.09 * noise(ground * 6.0);
  float setts = noise(ground * vec2(15.0, 22.0));
  vec3 road = mix(haze(at.x) * (0.15 + 0.2 * setts * setts), water, 0.6 * smoothstep(0.58, 0.66, billow(ground * 2.4)));
  road *= 1.0 - 0.7 * smoothstep(-0.13, -0.05, aside - ROAD_HALF_WIDTH);
  colour = mix(colour, road, smoothstep(0.02, 0.0, aside - ROAD_HALF_WIDTH) * (1.0 - DAWN));
  float mist = billow(vec2(at.x * 2.0 - SECONDS * 0.03, at.y * 22.0));
  return mix(colour, 0.8 * haze(at.x), exp(at.y * 15.0) * (0.3 + 0.7 * mist));
}

// The poles that mark the way, furthest first, each with its reflection.
vec3 withPoles(vec3 colour, vec2 at) {
  for (int pole = POLES; pole > 0; pole--) {
    float depth = 1.6 + 1.35 * pow(float(pole), 1.3);
    float side = pole % 2 == 0 ? -1.0 : 1.0;
    vec2 from = (at - vec2(0.0, 0.012)) * depth - vec2(roadAt(depth) + side * (ROAD_HALF_WIDTH + 0.3), -1.0);
    float lean = 0.14 * (hash(vec2(pole, 2)) - 0.5);
    float sway = from.y < 0.0 ? 0.012 * sin(from.y * 45.0 + SECONDS * 1.5) : 0.0;
    vec2 on = abs(vec2(from.x - lean * abs(from.y) + sway, from.y));
    float shape = max(min(0.014 - on.x, 0.92 - on.y), min(0.07 - on.x, 0.011 - abs(on.y - 0.82)));
    float strength = from.y < 0.0 ? 0.55 * exp(2.0 * from.y) : 1.0;
    colour = mix(colour, mix(haze(at.x) * 0.6, ROCK, exp(-0.05 * depth)), edge(shape / depth) * strength);
  }
  return colour;
}

vec3 backdrop(vec2 screen) {
  // The island stands to the right, clear of the menu.
  vec2 at = vec2((screen.x - 0.36) * ASPECT, screen.y + 1.0) / 2.0 - vec2(0.0, HORIZON);
  return withPoles(at.y > 0.0 ? skyline(at) : flats(at), at);
}
`;
