import { Constants } from '@babylonjs/core/Engines/constants';
import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture';
import type { Scene } from '@babylonjs/core/scene';
import type { Atmosphere } from './Atmosphere';
import type { Shot } from './cameras/Shot';
import type { Lamplight } from './Lamplight';
import { bindBones, cubes, PLAIN_DAYLIGHT, SKIN_ATTRIBUTES } from './meshState';
import { SURFACE_FRAGMENT, SURFACE_VERTEX } from './shaders/surface';
import type { Torch } from './Torch';

/** What a surface is drawn in and lit by. */
interface Surroundings {
  scene: Scene;
  atmosphere: Atmosphere;
  torch: Torch;
  viewpoint: Pick<Shot, 'eye'>;
}

/** How a surface looks, whichever file it came from. */
export interface MaterialFinish {
  /** Linear red, green and blue, and alpha. */
  tint: number[];
  colourMap?: BaseTexture;
  lightmap?: BaseTexture;
  blend: 'opaque' | 'cutOut' | 'translucent' | 'additive';
  twoSided: boolean;
}

export interface SurfaceOptions {
  hasNormals?: boolean;
  isSkinned?: boolean;
  /** Rules lines a metre apart on a mesh with no colours of its own. */
  isRuled?: boolean;
  /** Not solid, so that the chase camera may be inside it. */
  isDressing?: boolean;
  /** For the sorted batch, where each polygon says what it is made of. */
  isBatch?: boolean;
  /** In place of an ambient cube, for scenery whose lights have not been baked. */
  lamplight?: Lamplight;
}

export const PLAIN_FINISH: MaterialFinish = { tint: [1, 1, 1, 1], blend: 'opaque', twoSided: false };

/** The names of those that are wanted, as a shader's defines or attributes. */
export const chosen = (choices: Record<string, unknown>): string[] =>
  Object.keys(choices).filter((name) => choices[name]);

export const isBlended = ({ blend }: MaterialFinish): boolean => blend === 'translucent' || blend === 'additive';

/** Baked light, from a lightmap or an ambient cube, with the flashlight, the muzzle's flash and fog over it. */
export function surfaceMaterial(stage: Surroundings, finish: MaterialFinish, options: SurfaceOptions): ShaderMaterial {
  const { tint, colourMap, lightmap } = finish;
  const { hasNormals, isSkinned, isRuled, isDressing, isBatch, lamplight } = options;
  const material = new ShaderMaterial(
    'surface',
    stage.scene,
    { vertexSource: SURFACE_VERTEX, fragmentSource: SURFACE_FRAGMENT, spectorName: 'surface' },
    {
      attributes: [
        ...chosen({
          position: true,
          normal: hasNormals,
          uv: colourMap ?? isBatch,
          uv2: lightmap ?? isBatch,
          medium: isBatch,
        }),
        ...(isSkinned ? SKIN_ATTRIBUTES : []),
      ],
      uniforms: ['world', 'viewProjection', 'tint', 'frame', 'torchMatrix', 'cube', 'lamps'],
      samplers: ['colourMap', 'lightmap', 'torchShadow', 'bones'],
      defines: [
        ...(lamplight ? [`LAMPLIT ${lamplight.count}`] : []),
        ...chosen({
          TEXTURED: colourMap,
          PADDED: colourMap?.wrapU === Constants.TEXTURE_CLAMP_ADDRESSMODE,
          LIGHTMAPPED: lightmap,
          HAS_NORMALS: hasNormals,
          SKINNED: isSkinned,
          RULED: isRuled,
          DRESSING: isDressing,
          CUT_OUT: finish.blend === 'cutOut',
          BLENDED: isBlended(finish),
          ADDITIVE: finish.blend === 'additive',
          TRANSLUCENT: isBatch,
        }),
      ],
      needAlphaBlending: isBlended(finish),
    },
  );
  material.backFaceCulling = !finish.twoSided;
  if (isBlended(finish)) material.alphaMode = Constants.ALPHA_PREMULTIPLIED_PORTERDUFF;
  material.onBindObservable.add((mesh) => {
    const effect = material.getEffect();
    effect.setFloat4('tint', tint[0], tint[1], tint[2], tint[3]);
    effect.setFloatArray4('frame', stage.atmosphere.uniforms);
    if (colourMap) effect.setTexture('colourMap', colourMap);
    if (lightmap) effect.setTexture('lightmap', lightmap);
    else if (lamplight) lamplight.bind(effect, stage.viewpoint.eye);
    else effect.setFloatArray3('cube', cubes.get(mesh) ?? PLAIN_DAYLIGHT);
    stage.torch.bind(effect);
    bindBones(effect, mesh);
  });
  return material;
}
