import type { Services } from '../../scenes/Screen';
import type { Command } from '../../world/Command';
import type { World } from '../../world/World';

/** What the inventory, the map, the trunk and the lock are given. They read the world afresh at each drawing. */
export interface Carrying {
  services: Services;
  world: World;
  /** Runs one tick at once. Its events are then in `world.events`. */
  choose(choice: Partial<Command>): void;
}
