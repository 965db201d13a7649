// Somebody's model files, to one .glb. It runs the same in a page and in Node.
import { encodePng } from './images/png';
import { refuseAt } from './importing/faults';
import { ImportJob, type FindFile, type SourceFile } from './importing/ImportJob';
import { checkFileSize } from './importing/limits';
import { baseOf, extensionOf } from './importing/paths';
import { IMAGE_EXTENSIONS } from './importing/textures';
import { isPartOfModel } from './mdl/header';
import { importMdl } from './mdl/importMdl';
import { importObj } from './obj/importObj';
import { readObj } from './obj/readObj';
import { importQc } from './qc/importQc';
import { includedNames } from './qc/studioScript';
import type { RiggedModel } from './rigged';
import { importSmd } from './smd/importSmd';
import { writeGlb } from './writer/writeGlb';

export type { FindFile, SourceFile };

export interface Conversion {
  glb: Uint8Array;
  /** Each starts with a file's name. */
  warnings: string[];
  model: RiggedModel;
}

/** In the order in which they are preferred, should a folder's worth of files be given. */
const MODEL_EXTENSIONS = ['.qc', '.mdl', '.smd', '.obj'];
const SIDE_EXTENSIONS = [...IMAGE_EXTENSIONS, '.qci', '.mtl', '.vta'];
const WHAT_IS_READ = 'a model must be an .smd, .qc, .mdl or .obj file';

/** `files` may come in any order, with side files and textures among them. Throws an InputError for a bad one. */
export async function convertModel(files: SourceFile[], { find }: { find?: FindFile } = {}): Promise<Conversion> {
  if (files.length === 0) throw new RangeError('There are no files to convert.');
  for (const { name, bytes } of files) checkSourceFile(name, bytes.length);
  const extension =
    MODEL_EXTENSIONS.find((each) => files.some(({ name }) => extensionOf(name) === each)) ??
    refuseAt(files[0].name)(`it is only a part of a model: ${WHAT_IS_READ}`);
  const candidates = files.filter(({ name }) => extensionOf(name) === extension);

  const job = new ImportJob(files, find);
  const { bones, clips, ...rest } = await importModel(job, extension, candidates);
  if (rest.meshes.length === 0) refuseAt(candidates[0].name)('it has no triangles');
  for (const { name } of job.unopened()) job.warn(name, 'it was not used');
  const model = { ...rest, bones: distinctlyNamed(bones, 'bone'), clips: distinctlyNamed(clips, 'clip') };
  return { glb: await writeGlb(model, { encodeImage: encodePng }), warnings: [...job.warnings], model };
}

/** Refuses by name and size alone, so that a wrong file need not be read. */
export function checkSourceFile(name: string, size: number): void {
  const [extension, refuse] = [extensionOf(name), refuseAt(name)];
  if (extension === '.bsp') refuse(`it is a map: ${WHAT_IS_READ}`);
  if (extension === '.glb' || extension === '.gltf') refuse('it is glTF already');
  if (![...MODEL_EXTENSIONS, ...SIDE_EXTENSIONS].includes(extension)) refuse(WHAT_IS_READ);
  checkFileSize(size, refuse);
}

function importModel(job: ImportJob, extension: string, files: SourceFile[]): Promise<RiggedModel> {
  if (extension === '.smd') return importSmd(job, files);
  if (extension === '.mdl') return importMdl(job, onlyModel(files, isPartOfModel));
  if (extension === '.obj') return importObj(job, readObj(onlyModel(files)));
  const included = new Set(files.flatMap(includedNames));
  const isIncluded = ({ name }: SourceFile): boolean => included.has(baseOf(name).toLowerCase());
  return importQc(job, onlyModel(files, isIncluded));
}

function onlyModel(files: SourceFile[], isPart: (file: SourceFile) => boolean = () => false): SourceFile {
  const [first = files[0], ...others] = files.filter((file) => !isPart(file));
  if (others.length > 0) refuseAt(others[0].name)(`it is a second model after ${first.name}: convert one at a time`);
  return first;
}

/** Games choose bones and clips by name, and files leave names empty or repeat them. */
function distinctlyNamed<Item extends { name: string }>(items: Item[], kind: string): Item[] {
  const written = new Set(items.map(({ name }) => name));
  const taken = new Set<string>();
  return items.map((item, index) => {
    let name = item.name || `${kind}${index}`;
    const isFree = (): boolean => !taken.has(name) && (name === item.name || !written.has(name));
    for (let copy = 2; !isFree(); copy++) name = `${item.name || kind}_${copy}`;
    taken.add(name);
    return { ...item, name };
  });
}
