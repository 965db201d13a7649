import { Constants } from '@babylonjs/core/Engines/constants';
import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode';
import { addScaled, cross, mix, normalise, scale, subtract, type Vec3 } from '../../math/vector';
import { DRAW_ORDER, DynamicMesh } from '../DynamicMesh';
import { CARD_FRAGMENT, CARD_VERTEX, SHAPE } from '../shaders/cards';
import type { Stage } from '../Stage';

const FIELDS = { centreAndShape: 4, acrossAndSeed: 4, upAndGlow: 4, paint: 4 };
/** Metres off a surface, so that a stain does not flicker against it. */
const STAIN_LIFT = 0.006;

export interface CardLook {
  shape: keyof typeof SHAPE;
  colour: Vec3;
  alpha: number;
  /** True adds light; false covers what is behind. */
  glows?: boolean;
  seed?: number;
}

/** Small quads, all in one draw call and not sorted: particles in the air, or stains on surfaces. */
export class Cards {
  private readonly quads: DynamicMesh;
  private readonly material: ShaderMaterial;

  constructor(
    private readonly stage: Stage,
    parent: TransformNode,
    kind: 'stains' | 'particles',
  ) {
    const material = new ShaderMaterial(
      kind,
      stage.scene,
      { vertexSource: CARD_VERTEX, fragmentSource: CARD_FRAGMENT, spectorName: 'cards' },
      {
        attributes: ['position', ...Object.keys(FIELDS)],
        uniforms: ['viewProjection', 'frame'],
        defines: kind === 'stains' ? ['STAINING'] : [],
        needAlphaBlending: true,
      },
    );
    material.alphaMode = kind === 'stains' ? Constants.ALPHA_MULTIPLY : Constants.ALPHA_PREMULTIPLIED_PORTERDUFF;
    material.backFaceCulling = false;
    material.onBindObservable.add(() => material.getEffect().setFloatArray4('frame', stage.atmosphere.uniforms));
    this.material = material;
    this.quads = new DynamicMesh(parent, FIELDS, DRAW_ORDER[kind], 'quads');
    this.quads.mesh.material = material;
  }

  /** Fills the batch for one frame. */
  draw(addCards: () => void): void {
    this.quads.clear();
    addCards();
    this.quads.upload();
  }

  /** `across` and `up` run from the centre to the edges. */
  add(centre: Vec3, across: Vec3, up: Vec3, { shape, colour, alpha, glows, seed = 0 }: CardLook): void {
    // prettier-ignore
    this.quads.add([
      centre[0], centre[1], centre[2], SHAPE[shape],
      across[0], across[1], across[2], seed,
      up[0], up[1], up[2], glows ? 1 : 0,
      colour[0], colour[1], colour[2], alpha,
    ]);
  }

  facingCamera(centre: Vec3, radius: number, look: CardLook): void {
    const { right, up } = this.stage.viewpoint;
    this.add(centre, scale(right, radius), scale(up, radius), look);
  }

  line(from: Vec3, to: Vec3, halfWidth: number, look: CardLook): void {
    const along = scale(subtract(to, from), 0.5);
    const across = normalise(cross(along, subtract(from, this.stage.viewpoint.eye)));
    this.add(mix(from, to, 0.5), scale(across, halfWidth), along, look);
  }

  onSurface(point: Vec3, normal: Vec3, radius: number, look: CardLook): void {
    const across = normalise(cross(normal, Math.abs(normal[1]) > 0.9 ? [0, 0, 1] : [0, 1, 0]));
    this.add(addScaled(point, normal, STAIN_LIFT), scale(across, radius), scale(cross(normal, across), radius), look);
  }

  dispose(): void {
    this.quads.dispose();
    this.material.dispose();
  }
}
