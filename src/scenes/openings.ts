// The ways into a game or a viewer. Each gives a screen for `Services.open`.
import { startOf, type Save } from '../world/save';
import type { Start } from '../world/schema/replay';
import { isModel, loadDropped } from './dropped';
import type { EditorScreen } from './editor/EditorScreen';
import { Journal } from './play/Journal';
import { PlayScreen } from './PlayScreen';
import type { Screen, Services } from './Screen';
import type { Seen } from './storage/Saves';
import type { ViewerScreen } from './viewer/ViewerScreen';

export const loadEditor = async (): Promise<typeof EditorScreen> =>
  (await import(/* webpackChunkName: "editor" */ './editor/EditorScreen')).EditorScreen;

export const loadViewer = async (): Promise<typeof ViewerScreen> =>
  (await import(/* webpackChunkName: "viewer" */ './viewer/ViewerScreen')).ViewerScreen;

export function newGame(services: Services, { level, spawn, difficulty }: Omit<Start, 'seed'>): Promise<Screen> {
  const start = { level, spawn, difficulty, seed: services.newSeed() };
  return PlayScreen.load(services, { start, journal: new Journal(services.saves) });
}

export function savedGame(services: Services, save: Save, autosave?: Seen): Promise<Screen> {
  return PlayScreen.load(services, { start: startOf(save), journal: new Journal(services.saves, save, autosave) });
}

export async function replayedGame(services: Services, path: string): Promise<Screen> {
  const replay = await services.folder.replay(path);
  return PlayScreen.load(services, { start: replay.start, replay });
}

/** A model goes to the viewer. Otherwise, of several files such as an OBJ and its MTL, the mesh is played. */
export async function droppedFiles(services: Services, files: File[]): Promise<Screen> {
  if (await isModel(files)) return (await loadViewer()).openDropped(services, files);
  const level = await loadDropped(services.folder, files);
  return PlayScreen.load(services, { start: { level: level.id, spawn: 'default', seed: services.newSeed() } }, level);
}
