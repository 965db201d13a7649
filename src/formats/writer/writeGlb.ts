import { WebIO, type Document, type Node, type Skin } from '@gltf-transform/core';
import {
  EXTMeshoptCompression,
  EXTTextureWebP,
  KHRMaterialsUnlit,
  KHRMeshQuantization,
} from '@gltf-transform/extensions';
import { clamp } from '../../math/scalar';
import { invert, matrixOf, restInModel } from '../pose';
import { NO_PARENT, type RiggedModel } from '../rigged';
import { addAccessor } from './accessors';
import { addAnimations } from './animations';
import { blankDocument } from './document';
import { addMaterials, type EncodeImage } from './materials';
import { addPrimitive } from './primitives';

export interface WriteOptions {
  encodeImage: EncodeImage;
  /**
   * `MeshoptEncoder`, once it is ready. With it the file is compact: rounded more coarsely, compressed, and silent about
   * any bone that a clip leaves at rest. Without it the file needs no extension, and plays in any program.
   */
  meshopt?: unknown;
  /** What the file says made it. */
  generator?: string;
}

export async function writeGlb(model: RiggedModel, options: WriteOptions): Promise<Uint8Array> {
  const { encodeImage, meshopt, generator } = options;
  const isCompact = meshopt !== undefined;
  const document = blankDocument(generator);
  const scene = document.createScene(model.name).setExtras(model.extras ?? {});
  document.getRoot().setDefaultScene(scene);

  let skin: Skin | null = null;
  if (model.bones.length > 0) {
    // glTF wants a skin's bones under one node, and a model may have several roots.
    const skeleton = document.createNode('skeleton');
    scene.addChild(skeleton);
    skin = addSkin(document, model, skeleton);
    addAnimations(document, model, skin.listJoints(), isCompact);
  }

  const materialOf = await addMaterials(document, model.meshes, encodeImage);
  const mesh = document.createMesh(model.name);
  for (const each of model.meshes) {
    mesh.addPrimitive(addPrimitive(document, each, isCompact).setMaterial(materialOf.get(each.material) ?? null));
  }
  scene.addChild(document.createNode(model.name).setMesh(mesh).setSkin(skin));

  if (isCompact) {
    document.createExtension(KHRMeshQuantization).setRequired(true);
    document.createExtension(EXTMeshoptCompression).setRequired(true);
  }
  return new WebIO()
    .registerExtensions([EXTMeshoptCompression, EXTTextureWebP, KHRMaterialsUnlit, KHRMeshQuantization])
    .registerDependencies({ 'meshopt.encoder': meshopt })
    .writeBinary(document);
}

function addSkin(document: Document, { bones }: RiggedModel, skeleton: Node): Skin {
  const inverses = Float32Array.from(restInModel(bones).flatMap((pose) => matrixOf(invert(pose))));
  const skin = document.createSkin().setInverseBindMatrices(addAccessor(document, 'MAT4', inverses));
  const joints: Node[] = [];
  for (const { name, parent, rest } of bones) {
    const joint = document
      .createNode(name)
      .setTranslation(rest.translation)
      .setRotation(rest.rotation.map((part) => clamp(part, -1, 1)) as typeof rest.rotation);
    (parent === NO_PARENT ? skeleton : joints[parent]).addChild(joint);
    joints.push(joint);
    skin.addJoint(joint);
  }
  return skin;
}
