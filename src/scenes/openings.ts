// The ways into a game or a viewer. Each gives a screen for `Services.open`.
import { isModel, loadDropped, saveAmong } from '../platform/dropped';
import { latestOf, type SavedProgress, type Snapshot } from '../platform/storage/entries';
import { RunSaver } from '../platform/storage/RunSaver';
import { carryOver } from '../project/carryOver';
import type { Start } from '../schema/replay';
import { readSaveFile } from '../ui/saves/files';
import { retryOf, startOf } from '../world/save';
import { PlayScreen } from './PlayScreen';
import type { Screen, Services } from './Screen';
import type { ViewerScreen } from './viewer/ViewerScreen';

export const loadViewer = async (): Promise<typeof ViewerScreen> =>
  (await import(/* webpackChunkName: "viewer" */ './viewer/ViewerScreen')).ViewerScreen;

export function newGame(services: Services, { level, spawn, difficulty }: Omit<Start, 'seed'>): Promise<Screen> {
  const start = { level, spawn, difficulty, seed: services.newSeed() };
  return PlayScreen.load(services, { start, saver: new RunSaver(services.saves) });
}

export async function savedGame(services: Services, progress: SavedProgress, autosave?: Snapshot): Promise<Screen> {
  const { folder, saves } = services;
  const { save, losses } = await carryOver(latestOf(progress), folder);
  const checkpoint = progress.moment ? (await carryOver(progress.checkpoint, folder)).save : save;
  // An autosave that has lost something is not taken over: a later version of the game may have a place for it again.
  const saver = new RunSaver(saves, checkpoint, losses.length === 0 ? autosave : undefined);
  return PlayScreen.load(services, { start: progress.hasDied ? retryOf(save) : startOf(save), saver, losses });
}

export async function replayedGame(services: Services, path: string): Promise<Screen> {
  const replay = await services.folder.replay(path);
  return PlayScreen.load(services, { start: replay.start, replay });
}

/** A save is continued, and a model goes to the viewer. Otherwise, of several files such as an OBJ and its MTL, the mesh is played. */
export async function droppedFiles(services: Services, files: File[]): Promise<Screen> {
  const save = saveAmong(files);
  if (save) return savedGame(services, { checkpoint: await readSaveFile(save, services.folder.game) });
  if (await isModel(files)) return (await loadViewer()).openDropped(services, files);
  const level = await loadDropped(services.folder, files);
  return PlayScreen.load(services, { start: { level: level.id, spawn: 'default', seed: services.newSeed() } }, level);
}
