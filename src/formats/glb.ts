import { Logger, Primitive, WebIO, type Document, type GLTF, type Node, type Scene } from '@gltf-transform/core';
import {
  EXTMeshoptCompression,
  EXTTextureWebP,
  KHRLightsPunctual,
  KHRMaterialsEmissiveStrength,
  KHRMeshQuantization,
  KHRTextureTransform,
} from '@gltf-transform/extensions';
import type { MeshPart } from '../depth/MeshPart';
import { DRACO, GLB_HEADER, NEWER_MESHOPT } from './gltf/container';
import { InputError, messageOf } from './InputError';

/** Mesh decoders belong to the host, and are fetched only for a file that needs one. */
export interface Decoders {
  meshopt(): Promise<unknown>;
  draco(): Promise<unknown>;
}

const MAGIC = 0x46546c67;
const MAX_VERTICES = 12_000_000;
/** These change where triangles are; `packGltf` undoes the first two. Any other extension affects only the picture. */
const UNREAD_GEOMETRY = [DRACO, NEWER_MESHOPT, 'EXT_mesh_gpu_instancing'];
/** The library passes on whatever a file gives as the name of one of these. */
const NAMED_LISTS = ['nodes', 'meshes', 'materials', 'images', 'animations'] as const;

export const READ_EXTENSIONS = [
  EXTMeshoptCompression,
  EXTTextureWebP,
  KHRLightsPunctual,
  KHRMaterialsEmissiveStrength,
  KHRMeshQuantization,
  KHRTextureTransform,
];

export const sceneIn = (document: Document): Scene | undefined =>
  document.getRoot().getDefaultScene() ?? document.getRoot().listScenes().at(0);

/** A part, and where in the file it came from. */
export interface PlacedPart {
  part: MeshPart;
  node: Node;
  primitive: Primitive;
}

/** The triangles of a binary glTF file's scene, placed in the world. */
export const readPlacedParts = async (file: string, bytes: Uint8Array, decoders: Decoders): Promise<PlacedPart[]> =>
  (await readScene(file, bytes, decoders)).placed;

export async function readScene(
  file: string,
  bytes: Uint8Array,
  decoders: Decoders,
): Promise<{ document: Document; placed: PlacedPart[] }> {
  try {
    const document = await readDocument(file, bytes, decoders);
    const placed: PlacedPart[] = [];
    let vertices = 0;
    sceneIn(document)?.traverse((node) => {
      for (const primitive of node.getMesh()?.listPrimitives() ?? []) {
        vertices += primitive.getAttribute('POSITION')?.getCount() ?? 0;
        if (vertices > MAX_VERTICES) throw new InputError(file, `it places over ${MAX_VERTICES} vertices, the limit`);
        const part = partOf(node, primitive);
        if (part) placed.push({ part, node, primitive });
      }
    });
    if (placed.length === 0) throw new InputError(file, 'its scene has no triangles');
    return { document, placed };
  } catch (error) {
    throw damaged(file, error);
  }
}

export const damaged = (file: string, error: unknown): InputError =>
  error instanceof InputError ? error : new InputError(file, `the glTF data is damaged (${messageOf(error)})`);

export function checkHeader(file: string, bytes: Uint8Array): void {
  const header = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (bytes.length < GLB_HEADER.bytes || header.getUint32(0, true) !== MAGIC) {
    throw new InputError(file, 'it is not a binary glTF file: it does not start with "glTF"');
  }
  const [version, length] = [header.getUint32(4, true), header.getUint32(8, true)];
  if (version !== 2) throw new InputError(file, `it is glTF version ${version}; export it as version 2`);
  if (length > bytes.length) throw new InputError(file, `it is cut short: ${bytes.length} of ${length} bytes`);
}

export function checkJson(file: string, json: GLTF.IGLTF): void {
  const { extensionsUsed = [], accessors = [] } = json;
  const unread = extensionsUsed.find((extension) => UNREAD_GEOMETRY.includes(extension));
  if (unread) throw new InputError(file, `it uses ${unread}, which is not supported; export it without`);
  if (accessors.some(({ count }) => count > MAX_VERTICES)) {
    throw new InputError(file, `it has a list of over ${MAX_VERTICES} vertices or corners, the limit`);
  }
  for (const list of NAMED_LISTS) {
    const index = json[list]?.findIndex(({ name }) => name !== undefined && typeof name !== 'string') ?? -1;
    if (index >= 0) throw new InputError(file, `${list}[${index}].name is not text`);
  }
}

export async function readDocument(file: string, bytes: Uint8Array, decoders: Decoders): Promise<Document> {
  checkHeader(file, bytes);
  const io = new WebIO().setLogger(new Logger(Logger.Verbosity.SILENT)).registerExtensions(READ_EXTENSIONS);
  // The reader views the bytes as 32-bit words, so they must start on one.
  const contents = await io.binaryToJSON(bytes.byteOffset % 4 === 0 ? bytes : new Uint8Array(bytes));
  checkJson(file, contents.json);
  if (contents.json.extensionsUsed?.includes(EXTMeshoptCompression.EXTENSION_NAME)) {
    io.registerDependencies({ 'meshopt.decoder': await decoders.meshopt() });
  }
  return io.readJSON({ ...contents, json: { ...contents.json, extensionsRequired: [] } });
}

function partOf(node: Node, primitive: Primitive): MeshPart | undefined {
  const source = primitive.getAttribute('POSITION');
  if (!source) return undefined;
  const corners =
    primitive.getIndices()?.getArray() ?? Uint32Array.from({ length: source.getCount() }, (_, index) => index);
  const indices = triangleList(primitive.getMode(), Uint32Array.from(corners));
  if (indices.length === 0) return undefined;

  const matrix = node.getWorldMatrix();
  const positions = new Float32Array(source.getCount() * 3);
  const local = [0, 0, 0];
  for (let vertex = 0; vertex < source.getCount(); vertex++) {
    const [x, y, z] = source.getElement(vertex, local);
    for (let axis = 0; axis < 3; axis++) {
      positions[vertex * 3 + axis] = matrix[axis] * x + matrix[axis + 4] * y + matrix[axis + 8] * z + matrix[axis + 12];
    }
  }
  return {
    name: node.getName() || node.getMesh()?.getName() || 'a mesh',
    positions,
    indices,
    solid: extraOf(node, 'solid') ?? true,
    shootThrough: extraOf(node, 'shootThrough') ?? false,
  };
}

/** Nothing, for points and lines. */
export function triangleList(mode: number, corners: Uint32Array): Uint32Array {
  if (mode === Primitive.Mode.TRIANGLES) return corners;
  const isFan = mode === Primitive.Mode.TRIANGLE_FAN;
  if (!isFan && mode !== Primitive.Mode.TRIANGLE_STRIP) return new Uint32Array(0);
  const list = new Uint32Array(Math.max(0, corners.length - 2) * 3);
  for (let last = 2; last < corners.length; last++) {
    const flip = isFan ? 0 : last % 2;
    list.set([corners[isFan ? 0 : last - 2], corners[last - 1 + flip], corners[last - flip]], (last - 2) * 3);
  }
  return list;
}

/** A custom property of a node, or else of its parents. */
function extraOf(node: Node | null, key: string): boolean | undefined {
  return node ? (readFlag(node.getExtras()[key]) ?? extraOf(node.getParentNode(), key)) : undefined;
}

/** Older Blenders write false as 0, and people type it as text. */
export const readFlag = (value: unknown): boolean | undefined =>
  value === undefined ? undefined : !['false', '0'].includes(JSON.stringify(value).replaceAll('"', '').toLowerCase());
