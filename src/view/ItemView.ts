import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import { RenderTargetTexture } from '@babylonjs/core/Materials/Textures/renderTargetTexture';
import { Color4 } from '@babylonjs/core/Maths/math.color';
import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector';
import { sampleClip } from '../animation/pose';
import { secondsOf, type Rig } from '../animation/Rig';
import { Skeleton } from '../animation/Skeleton';
import { boundsOf, centreOf } from '../math/bounds';
import { clamp, smoothstep } from '../math/scalar';
import { distance, length, mix, normalise, subtract, type Vec3 } from '../math/vector';
import { loadOnce } from '../project/loadOnce';
import type { ModelFiles } from '../project/ModelFiles';
import { Figure } from './Figure';
import { backOf, firstHold, type Face } from './itemHold';
import { loadModel, type Model } from './loadModel';
import { bindBones, SKIN_ATTRIBUTES } from './meshState';
import { ITEM_FRAGMENT, ITEM_VERTEX } from './shaders/item';
import { sleep } from './sleep';
import type { Stage } from './Stage';
import { chosen } from './surfaceMaterial';

/** Pixels on a side. */
const PORTRAIT = 256;
const SAMPLES = 4;
/** Of the picture. The rest is room for perspective. */
const FILLED = 0.92;
/** Seconds in which a thing is turned back to its first hold, before it opens. */
const RIGHTING = 0.45;
/** A thing this many times longer than broad would be a hair in a slot, so only a share of it is shown. */
const POLE = { slenderness: 9, share: 0.36 };
const READY = { pollMs: 10, polls: 3000 };

const portraits = new WeakMap<ModelFiles, Map<string, Promise<ImageData>>>();

/** One model under studio light, photographed off the screen: the level's fog and darkness do not reach it. */
export class ItemView {
  private readonly figure: Figure;
  private readonly film: RenderTargetTexture;
  /** Of the model at rest, and as it is now posed. */
  private readonly restPoints: Vec3[];
  private points: Vec3[];
  private rightedShare = 0;
  private rotation: Matrix;
  private held = Matrix.Identity();

  private constructor(
    private readonly stage: Stage,
    private readonly model: Model,
    private readonly rig: Rig,
    private readonly pixels: number,
  ) {
    for (const surface of model.surfaces) surface.mesh.material = this.materialOf(surface, rig);
    this.figure = new Figure(stage.scene, rig, model.surfaces);
    this.figure.node.setEnabled(false);
    this.film = new RenderTargetTexture('item', pixels, stage.scene, { samples: SAMPLES });
    this.film.clearColor = new Color4(0, 0, 0, 0);
    this.film.renderList = this.figure.meshes.map(({ mesh }) => mesh);
    this.points = this.restPoints = new Skeleton(rig).hull();
    this.rotation = firstHold(this.points);
    this.turn(0, 0);
  }

  static async load(stage: Stage, files: ModelFiles, name: string, pixels: number): Promise<ItemView> {
    const { file, glb, character } = await files.read(name);
    const view = new ItemView(stage, await loadModel(stage, file, glb), character.rig, pixels);
    // Shaders compile in the background, and what is not ready is not drawn.
    const isReady = (): boolean => view.figure.meshes.every(({ mesh }) => mesh.isReady(true));
    for (let poll = 0; poll < READY.polls && !isReady(); poll++) {
      await sleep(READY.pollMs);
    }
    return view;
  }

  /** A small picture that the model fills. It is taken once, unless it fails. */
  static portrait(stage: Stage, files: ModelFiles, name: string): Promise<ImageData> {
    const taken = portraits.get(files) ?? new Map<string, Promise<ImageData>>();
    portraits.set(files, taken);
    return loadOnce(taken, name, async () => {
      const view = await ItemView.load(stage, files, name, PORTRAIT);
      view.closeIn();
      return view.photograph().finally(() => view.dispose());
    });
  }

  /** In radians, about the picture's own axes, as a ball is rolled. However it is turned, it stays in the picture. */
  turn(rightward: number, downward: number): void {
    this.rotation = this.rotation.multiply(Matrix.RotationY(rightward)).multiply(Matrix.RotationX(downward));
    const middle = centreOf(boundsOf(this.points));
    const radius = this.points.reduce((most, point) => Math.max(most, distance(point, middle)), 0);
    this.held = shift(middle).multiply(this.rotation).multiply(fit(radius));
  }

  /** Shows it so many seconds after its catch was pressed. Says whether it has finished opening. */
  open(seconds: number): boolean {
    const { rig, rightedShare } = this;
    this.rightedShare = smoothstep(0, RIGHTING, seconds);
    if (rightedShare < 1) {
      const [from, to] = [this.rotation, firstHold(this.restPoints)].map((each) => Quaternion.FromRotationMatrix(each));
      Quaternion.Slerp(from, to, (this.rightedShare - rightedShare) / (1 - rightedShare)).toRotationMatrix(
        this.rotation,
      );
    }
    const clip = rig.clips.find(({ name }) => name === 'open');
    const phase = clamp((seconds - RIGHTING) / (clip ? secondsOf(clip) : RIGHTING), 0, 1);
    if (clip) {
      const pose = rig.rest.slice();
      sampleClip(pose, clip, phase);
      const skeleton = new Skeleton(rig).set(pose);
      this.figure.cut(skeleton);
      this.points = skeleton.hull();
    }
    this.turn(0, 0);
    return phase === 1;
  }

  /** Where its back is in the picture, which runs from -1 to 1. */
  back({ position, size: given }: { position?: Vec3; size?: Face['size'] }): Face {
    const { middle, size, ...axes } = backOf(this.restPoints);
    const [right, up, out] = [axes.right, axes.up, axes.out].map((axis) =>
      Vector3.TransformNormal(Vector3.FromArray(axis), this.held).asArray(),
    );
    const [width, height] = (given ?? size).map((metres) => metres * length(right));
    return {
      middle: Vector3.TransformCoordinates(Vector3.FromArray(position ?? middle), this.held).asArray(),
      right: normalise(right),
      up: normalise(up),
      out: normalise(out),
      size: [width, height],
    };
  }

  async photograph(): Promise<ImageData> {
    const { film, figure, pixels } = this;
    figure.node.setEnabled(true);
    for (const { mesh } of figure.meshes) mesh.computeWorldMatrix(true);
    film.render();
    figure.node.setEnabled(false);
    const image = new ImageData(pixels, pixels);
    await film.readPixels(0, 0, new Uint8Array(image.data.buffer));
    return image;
  }

  dispose(): void {
    this.film.dispose();
    this.figure.node.dispose();
    for (const { mesh } of this.model.surfaces) mesh.material?.dispose();
    this.model.dispose();
  }

  private closeIn(): void {
    const turned = detailOf(this.points).map((point) =>
      Vector3.TransformCoordinates(Vector3.FromArray(point), this.rotation),
    );
    const { low, high } = boundsOf(turned.map((point) => point.asArray()));
    const [width, height, depth] = subtract(high, low);
    this.held = this.rotation.multiply(shift(mix(low, high, 0.5))).multiply(fit(Math.max(width, height, depth) / 2));
  }

  private materialOf({ finish, node }: Model['surfaces'][number], rig: Rig): ShaderMaterial {
    const { tint, colourMap, blend } = finish;
    const isSkinned = rig.skins.get(node)?.isWeighted ?? false;
    const material = new ShaderMaterial(
      'item',
      this.stage.scene,
      { vertexSource: ITEM_VERTEX, fragmentSource: ITEM_FRAGMENT, spectorName: 'item' },
      {
        // Whether the mesh has them or not: models with the same defines share one compiled shader, and its list.
        attributes: ['position', 'normal', 'uv', ...(isSkinned ? SKIN_ATTRIBUTES : [])],
        uniforms: ['world', 'held', 'tint'],
        samplers: ['colourMap', 'bones'],
        defines: chosen({ TEXTURED: colourMap, SKINNED: isSkinned, SEE_THROUGH: blend !== 'opaque' }),
      },
    );
    material.backFaceCulling = false;
    material.onBindObservable.add((drawn) => {
      const effect = material.getEffect();
      effect.setMatrix('held', this.held);
      effect.setFloat4('tint', tint[0], tint[1], tint[2], tint[3]);
      if (colourMap) effect.setTexture('colourMap', colourMap);
      bindBones(effect, drawn);
    });
    return material;
  }
}

const shift = ([x, y, z]: Vec3): Matrix => Matrix.Translation(-x, -y, -z);

function fit(radius: number): Matrix {
  const scale = FILLED / (radius || 1);
  return Matrix.Scaling(scale, scale, scale);
}

/** The whole of most things. Of a pole, the end with more on it, and a point on the shaft. */
function detailOf(points: Vec3[]): Vec3[] {
  const { low, high } = boundsOf(points);
  const size = subtract(high, low);
  const [, breadth, length] = size.toSorted((a, b) => a - b);
  if (length <= POLE.slenderness * breadth) return points;
  const axis = size.indexOf(length);
  const [near, far] = [low, high].map((end) =>
    points.filter((point) => Math.abs(point[axis] - end[axis]) < POLE.share * length),
  );
  const [head, share] = near.length > far.length ? [near, POLE.share] : [far, 1 - POLE.share];
  return [...head, mix(low, high, share)];
}
