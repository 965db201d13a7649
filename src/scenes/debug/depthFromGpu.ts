// The depth map's independent check: other code has read the file, and other hardware draws it.
import { Camera } from '@babylonjs/core/Cameras/camera';
import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera';
import { Constants } from '@babylonjs/core/Engines/constants';
import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import { RenderTargetTexture } from '@babylonjs/core/Materials/Textures/renderTargetTexture';
import { Color4 } from '@babylonjs/core/Maths/math.color';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Scene } from '@babylonjs/core/scene';
import { TEXEL } from '../../depth/measures';
import type { Soup } from '../../depth/Soup';

const VERTEX = /* glsl */ `
attribute vec3 position;
uniform mat4 worldViewProjection;
void main() { gl_Position = worldViewProjection * vec4(position, 1.0); }
`;
const FRAGMENT = /* glsl */ `
precision highp float;
void main() { gl_FragColor = vec4(gl_FragCoord.z, 0.0, 0.0, 1.0); }
`;

/**
 * Renders meshes from above with an orthographic camera, one pixel centred on each corner of `texels` by `texels`
 * texels. Returns the top height at each corner, row by row from the lowest z; NaN where nothing is seen.
 */
export async function depthFromGpu(
  scene: Scene,
  meshes: Mesh[],
  { low, high }: Soup,
  left: number,
  back: number,
  texels: number,
): Promise<Float64Array> {
  const side = texels + 1;
  const [ceiling, depth] = [high[1] + 1, high[1] - low[1] + 2];
  const centre = new Vector3((left + texels / 2) * TEXEL, ceiling, (back + texels / 2) * TEXEL);
  const camera = new TargetCamera('above', centre, scene, false);
  const half = (side * TEXEL) / 2;
  Object.assign(camera, {
    mode: Camera.ORTHOGRAPHIC_CAMERA,
    orthoLeft: -half,
    orthoRight: half,
    orthoBottom: -half,
    orthoTop: half,
    minZ: 0,
    maxZ: depth,
  });
  camera.upVector.set(0, 0, -1);
  camera.rotation.set(-Math.PI / 2, 0, 0);

  // Half floats are only right to a centimetre or two.
  const target = new RenderTargetTexture('depth', side, scene, {
    type: Constants.TEXTURETYPE_FLOAT,
    samplingMode: Constants.TEXTURE_NEAREST_SAMPLINGMODE,
  });
  const material = new ShaderMaterial(
    'height',
    scene,
    { vertexSource: VERTEX, fragmentSource: FRAGMENT },
    { attributes: ['position'], uniforms: ['worldViewProjection'] },
  );
  material.backFaceCulling = false;
  Object.assign(target, { activeCamera: camera, renderList: meshes, clearColor: new Color4(0, 0, 0, 0) });
  target.setMaterialForRendering(meshes, material);
  const hidden = meshes.filter(({ isVisible }) => !isVisible);
  try {
    while (!target.isReadyForRendering()) await new Promise(requestAnimationFrame);
    for (const mesh of hidden) mesh.isVisible = true;
    target.render();
    for (const mesh of hidden) mesh.isVisible = false;
    const pixels = (await target.readPixels()) as Float32Array;
    return Float64Array.from({ length: side * side }, (_, corner) => {
      // The picture's rows run up the screen, which is toward -Z.
      const at = ((texels - Math.floor(corner / side)) * side + (corner % side)) * 4;
      return pixels[at + 3] === 0 ? NaN : ceiling - pixels[at] * depth;
    });
  } finally {
    for (const made of [target, material, camera]) made.dispose();
  }
}
