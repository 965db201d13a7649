import type { Command } from '../../actors/Command';
import type { World } from '../../actors/World';
import type { Controls } from '../../input/Controls';
import type { GameFolder } from '../../project/GameFolder';
import type { ModelLibrary } from '../../view/ModelLibrary';
import type { Stage } from '../../view/Stage';

/** What the inventory, the map, the trunk and the lock are given. They read the world afresh at each drawing. */
export interface Carrying {
  services: { stage: Stage; models: ModelLibrary; controls: Controls; folder: GameFolder };
  world: World;
  /** Runs one tick at once. Its events are then in `world.events`. */
  choose(choice: Partial<Command>): void;
}
