// A maker's mesh in any form that is read, as triangles to walk on and one plain .glb to draw.
import type { Document } from '@gltf-transform/core';
import type { MeshPart } from '../depth/MeshPart';
import { importBsp } from './bsp/importBsp';
import { readScene, type Decoders } from './glb';
import { binaryOfGlb } from './gltf/container';
import { looksOf } from './gltf/looks';
import { jsonOfGltf, packGltf } from './gltf/pack';
import { encodePng } from './images/png';
import { ImportJob, type FindFile, type SourceFile } from './importing/ImportJob';
import { extensionOf } from './importing/paths';
import { InputError } from './InputError';
import { importObj } from './obj/importObj';
import { partOfObj, readObj, type Obj } from './obj/readObj';
import { checkMeshFile, isGlb, scaled } from './readMesh';
import { writeGlb } from './writer/writeGlb';

export interface MeshSource {
  file: string;
  /** In the mesh's own units. */
  parts: MeshPart[];
  /** An OBJ with no materials has none. */
  glb?: Uint8Array;
  /** For its cameras, lights and empties. */
  document?: Document;
  /** Each starts with a file's name. */
  warnings: string[];
  contents(): SourceContents;
}

/** All that shows in the files that a level names. */
export interface SourceContents {
  /** A glTF mesh, less its cameras and empties. */
  gltf?: { looks: string; binary?: Uint8Array };
  /** Any other mesh, and then the side files or pictures. */
  files: SourceFile[];
}

/** Where side files come from: those that were `given` with the mesh, and then whatever `find` fetches. */
export interface MeshContext {
  decoders: Decoders;
  given?: SourceFile[];
  find?: FindFile;
}

/** One host finds "Brick.png" and "brick.png" as the same file, and another as two copies of it. */
const identityOf = ({ name, bytes }: SourceFile): string => `${bytes.length} ${name.toLowerCase()}`;

export async function openMesh(source: SourceFile, { decoders, given = [], find }: MeshContext): Promise<MeshSource> {
  const { name: file, bytes } = source;
  checkMeshFile(file, bytes.length);
  const job = new ImportJob([source, ...given], find);
  const extension = extensionOf(file);
  const isGltf = extension === '.gltf' || isGlb(file);
  const contents = (): SourceContents => {
    const files = [...new Map(job.openedFiles().map((each) => [identityOf(each), each])).values()];
    const sideFiles = files.filter((each) => each !== source);
    if (!isGltf) return { files: [source, ...sideFiles] };
    const gltf = { looks: looksOf(jsonOfGltf(source)), binary: isGlb(file) ? binaryOfGlb(bytes) : undefined };
    return { gltf, files: sideFiles };
  };

  if (extension === '.obj') {
    const obj = readObj(source);
    return { file, parts: [partOfObj(obj)], glb: await dressObj(job, obj), warnings: [...job.warnings], contents };
  }
  const glb = isGltf ? await packGltf(job, source, decoders) : (await importBsp(job, source)).glb;
  const { document, placed } = await readScene(file, glb, decoders);
  const parts = placed.map(({ part }) => part);
  return { file, parts, glb, document, warnings: [...job.warnings], contents };
}

/** The place can be walked without its materials, so a fault in them is only a warning. */
async function dressObj(job: ImportJob, obj: Obj): Promise<Uint8Array | undefined> {
  if (obj.libraries.length === 0) return undefined;
  try {
    const model = await importObj(job, obj);
    const hasMaterials = job.openedFiles().length > 1;
    return hasMaterials ? await writeGlb(model, { encodeImage: encodePng }) : undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    job.warn(error.file, `${error.reason}; so the mesh is grey`);
    return undefined;
  }
}

/** The triangles alone, of a mesh that needs no side files. */
export const readMesh = async (name: string, bytes: Uint8Array, decoders: Decoders, scale = 1): Promise<MeshPart[]> =>
  scaled((await openMesh({ name, bytes }, { decoders })).parts, scale);
