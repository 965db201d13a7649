import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera';
import { Engine } from '@babylonjs/core/Engines/engine';
import { Color4 } from '@babylonjs/core/Maths/math.color';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { Scene } from '@babylonjs/core/scene';
import { addScaled, cross, normalise, scale, subtract } from '../math/vector';
import { screenAxes } from '../world/cameras';
import { Atmosphere } from './Atmosphere';
import { NEAR_PLANE, verticalFov, type Shot } from './cameras/Shot';
import type { View } from './cameras/View';
import { PostPass } from './PostPass';
import { Resolution, type PictureMode } from './Resolution';
import { sleep } from './sleep';
import { PLAIN_FINISH, surfaceMaterial } from './surfaceMaterial';
import { Torch } from './Torch';

const FAR_PLANE = 400;
const ANISOTROPY = 4;
const READY_POLL_MS = 10;

export class NoWebGl extends Error {}

function engineFor(canvas: HTMLCanvasElement): Engine {
  const options = { alpha: false, stencil: false, depth: false, useHighPrecisionMatrix: true, audioEngine: false };
  try {
    const engine = new Engine(canvas, false, options);
    if (engine.webGLVersion >= 2) return engine;
  } catch (cause) {
    throw new NoWebGl('WebGL is not available.', { cause });
  }
  throw new NoWebGl('Only WebGL 1 is available.');
}

/** The one Babylon scene, its camera and the post pass. Screens put things on it and take them off. */
export class Stage {
  readonly engine: Engine;
  readonly scene: Scene;
  readonly atmosphere = new Atmosphere();
  readonly torch: Torch;
  readonly post: PostPass;
  readonly resolution = new Resolution();
  /** Software renderers are many times slower with anisotropic filtering. */
  readonly anisotropy: number;
  /** The player's choice, and what a tool shows in its place. */
  picture: PictureMode = 'retro';
  forcedPicture: PictureMode | undefined;
  /** The player's choices: no flicker or bright flashes, and no shake or kick of the camera. */
  readonly comfort = { reducedFlashing: false, reducedMotion: false };
  viewpoint: View = {
    eye: [0, 0, 0],
    forward: [0, 0, 1],
    right: [-1, 0, 0],
    up: [0, 1, 0],
    halfWidth: 1,
    halfHeight: 1,
  };
  frame = { drawCalls: 0, triangles: 0 };
  private readonly camera: TargetCamera;
  private screen = { width: 0, height: 0 };

  constructor(readonly canvas: HTMLCanvasElement) {
    this.engine = engineFor(canvas);
    this.anisotropy = /llvmpipe|swiftshader|software/i.test(this.engine.getGlInfo().renderer) ? 1 : ANISOTROPY;
    this.scene = new Scene(this.engine);
    this.scene.useRightHandedSystem = true;
    this.scene.clearColor = new Color4(0, 0, 0, 1);
    this.scene.detachControl();
    this.camera = new TargetCamera('camera', Vector3.Zero(), this.scene);
    this.camera.minZ = NEAR_PLANE;
    this.camera.maxZ = FAR_PLANE;
    this.torch = new Torch(this.scene);
    // Babylon asks for one even for a mesh that is not drawn, and its own is a large download.
    this.scene.defaultMaterial = surfaceMaterial(this, PLAIN_FINISH, {});
    this.post = new PostPass(this.camera);
    this.fitCanvas();
  }

  aim({ eye, target, fov, roll, clearing = 0 }: Shot): void {
    const forward = normalise(subtract(target, eye));
    const [level, upright] = screenAxes(forward);
    const up = addScaled(scale(upright, Math.cos(roll)), level, Math.sin(roll));
    this.atmosphere.setEye(eye, clearing);
    const { camera } = this;
    camera.position.fromArray(eye);
    camera.upVector.fromArray(up);
    camera.setTarget(Vector3.FromArray(target));
    this.measureScreen();
    const aspect = this.screen.width / this.screen.height;
    camera.fov = verticalFov(fov, aspect);
    const halfHeight = Math.tan(camera.fov / 2);
    this.viewpoint = { eye, forward, right: cross(forward, up), up, halfWidth: halfHeight * aspect, halfHeight };
  }

  /** For a picture with none of a level's moving lights in it. */
  putOutLights(): void {
    this.atmosphere.setTorch([0, 0, 0], 0);
    this.atmosphere.setFlash([0, 0, 0], 0);
    this.atmosphere.setGutteringLamps([]);
    this.torch.switchOff();
  }

  render(): void {
    const { engine, scene } = this;
    this.fitCanvas();
    scene.clearColor.set(...this.atmosphere.fogColour, 1);
    engine._drawCalls.fetchNewFrame();
    engine.beginFrame();
    scene.render();
    engine.endFrame();
    this.frame = { drawCalls: engine._drawCalls.current, triangles: Math.round(scene.getActiveIndices() / 3) };
  }

  /** Shaders compile in the background, and what is not ready is not drawn. */
  async whenReady(): Promise<void> {
    this.fitCanvas();
    while (!this.scene.isReady(true) || !this.post.isReady) {
      await sleep(READY_POLL_MS);
    }
  }

  private measureScreen(): void {
    const devicePixels = (css: number): number => Math.max(1, css * window.devicePixelRatio);
    this.screen = { width: devicePixels(this.canvas.clientWidth), height: devicePixels(this.canvas.clientHeight) };
  }

  private fitCanvas(): void {
    const picture = this.forcedPicture ?? this.picture;
    this.measureScreen();
    const { width, height, oversampling } = this.resolution.sizesFor(picture, this.screen.width, this.screen.height);
    this.engine.setSize(width, height);
    this.post.configure(picture, oversampling);
    if (this.canvas.dataset.picture !== picture) this.canvas.dataset.picture = picture;
  }
}
