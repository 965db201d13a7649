import { titleBackdropOf } from '../schema/stockChoices';
import { Title, type TitleActions } from '../ui/screens/Title';
import { BackdropView } from '../view/BackdropView';
import type { State } from '../world/report';
import { loadViewer, newGame } from './openings';
import { stateOutsidePlay, type Screen, type Services } from './Screen';
import { pushLoad, pushOptions } from './shellMenus';

export class TitleScreen implements Screen {
  private backdrop: BackdropView | undefined;

  constructor(private readonly services: Services) {}

  enter(): void {
    const { services } = this;
    const { menus, sound, stage, folder, saves, open, resume } = services;
    const actions: TitleActions = {
      continueFrom: (entry) => resume(entry.progress, entry.slot ? undefined : entry),
      newGame: (difficulty) => void open(() => newGame(services, { ...folder.game.start, difficulty })),
      load: () => pushLoad(services),
      options: () => pushOptions(services),
      editor: () => void open(() => services.loadEditor(services)),
      viewer: () => void open(async () => (await loadViewer()).open(services)),
    };
    const backdrop = titleBackdropOf(folder.game);
    this.backdrop = new BackdropView(stage, backdrop, false);
    services.page.style.setProperty('--lettering', backdrop.lettering ?? null);
    sound.useFolder(folder);
    sound.showScreen('title');
    menus.open(<Title saves={saves} actions={actions} />);
  }

  tick(): void {
    this.backdrop?.tick();
  }

  draw(between: number): void {
    this.backdrop?.draw(between);
  }

  state(): State {
    return stateOutsidePlay('title');
  }

  dispose(): void {
    this.backdrop?.dispose();
  }
}
