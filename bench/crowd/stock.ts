import '@babylonjs/core/Animations/animatable';
import type { AssetContainer } from '@babylonjs/core/assetContainer';
import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera';
import { NullEngine } from '@babylonjs/core/Engines/nullEngine';
import { LoadAssetContainerAsync } from '@babylonjs/core/Loading/sceneLoader';
import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { Logger } from '@babylonjs/core/Misc/logger';
import { Scene } from '@babylonjs/core/scene';
import '@babylonjs/loaders/glTF/2.0/Extensions/KHR_mesh_quantization';
import '@babylonjs/loaders/glTF/2.0/glTFLoader';
import { WebIO } from '@gltf-transform/core';
import { KHRMeshQuantization } from '@gltf-transform/extensions';
import { readRig } from '../../src/animation/readRig';
import { Skeleton } from '../../src/animation/Skeleton';
import { decoders } from '../../src/formats/decoders';
import { readDocument } from '../../src/formats/glb';
import { distance } from '../../src/math/vector';

/** Makes ready for a round, untimed, and returns what is timed for each of its frames. */
export type Crowd = () => (frame: number) => void;

/** Babylon's glTF loader counts time in sixtieths of a second. */
const STOCK_FPS = 60;

/** Babylon's mesh decoder needs a page, and pictures do not matter here. */
export async function uncompressed(file: string, glb: Uint8Array): Promise<Uint8Array> {
  const document = await readDocument(file, glb, decoders);
  const root = document.getRoot();
  const [buffer, ...others] = root.listBuffers();
  for (const accessor of root.listAccessors()) accessor.setBuffer(buffer);
  for (const other of others) other.dispose();
  for (const texture of root.listTextures()) texture.dispose();
  for (const extension of root.listExtensionsUsed()) {
    if (extension.extensionName !== KHRMeshQuantization.EXTENSION_NAME) extension.dispose();
  }
  return new WebIO().registerExtensions([KHRMeshQuantization]).writeBinary(document);
}

/** A scene that does all of a frame's script and draws nothing, with a model loaded for it. */
export async function loadIntoScene(glb: Uint8Array, isAnimated: boolean): Promise<AssetContainer> {
  Logger.LogLevels = Logger.ErrorLogLevel;
  const engine = new NullEngine();
  // As on any real device, where Babylon too keeps bones in a texture.
  Object.assign(engine.getCaps(), { textureFloat: true, maxVertexTextureImageUnits: 16 });
  const scene = new Scene(engine);
  scene.useRightHandedSystem = true;
  scene.useConstantAnimationDeltaTime = true;
  scene.skipFrustumClipping = true;
  scene.activeCamera = new TargetCamera('camera', new Vector3(0, 2, -20), scene);
  const gltf = { skipMaterials: true, animationStartMode: 0, loadSkins: isAnimated, loadNodeAnimations: isAnimated };
  const container = await LoadAssetContainerAsync(glb, scene, { pluginExtension: '.glb', pluginOptions: { gltf } });
  const material = new StandardMaterial('plain', scene);
  for (const mesh of container.meshes) mesh.material = material;
  return container;
}

/** Each plays these clips, in equal shares, with no IK or turning of bones. Their other clips are not even copied. */
export async function stockCrowd(glb: Uint8Array, clips: string[], count: number): Promise<Crowd> {
  const container = await loadIntoScene(glb, true);
  container.animationGroups = container.animationGroups.filter(({ name }) => clips.includes(name));
  for (let member = 0; member < count; member++) {
    for (const group of container.instantiateModelsToScene().animationGroups) {
      group.start(true).goToFrame(group.from + ((group.to - group.from) * member) / count);
      if (clips.length > 1) group.weight = 1 / clips.length;
    }
  }
  await container.scene.whenReadyAsync();
  return () => () => container.scene.render();
}

/** Metres between where Babylon and we put any bone, over the frames of a clip. */
export async function worstDisagreement(glb: Uint8Array, name: string): Promise<number> {
  const [container, { rig }] = [await loadIntoScene(glb, true), await readRig('model', glb, decoders)];
  container.addAllToScene();
  const group = container.animationGroups.find((each) => each.name === name);
  const clip = rig.clips.find((each) => each.name === name);
  if (!group || !clip) throw new Error(`The clip "${name}" is not in the model's own file.`);
  const skeleton = new Skeleton(rig);
  // Babylon holds a clip's first key from time 0, however late that key is.
  const animations = (await readDocument('model', glb, decoders)).getRoot().listAnimations();
  const samplers = animations.find((each) => each.getName() === name)?.listSamplers() ?? [];
  const start = Math.min(...samplers.map((sampler) => sampler.getInput()?.getScalar(0) ?? 0));
  let worst = 0;
  group.start(false).pause();
  for (const [frame, pose] of clip.frames.slice(0, -1).entries()) {
    group.goToFrame((start + frame / clip.fps) * STOCK_FPS);
    skeleton.set(pose);
    for (const { bone } of rig.joints) {
      const theirs = container.transformNodes.find((node) => node.name === rig.bones[bone].name);
      const position = theirs?.computeWorldMatrix(true).getTranslation().asArray() ?? [Infinity, 0, 0];
      worst = Math.max(worst, distance(position, skeleton.positionOf(bone)));
    }
  }
  return worst;
}
