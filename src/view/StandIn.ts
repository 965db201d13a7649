import { Matrix } from '@babylonjs/core/Maths/math.vector';
import { CreateCapsuleVertexData } from '@babylonjs/core/Meshes/Builders/capsuleBuilder';
import { Mesh } from '@babylonjs/core/Meshes/mesh';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode';
import type { Enemy } from '../actors/Enemy';
import { PLAYER, type Player } from '../actors/Player';
import { CUBE_LENGTH } from '../light/probes';
import { lerp } from '../math/scalar';
import { flatLength, type Vec3 } from '../math/vector';
import { fromHex, toLinear } from './colours';
import { cubes, poses } from './meshState';
import type { Stage } from './Stage';
import { PLAIN_FINISH, surfaceMaterial } from './surfaceMaterial';

type Clothes = Record<'coat' | 'legs' | 'skin', string>;
const OILSKIN: Clothes = { coat: '#c9a227', legs: '#39424d', skin: '#bf9a80' };
const RAGS: Clothes = { coat: '#6d7466', legs: '#3f3a32', skin: '#8a8972' };

/** Each hangs from its joint. A negative length points up. */
const LIMBS = {
  torso: { joint: [0, 0.8, 0], length: -0.7, radius: 0.18, wears: 'coat' },
  head: { joint: [0, 1.46, 0.01], length: -0.25, radius: 0.1, wears: 'skin' },
  leftArm: { joint: [0.22, 1.42, 0], length: 0.66, radius: 0.05, wears: 'coat' },
  rightArm: { joint: [-0.22, 1.42, 0], length: 0.66, radius: 0.05, wears: 'coat' },
  leftLeg: { joint: [0.09, 0.9, 0], length: 0.9, radius: 0.075, wears: 'legs' },
  rightLeg: { joint: [-0.09, 0.9, 0], length: 0.9, radius: 0.075, wears: 'legs' },
} satisfies Record<string, { joint: Vec3; length: number; radius: number; wears: keyof Clothes }>;

const RADIANS_PER_METRE = 4.2;
const EASE = 0.25;

/** A jointed figure of capsules, for an actor with no model. */
export class StandIn {
  readonly node: TransformNode;
  readonly cube = new Float32Array(CUBE_LENGTH);
  private readonly mesh: Mesh;
  private readonly bones = new Float32Array(Object.keys(LIMBS).length * 16);
  private readonly pose = { phase: 0, swing: 0, arms: 0, lean: 0 };

  constructor(
    stage: Stage,
    private readonly actor: Player | Enemy,
    parent: TransformNode,
  ) {
    const isEnemy = 'kind' in actor;
    this.node = new TransformNode(actor.id, stage.scene);
    this.node.parent = parent;
    this.mesh = buildMesh(this.node, isEnemy ? RAGS : OILSKIN);
    this.mesh.material = surfaceMaterial(
      stage,
      { ...PLAIN_FINISH, twoSided: true },
      { hasNormals: true, isSkinned: true },
    );
    this.mesh.onDisposeObservable.addOnce(() => this.mesh.material?.dispose());
    cubes.set(this.mesh, this.cube);
    poses.set(this.mesh, this.bones);
    if (isEnemy) stage.torch.addCaster(this.mesh, true);
    Object.assign(this.pose, wantedPose(actor));
    this.tick();
  }

  tick(): void {
    const { actor, pose } = this;
    const wanted = wantedPose(actor);
    const moved = flatLength(actor.strideX + actor.pushX, actor.strideZ + actor.pushZ);
    pose.phase += moved * RADIANS_PER_METRE;
    pose.swing = lerp(pose.swing, Math.min(0.6, moved * 20), EASE);
    pose.arms = lerp(pose.arms, wanted.arms, EASE);
    pose.lean = lerp(pose.lean, wanted.lean, EASE / 2);

    const swing = Math.sin(pose.phase) * pose.swing;
    const pitches = [0, 0, swing / 2 - pose.arms, -swing / 2 - pose.arms, -swing, swing];
    Object.values(LIMBS).forEach(({ joint }, bone) => {
      Matrix.RotationX(pitches[bone])
        .setTranslationFromFloats(...joint)
        .copyToArray(this.bones, bone * 16);
    });
    this.mesh.rotation.x = pose.lean;
    this.mesh.position.y = 0.15 * Math.abs(Math.sin(pose.lean));
  }
}

function wantedPose(actor: Player | Enemy): { arms: number; lean: number } {
  if (actor.state === 'dead') return { arms: 0, lean: -Math.PI / 2 };
  if (actor.state === 'flinch' || actor.state === 'hurt') return { arms: 0.6, lean: -0.25 };
  if (actor.state === 'windUp') return { arms: 2.2, lean: 0.2 };
  if (actor.state === 'aiming') return { arms: Math.PI / 2 + actor.aimHeight * PLAYER.aimPitch, lean: 0 };
  return 'kind' in actor && actor.state !== 'idle' ? { arms: 1.3, lean: 0.1 } : { arms: 0, lean: 0 };
}

function buildMesh(parent: TransformNode, clothes: Clothes): Mesh {
  const [first, ...others] = Object.values(LIMBS).map(({ length, radius, wears }, bone) => {
    const limb = CreateCapsuleVertexData({ height: Math.abs(length), radius, tessellation: 10, subdivisions: 1 });
    const forEachVertex = (values: number[]): number[] =>
      Array.from({ length: (limb.positions?.length ?? 0) / 3 }, () => values).flat();
    limb.colors = forEachVertex([...fromHex(clothes[wears]).map(toLinear), 1]);
    limb.matricesIndices = forEachVertex([bone, 0, 0, 0]);
    limb.matricesWeights = forEachVertex([1, 0, 0, 0]);
    return limb.transform(Matrix.Translation(0, -length / 2, 0));
  });
  const mesh = new Mesh('stand-in', parent.getScene(), parent);
  first.merge(others).applyToMesh(mesh);
  mesh.alwaysSelectAsActiveMesh = true;
  return mesh;
}
