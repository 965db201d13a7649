import { NOISE } from './atmosphere';

export const BACKDROP_VERTEX = /* glsl */ `
precision highp float;
attribute vec3 position;
varying vec2 vScreen;
void main() {
  vScreen = position.xy;
  gl_Position = vec4(position.xy, 0.5, 1.0);
}
`;

/** `picture` is a backdrop's own shader. */
export const backdropFragment = (picture: string): string => /* glsl */ `
precision highp float;
precision highp int;
varying vec2 vScreen;
uniform vec2 outlook;
#define ASPECT outlook.x
#define SECONDS outlook.y
${NOISE}
${picture}
void main() {
  gl_FragColor = vec4(backdrop(vScreen), 1.0);
}
`;
