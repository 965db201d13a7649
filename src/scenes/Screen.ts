import { PLAYER } from '../actors/Player';
import type { Control } from '../input/bindings';
import type { Keyboard } from '../input/Keyboard';
import type { Menus } from '../ui/Menus';
import type { Menus as OldMenus } from '../ui/OldMenus';
import type { Notice } from '../ui/Notice';
import type { ModelLibrary } from '../view/ModelLibrary';
import type { Stage } from '../view/Stage';
import type { GameFolder } from '../world/GameFolder';
import type { State } from '../world/report';

/** What is on show. The app ticks and draws one at a time. */
export interface Screen {
  /** Set while a load must finish before the next tick. */
  readonly loading?: Promise<void>;
  /** Called once the previous screen has gone. */
  enter(): void;
  tick?(): void;
  draw?(between: number): void;
  /** Says whether it took a press that no menu wanted. */
  press?(control: Control): boolean;
  state(): State;
  dispose?(): void;
}

/** What screens share, and the ways from one to another. */
export interface Services {
  page: HTMLElement;
  stage: Stage;
  models: ModelLibrary;
  keyboard: Keyboard;
  menus: Menus;
  oldMenus: OldMenus;
  notice: Notice;
  folder: GameFolder;
  /** Shows a screen when it has loaded. If it cannot, the present one goes on, and the player is told why. */
  open(load: () => Promise<Screen>): Promise<void>;
  showTitle(): void;
}

export function stateOutsidePlay(scene: string): State {
  const player: State['player'] = { position: [0, 0, 0], heading: 0, health: PLAYER.health, ammo: 0, items: [] };
  return { scene, level: '', tick: 0, hash: '', player, enemies: [] };
}
