import { Title, type TitleWays } from '../ui/screens/Title';
import { Seascape } from '../view/Seascape';
import type { State } from '../world/report';
import { loadEditor, loadViewer, newGame } from './openings';
import { stateOutsidePlay, type Screen, type Services } from './Screen';

export class TitleScreen implements Screen {
  private seascape: Seascape | undefined;

  constructor(private readonly services: Services) {}

  enter(): void {
    const { services } = this;
    const { menus, sound, stage, folder, open } = services;
    const ways: TitleWays = {
      newGame: (difficulty) => void open(() => newGame(services, { ...folder.game.start, difficulty })),
      editor: () => void open(async () => (await loadEditor()).open(services)),
      viewer: () => void open(async () => (await loadViewer()).open(services)),
    };
    this.seascape = new Seascape(stage, 'night');
    sound.useFolder(folder);
    sound.showScreen('title');
    menus.open(<Title services={services} ways={ways} />);
  }

  tick(): void {
    this.seascape?.tick();
  }

  draw(between: number): void {
    this.seascape?.draw(between);
  }

  state(): State {
    return stateOutsidePlay('title');
  }

  dispose(): void {
    this.seascape?.dispose();
  }
}
