import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import { Mesh } from '@babylonjs/core/Meshes/mesh';
import { smoothstep } from '../math/scalar';
import { TICK } from '../math/time';
import type { Backdrop } from '../schema/Stock';
import { grainSeedAt } from './PostPass';
import { BACKDROP_VERTEX, backdropFragment } from './shaders/backdrop';
import type { Stage } from './Stage';

const SCREEN_TRIANGLE = [-1, -1, 0, 3, -1, 0, -1, 3, 0];
const FADE_SECONDS = 2.5;

/** The picture behind the title or an ending. It is one shader, with nothing to download. */
export class BackdropView {
  private readonly mesh: Mesh;
  private age = 0;
  private seconds = 0;

  constructor(
    private readonly stage: Stage,
    { shader }: Backdrop,
    private readonly fadesIn: boolean,
  ) {
    const source = { vertexSource: BACKDROP_VERTEX, fragmentSource: backdropFragment(shader), spectorName: 'backdrop' };
    const material = new ShaderMaterial('backdrop', stage.scene, source, {
      attributes: ['position'],
      uniforms: ['outlook'],
    });
    material.backFaceCulling = false;
    material.onBindObservable.add(() => {
      const aspect = stage.canvas.width / stage.canvas.height;
      material.getEffect().setFloat2('outlook', aspect, this.seconds);
    });
    this.mesh = new Mesh('backdrop', stage.scene);
    this.mesh.setVerticesData('position', SCREEN_TRIANGLE);
    this.mesh.setIndices([0, 1, 2]);
    this.mesh.alwaysSelectAsActiveMesh = true;
    this.mesh.material = material;
  }

  tick(): void {
    this.age++;
  }

  draw(between: number): void {
    const { torch, post, comfort } = this.stage;
    const elapsed = (this.age + between) * TICK;
    this.seconds = comfort.reducedMotion ? 0 : elapsed;
    torch.switchOff();
    const fade = this.fadesIn ? smoothstep(FADE_SECONDS, 0, elapsed) : 0;
    Object.assign(post.grade, { daylight: 0, pain: 0, fade, seed: grainSeedAt(this.age) });
  }

  dispose(): void {
    this.mesh.dispose(false, true);
  }
}
