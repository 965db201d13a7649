// The pieces of a built glTF file.
import { TextureInfo, WebIO, type Document, type Material, type Primitive, type Texture } from '@gltf-transform/core';
import { EXTMeshoptCompression, EXTTextureWebP, KHRMeshQuantization } from '@gltf-transform/extensions';
import { MeshoptEncoder } from 'meshoptimizer/encoder';
import { BUILD_GENERATOR } from '../../formats/gltf/container';
import { isPng } from '../../formats/images/png';
import { addAccessor, addIndices, addShares } from '../../formats/writer/accessors';
import { blankDocument, solidityExtras, type Solidity } from '../../formats/writer/document';
import type { Geometry } from '../levels/model';
import type { WebpOptions } from './codecs';

/** Bytes from the start of a file. */
const GENERATOR_WITHIN = 220;

/** Whether a build wrote a file. The generator comes first in ours, so even one that is cut short is known. */
export const isBuilt = (glb: Uint8Array): boolean =>
  new TextDecoder().decode(glb.subarray(0, GENERATOR_WITHIN)).includes(JSON.stringify(BUILD_GENERATOR));

/** Bytes. A file with fewer is left uncompressed, for the sake of tools that have no decoder. */
const MOST_PLAIN_GEOMETRY = 200_000;

/** `exact` keeps the colour under clear texels, which filtering would otherwise draw as a dark fringe. */
export const COLOUR_WEBP: WebpOptions = { quality: 76, exact: true };
/** A painted level's colour is half of its file. Any lower, and dark walls turn blotchy. */
export const LEVEL_WEBP: WebpOptions = { ...COLOUR_WEBP, quality: 58, alphaQuality: 40 };
/** A lightmap is smooth and dark, where lossy blocks show first. */
export const LIGHT_WEBP: WebpOptions = { quality: 85, smartSubsample: true };

export function newDocument(): Document {
  const document = blankDocument(BUILD_GENERATOR);
  document.createExtension(EXTTextureWebP).setRequired(true);
  document.createExtension(KHRMeshQuantization).setRequired(true);
  document.getRoot().setDefaultScene(document.createScene());
  return document;
}

/** What `primitiveOf` stores. The library's own type for this includes Float16Array, which our target lacks. */
type Stored = Int8Array<ArrayBuffer> | Uint16Array<ArrayBuffer> | Uint32Array<ArrayBuffer> | Float32Array<ArrayBuffer>;

/** Puts triangles and vertices in the order that compresses best, and drops the vertices that no triangle uses. */
function reorder(primitive: Primitive): void {
  const corners = primitive.getIndices()?.getArray() as Stored;
  const ordered = Uint32Array.from(corners);
  const [places, count] = MeshoptEncoder.reorderMesh(ordered, true, true);
  corners.set(ordered);
  for (const attribute of primitive.listAttributes()) {
    const values = attribute.getArray() as Stored;
    const size = attribute.getElementSize();
    const moved = values.slice(0, count * size);
    places.forEach((place, vertex) => {
      if (place < count) moved.set(values.subarray(vertex * size, (vertex + 1) * size), place * size);
    });
    attribute.setArray(moved);
  }
}

/** Meshopt's coding keeps positions and UVs exact, and leaves a level's triangles at under a third of their size. */
export async function glbOf(document: Document, extras: Record<string, unknown>): Promise<Uint8Array> {
  document.getRoot().listScenes()[0].setExtras(extras);
  const geometryBytes = document
    .getRoot()
    .listAccessors()
    .reduce((sum, accessor) => sum + accessor.getByteLength(), 0);
  await MeshoptEncoder.ready;
  if (geometryBytes > MOST_PLAIN_GEOMETRY) {
    const method = EXTMeshoptCompression.EncoderMethod.FILTER;
    document.createExtension(EXTMeshoptCompression).setRequired(true).setEncoderOptions({ method });
    for (const mesh of document.getRoot().listMeshes()) mesh.listPrimitives().forEach(reorder);
  }
  return new WebIO()
    .registerExtensions([EXTMeshoptCompression, EXTTextureWebP, KHRMeshQuantization])
    .registerDependencies({ 'meshopt.encoder': MeshoptEncoder })
    .writeBinary(document);
}

export const addTexture = (document: Document, name: string, image: Uint8Array): Texture =>
  document
    .createTexture(name)
    .setMimeType(isPng(image) ? 'image/png' : 'image/webp')
    .setImage(image);

export function sampleAsAtlas(info: TextureInfo | null): void {
  info
    ?.setWrapS(TextureInfo.WrapMode.CLAMP_TO_EDGE)
    .setWrapT(TextureInfo.WrapMode.CLAMP_TO_EDGE)
    .setMagFilter(TextureInfo.MagFilter.LINEAR)
    .setMinFilter(TextureInfo.MinFilter.LINEAR_MIPMAP_LINEAR);
}

export function setLightmap(material: Material, lightmap: Texture): void {
  material.setOcclusionTexture(lightmap).setExtras({ ...material.getExtras(), lightmap: true });
  sampleAsAtlas(material.getOcclusionTextureInfo()?.setTexCoord(1) ?? null);
}

export function addNode(document: Document, solidity: Solidity, geometry: Geometry, material: Material): void {
  const { solid, shootThrough } = solidity;
  const name = `${material.getName()} ${!solid ? 'dressing' : shootThrough ? 'railings' : 'solid'}`;
  const mesh = document.createMesh(name).addPrimitive(primitiveOf(document, geometry).setMaterial(material));
  const extras = solidityExtras(solidity);
  document.getRoot().listScenes()[0].addChild(document.createNode(name).setMesh(mesh).setExtras(extras));
}

/** Positions stay exact, since they are collided with. The rest is quantised. */
function primitiveOf(document: Document, geometry: Geometry): Primitive {
  const { positions, normals, colourUvs, lightUvs, colours, indices } = geometry;

  const primitive = document
    .createPrimitive()
    .setIndices(addIndices(document, indices, positions.length / 3))
    .setAttribute('POSITION', addAccessor(document, 'VEC3', Float32Array.from(positions)))
    .setAttribute('NORMAL', addAccessor(document, 'VEC3', packNormals(normals)).setNormalized(true));
  // glTF numbers UV sets from 0 with no gap, so a mesh with no colour texture repeats its lightmap's.
  const firstUvs = colourUvs ?? lightUvs;
  if (firstUvs) primitive.setAttribute('TEXCOORD_0', addShares(document, 'VEC2', firstUvs));
  if (lightUvs) primitive.setAttribute('TEXCOORD_1', addShares(document, 'VEC2', lightUvs));
  if (colours) primitive.setAttribute('COLOR_0', addShares(document, 'VEC4', colours));
  return primitive;
}

function packNormals(normals: number[]): Int8Array<ArrayBuffer> {
  const packed = Int8Array.from(normals, (value) => Math.round(value * 127));
  // A corner that only empty triangles use has no direction, and glTF demands one.
  for (let at = 0; at < packed.length; at += 3)
    if (!packed[at] && !packed[at + 1] && !packed[at + 2]) packed[at + 1] = 127;
  return packed;
}
