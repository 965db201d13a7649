import type { Camera } from '@babylonjs/core/Cameras/camera';
import { Constants } from '@babylonjs/core/Engines/constants';
import { ShaderStore } from '@babylonjs/core/Engines/shaderStore';
import { PostProcess } from '@babylonjs/core/PostProcesses/postProcess';
import '@babylonjs/core/Shaders/postprocess.vertex';
import type { PictureMode } from './Resolution';
import { POST_FRAGMENT } from './shaders/post';

ShaderStore.ShadersStore.filmFragmentShader = POST_FRAGMENT;

const CLEAN_SAMPLES = 4;
/** The display gamma at full brightness. At none it is the reciprocal, and half way it is 1. */
const MOST_GAMMA = 1.8;

/** How the finished frame is graded. All but `seed` run from 0 to 1. */
export interface ColourGrade {
  daylight: number;
  fade: number;
  pain: number;
  seed: number;
}

/** The grain changes in every second tick. */
export const grainSeedAt = (tick: number): number => ((tick >> 1) * 37) % 1000;

export class PostPass {
  readonly grade: ColourGrade = { daylight: 0, fade: 0, pain: 0, seed: 0 };
  /** The player's, from 0 to 1. */
  brightness = 0.5;
  showsTestCard = false;
  private pass: PostProcess | undefined;
  private setting = '';

  constructor(private readonly camera: Camera) {}

  get isReady(): boolean {
    return this.pass?.isReady() ?? false;
  }

  configure(picture: PictureMode, oversampling: number): void {
    if (this.setting === `${picture} ${oversampling}`) return;
    this.setting = `${picture} ${oversampling}`;
    const { camera, grade } = this;
    const previous = this.pass;
    // Bilinear sampling at the middle of a canvas pixel averages the finer ones under it.
    const samplingMode = Constants.TEXTURE_BILINEAR_SAMPLINGMODE;
    const pass = new PostProcess('film', 'film', {
      uniforms: ['film', 'moment'],
      size: oversampling,
      camera,
      samplingMode,
    });
    pass.samples = picture === 'clean' ? CLEAN_SAMPLES : 1;
    pass.onApplyObservable.add((effect) => {
      const exponent = MOST_GAMMA ** (1 - 2 * this.brightness);
      effect.setFloat4('film', pass.width / pass.height, picture === 'retro' ? 1 : 0, grade.daylight, exponent);
      effect.setFloat4('moment', grade.seed, grade.fade, grade.pain, Number(this.showsTestCard));
    });
    this.pass = pass;
    // Last, so that the two share their compiled shader and no frame goes without one.
    previous?.dispose(camera);
  }
}
