import type { World } from '../actors/World';
import { messageOf } from '../formats/InputError';
import type { GameFolder } from '../project/GameFolder';
import type { Listener, MenuSound, ScreenName, HeardSide, Volumes } from './cues';
import type { Engine } from './Engine';
import { RATE } from './rate';

export type { Listener, MenuSound, ScreenName, HeardSide, Volumes };

/** Browsers differ over which of these lets a page make a sound. */
const GESTURES = ['keydown', 'pointerdown', 'pointerup', 'touchend', 'click'];

/** All that the page knows of sound. The synthesiser is fetched apart, and play never waits for it. */
export class Sound {
  /** `textKey` is interface text. A sound that comes from no one place has no side. Called with or without Web Audio. */
  onCaption: (textKey: string, side?: HeardSide) => void = () => undefined;
  /** A sound could not be had, and play goes on without it. The message names the file and the cause. */
  onFault: (message: string) => void = (message) => console.error(message);

  private context?: AudioContext;
  private engine?: Engine;
  private volumes: Volumes = { master: 1, effects: 1, music: 1 };
  private screen?: ScreenName;
  private isPaused = false;
  private hasNoDevice = false;
  private readonly listening = new AbortController();

  constructor(private folder: GameFolder) {
    const { signal } = this.listening;
    for (const gesture of GESTURES) addEventListener(gesture, () => this.unlock(), { capture: true, signal });
    document.addEventListener('visibilitychange', () => this.followVisibility(), { signal });
    this.load().catch((error: unknown) => this.onFault(`The sound could not be loaded (${messageOf(error)})`));
  }

  /** For a game other than the page's own: one that was dropped on it, or is being edited. */
  useFolder(folder: GameFolder): void {
    this.folder = folder;
    this.engine?.useFolder(folder);
  }

  setVolumes(volumes: Volumes): void {
    this.volumes = volumes;
    this.engine?.setVolumes(volumes);
  }

  /** Call after every tick of the world. */
  tick(world: World, listener: Listener): void {
    this.screen = undefined;
    this.engine?.tick(world, listener);
  }

  setPaused(isPaused: boolean): void {
    this.isPaused = isPaused;
    this.engine?.setPaused(isPaused);
  }

  /** Lasts until the next tick. */
  showScreen(screen: ScreenName): void {
    this.screen = screen;
    this.engine?.showScreen(screen);
  }

  ui(name: MenuSound): void {
    // A pad's buttons send the page no event, but some browsers count them as a gesture.
    if (navigator.userActivation?.hasBeenActive) this.unlock();
    this.engine?.ui(name);
  }

  dispose(): void {
    this.listening.abort();
    this.engine?.dispose();
    this.engine = undefined;
    this.context?.close().catch(() => undefined);
  }

  private async load(): Promise<void> {
    const { Engine } = await import(/* webpackChunkName: "sound" */ './Engine');
    if (this.listening.signal.aborted) return;
    this.engine = new Engine(this.folder, {
      caption: (textKey, side) => this.onCaption(textKey, side),
      fault: (message) => this.onFault(message),
    });
    this.engine.setVolumes(this.volumes);
    this.engine.setPaused(this.isPaused);
    if (this.screen) this.engine.showScreen(this.screen);
    if (this.context) this.engine.connect(this.context);
  }

  private unlock(): void {
    if (this.hasNoDevice || this.listening.signal.aborted) return;
    if (!this.context) {
      try {
        this.context = new AudioContext({ sampleRate: RATE });
      } catch {
        this.hasNoDevice = true;
        return;
      }
      this.engine?.connect(this.context);
    }
    if (this.context.state !== 'running') this.followVisibility();
  }

  /** A refusal is let pass: the next gesture tries again. */
  private followVisibility(): void {
    (document.hidden ? this.context?.suspend() : this.context?.resume())?.catch(() => undefined);
  }
}
