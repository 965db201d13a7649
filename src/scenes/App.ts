import { messageOf } from '../formats/InputError';
import { checkMeshFile, isMeshFile } from '../formats/readMesh';
import { Keyboard } from '../input/Keyboard';
import { Menus } from '../ui/Menus';
import { Menus as OldMenus } from '../ui/OldMenus';
import { Notice } from '../ui/Notice';
import { ModelFiles } from '../view/animation/ModelFiles';
import { ModelLibrary } from '../view/ModelLibrary';
import type { Stage } from '../view/Stage';
import type { GameFolder, LoadedLevel } from '../world/GameFolder';
import type { State } from '../world/report';
import { TickClock } from '../world/TickClock';
import { isModel } from './dropped';
import { PlayScreen } from './PlayScreen';
import type { Screen, Services } from './Screen';
import { TitleScreen } from './TitleScreen';
import type { ViewerScreen } from './viewer/ViewerScreen';

const loadViewer = async (): Promise<typeof ViewerScreen> =>
  (await import(/* webpackChunkName: "viewer" */ './viewer/ViewerScreen')).ViewerScreen;

/** Owns the page: one screen at a time, and the clock that drives it. */
export class App implements Services {
  readonly models: ModelLibrary;
  readonly keyboard = new Keyboard(window);
  readonly menus: Menus;
  readonly oldMenus: OldMenus;
  readonly notice: Notice;
  screen: Screen;
  /** Called after each frame, with the milliseconds of script that it took. */
  afterFrame: ((milliseconds: number) => void) | undefined;
  private opening: Promise<void> = Promise.resolve();

  /** `newSeed` is asked once for each game. */
  constructor(
    readonly page: HTMLElement,
    readonly stage: Stage,
    readonly folder: GameFolder,
    private readonly newSeed: () => number,
  ) {
    this.models = new ModelLibrary(stage, new ModelFiles(folder.host, folder.game.models));
    this.menus = new Menus(page);
    this.oldMenus = new OldMenus(page);
    this.notice = new Notice(page);
    this.screen = this.title();
    this.keyboard.intercept = (control, code) =>
      this.menus.press(code === 'KeyV' ? 'cancel' : control) ||
      this.oldMenus.press(control, code) ||
      (this.screen.press?.(control) ?? false);
  }

  play(level: string, spawn: string, load?: () => Promise<LoadedLevel>): Promise<Screen> {
    return PlayScreen.load(this, { start: { level, spawn, seed: this.newSeed() }, level: load });
  }

  async playReplay(path: string): Promise<Screen> {
    const replay = await this.folder.replay(path);
    return PlayScreen.load(this, { start: replay.start, replay });
  }

  /** A model goes to the viewer. Otherwise, of several files such as an OBJ and its MTL, the mesh is played. */
  openDropped(files: File[]): Promise<void> {
    const file = files.find(({ name }) => isMeshFile(name)) ?? files[0];
    return this.open(async () => {
      if (await isModel(files)) return (await loadViewer()).openDropped(this, files);
      return this.play(file.name, 'default', async () => {
        checkMeshFile(file.name, file.size);
        return this.folder.bareMesh(file.name, new Uint8Array(await file.arrayBuffer()));
      });
    });
  }

  open(load: () => Promise<Screen>): Promise<void> {
    // One after another, so that the last asked for is the one that stays.
    this.opening = this.opening.then(async () => {
      this.page.ariaBusy = 'true';
      try {
        this.show(await load());
        this.notice.clear();
      } catch (error) {
        this.notice.show(messageOf(error));
        if (this.screen instanceof TitleScreen) this.screen.enter();
      }
      this.page.ariaBusy = 'false';
    });
    return this.opening;
  }

  showTitle(): void {
    this.show(this.title());
  }

  /** Ticks by hand, awaiting any load, then draws one complete frame. */
  async step(ticks: number): Promise<void> {
    await this.opening;
    await this.screen.loading;
    for (let done = 0; done < ticks; done++) {
      this.screen.tick?.();
      if (this.screen.loading) await this.screen.loading;
    }
    this.screen.draw?.(1);
    await this.stage.whenReady();
    this.frame(0, 1);
  }

  runClock(): void {
    const clock = new TickClock();
    let last: number | undefined;
    const onFrame = (now: number): void => {
      requestAnimationFrame(onFrame);
      const seconds = (now - (last ?? now)) / 1000;
      last = now;
      this.stage.resolution.noteFrame(seconds);
      this.frame(clock.ticksFor(seconds), clock.between);
    };
    requestAnimationFrame(onFrame);
  }

  frame(ticks: number, between: number): void {
    const began = performance.now();
    for (let done = 0; done < ticks; done++) this.screen.tick?.();
    this.screen.draw?.(between);
    this.stage.render();
    this.afterFrame?.(performance.now() - began);
  }

  state(): State {
    return { ...this.screen.state(), frame: this.stage.frame };
  }

  private title(): Screen {
    const { level, spawn } = this.folder.game.start;
    return new TitleScreen(this, {
      newGame: () => this.play(level, spawn),
      viewer: async () => (await loadViewer()).open(this),
    });
  }

  private show(screen: Screen): void {
    this.screen.dispose?.();
    this.screen = screen;
    screen.enter();
  }
}
