// What every shader knows of the frame. Colours are display values throughout, as they were painted.
export const FLICKERING_LAMPS = 4;
export const FIRES = 2;
export const MIRRORED_LAMPS = 3;

/** Where each vec4 sits in the `frame` uniform. */
export const SLOT = {
  eye: 0,
  fog: 1,
  torch: 2,
  flash: 3,
  water: 4,
  singles: 5,
  lampPowers: 6,
  waterZone: 7,
  waterColour: 8,
  wader: 9,
  fires: 10,
  mirrored: 10 + FIRES,
  lamps: 10 + FIRES + 2 * MIRRORED_LAMPS,
};
/** Four numbers that have nothing to do with each other share a slot. This is where each is, among all the floats. */
export const SINGLE = {
  clearing: SLOT.singles * 4,
  lightLost: SLOT.singles * 4 + 1,
  waterBed: SLOT.singles * 4 + 2,
  waterChop: SLOT.singles * 4 + 3,
};

export const SLOTS = SLOT.lamps + FLICKERING_LAMPS;

export const ATMOSPHERE = /* glsl */ `
uniform vec4 frame[${SLOTS}];
#define EYE frame[${SLOT.eye}].xyz
#define SECONDS frame[${SLOT.eye}].w
#define CLEARING frame[${SLOT.singles}].x
#define LIGHT_LEFT (1.0 - frame[${SLOT.singles}].y)
#define WATER_BED frame[${SLOT.singles}].z
#define WATER_CHOP frame[${SLOT.singles}].w
#define WATER_CLARITY frame[${SLOT.waterColour}].w
#define FOG_COLOUR frame[${SLOT.fog}].rgb

// The share of a point's own colour that reaches the eye.
float visibility(vec3 point) {
  float depth = distance(point, EYE) * frame[${SLOT.fog}].w;
  return exp(-depth * depth);
}
`;

export const NOISE = /* glsl */ `
float hash(vec2 cell) {
  uvec2 bits = uvec2(ivec2(cell) + 32768) * uvec2(1597334673u, 3812015801u);
  uint mixed = (bits.x ^ bits.y) * 1597334673u;
  return float((mixed ^ (mixed >> 15u)) * 2246822519u >> 8u) / 16777216.0;
}

float noise(vec2 point) {
  vec2 cell = floor(point);
  vec2 eased = smoothstep(0.0, 1.0, point - cell);
  return mix(
    mix(hash(cell), hash(cell + vec2(1, 0)), eased.x),
    mix(hash(cell + vec2(0, 1)), hash(cell + vec2(1, 1)), eased.x),
    eased.y);
}
`;
