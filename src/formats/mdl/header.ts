import { BinaryFile } from '../importing/BinaryFile';
import { quoted } from '../importing/faults';
import type { SourceFile } from '../importing/ImportJob';
import { HEADER, SIDE_HEADER_BYTES } from './layout';

export const MODEL_MAGIC = 'IDST';
export const ANIMATIONS_MAGIC = 'IDSQ';
const VERSION = 10;
const SOURCE_VERSIONS = { first: 25, last: 63 };

const OTHER_FILES = new Map([
  ['IDPO', "it is a Quake model, which shares only its extension with Half-Life's"],
  [ANIMATIONS_MAGIC, 'it holds only animations: give the model that they belong to'],
  [MODEL_MAGIC, 'it should hold animations, and is a model'],
]);

export function openMdl(source: SourceFile, magic: string): BinaryFile {
  const file = new BinaryFile(source);
  file.need(0, HEADER.version + 4, 'the header');
  const found = file.text(0, magic.length);
  if (found !== magic) {
    file.refuseAt(0)(OTHER_FILES.get(found) ?? `it is not a Half-Life model: it starts with ${quoted(found)}`);
  }
  const version = file.i32(HEADER.version);
  if (version !== VERSION) {
    const isSource = version >= SOURCE_VERSIONS.first && version <= SOURCE_VERSIONS.last;
    file.refuseAt(HEADER.version)(
      `it is ${isSource ? 'a Source model, ' : ''}version ${version}; only Half-Life's version ${VERSION} is read`,
    );
  }
  file.need(0, magic === MODEL_MAGIC ? HEADER.bytes : SIDE_HEADER_BYTES, 'the header');
  const length = file.i32(HEADER.length);
  if (length > file.bytes.length) file.refuseAt(file.bytes.length)(`it is cut short: it should have ${length} bytes`);
  return file;
}

/** Whether a file holds only another's animations or textures. */
export function isPartOfModel(source: SourceFile): boolean {
  const file = new BinaryFile(source);
  if (file.bytes.length < SIDE_HEADER_BYTES) return false;
  const magic = file.text(0, MODEL_MAGIC.length);
  if (magic !== MODEL_MAGIC || file.bytes.length < HEADER.bytes) return magic === ANIMATIONS_MAGIC;
  return file.i32(HEADER.bodyParts) === 0 && file.i32(HEADER.textures) > 0;
}
