// A plain .glb with only what play reads of it.
import { Logger, WebIO, type Document, type GLTF, type Property } from '@gltf-transform/core';
import { KHRLightsPunctual } from '@gltf-transform/extensions';
import { concatBytes } from '@noble/hashes/utils.js';
import { MeshoptEncoder } from 'meshoptimizer/encoder';
import { damaged, READ_EXTENSIONS, readDocument, sceneIn, type Decoders } from '../glb';
import { BUILD_GENERATOR, GLB_HEADER, jsonOfGlb } from '../gltf/container';
import { barePicture } from './barePicture';
import { viewOf } from './bytes';

/** By the list that their owner is in. */
const EXTRAS_READ: Record<string, string[] | undefined> = {
  scenes: ['probes', 'builtFrom', 'bakeKey', 'grade', 'clipsFrom'],
  nodes: ['solid', 'shootThrough'],
  materials: ['lightmap', 'additive'],
  animations: ['fps', 'loop', 'events'],
};
/** A model's bones and clips are found by name. */
const NAMES_READ = { model: ['nodes', 'animations'], level: [] as string[] };
const LENGTH_AT = 8;

export interface BareGlbOptions {
  use: keyof typeof NAMES_READ;
  decoders: Decoders;
  /** In place of the scene's own of the same names. */
  sceneExtras?: object;
}

export async function bareGlb(
  file: string,
  bytes: Uint8Array,
  { use, decoders, sceneExtras }: BareGlbOptions,
): Promise<Uint8Array> {
  // A build writes only pixels and triangles after its JSON, and has packed them better than can be done again.
  const isBuilt = jsonOfGlb(bytes).asset?.generator === BUILD_GENERATOR;
  const glb = isBuilt ? bytes : await repacked(file, bytes, decoders);
  const json = jsonOfGlb(glb);
  const scene = json.scenes?.at(json.scene ?? 0);
  if (scene) scene.extras = { ...scene.extras, ...sceneExtras };
  json.asset = { generator: isBuilt ? BUILD_GENERATOR : undefined, version: '2.0' };
  return withJson(glb, bareJson(json, NAMES_READ[use]));
}

/** Written afresh, a file has no stray bytes and no extension that is not read. */
async function repacked(file: string, bytes: Uint8Array, decoders: Decoders): Promise<Uint8Array> {
  try {
    const document = await readDocument(file, bytes, decoders);
    const root = document.getRoot();
    // Reading forgets which are required, and leaves compressed lists in a buffer that only stands in for them.
    const { extensionsRequired = [] } = jsonOfGlb(bytes);
    for (const each of root.listExtensionsUsed()) each.setRequired(extensionsRequired.includes(each.extensionName));
    for (const accessor of root.listAccessors()) accessor.setBuffer(root.listBuffers()[0]);
    prune(document);
    for (const texture of root.listTextures()) {
      const image = texture.getImage();
      if (image) texture.setImage(barePicture(file, image));
    }
    await MeshoptEncoder.ready;
    return await new WebIO()
      .setLogger(new Logger(Logger.Verbosity.SILENT))
      .registerExtensions(READ_EXTENSIONS)
      .registerDependencies({ 'meshopt.encoder': MeshoptEncoder })
      .writeBinary(document);
  } catch (error) {
    throw damaged(file, error);
  }
}

/** Leaves what the one scene that is played shows, and the clips. */
function prune(document: Document): void {
  const root = document.getRoot();
  document.createExtension(KHRLightsPunctual).dispose();
  for (const camera of root.listCameras()) camera.dispose();
  for (const material of root.listMaterials()) {
    material.setNormalTexture(null).setMetallicRoughnessTexture(null);
    if (!material.getExtras().lightmap) material.setOcclusionTexture(null);
  }
  const graph = document.getGraph();
  const scene = sceneIn(document);
  const used = new Set<Property>([...(scene ? [scene] : []), ...root.listAnimations()]);
  for (const property of used) for (const child of graph.listChildren(property)) used.add(child);
  for (const property of graph.listChildren(root)) if (!used.has(property)) property.dispose();
}

function bareJson(json: Partial<GLTF.IGLTF>, namesRead: string[]): string {
  const kept = new Set<unknown>();
  for (const [list, items] of Object.entries(json)) {
    if (!Array.isArray(items)) continue;
    for (const item of items as (string | GLTF.IChildRootProperty)[]) {
      if (typeof item === 'string') continue;
      if (!namesRead.includes(list)) delete item.name;
      const read = Object.entries(item.extras ?? {}).filter(([key]) => EXTRAS_READ[list]?.includes(key));
      if (read.length > 0) kept.add((item.extras = Object.fromEntries(read)));
    }
  }
  return JSON.stringify(json, (key, value: unknown) => (key === 'extras' && !kept.has(value) ? undefined : value));
}

function withJson(glb: Uint8Array, json: string): Uint8Array {
  const text = new TextEncoder().encode(json);
  const padding = new TextEncoder().encode(' '.repeat(-text.length & 3));
  const binary = glb.subarray(GLB_HEADER.bytes + viewOf(glb).getUint32(GLB_HEADER.jsonLength, true));
  const joined = concatBytes(glb.subarray(0, GLB_HEADER.bytes), text, padding, binary);
  viewOf(joined).setUint32(LENGTH_AT, joined.length, true);
  viewOf(joined).setUint32(GLB_HEADER.jsonLength, text.length + padding.length, true);
  return joined;
}
