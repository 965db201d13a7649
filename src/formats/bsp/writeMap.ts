// A map as glTF, laid out as a built level is.
import { TextureInfo, WebIO, type Document, type Material, type Primitive, type Texture } from '@gltf-transform/core';
import { cos, radians, sin } from '../../math/angle';
import { clamp } from '../../math/scalar';
import { fromShown } from '../gamma';
import { encodePng } from '../images/png';
import type { RgbaImage } from '../rigged';
import { addAccessor, addIndices } from '../writer/accessors';
import { blankDocument, solidityExtras } from '../writer/document';
import type { BspFace } from './faces';
import type { Lightmap } from './Lightmap';
import type { MapTexture } from './MapTextures';
import type { MapMarker } from './markers';
import type { BspSurface } from './surfaces';

/** The faces that are drawn and collided with alike. */
export interface Batch extends BspSurface {
  name: string;
  texture: number;
  faces: BspFace[];
}

interface MapContents {
  batches: Batch[];
  images: Map<number, MapTexture>;
  lightmap: Lightmap;
  markers: MapMarker[];
  extras: Record<string, unknown>;
}

export function writeMap({ batches, images, lightmap, markers, extras }: MapContents): Promise<Uint8Array> {
  const document = blankDocument();
  const scene = document.createScene().setExtras(extras);
  document.getRoot().setDefaultScene(scene);

  const textures = new Map<RgbaImage, Texture>();
  const textureOf = (image: RgbaImage, name: string): Texture => {
    const texture =
      textures.get(image) ?? document.createTexture(name).setMimeType('image/png').setImage(encodePng(image).bytes);
    textures.set(image, texture);
    return texture;
  };

  for (const batch of batches) {
    const { name, look } = batch;
    const { image, size = [1, 1] } = images.get(batch.texture) ?? {};
    const material = materialOf(document, batch, textureOf(lightmap.image, 'lightmap'));
    if (image && look === 'sky') material.setBaseColorFactor([...meanColour(image), 1]);
    else if (image) material.setBaseColorTexture(textureOf(image, name));
    const mesh = document
      .createMesh(name)
      .addPrimitive(primitiveOf(document, batch, size, lightmap).setMaterial(material));
    scene.addChild(document.createNode(name).setMesh(mesh).setExtras(solidityExtras(batch)));
  }
  for (const { name, position, facing = 0, halfSize, properties } of markers) {
    // Our sine may pass 1 by a hair, which glTF forbids.
    const [y, w] = [sin, cos].map((ratio) => clamp(ratio(radians(facing % 360) / 2), -1, 1));
    const node = document.createNode(name).setTranslation(position).setRotation([0, y, 0, w]);
    scene.addChild(node.setScale(halfSize ?? [1, 1, 1]).setExtras(properties));
  }
  return new WebIO().writeBinary(document);
}

function materialOf(document: Document, { name, look, opacity }: Batch, light: Texture): Material {
  const isBlended = look === 'additive' || (opacity < 1 && look !== 'unseen');
  const material = document
    .createMaterial(name)
    .setMetallicFactor(0)
    .setBaseColorFactor([1, 1, 1, opacity])
    .setAlphaMode(isBlended ? 'BLEND' : look === 'cutOut' || look === 'unseen' ? 'MASK' : 'OPAQUE')
    .setOcclusionTexture(light)
    .setExtras(look === 'additive' ? { lightmap: true, additive: true } : { lightmap: true });
  material
    .getOcclusionTextureInfo()
    ?.setTexCoord(1)
    .setWrapS(TextureInfo.WrapMode.CLAMP_TO_EDGE)
    .setWrapT(TextureInfo.WrapMode.CLAMP_TO_EDGE)
    .setMagFilter(TextureInfo.MagFilter.LINEAR)
    .setMinFilter(TextureInfo.MinFilter.LINEAR);
  return material;
}

function primitiveOf(document: Document, { faces }: Batch, size: number[], lightmap: Lightmap): Primitive {
  const indices: number[] = [];
  let first = 0;
  for (const { corners } of faces) {
    for (let last = 2; last < corners.length; last++) indices.push(first, first + last - 1, first + last);
    first += corners.length;
  }
  const floats = (valuesOf: (face: BspFace) => number[][]): Float32Array<ArrayBuffer> =>
    Float32Array.from(faces.flatMap(valuesOf).flat());
  const positions = floats(({ corners }) => corners);
  const uvs = floats(({ texels }) => texels.map(([s, t]) => [s / size[0], t / size[1]]));
  const lightUvs = floats((face) => face.texels.map((texel) => lightmap.uvOf(face, texel)));
  return document
    .createPrimitive()
    .setIndices(addIndices(document, indices, first))
    .setAttribute('POSITION', addAccessor(document, 'VEC3', positions))
    .setAttribute('TEXCOORD_0', addAccessor(document, 'VEC2', uvs))
    .setAttribute('TEXCOORD_1', addAccessor(document, 'VEC2', lightUvs));
}

/** Linear. Black is left out, since it is the clear part of a Quake sky's nearer clouds. */
function meanColour({ pixels }: RgbaImage): [number, number, number] {
  const sum = [0, 0, 0];
  let count = 0;
  for (let at = 0; at < pixels.length; at += 4) {
    if (pixels[at] + pixels[at + 1] + pixels[at + 2] > 0) count++;
    for (let channel = 0; channel < 3; channel++) sum[channel] += pixels[at + channel];
  }
  return sum.map((total) => fromShown(total / (count || 1) / 0xff)) as [number, number, number];
}
