import { controlsTable } from '../ui/controlsTable';
import { download } from '../ui/element';
import { TEXT } from '../ui/oldText';
import type { Playthrough } from '../world/Playthrough';
import type { Services } from './Screen';

const PICTURE_CHOICE = 1;

export function openPauseMenu(services: Services, playthrough: Playthrough, focused = 0): void {
  const { oldMenus: menus, stage, keyboard } = services;
  const resume = (): void => menus.close();
  const switchPicture = (): void => {
    stage.picture = stage.picture === 'retro' ? 'clean' : 'retro';
    openPauseMenu(services, playthrough, PICTURE_CHOICE);
  };
  const choices = [
    { label: TEXT.resume, choose: resume },
    { label: TEXT.picture[stage.picture], choose: switchPicture },
    { label: TEXT.saveReplay, choose: () => download('replay.json', JSON.stringify(playthrough.replay())) },
    { label: TEXT.quit, choose: () => services.showTitle() },
  ];
  menus.open({ kind: 'pause', heading: TEXT.paused, choices, foot: controlsTable(keyboard), cancel: resume }, focused);
}
