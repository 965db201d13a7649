// Joins the app to the page round it: the player's options going out, and the browser's news coming in.
import { messageOf } from '../formats/InputError';
import { isControl } from '../input/bindings';
import { restoreFullScreen } from '../platform/fullScreen';
import { say, setControlLabels, setLanguage, t, type Language } from '../text';
import { TEXT_SIZES } from '../text/sizes';
import type { Services } from './Screen';

const REMINDER_MS = 250;

export function followOptions(services: Services, tables: ReadonlyMap<string, Language>): void {
  const { options, stage, sound, menus, controls, notice, folder } = services;
  const root = document.documentElement;
  const apply = (): void => {
    const { language, textSize, reducedFlashing, reducedMotion, picture, brightness, ...rest } = options.now;
    setLanguage(language, tables);
    document.title = say(folder.game.title);
    root.lang = language;
    root.dataset.device = controls.device;
    root.style.setProperty('--text-size', String(TEXT_SIZES[textSize]));
    root.toggleAttribute('data-reduced-motion', reducedMotion);
    Object.assign(stage.comfort, { reducedFlashing, reducedMotion });
    stage.picture = picture;
    stage.post.brightness = brightness;
    sound.setVolumes({ master: rest.masterVolume, effects: rest.effectsVolume, music: rest.musicVolume });
    menus.redraw();
  };
  setControlLabels((name) => (isControl(name) ? controls.labelOf(name, controls.device, menus.isOpen) : undefined));
  options.onChange = apply;
  options.onFailedWrite = (error) => notice.show(t('options.failed', { cause: messageOf(error) }));
  controls.watch(apply);
  // Another tab has changed an option or a save.
  addEventListener('storage', () => options.refresh());
  document.addEventListener('fullscreenchange', () => menus.redraw());
  restoreFullScreen(() => options.now.fullScreen);
  apply();
}

/** Calls `pause` whenever the player can no longer be playing. */
export function watchForAbsence({ stage, controls, notice }: Services, pause: () => void): void {
  addEventListener('blur', pause);
  addEventListener('pagehide', pause);
  // A phone that kills a tab has sent no later event than this.
  document.addEventListener('visibilitychange', () => document.hidden && pause());
  document.addEventListener('fullscreenchange', () => document.fullscreenElement ?? pause());
  controls.onPadLost = pause;
  let reminder: number | undefined;
  stage.engine.onContextLostObservable.add(() => {
    // Again and again, so that the game cannot be played blind.
    const remind = (): void => {
      pause();
      notice.show(t('shell.contextLost'));
    };
    remind();
    reminder ??= window.setInterval(remind, REMINDER_MS);
  });
  stage.engine.onContextRestoredObservable.add(() => {
    window.clearInterval(reminder);
    reminder = undefined;
    notice.clear();
  });
}
