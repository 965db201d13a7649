// Files that are dropped on the page.
import { GLB_HEADER, jsonOfGlb } from '../formats/gltf/container';
import { checkMeshFile, isGlb, isMeshFile, isSideFile } from '../formats/readMesh';
import type { GameFolder, LoadedLevel } from '../project/GameFolder';
import { bytesOf, sourceOf } from './localFiles';

const ANIMATED_FORMATS = /\.(smd|qc|mdl)$/i;
const LONGEST_JSON = 32_000_000;
/** A whole game's folder may be dropped by mistake. Side files past this many bytes count as missing. */
const MOST_SIDE_BYTES = 256_000_000;
const MOST_FILES = 2000;

/** With whatever is in any folder among them. Call it during the drop event, after which the browser withholds them. */
export async function filesIn(transfer: DataTransfer): Promise<File[]> {
  const folders = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []).filter(isFolder);
  const files = [...transfer.files].filter(({ name }) => !folders.some((folder) => folder.name === name));
  for (let next = 0; next < Math.min(folders.length, MOST_FILES) && files.length < MOST_FILES; next++) {
    for (const entry of await entriesOf(folders[next])) {
      if (isFolder(entry)) folders.push(entry);
      else files.push(await new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)));
    }
  }
  return files;
}

const isFolder = (entry: FileSystemEntry): entry is FileSystemDirectoryEntry => entry.isDirectory;

async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0 || entries.push(...batch) >= MOST_FILES) return entries;
  }
}

/** No mesh or model is a lone JSON file. */
export const saveAmong = (files: File[]): File | undefined =>
  files.length === 1 && /\.json$/i.test(files[0].name) ? files[0] : undefined;

/** Whether dropped files are a model to view, and not a place to walk in. */
export async function isModel(files: File[]): Promise<boolean> {
  if (files.some(({ name }) => ANIMATED_FORMATS.test(name))) return true;
  const glb = files.find(({ name }) => isGlb(name));
  // A file too damaged to tell is left for the level reader, which says what is wrong with it.
  return glb !== undefined && isCharacter(glb).catch(() => false);
}

/** A level may hold a rigged statue, but a character has no spawn. */
async function isCharacter(file: File): Promise<boolean> {
  const { bytes, jsonLength } = GLB_HEADER;
  const length = new DataView(await file.slice(0, bytes).arrayBuffer()).getUint32(jsonLength, true);
  const { skins = [], nodes = [] } = jsonOfGlb(await bytesOf(file.slice(0, bytes + Math.min(length, LONGEST_JSON))));
  return skins.length > 0 && !nodes.some(({ extras }) => extras?.type === 'spawn');
}

/** The first mesh among them, with the rest as its side files. Afterwards `folder.level` knows it by its id too. */
export async function loadDropped(folder: GameFolder, files: File[]): Promise<LoadedLevel> {
  const mesh = files.find(({ name }) => isMeshFile(name)) ?? files[0];
  checkMeshFile(mesh.name, mesh.size);
  let total = 0;
  const sideFiles = files.filter(({ name, size }) => isSideFile(name) && (total += size) <= MOST_SIDE_BYTES);
  return folder.adopt(await sourceOf(mesh), await Promise.all(sideFiles.map(sourceOf)));
}
