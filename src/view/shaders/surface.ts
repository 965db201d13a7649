import { ATMOSPHERE, NOISE } from './atmosphere';
import { LAMPLIGHT } from './lamplight';
import { LIGHTS } from './lights';
import { MIST_AND_WATER } from './mistAndWater';
import { UNDER_WATER } from './underWater';

/** Atlases are padded for three halvings, so a pixel may cover this many texels and no more. */
const WIDEST_FOOTPRINT = { colour: '8.0', lightmap: '2.0' };

/** Gives `placement`, the matrix that takes this vertex into the world. */
export const PLACING = /* glsl */ `
attribute vec3 position;
uniform mat4 world;
#ifdef SKINNED
attribute vec4 matricesIndices;
attribute vec4 matricesWeights;
// A texture, since WebGL promises too few uniforms for a large skeleton. A bone is three texels: its matrix's rows.
uniform highp sampler2D bones;

vec4 blendedRow(int row) {
  ivec4 at = ivec4(matricesIndices) * 3 + row;
  return mat4(
    texelFetch(bones, ivec2(at.x, 0), 0), texelFetch(bones, ivec2(at.y, 0), 0),
    texelFetch(bones, ivec2(at.z, 0), 0), texelFetch(bones, ivec2(at.w, 0), 0)) * matricesWeights;
}
#endif

mat4 placement() {
#ifdef SKINNED
  return world * transpose(mat4(blendedRow(0), blendedRow(1), blendedRow(2), vec4(0.0, 0.0, 0.0, 1.0)));
#else
  return world;
#endif
}
`;

const VARYINGS = /* glsl */ `
varying vec3 vPoint;
varying vec3 vNormal;
varying vec4 vUVs;
varying vec4 vTint;
#ifdef TRANSLUCENT
flat varying float vMedium;
#endif
`;

export const SURFACE_VERTEX = /* glsl */ `
${PLACING}
${VARYINGS}
uniform mat4 viewProjection;
uniform vec4 tint;
attribute vec3 normal;
attribute vec2 uv;
attribute vec2 uv2;
attribute vec4 color;
attribute float medium;

void main() {
  mat4 placed = placement();
  vec4 point = placed * vec4(position, 1.0);
  vPoint = point.xyz;
  vNormal = mat3(placed) * normal;
  vUVs = vec4(uv, uv2);
  vTint = tint;
#ifdef VERTEXCOLOR
  vTint *= color;
#endif
  // glTF's colour factors are linear.
  vTint.rgb = pow(vTint.rgb, vec3(1.0 / 2.2));
#ifdef TRANSLUCENT
  vMedium = medium;
#endif
  gl_Position = viewProjection * point;
}
`;

export const SURFACE_FRAGMENT = /* glsl */ `
precision highp float;
precision highp int;
${VARYINGS}
${ATMOSPHERE}
${NOISE}
${LIGHTS}
${UNDER_WATER}
uniform sampler2D colourMap;
uniform sampler2D lightmap;
uniform vec3 cube[6];
${LAMPLIGHT}

vec4 fromAtlas(sampler2D atlas, vec2 uv, vec2 readAt, float widest) {
  vec2 size = vec2(textureSize(atlas, 0));
  vec2 across = dFdx(uv);
  vec2 down = dFdy(uv);
  across *= min(1.0, widest / length(across * size));
  down *= min(1.0, widest / length(down * size));
  return textureGrad(atlas, readAt, across, down);
}

// Close up, a texel covers many pixels. Fine grit, gone before it could shimmer, keeps the surface from looking soft.
float grit(vec3 normal) {
  const float PER_METRE = 90.0;
  vec3 facing = abs(normal);
  vec2 across = PER_METRE * (facing.y > 0.7 ? vPoint.xz : facing.x > facing.z ? vPoint.zy : vPoint.xy);
  float isResolved = smoothstep(1.0, 0.4, max(length(dFdx(across)), length(dFdy(across))));
  return 1.0 + 0.3 * isResolved * (noise(across) - 0.5);
}

// Seen from close by, the ramps between a floor's texels smear. They are steepened, and their edges frayed like stone.
vec2 crisp(vec2 uv, vec3 normal) {
  vec2 size = vec2(textureSize(colourMap, 0));
  vec2 texel = uv * size - 0.5;
  float isMagnified = smoothstep(1.0, 0.55, length(dFdx(texel)));
  if (normal.y < 0.7 || isMagnified == 0.0) return uv;
  texel += isMagnified * 0.9 * (vec2(noise(texel * 1.9), noise(texel.yx * 1.9 + 7.0)) - 0.5);
  return (floor(texel) + mix(fract(texel), smoothstep(0.15, 0.85, fract(texel)), isMagnified) + 0.5) / size;
}

vec4 ownColour(vec3 normal) {
#if defined(TEXTURED) && defined(PADDED) && defined(LIGHTMAPPED)
  return vTint * fromAtlas(colourMap, vUVs.xy, crisp(vUVs.xy, normal), ${WIDEST_FOOTPRINT.colour});
#elif defined(TEXTURED) && defined(PADDED)
  return vTint * fromAtlas(colourMap, vUVs.xy, vUVs.xy, ${WIDEST_FOOTPRINT.colour});
#elif defined(TEXTURED)
  return vTint * texture2D(colourMap, vUVs.xy);
#else
  return vTint;
#endif
}

vec3 surfaceNormal() {
#ifdef HAS_NORMALS
  return normalize(gl_FrontFacing ? vNormal : -vNormal);
#else
  // Relative to the eye, which keeps its precision in a level far from the origin.
  return normalize(cross(dFdx(vPoint - EYE), dFdy(vPoint - EYE)));
#endif
}

vec3 bakedLight(vec3 normal) {
#if defined(LIGHTMAPPED)
  return 2.0 * fromAtlas(lightmap, vUVs.zw, vUVs.zw, ${WIDEST_FOOTPRINT.lightmap}).rgb;
#elif defined(LAMPLIT)
  return lamplight(vPoint, normal);
#else
  vec3 share = normal * normal;
  return 2.0 * (
    share.x * (normal.x > 0.0 ? cube[0] : cube[1]) +
    share.y * (normal.y > 0.0 ? cube[2] : cube[3]) +
    share.z * (normal.z > 0.0 ? cube[4] : cube[5]));
#endif
}

// A bare mesh has no texture to show scale or movement by, so it is ruled in metres.
float ruling(vec3 normal) {
  vec3 toLine = abs(fract(vPoint - 0.487) - 0.5) / (0.008 + fwidth(vPoint));
  vec3 line = (1.0 - min(toLine, 1.0)) * step(abs(normal), vec3(0.8));
  return 1.0 - 0.22 * max(line.x, max(line.y, line.z));
}

#ifdef TRANSLUCENT
${MIST_AND_WATER}
#endif

void main() {
  vec3 normal = surfaceNormal();
  vec4 colour = ownColour(normal);
  vec3 baked = bakedLight(normal);
#if defined(LIGHTMAPPED) && !defined(BLENDED)
  colour.rgb *= grit(normal);
#endif
#ifdef RULED
  colour.rgb *= ruling(normal);
#endif
#ifdef CUT_OUT
  if (colour.a < 0.5) discard;
#endif
#ifdef DRESSING
  if (distance(vPoint, EYE) < CLEARING * (0.8 + 0.2 * hash(gl_FragCoord.xy))) discard;
#endif
  float seen = visibility(vPoint);
#ifdef TRANSLUCENT
  bool addsLight = vMedium == LIGHT_SHAFT;
#elif defined(ADDITIVE)
  bool addsLight = true;
#else
  bool addsLight = false;
#endif
  if (addsLight) {
    gl_FragColor = vec4(colour.rgb * colour.a * seen, 0.0);
    return;
  }
#ifdef TRANSLUCENT
  if (vMedium == MIST) colour = mist();
  else if (vMedium == WATER) colour = water();
  else
#endif
  colour.rgb *= withMovingLights(baked, vPoint, normal);
#ifndef BLENDED
  colour = vec4(seenThroughWater(colour.rgb, vPoint), 1.0);
#endif
  gl_FragColor = vec4(mix(FOG_COLOUR, colour.rgb, seen) * colour.a, colour.a);
}
`;

export const DEPTH_VERTEX = /* glsl */ `
${PLACING}
uniform mat4 torchMatrix;

void main() {
  gl_Position = torchMatrix * placement() * vec4(position, 1.0);
}
`;

export const DEPTH_FRAGMENT = /* glsl */ `
void main() {
  gl_FragColor = vec4(1.0);
}
`;
