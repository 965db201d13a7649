import { BoundingInfo } from '@babylonjs/core/Culling/boundingInfo';
import { Constants } from '@babylonjs/core/Engines/constants';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture';
import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector';
import { Mesh } from '@babylonjs/core/Meshes/mesh';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode';
import type { Scene } from '@babylonjs/core/scene';
import { columnOf, fromAxes, MATRIX, transform } from '../animation/affine';
import type { Joint, Rig, Skin } from '../animation/Rig';
import { Skeleton } from '../animation/Skeleton';
import { CUBE_LENGTH } from '../formats/probes';
import { length, normalise, subtract, type Vec3 } from '../math/vector';
import { cubes, poses } from './meshState';

/** A mesh to copy, and the index in its file of the node that holds it. */
export interface Template {
  mesh: Mesh;
  node: number;
}

const TEXELS_PER_JOINT = MATRIX / 4;
/** No pose is taken to reach farther from the origin than this many times the rest pose. */
const REACH = 1.5;

/** One copy of a model on the stage, with a light of its own. It is skinned on the GPU. Dispose of its node when done. */
export class Figure {
  readonly node: TransformNode;
  readonly cube = new Float32Array(CUBE_LENGTH);
  readonly meshes: { mesh: Mesh; skin: Skin }[] = [];
  private readonly textures = new Map<Skin, { texture: RawTexture; matrices: Float32Array }>();
  /** Every joint's matrix, and after them the held object's: at the last two poses, and as drawn. */
  private previous: Float32Array;
  private latest: Float32Array;
  private readonly drawn: Float32Array;
  private held: { figure: Figure; joint: Joint; point: Vec3 } | undefined;

  constructor(
    scene: Scene,
    private readonly rig: Rig,
    templates: Template[],
  ) {
    this.node = new TransformNode('figure', scene);
    this.drawn = new Float32Array((rig.joints.length + 1) * MATRIX);
    [this.previous, this.latest] = [this.drawn.slice(), this.drawn.slice()];
    const rest = new Skeleton(rig);
    const reach = REACH * rest.hull().reduce((most, point) => Math.max(most, length(point)), 0);
    for (const template of templates) this.copy(template, reach);
    this.node.onDisposeObservable.addOnce(() => this.textures.forEach(({ texture }) => texture.dispose()));
    this.cut(rest);
  }

  /** Fixes another figure to a joint, by one of its own points, from the next pose on. It lets go of what it held. */
  attach(held?: { figure: Figure; joint: Joint; point: Vec3 }): void {
    this.held?.figure.node.dispose();
    this.held = held;
    if (held) held.figure.node.parent = this.node;
  }

  /** Takes the next pose, to be drawn on the way from the last. */
  pose(skeleton: Skeleton): void {
    const { joints } = this.rig;
    [this.previous, this.latest] = [this.latest, this.previous];
    for (let joint = 0; joint < joints.length; joint++) skeleton.locate(joints[joint], this.latest, joint * MATRIX);
    if (this.held) this.latest.set(holding(skeleton, this.held.joint, this.held.point), joints.length * MATRIX);
  }

  /** Shows a pose at once. */
  cut(skeleton: Skeleton): void {
    this.pose(skeleton);
    this.previous.set(this.latest);
    this.draw(1);
  }

  draw(between: number): void {
    const { previous, latest, drawn, held } = this;
    for (let at = 0; at < drawn.length; at++) drawn[at] = previous[at] + (latest[at] - previous[at]) * between;
    for (const { texture, matrices } of this.textures.values()) texture.update(matrices);
    for (const { mesh, skin } of this.meshes) if (!skin.isWeighted) this.put(mesh, skin.first);
    if (!held) return;
    this.put(held.figure.node, this.rig.joints.length);
    held.figure.cube.set(this.cube);
  }

  private copy({ mesh: original, node }: Template, reach: number): void {
    const skin = this.rig.skins.get(node);
    if (!skin) return;
    const mesh = new Mesh(original.name, this.node.getScene(), this.node);
    original.geometry?.applyToMesh(mesh);
    mesh.sideOrientation = original.sideOrientation;
    mesh.material = original.material;
    this.meshes.push({ mesh, skin });
    cubes.set(mesh, this.cube);
    if (!skin.isWeighted) return;
    mesh.setBoundingInfo(new BoundingInfo(new Vector3().setAll(-reach), new Vector3().setAll(reach)));
    poses.set(mesh, this.textureOf(skin));
  }

  private textureOf(skin: Skin): RawTexture {
    const known = this.textures.get(skin);
    if (known) return known.texture;
    const matrices = this.drawn.subarray(skin.first * MATRIX, (skin.first + skin.count) * MATRIX);
    const { TEXTURE_NEAREST_SAMPLINGMODE: nearest, TEXTURETYPE_FLOAT: float } = Constants;
    const width = skin.count * TEXELS_PER_JOINT;
    const texture = RawTexture.CreateRGBATexture(
      matrices,
      width,
      1,
      this.node.getScene(),
      false,
      false,
      nearest,
      float,
    );
    this.textures.set(skin, { texture, matrices });
    return texture;
  }

  private put(node: TransformNode, joint: number): void {
    const columns = [0, 1, 2, 3].flatMap((column) => [
      ...columnOf(this.drawn, joint * MATRIX, column),
      Number(column === 3),
    ]);
    node.setPreTransformMatrix(Matrix.FromArray(columns));
  }
}

/** Where an object is when its `point` is at a joint. It keeps its own size, however the bones are scaled. */
export function holding(skeleton: Skeleton, joint: Joint, point: Vec3): Float32Array {
  const at = skeleton.locate(joint);
  const [x, y, z] = [0, 1, 2].map((axis) => normalise(columnOf(at, 0, axis)));
  const turnedPoint = transform(fromAxes(x, y, z, [0, 0, 0]), 0, point);
  return fromAxes(x, y, z, subtract(columnOf(at, 0, 3), turnedPoint));
}
