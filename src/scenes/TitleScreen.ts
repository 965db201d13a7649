import { PLAYER } from '../actors/Player';
import { controlsTable } from '../ui/controlsTable';
import { element } from '../ui/element';
import { TEXT } from '../ui/text';
import type { State } from '../world/report';
import type { Screen, Services } from './Screen';

export class TitleScreen implements Screen {
  constructor(
    private readonly services: Services,
    private readonly newGame: () => Promise<Screen>,
  ) {}

  enter(): void {
    const { menus, folder, keyboard } = this.services;
    menus.open({
      kind: 'title',
      heading: folder.game.title,
      choices: [{ label: TEXT.newGame, choose: () => void this.services.open(this.newGame) }],
      foot: element('div', '', controlsTable(keyboard), element('p', 'hint', TEXT.dropHint)),
    });
  }

  state(): State {
    const player: State['player'] = { position: [0, 0, 0], heading: 0, health: PLAYER.health, ammo: 0, items: [] };
    return { scene: 'title', level: '', tick: 0, hash: '', player, enemies: [] };
  }
}
