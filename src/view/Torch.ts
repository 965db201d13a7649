import { Constants } from '@babylonjs/core/Engines/constants';
import type { Effect } from '@babylonjs/core/Materials/effect';
import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import { RenderTargetTexture } from '@babylonjs/core/Materials/Textures/renderTargetTexture';
import { Frustum } from '@babylonjs/core/Maths/math.frustum';
import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh';
import type { Scene } from '@babylonjs/core/scene';
import { add, type Vec3 } from '../math/vector';
import { bindBones, SKIN_ATTRIBUTES } from './meshState';
import { DEPTH_FRAGMENT, DEPTH_VERTEX } from './shaders/surface';

const SHADOW_TEXELS = 1024;
const BEAM = { angle: 1.4, near: 0.15, far: 18 };

/** The flashlight's shadow map. It is drawn only while the light is on. */
export class Torch {
  private readonly matrix = Matrix.Identity();
  private readonly projection = Matrix.PerspectiveFovRH(BEAM.angle, 1, BEAM.near, BEAM.far);
  private readonly shadow: RenderTargetTexture;
  private readonly materials: { rigid: ShaderMaterial; skinned: ShaderMaterial };
  private readonly casters = new Set<AbstractMesh>();

  constructor(private readonly scene: Scene) {
    this.shadow = new RenderTargetTexture('torch', SHADOW_TEXELS, scene, {
      generateDepthBuffer: false,
      format: Constants.TEXTUREFORMAT_R,
    });
    this.shadow.anisotropicFilteringLevel = 1;
    this.shadow.createDepthStencilTexture(Constants.LEQUAL, true, false);
    this.materials = { rigid: this.depthMaterial(false), skinned: this.depthMaterial(true) };
  }

  addCaster(mesh: AbstractMesh, isSkinned: boolean): void {
    this.casters.add(mesh);
    this.shadow.setMaterialForRendering(mesh, isSkinned ? this.materials.skinned : this.materials.rigid);
    mesh.onDisposeObservable.addOnce(() => {
      this.casters.delete(mesh);
      // Babylon forgets a disposed mesh in its own material only, and this one would keep it for ever.
      this.shadow.setMaterialForRendering(mesh, undefined);
    });
  }

  shine(position: Vec3, direction: Vec3): void {
    const view = Matrix.LookAtRH(
      Vector3.FromArray(position),
      Vector3.FromArray(add(position, direction)),
      Vector3.UpReadOnly,
    );
    view.multiplyToRef(this.projection, this.matrix);
    const beam = Frustum.GetPlanes(this.matrix);
    this.shadow.renderList = [...this.casters].filter((mesh) => mesh.isEnabled() && mesh.isInFrustum(beam));
    this.scene.customRenderTargets = [this.shadow];
  }

  switchOff(): void {
    this.scene.customRenderTargets = [];
  }

  bind(effect: Effect): void {
    effect.setMatrix('torchMatrix', this.matrix);
    effect.setDepthStencilTexture('torchShadow', this.shadow);
  }

  private depthMaterial(isSkinned: boolean): ShaderMaterial {
    const material = new ShaderMaterial(
      'depth',
      this.scene,
      { vertexSource: DEPTH_VERTEX, fragmentSource: DEPTH_FRAGMENT, spectorName: 'depth' },
      {
        attributes: ['position', ...(isSkinned ? SKIN_ATTRIBUTES : [])],
        uniforms: ['world', 'torchMatrix'],
        samplers: ['bones'],
        defines: isSkinned ? ['SKINNED'] : [],
      },
    );
    material.backFaceCulling = false;
    material.disableColorWrite = true;
    material.zOffset = 1.5;
    material.onBindObservable.add((mesh) => {
      material.getEffect().setMatrix('torchMatrix', this.matrix);
      bindBones(material.getEffect(), mesh);
    });
    return material;
  }
}
