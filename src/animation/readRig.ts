import type { Document, Node, Primitive, Skin as GltfSkin } from '@gltf-transform/core';
import { damaged, readDocument, type Decoders } from '../formats/glb';
import { InputError } from '../formats/InputError';
import { NO_PARENT } from '../formats/rigged';
import { dot, type Vec3 } from '../math/vector';
import { fromAxes, identity, transform } from './affine';
import { readClips } from './readClips';
import type { Bone, Joint, Rig, Skin } from './Rig';

/** Joints are three texels each in one row, and WebGL 2 promises a row of 2,048. */
export const MOST_JOINTS = 682;
const MOST_NODES = 4096;

/** To the faces and the corners of a cube. */
const HULL_DIRECTIONS = [-1, 0, 1]
  .flatMap((x) => [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((z): Vec3 => [x, y, z])))
  .filter((direction) => dot(direction, direction) % 2 === 1);

export interface RigFile {
  rig: Rig;
  /** The model whose clips it shares, if its scene's extras name one. */
  clipsFrom?: string;
}

/** Every node of the scene becomes a bone, so that meshes with no weights move too. Clips have no travel yet. */
export async function readRig(file: string, bytes: Uint8Array, decoders: Decoders): Promise<RigFile> {
  try {
    return rigOf(file, await readDocument(file, bytes, decoders));
  } catch (error) {
    throw damaged(file, error);
  }
}

function rigOf(file: string, document: Document): RigFile {
  const root = document.getRoot();
  const scene = root.getDefaultScene() ?? root.listScenes().at(0);
  const bones: Bone[] = [];
  const indices = new Map<Node, number>();
  const visit = (node: Node, parent: number): void => {
    if (bones.length === MOST_NODES)
      throw new InputError(file, `it has over ${MOST_NODES} nodes, the limit for a model`);
    const bone = { name: node.getName(), parent, end: 0 };
    const index = bones.push(bone) - 1;
    indices.set(node, index);
    for (const child of node.listChildren()) visit(child, index);
    bone.end = bones.length;
  };
  for (const node of scene?.listChildren() ?? []) visit(node, NO_PARENT);

  const rest = Float32Array.from(
    [...indices.keys()].flatMap((node) => [...node.getTranslation(), ...node.getRotation(), ...node.getScale()]),
  );
  const clips = readClips(file, root.listAnimations(), indices, rest);
  const { clipsFrom } = scene?.getExtras() ?? {};
  return {
    rig: { bones, rest, clips, ...readSkins(file, root.listNodes(), indices) },
    clipsFrom: typeof clipsFrom === 'string' ? clipsFrom : undefined,
  };
}

function readSkins(file: string, nodes: Node[], indices: Map<Node, number>): Pick<Rig, 'joints' | 'skins' | 'hull'> {
  const joints: Joint[] = [];
  const skins = new Map<number, Skin>();
  const shared = new Map<GltfSkin | Node, Skin>();
  const hull = new Hull();
  nodes.forEach((node, index) => {
    const [bone, primitives] = [indices.get(node), node.getMesh()?.listPrimitives()];
    if (bone === undefined || !primitives) return;
    const source = primitives.every((each) => each.getAttribute('JOINTS_0')) ? node.getSkin() : null;
    let skin = shared.get(source ?? node);
    if (!skin) {
      const own = source ? jointsOf(file, source, indices) : [{ bone, offset: identity() }];
      skin = { first: joints.length, count: own.length, isWeighted: source !== null };
      joints.push(...own);
      shared.set(source ?? node, skin);
    }
    skins.set(index, skin);
    for (const primitive of primitives) hull.add(primitive, joints.slice(skin.first, skin.first + skin.count));
  });
  if (skins.size === 0) throw new InputError(file, 'its scene has no meshes');
  return { joints, skins, hull: hull.points() };
}

function jointsOf(file: string, skin: GltfSkin, indices: Map<Node, number>): Joint[] {
  const nodes = skin.listJoints();
  if (nodes.length > MOST_JOINTS)
    throw new InputError(file, `it has ${nodes.length} bones; the limit is ${MOST_JOINTS}`);
  return nodes.map((node, joint) => {
    const bone = indices.get(node);
    if (bone === undefined) throw new InputError(file, `its bone "${node.getName()}" is not in its scene`);
    const m = skin.getInverseBindMatrices()?.getElement(joint, [] as number[]);
    if (!m) return { bone, offset: identity() };
    const [x, y, z, origin] = [0, 4, 8, 12].map((at): Vec3 => [m[at], m[at + 1], m[at + 2]]);
    return { bone, offset: fromAxes(x, y, z, origin) };
  });
}

class Hull {
  private readonly outermost = new Map<number, Vec3[]>();

  /** Each vertex counts for the joint that it follows most. */
  add(primitive: Primitive, joints: Joint[]): void {
    const [positions, links, weights] = ['POSITION', 'JOINTS_0', 'WEIGHTS_0'].map((name) =>
      primitive.getAttribute(name),
    );
    for (let vertex = 0; positions && vertex < positions.getCount(); vertex++) {
      const shares = weights?.getElement(vertex, [] as number[]) ?? [1];
      const link = links?.getElement(vertex, [] as number[])[shares.indexOf(Math.max(...shares))] ?? 0;
      const { bone, offset } = joints.at(link) ?? joints[0];
      const point = transform(offset, 0, positions.getElement<Vec3>(vertex, [0, 0, 0]));
      const best = this.outermost.get(bone) ?? HULL_DIRECTIONS.map(() => point);
      HULL_DIRECTIONS.forEach((direction, index) => {
        if (dot(point, direction) > dot(best[index], direction)) best[index] = point;
      });
      this.outermost.set(bone, best);
    }
  }

  points(): Rig['hull'] {
    return [...this.outermost].flatMap(([bone, best]) => [...new Set(best)].map((point) => ({ bone, point })));
  }
}
