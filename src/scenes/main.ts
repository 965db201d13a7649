import '../ui/styles';
import { messageOf } from '../formats/InputError';
import { element } from '../ui/element';
import { Menus } from '../ui/OldMenus';
import { TEXT } from '../ui/oldText';
import { Stage } from '../view/Stage';
import { GameFolder } from '../world/GameFolder';
import type { State } from '../world/report';
import { App } from './App';
import { pageHost } from './pageHost';

declare global {
  interface Window {
    lowwater?: { ready: Promise<void>; step(ticks: number): Promise<void>; state(): State };
  }
}

/** With the clock stopped, every run is the same. */
const MANUAL_SEED = 1;

const query = new URLSearchParams(location.search);
const isManual = query.has('manual');
let app: App | undefined;

async function start(): Promise<void> {
  const stage = new Stage(document.getElementById('stage') as HTMLCanvasElement);
  const folder = await GameFolder.open(pageHost);
  const newSeed = (): number => (isManual ? MANUAL_SEED : crypto.getRandomValues(new Uint32Array(1))[0]);
  const started = (app = new App(document.body, stage, folder, newSeed));
  document.title = folder.game.title;
  acceptDrops(started);
  await started.keyboard.learnLayout(navigator);
  if (query.has('debug')) {
    const { DebugOverlay } = await import(/* webpackChunkName: "debug" */ './debug/DebugOverlay');
    const overlay = new DebugOverlay(started);
    started.afterFrame = (milliseconds) => overlay.draw(milliseconds);
  }

  const [replay, level] = [query.get('replay'), query.get('level')];
  if (replay !== null) await started.open(() => started.playReplay(replay));
  else if (level !== null) await started.open(() => started.play(level, query.get('spawn') ?? 'default'));
  else started.showTitle();
  await started.step(0);
  if (!isManual) started.runClock();
}

function acceptDrops(target: App): void {
  window.addEventListener('dragover', (event) => event.preventDefault());
  window.addEventListener('drop', (event) => {
    event.preventDefault();
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length > 0) void target.openDropped(files);
  });
}

function showFailure(error: unknown): void {
  const choices = [{ label: TEXT.tryAgain, choose: () => location.reload() }];
  new Menus(document.body).open({
    kind: 'failure',
    heading: TEXT.failed,
    lead: element('p', '', messageOf(error)),
    choices,
  });
}

function running(): App {
  if (!app) throw new Error('The game has not started: await lowwater.ready first.');
  return app;
}

const ready = start();
void ready.catch(showFailure).then(() => (document.body.ariaBusy = 'false'));
if (isManual || query.has('debug')) {
  window.lowwater = { ready, step: (ticks) => ready.then(() => running().step(ticks)), state: () => running().state() };
}
