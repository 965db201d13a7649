import { PLACING } from './surface';

/** The eye is this many of the picture's half-widths away: far enough that the perspective is gentle. */
export const EYE_DISTANCE = 6;

const VARYINGS = /* glsl */ `
varying vec3 vPoint;
varying vec3 vNormal;
varying vec2 vUV;
varying vec4 vTint;
`;

/** `held` takes the model to where the picture runs from -1 to 1, with Z toward the eye. */
export const ITEM_VERTEX = /* glsl */ `
${PLACING}
${VARYINGS}
uniform mat4 held;
uniform vec4 tint;
attribute vec3 normal;
attribute vec2 uv;
attribute vec4 color;

void main() {
  mat4 placed = held * placement();
  vPoint = (placed * vec4(position, 1.0)).xyz;
  vNormal = mat3(placed) * normal;
  vUV = uv;
  vTint = tint;
#ifdef VERTEXCOLOR
  vTint *= color;
#endif
  vTint.rgb = pow(vTint.rgb, vec3(1.0 / 2.2));
  // Upside down, since pixels are read back from the bottom row up.
  gl_Position = vec4(vPoint.x, -vPoint.y, -0.2 * vPoint.z, 1.0 - vPoint.z / ${EYE_DISTANCE}.0);
}
`;

/** A photographer's three lamps: a warm key, a cool fill, and a rim that lifts dark metal off a dark ground. */
export const ITEM_FRAGMENT = /* glsl */ `
precision highp float;
${VARYINGS}
uniform sampler2D colourMap;

const vec3 KEY = normalize(vec3(-0.45, 0.65, 0.62));
const vec3 FILL = normalize(vec3(0.8, -0.2, 0.5));
const vec3 EYE = vec3(0.0, 0.0, 1.0);

void main() {
  vec4 colour = vTint;
#ifdef TEXTURED
  colour *= texture2D(colourMap, vUV);
#endif
  vec3 facet = normalize(cross(dFdx(vPoint), dFdy(vPoint)));
  facet *= sign(facet.z);
  vec3 normal = length(vNormal) > 0.0 ? normalize(vNormal) : facet;
  if (dot(normal, facet) < 0.0) normal = -normal;
#ifdef SEE_THROUGH
  if (colour.a < 0.1) discard;
#endif
  vec3 light = vec3(0.5)
    + vec3(0.8, 0.74, 0.62) * max(dot(normal, KEY), 0.0)
    + vec3(0.16, 0.22, 0.28) * max(dot(normal, FILL), 0.0);
  float gleam = 0.14 * pow(max(dot(normal, normalize(KEY + EYE)), 0.0), 24.0);
  float rim = 0.16 * pow(1.0 - clamp(normal.z, 0.0, 1.0), 3.0);
  gl_FragColor = vec4(pow(colour.rgb, vec3(0.88)) * light + gleam + rim, 1.0);
}
`;
