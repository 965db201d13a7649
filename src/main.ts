import './ui/styles';
import { library } from '../library';
import { messageOf } from './formats/InputError';
import { downloads, isChunkFailure } from './platform/downloads';
import { filesIn } from './platform/dropped';
import { OfflineCopy } from './platform/offline/OfflineCopy';
import { release } from './platform/offline/siteFiles';
import { pageFiles } from './platform/pageHost';
import { openStorage, pageEmbedding } from './platform/storage/browserStorage';
import { GameStorage } from './platform/storage/GameStorage';
import { inherit } from './platform/storage/inherit';
import { Saves } from './platform/storage/Saves';
import { GameFolder } from './project/GameFolder';
import { App } from './scenes/App';
import { followEdits } from './scenes/followEdits';
import { droppedFiles, newGame, replayedGame } from './scenes/openings';
import { PlayScreen } from './scenes/PlayScreen';
import type { Screen, Services } from './scenes/Screen';
import { followOptions, watchForAbsence } from './scenes/surroundings';
import { BUILT_IN, setLanguage, setStockText, t } from './text';
import { loadLanguages } from './text/languages';
import { Loading } from './ui/Loading';
import { Menus } from './ui/Menus';
import { Options } from './ui/options/Options';
import { lifetimeWarning } from './ui/saves/warnings';
import { failureView } from './ui/screens/Failure';
import { NoWebGl, Stage } from './view/Stage';
import type { State } from './world/report';

declare global {
  interface Window {
    lowwater?: { ready: Promise<void>; step(ticks: number): Promise<void>; state(): State };
  }
}

/** With the clock stopped, every run is the same. */
const MANUAL_SEED = 1;

const query = new URLSearchParams(location.search);
const isManual = query.has('manual');
const newSeed = (): number => (isManual ? MANUAL_SEED : crypto.getRandomValues(new Uint32Array(1))[0]);
setStockText(library.text);
// Until the game, and with it the player's own choice, is known.
setLanguage(navigator.language);
const loading = new Loading(document.getElementById('loading') as HTMLElement);
downloads.onProgress = (progress) => loading.count(progress);
const offlineCopy = release && new OfflineCopy(release.version);
let app: App | undefined;

async function start(): Promise<void> {
  const stage = new Stage(document.getElementById('stage') as HTMLCanvasElement);
  const folder = await GameFolder.open({ ...pageFiles, library });
  const { tables, faults } = await loadLanguages(folder);
  const debug = query.has('debug') && (await import(/* webpackChunkName: "debug" */ './scenes/debug/DebugOverlay'));
  const offered = tables.size > 0 ? tables : BUILT_IN;
  const browser = openStorage(() => localStorage, pageEmbedding());
  const storage = new GameStorage(browser, folder.game, location.pathname);
  inherit(browser, storage, folder.game, location.pathname);
  const options = new Options(storage, {
    languages: [...offered.keys()],
    preferredLanguages: navigator.languages,
    prefersReducedMotion: matchMedia('(prefers-reduced-motion: reduce)').matches,
  });
  const languages: Services['languages'] = [...offered].map(([tag, { name }]) => [tag, name]);
  const saves = new Saves(storage, folder.game);
  const started = (app = new App(
    { page: document.body, stage, folder, options, saves, languages, newSeed, loadEditor },
    loading,
  ));
  const { services } = started;
  followOptions(services, tables);
  watchForAbsence(services, () => started.pause());
  acceptDrops(services);
  if (!release) followEdits(started);
  const overlay = debug ? new debug.DebugOverlay(started) : undefined;
  started.afterFrame = (milliseconds) => {
    overlay?.draw(milliseconds);
    // The rest of the game waits until the player can move.
    if (started.screen instanceof PlayScreen && !started.screen.world.scene) offlineCopy?.begin();
  };

  await openFirstScreen(services);
  services.notice.add(...faults);
  await started.step(0);
  if (!isManual) started.runClock();
}

async function loadEditor(services: Services): Promise<Screen> {
  const { EditorScreen } = await import(/* webpackChunkName: "editor" */ './editor/EditorScreen');
  return EditorScreen.open(services);
}

async function openFirstScreen(services: Services): Promise<void> {
  const [replay, level] = [query.get('replay'), query.get('level')];
  if (replay !== null) return services.open(() => replayedGame(services, replay));
  if (level === null) return services.showTitle();
  await services.open(() => newGame(services, { level, spawn: query.get('spawn') ?? 'default' }));
  // The title would have said so.
  const warning = lifetimeWarning(services.saves.lifetime);
  if (warning) services.notice.add(warning);
}

function acceptDrops(services: Services): void {
  window.addEventListener('dragover', (event) => event.preventDefault());
  window.addEventListener('drop', (event) => {
    // The editor has uses of its own for some files.
    if (event.defaultPrevented) return;
    event.preventDefault();
    if (!event.dataTransfer?.files.length) return;
    const files = filesIn(event.dataTransfer);
    void services.open(async () => droppedFiles(services, await files));
  });
}

function showFailure(error: unknown): void {
  const isDownload = downloads.failures > 0 || isChunkFailure(error);
  const words = { heading: t('shell.broken'), about: error instanceof NoWebGl ? t('shell.noWebGl') : '' };
  const failure = failureView({ ...(!isDownload && words), cause: messageOf(error), retry: () => location.reload() });
  loading.show(false);
  (app?.services.menus ?? new Menus(document.body)).open(failure);
}

function running(): App {
  if (!app) throw new Error('The game has not started: await lowwater.ready first.');
  return app;
}

const ready = start();
ready.catch(showFailure);
if (isManual || query.has('debug')) {
  window.lowwater = { ready, step: (ticks) => ready.then(() => running().step(ticks)), state: () => running().state() };
}
