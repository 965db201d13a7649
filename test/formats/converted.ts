// Reads a written file back with libraries that share nothing with the importers: three.js poses it, sharp decodes its
// images, and Khronos's validator judges it.
import { WebIO } from '@gltf-transform/core';
import { KHRMaterialsUnlit } from '@gltf-transform/extensions';
import { expect } from 'chai';
import validator from 'gltf-validator';
import sharp from 'sharp';
import { AnimationMixer, Vector3 } from 'three';
import { GLTFLoader } from 'three/examples/jsm/loaders/GLTFLoader.js';
import { MeshoptDecoder } from 'meshoptimizer/decoder';
import { convertModel } from '../../src/formats/convertModel';
import { refusalOf } from '../support/files';

const METRES_PER_UNIT = 0.0254;
const SEVERITY_OF_NOTES = 2;

/** From an object of texts and bytes. An undefined entry is left out. */
export const sourcesOf = (files) =>
  Object.entries(files)
    .filter(([, contents]) => contents !== undefined)
    .map(([name, contents]) => ({ name, bytes: Buffer.from(contents) }));

export const refusal = (files) => refusalOf(convertModel(sourcesOf(files)));

export async function faultsOf(glb) {
  const { issues } = await validator.validateBytes(glb);
  return issues.messages.filter(({ severity }) => severity < SEVERITY_OF_NOTES).map(({ message }) => message);
}

/** To a hundredth, and never -0. */
export const rounded = (values) => [...values].map((value) => Math.round(value * 100) / 100 + 0);

export async function pixelsOf(bytes) {
  return [...(await sharp(bytes).ensureAlpha().raw().toBuffer())];
}

/** Every conversion in the tests goes through the validator. */
export async function converted(files, options) {
  const { glb, warnings } = await convertModel(sourcesOf(files), options);
  const root = (await new WebIO().registerExtensions([KHRMaterialsUnlit]).readBinary(glb)).getRoot();
  const materials = root.listMaterials();
  const imageOf = (material = 0) => pixelsOf(materials[material].getBaseColorTexture().getImage());
  return { warnings, materials, imageOf, ...(await readBack(glb)) };
}

export async function readBack(glb) {
  expect(await faultsOf(glb)).to.deep.equal([]);
  const { scene, animations } = await new GLTFLoader()
    .setMeshoptDecoder(MeshoptDecoder)
    .register(() => ({ name: 'no textures', loadTexture: async () => null }))
    .parseAsync(new Uint8Array(glb).buffer, '');
  const meshes = scene.getObjectsByProperty('isMesh', true);
  const eachCorner = (read) => meshes.flatMap((mesh) => [...mesh.geometry.index.array].map((at) => read(mesh, at)));

  return {
    bones: scene.getObjectsByProperty('isBone', true).map(({ userData }) => userData.name),
    clips: Object.fromEntries(
      animations.map(({ name, duration, userData }) => [
        name,
        { ...userData, frames: Math.round(duration * userData.fps) + 1 },
      ]),
    ),
    attribute: (name) =>
      eachCorner(({ geometry: { attributes } }, at) =>
        rounded(
          Array.from({ length: attributes[name].itemSize }, (_, part) => attributes[name].getComponent(at, part)),
        ),
      ),
    /** Each triangle's corners, at rest or in a frame of a clip, in Half-Life's units unless told otherwise. */
    corners(clipName, frame = 0, unit = METRES_PER_UNIT) {
      const mixer = new AnimationMixer(scene);
      if (clipName) {
        const clip = animations.find(({ name }) => name === clipName);
        Object.assign(mixer.clipAction(clip).play(), { paused: true, time: frame / clip.userData.fps });
        mixer.update(0);
      }
      scene.updateMatrixWorld(true);
      const corners = eachCorner((mesh, at) => rounded(mesh.getVertexPosition(at, new Vector3()).divideScalar(unit)));
      mixer.stopAllAction();
      return corners;
    },
  };
}
