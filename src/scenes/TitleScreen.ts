import { controlsTable } from '../ui/controlsTable';
import { element } from '../ui/element';
import { TEXT } from '../ui/oldText';
import type { State } from '../world/report';
import { stateOutsidePlay, type Screen, type Services } from './Screen';

export class TitleScreen implements Screen {
  constructor(
    private readonly services: Services,
    private readonly ways: Record<'newGame' | 'viewer', () => Promise<Screen>>,
  ) {}

  enter(): void {
    const { oldMenus: menus, folder, keyboard } = this.services;
    menus.open({
      kind: 'title',
      heading: folder.game.title,
      choices: [
        { label: TEXT.newGame, choose: () => void this.services.open(this.ways.newGame) },
        { label: TEXT.viewer.title, choose: () => void this.services.open(this.ways.viewer) },
      ],
      foot: element('div', '', controlsTable(keyboard), element('p', 'hint', TEXT.dropHint)),
    });
  }

  state(): State {
    return stateOutsidePlay('title');
  }
}
