import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import { Mesh } from '@babylonjs/core/Meshes/mesh';
import { smoothstep } from '../math/scalar';
import { TICK } from '../math/time';
import { grainSeedAt } from './PostPass';
import { SEASCAPE_FRAGMENT, SEASCAPE_VERTEX } from './shaders/seascape';
import type { Stage } from './Stage';

const SCREEN_TRIANGLE = [-1, -1, 0, 3, -1, 0, -1, 3, 0];
const DAWN_FADE_SECONDS = 2.5;

/** The picture behind the title, at night, and behind the ending, at dawn. It is one shader, with nothing to download. */
export class Seascape {
  private readonly mesh: Mesh;
  private age = 0;
  private seconds = 0;

  constructor(
    private readonly stage: Stage,
    private readonly hour: 'night' | 'dawn',
  ) {
    const source = { vertexSource: SEASCAPE_VERTEX, fragmentSource: SEASCAPE_FRAGMENT, spectorName: 'seascape' };
    const material = new ShaderMaterial('seascape', stage.scene, source, {
      attributes: ['position'],
      uniforms: ['outlook'],
    });
    material.backFaceCulling = false;
    material.onBindObservable.add(() => {
      const aspect = stage.canvas.width / stage.canvas.height;
      material.getEffect().setFloat4('outlook', aspect, this.seconds, hour === 'dawn' ? 1 : 0, 0);
    });
    this.mesh = new Mesh('seascape', stage.scene);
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
    const fade = this.hour === 'dawn' ? smoothstep(DAWN_FADE_SECONDS, 0, elapsed) : 0;
    Object.assign(post.grade, { daylight: 0, pain: 0, fade, seed: grainSeedAt(this.age) });
  }

  dispose(): void {
    this.mesh.dispose(false, true);
  }
}
