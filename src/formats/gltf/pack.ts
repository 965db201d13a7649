// Any glTF file, to one plain .glb: its side files inside it, and its geometry in a form that every reader here knows.
import { GLB_BUFFER, Logger, WebIO, type Document, type GLTF, type JSONDocument } from '@gltf-transform/core';
import { EXTMeshoptCompression, KHRDracoMeshCompression, KHRMaterialsUnlit } from '@gltf-transform/extensions';
import { checkHeader, checkJson, damaged, READ_EXTENSIONS, type Decoders } from '../glb';
import { encodePng } from '../images/png';
import { quoted, refuseAt } from '../importing/faults';
import type { ImportJob, SourceFile } from '../importing/ImportJob';
import { folderOf } from '../importing/paths';
import { PLACEHOLDER } from '../importing/textures';
import { messageOf } from '../InputError';
import { isGlb } from '../readMesh';
import { strictText } from '../text';
import { binaryOfGlb, DRACO, isPlain, jsonOfGlb, NEWER_MESHOPT } from './container';

const MESHOPT = EXTMeshoptCompression.EXTENSION_NAME;

/** The JSON of either form. A .glb's is empty if it is damaged. */
export function jsonOfGltf(file: SourceFile): Partial<GLTF.IGLTF> {
  if (isGlb(file.name)) return jsonOfGlb(file.bytes);
  const text = strictText(file);
  try {
    return { ...(JSON.parse(text) as object) };
  } catch (error) {
    return refuseAt(file.name)(`it is not JSON, or it is cut short (${messageOf(error)})`);
  }
}

export async function packGltf(job: ImportJob, file: SourceFile, decoders: Decoders): Promise<Uint8Array> {
  try {
    if (isGlb(file.name)) checkHeader(file.name, file.bytes);
    const written = jsonOfGltf(file);
    if (isGlb(file.name) && isPlain(written)) return file.bytes;
    if (!written.asset?.version.startsWith('2.')) refuseAt(file.name)('it is not glTF version 2');
    const json = JSON.parse(JSON.stringify(written).replaceAll(NEWER_MESHOPT, MESHOPT)) as GLTF.IGLTF;
    const { extensionsUsed = [] } = json;
    checkJson(file.name, { ...json, extensionsUsed: extensionsUsed.filter((name) => name !== DRACO) });
    const resources = await resourcesOf(job, file, json);
    const io = new WebIO()
      .setLogger(new Logger(Logger.Verbosity.SILENT))
      .registerExtensions([...READ_EXTENSIONS, KHRDracoMeshCompression, KHRMaterialsUnlit])
      .registerDependencies({
        'draco3d.decoder': extensionsUsed.includes(DRACO) && (await decoders.draco()),
        'meshopt.decoder': extensionsUsed.includes(MESHOPT) && (await decoders.meshopt()),
      });
    return await io.writeBinary(
      simplified(await io.readJSON({ json: { ...json, extensionsRequired: [] }, resources })),
    );
  } catch (error) {
    throw damaged(file.name, error);
  }
}

async function resourcesOf(job: ImportJob, file: SourceFile, json: GLTF.IGLTF): Promise<JSONDocument['resources']> {
  // Copies, since the reader views each as 32-bit words.
  const resources: JSONDocument['resources'] = isGlb(file.name)
    ? { [GLB_BUFFER]: new Uint8Array(binaryOfGlb(file.bytes)) }
    : {};
  const find = (uri: string): Promise<SourceFile | undefined> => job.find([pathOf(uri), uri], [folderOf(file.name)]);
  const isOutside = (uri: string | undefined): uri is string => uri !== undefined && !uri.startsWith('data:');

  for (const { uri, byteLength } of json.buffers ?? []) {
    if (!isOutside(uri)) continue;
    const { name, bytes } =
      (await find(uri)) ??
      refuseAt(file.name)(`its geometry is in ${quoted(pathOf(uri))}, which was not found; give it too`);
    if (bytes.length < byteLength) refuseAt(name)(`it is cut short: ${bytes.length} of ${byteLength} bytes`);
    resources[uri] = new Uint8Array(bytes);
  }
  for (const image of json.images ?? []) {
    if (!isOutside(image.uri)) continue;
    const found = await find(image.uri);
    resources[image.uri] = new Uint8Array((found ?? encodePng(PLACEHOLDER)).bytes);
    if (found) continue;
    image.mimeType = 'image/png';
    job.warn(file.name, `the texture ${quoted(pathOf(image.uri))} was not found, so a checkerboard stands in`);
  }
  return resources;
}

/** Some exporters do not escape names, so "100%.png" stands for itself. */
function pathOf(uri: string): string {
  try {
    return decodeURIComponent(uri);
  } catch {
    return uri;
  }
}

function simplified(document: Document): Document {
  const root = document.getRoot();
  for (const extension of root.listExtensionsUsed()) {
    if (extension.extensionName === DRACO || extension.extensionName === MESHOPT) extension.dispose();
  }
  const buffers = root.listBuffers();
  const only = document.createBuffer();
  for (const accessor of root.listAccessors()) accessor.setBuffer(only);
  for (const buffer of buffers) buffer.dispose();
  return document;
}
