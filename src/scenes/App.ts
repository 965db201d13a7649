import { Sound } from '../audio/Sound';
import { messageOf } from '../formats/InputError';
import type { Control } from '../input/bindings';
import { Controls } from '../input/Controls';
import { downloads, isChunkFailure } from '../platform/downloads';
import { ModelFiles } from '../project/ModelFiles';
import type { Loading } from '../ui/Loading';
import { Menus } from '../ui/Menus';
import { followBackButton } from '../ui/menus/followBackButton';
import { Notice } from '../ui/Notice';
import { failureView } from '../ui/screens/Failure';
import { ModelLibrary } from '../view/ModelLibrary';
import type { State } from '../world/report';
import { TickClock } from '../world/TickClock';
import { savedGame } from './openings';
import { stateOutsidePlay, type Screen, type Services } from './Screen';
import { TitleScreen } from './TitleScreen';

/** What the page has found out before the app can be made. */
type Given = Pick<Services, 'page' | 'stage' | 'folder' | 'options' | 'saves' | 'languages' | 'newSeed' | 'loadEditor'>;

const BLANK: Screen = { enter: () => undefined, state: () => stateOutsidePlay('loading') };

/** Owns the page: one screen at a time, and the clock that drives it. */
export class App {
  readonly services: Services;
  screen = BLANK;
  /** Called after each frame, with the milliseconds of script that it took. */
  afterFrame: ((milliseconds: number) => void) | undefined;
  private opening: Promise<void> = Promise.resolve();
  private pendingLoads = 0;
  private leftDuringLoad = false;

  constructor(
    given: Given,
    private readonly loading: Loading,
  ) {
    const { page, stage, folder, options } = given;
    const { controls, sound, menus, notice } = (this.services = {
      ...given,
      models: new ModelLibrary(stage, new ModelFiles(folder.host, folder.game.models)),
      controls: new Controls(page, () => options.now.input),
      sound: new Sound(folder),
      menus: new Menus(page),
      notice: new Notice(page),
      open: (load) => this.open(load),
      resume: (progress, autosave) => void this.open(() => savedGame(this.services, progress, autosave)),
      showTitle: () => this.show(new TitleScreen(this.services)),
    });
    controls.intercept = (control) => this.press(control);
    menus.onToggle = () => controls.releaseAll();
    followBackButton(menus);
    menus.sound = (name) => sound.ui(name);
    sound.onFault = (message) => notice.add(message);
  }

  /** Ticks by hand, awaiting any load, then draws one complete frame. */
  async step(ticks: number): Promise<void> {
    const { controls, stage } = this.services;
    for (let done = 0; done <= ticks; done++) {
      if (done < ticks || ticks === 0) controls.poll();
      if (this.pendingLoads > 0) await this.opening;
      if (this.screen.loading) await this.screen.loading;
      if (done < ticks) this.screen.tick?.();
    }
    this.screen.draw?.(1);
    await stage.whenReady();
    this.frame(0, 1);
  }

  runClock(): void {
    const { controls, stage } = this.services;
    const clock = new TickClock();
    let last: number | undefined;
    const onFrame = (now: number): void => {
      requestAnimationFrame(onFrame);
      const seconds = (now - (last ?? now)) / 1000;
      last = now;
      const { isStill = false } = this.screen;
      if (!isStill) stage.resolution.noteFrame(seconds);
      controls.poll();
      this.frame(clock.ticksFor(seconds), clock.between, isStill);
    };
    requestAnimationFrame(onFrame);
  }

  /** The player has gone away. The page may never wake again. If a game is loading, it begins paused. */
  pause(): void {
    this.screen.persist?.();
    if (this.pendingLoads > 0) this.leftDuringLoad = true;
    else this.screen.pause?.();
  }

  state(): State {
    return { ...this.screen.state(), frame: this.services.stage.frame };
  }

  private frame(ticks: number, between: number, isStill = false): void {
    const began = performance.now();
    const isOpening = this.pendingLoads > 0;
    for (let done = 0; done < ticks && !isOpening; done++) this.screen.tick?.();
    this.screen.draw?.(isOpening ? 1 : between);
    if (!isStill) this.services.stage.render();
    this.loading.show(isOpening || this.screen.loading !== undefined);
    this.afterFrame?.(performance.now() - began);
  }

  private press(control: Control): boolean {
    const { menus } = this.services;
    // The menu that asked for a load stays up until it is done, and must not ask twice.
    if (this.pendingLoads > 0) return menus.isOpen;
    return menus.press(control) || (this.screen.press?.(control) ?? false);
  }

  private open(load: () => Promise<Screen>): Promise<void> {
    this.pendingLoads++;
    this.loading.show(true);
    // One after another, so that the last asked for is the one that stays.
    this.opening = this.opening.then(async () => {
      const { failures } = downloads;
      downloads.restartCount();
      try {
        this.show(await load());
      } catch (error) {
        if (this.screen === BLANK) this.services.showTitle();
        if (downloads.failures > failures || isChunkFailure(error)) this.offerRetry(messageOf(error), load);
        else this.services.notice.show(messageOf(error));
      }
      if (this.leftDuringLoad) this.screen.pause?.();
      const isAnotherWaiting = --this.pendingLoads > 0;
      this.leftDuringLoad &&= isAnotherWaiting;
      this.loading.show(isAnotherWaiting);
    });
    return this.opening;
  }

  private offerRetry(cause: string, load: () => Promise<Screen>): void {
    const { menus } = this.services;
    const retry = (): void => {
      menus.pop();
      void this.open(load);
    };
    menus.push(failureView({ cause, retry, onCancel: () => menus.pop() }));
  }

  private show(screen: Screen): void {
    const { notice, controls } = this.services;
    this.screen.dispose?.();
    this.screen = screen;
    notice.clear();
    controls.releaseAll();
    screen.enter();
  }
}
