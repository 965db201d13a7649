import type { Controls } from '../../input/Controls';
import type { ModelLibrary } from '../../view/ModelLibrary';
import type { Stage } from '../../view/Stage';
import type { Command } from '../../world/Command';
import type { GameFolder } from '../../world/GameFolder';
import type { World } from '../../world/World';

/** What the inventory, the map, the trunk and the lock are given. They read the world afresh at each drawing. */
export interface Carrying {
  services: { stage: Stage; models: ModelLibrary; controls: Controls; folder: GameFolder };
  world: World;
  /** Runs one tick at once. Its events are then in `world.events`. */
  choose(choice: Partial<Command>): void;
}
