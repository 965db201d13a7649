import { PLAYER } from '../actors/Player';
import type { Sound } from '../audio/Sound';
import type { Control } from '../input/bindings';
import type { Controls } from '../input/Controls';
import type { SavedProgress, Snapshot } from '../platform/storage/entries';
import type { Saves } from '../platform/storage/Saves';
import type { GameFolder } from '../project/GameFolder';
import type { Menus } from '../ui/Menus';
import type { Notice } from '../ui/Notice';
import type { Options } from '../ui/options/Options';
import type { ModelLibrary } from '../view/ModelLibrary';
import type { Stage } from '../view/Stage';
import type { State } from '../world/report';

/** What is on show. The app ticks and draws one at a time. */
export interface Screen {
  /** Set while a load must finish before the next tick. */
  readonly loading?: Promise<void>;
  /** Set while the stage has nothing new to show, and so need not be rendered. */
  readonly isStill?: boolean;
  /** Called once the previous screen has gone. */
  enter(): void;
  tick?(): void;
  draw?(between: number): void;
  /** Says whether it took a press that no menu wanted. */
  press?(control: Control): boolean;
  /** The player has gone away, or has lost the pad or the picture. */
  pause?(): void;
  /** The page may be about to close. */
  persist?(): void;
  state(): State;
  dispose?(): void;
}

/** What screens share, and the ways from one to another. A screen may hand on a copy with some of it replaced. */
export interface Services {
  page: HTMLElement;
  stage: Stage;
  models: ModelLibrary;
  controls: Controls;
  sound: Sound;
  menus: Menus;
  notice: Notice;
  folder: GameFolder;
  options: Options;
  saves: Saves;
  /** Each with its name for itself. */
  languages: [tag: string, name: string][];
  /** Asked once for each game. */
  newSeed: () => number;
  /** The editor is built on the screens, so the page's entry point supplies it. */
  loadEditor: (services: Services) => Promise<Screen>;
  /** Shows a screen when it has loaded. If it cannot, the present one goes on, and the player is told why. */
  open: (load: () => Promise<Screen>) => Promise<void>;
  /** Plays on from there. Given an autosave, the run takes over its place. */
  resume: (progress: SavedProgress, autosave?: Snapshot) => void;
  showTitle: () => void;
}

export function stateOutsidePlay(scene: string): State {
  const player: State['player'] = { position: [0, 0, 0], heading: 0, health: PLAYER.health, ammo: 0, items: [] };
  return { scene, level: '', tick: 0, hash: '', player, enemies: [] };
}
