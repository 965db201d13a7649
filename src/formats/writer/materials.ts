import type { Document, Material, Texture } from '@gltf-transform/core';
import { EXTTextureWebP, KHRMaterialsUnlit } from '@gltf-transform/extensions';
import type { EncodedImage, RgbaImage, RiggedMaterial, RiggedMesh } from '../rigged';
import { ALPHA_MODES } from './document';

export type EncodeImage = (image: RgbaImage) => EncodedImage | Promise<EncodedImage>;

export async function addMaterials(
  document: Document,
  meshes: RiggedMesh[],
  encodeImage: EncodeImage,
): Promise<Map<RiggedMaterial, Material>> {
  const materials = new Map<RiggedMaterial, Material>();
  const textures = new Map<RiggedMaterial['image'], Texture>();
  for (const source of new Set(meshes.map(({ material }) => material))) {
    const { name, image } = source;
    if (image && !textures.has(image)) {
      textures.set(image, addTexture(document, name, 'pixels' in image ? await encodeImage(image) : image));
    }
    materials.set(source, addMaterial(document, source).setBaseColorTexture(textures.get(image) ?? null));
  }
  return materials;
}

function addTexture(document: Document, name: string, { mimeType, bytes }: EncodedImage): Texture {
  if (mimeType === 'image/webp') document.createExtension(EXTTextureWebP).setRequired(true);
  return document.createTexture(name).setMimeType(mimeType).setImage(bytes);
}

function addMaterial(document: Document, source: RiggedMaterial): Material {
  const { name, colour = [1, 1, 1, 1], blend = 'opaque', twoSided = false, unlit } = source;
  const material = document
    .createMaterial(name)
    .setBaseColorFactor(colour)
    .setMetallicFactor(0)
    .setAlphaMode(ALPHA_MODES[blend])
    .setDoubleSided(twoSided);
  if (blend === 'additive') material.setExtras({ additive: true });
  if (unlit) {
    material.setExtension(KHRMaterialsUnlit.EXTENSION_NAME, document.createExtension(KHRMaterialsUnlit).createUnlit());
  }
  return material;
}
