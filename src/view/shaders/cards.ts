import { ATMOSPHERE, NOISE } from './atmosphere';

export const SHAPE = { glow: 0, disc: 1, streak: 2, splat: 3, hole: 4, star: 5 };

export const CARD_VERTEX = /* glsl */ `
attribute vec3 position;
attribute vec4 centreAndShape;
attribute vec4 acrossAndSeed;
attribute vec4 upAndGlow;
attribute vec4 paint;
uniform mat4 viewProjection;
${ATMOSPHERE}
varying vec2 vCorner;
varying vec4 vPaint;
flat varying vec4 vCard;

void main() {
  vec3 point = centreAndShape.xyz + acrossAndSeed.xyz * position.x + upAndGlow.xyz * position.y;
  vCorner = position.xy;
  vPaint = paint;
  vCard = vec4(centreAndShape.w, acrossAndSeed.w, upAndGlow.w, visibility(centreAndShape.xyz));
  gl_Position = viewProjection * vec4(point, 1.0);
}
`;

/** Shapes are drawn by formula, so effects need no textures. */
export const CARD_FRAGMENT = /* glsl */ `
precision highp float;
precision highp int;
${NOISE}
varying vec2 vCorner;
varying vec4 vPaint;
flat varying vec4 vCard;

float coverage(int shape, float seed) {
  float radius = length(vCorner);
  float inside = max(1.0 - radius, 0.0);
  if (shape == ${SHAPE.glow}) return inside * inside * (0.35 + 0.65 * inside * inside * inside);
  if (shape == ${SHAPE.disc}) return smoothstep(0.0, 0.85, inside);
  if (shape == ${SHAPE.streak}) return (1.0 - abs(vCorner.x)) * (1.0 - vCorner.y * vCorner.y);
  float ragged = noise(vCorner * 2.3 + seed) * 0.65 + noise(vCorner * 7.0 + seed) * 0.35;
  if (shape == ${SHAPE.splat}) return smoothstep(0.0, 0.14, inside - ragged * 0.7);
  if (shape == ${SHAPE.hole}) return max(smoothstep(0.66, 0.74, inside), 0.5 * smoothstep(0.0, 0.3, inside - ragged * 0.55));
  float rays = max(1.0 - 9.0 * min(abs(vCorner.x), abs(vCorner.y)), 0.0);
  return min(inside * inside * (rays + 2.0 * inside * inside * (0.5 + ragged)), 1.0);
}

void main() {
  float alpha = vPaint.a * coverage(int(vCard.x), vCard.y) * vCard.w;
#ifdef STAINING
  // A stain multiplies what is under it, and so takes that surface's light.
  gl_FragColor = vec4(mix(vec3(1.0), vPaint.rgb, alpha), 1.0);
#else
  gl_FragColor = vec4(vPaint.rgb * alpha, alpha * (1.0 - vCard.z));
#endif
}
`;
