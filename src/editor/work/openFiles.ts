// Brings files from the maker's own disk into the game.
import { unzipSync } from 'fflate';
import { checkByteCount } from '../../formats/fileSizes';
import { refuseAt } from '../../formats/importing/faults';
import type { SourceFile } from '../../formats/importing/ImportJob';
import { checkFileSize } from '../../formats/importing/limits';
import { InputError } from '../../formats/InputError';
import { isMeshFile, isSideFile } from '../../formats/readMesh';
import { printOf } from '../../kit/pictures';
import { isBuilt } from '../../light/output/gltf';
import { sourceOf } from '../../platform/localFiles';
import { isGameFile } from '../../project/gameFiles';
import { builtFileOf, LEVEL_ENDING, levelFileOf, LEVELS } from '../../project/levels/paths';
import { levelIdsIn } from '../../project/listing';
import { GAME_FILE } from '../../schema/game';
import { LEVEL_VERSION } from '../../schema/level';
import { pictureIn } from '../../schema/pictureStyles';
import { isSameBytes } from '../document/isSameBytes';
import type { Edit } from '../model/Edit';
import { fileNameFor, freeLevelId } from '../model/fileNames';
import { freeName } from '../model/freeName';
import type { Project } from '../model/Project';
import type { Session } from '../Session';
import { phrase } from '../text';

export const PICTURE_TYPES = '.png,.jpg,.jpeg,.bmp';
const PICTURES = 'pictures/';
const MOST_UNZIPPED_BYTES = 500_000_000;
/** In a zip of a game's folder, or of an exported site. */
const GAME_PATH = /(?:^|\/)((?:levels|models|text|sounds)\/(?:[^./][^/]*\/)*[^./][^/]*|game\.json)$/;

async function checkedSourceOf(file: File): Promise<SourceFile> {
  checkFileSize(file.size, refuseAt(file.name));
  return sourceOf(file);
}

/** Gives its style. A different picture of the same name is never replaced. */
export async function addPicture(session: Session, file: File): Promise<string | undefined> {
  const { workspace } = session.project;
  try {
    const source = await checkedSourceOf(file);
    const [, stem, ending] = /^(.*?)(\.[^.]*)?$/.exec(file.name) ?? [];
    const wanted = PICTURES + fileNameFor(stem);
    const picture = pictureIn(wanted + (ending ?? '').toLowerCase());
    if (!picture) throw new InputError(file.name, phrase('file.notPicture'));
    printOf(source, picture);
    if (isSameBytes(await workspace.read(LEVELS + picture.path), source.bytes)) return picture.path;
    const taken = workspace.paths.map((path) => path.slice(LEVELS.length).replace(/\.[^.]*$/, ''));
    const style = freeName(wanted, taken) + ending.toLowerCase();
    session.editFiles((edit) => edit.put(LEVELS + style, source.bytes));
    return style;
  } catch (error) {
    session.showError(error);
    return undefined;
  }
}

/** Level files and game.json take the place of those with their names, as one step of undo. A mesh becomes a level. */
export async function openFiles(session: Session, files: File[]): Promise<void> {
  if (files.length > 0 && files.every(({ name }) => pictureIn(`picture${name.slice(name.lastIndexOf('.'))}`))) {
    for (const file of files) if (!(await addPicture(session, file))) return;
    return session.say(phrase('file.picturesAdded'));
  }
  try {
    const shown = bringIn(session.project, await Promise.all(files.map(checkedSourceOf)));
    if (shown !== undefined) session.openLevel(shown);
    session.say(phrase('file.opened', { files: files.map(({ name }) => name).join(', ') }));
  } catch (error) {
    session.showError(error);
  }
}

/** Gives the level to show. */
function bringIn(project: Project, sources: SourceFile[]): string | undefined {
  const placed = sources.flatMap(placesFor);
  const level = levelIdsIn(placed.map(({ name }) => name)).at(0);
  const mesh = level === undefined ? placed.find(isOwnMesh) : undefined;
  if (mesh) mesh.name = clearOfBuiltFiles(project, mesh.name);
  return project.edit(
    (edit) => {
      for (const { name, bytes } of placed) edit.put(name, bytes);
      return mesh ? (project.levelWithMesh(mesh.name) ?? addMeshLevel(project, edit, mesh.name)) : level;
    },
    { maySpoil: true },
  );
}

const isOwnMesh = ({ name, bytes }: SourceFile): boolean =>
  name.startsWith(LEVELS) && isMeshFile(name) && !isBuilt(bytes);

/** Under the name of a level's built file, a mesh would be shown in place of that level. */
function clearOfBuiltFiles(project: Project, path: string): string {
  const isBuiltName = project.levelIds.some((id) => builtFileOf(id).toLowerCase() === path.toLowerCase());
  return isBuiltName && project.levelWithMesh(path) === undefined ? path.replace(/\.glb$/i, '.source.glb') : path;
}

function addMeshLevel(project: Project, edit: Edit, path: string): string {
  const mesh = path.slice(LEVELS.length);
  // A level's built file is ID.glb, so the id must not be the mesh's own name.
  const id = freeLevelId(project, `${mesh.replace(/(\.source)?\.[^.]*$/, '')} level`);
  edit.create(levelFileOf(id), { version: LEVEL_VERSION, mesh });
  return id;
}

/** Each under its path in the game. */
function placesFor({ name, bytes }: SourceFile): SourceFile[] {
  if (/\.zip$/i.test(name)) return unzipped({ name, bytes });
  // A browser numbers a second download of one name.
  const plain = name.replace(/ ?\(\d+\)(?=\.json$)/, '');
  if (plain === GAME_FILE) return [{ name: plain, bytes }];
  if (plain.endsWith(LEVEL_ENDING) || isMeshFile(name) || isSideFile(name)) return [{ name: LEVELS + plain, bytes }];
  throw new InputError(name, phrase('file.unknown'));
}

/** Some of Windows's tools write backslashes. A file that the server would refuse would stop every save. */
function gamePathOf(entry: string): string | undefined {
  const path = GAME_PATH.exec(entry.replaceAll('\\', '/'))?.[1];
  return path !== undefined && isGameFile(path) ? path : undefined;
}

function unzipped({ name, bytes }: SourceFile): SourceFile[] {
  let total = 0;
  const filter = (entry: { name: string; originalSize: number }): boolean => {
    if (gamePathOf(entry.name) === undefined) return false;
    checkByteCount(`${name}: ${entry.name}`, entry.originalSize);
    if ((total += entry.originalSize) > MOST_UNZIPPED_BYTES)
      throw new InputError(name, phrase('file.tooLarge', { megabytes: MOST_UNZIPPED_BYTES / 1e6 }));
    return true;
  };
  let entries: [string, Uint8Array][] = [];
  try {
    entries = Object.entries(unzipSync(bytes, { filter }));
  } catch (error) {
    if (error instanceof InputError) throw error;
  }
  if (entries.length === 0) throw new InputError(name, phrase('file.emptyZip'));
  return entries.map(([path, contents]) => ({ name: gamePathOf(path) ?? path, bytes: contents }));
}
