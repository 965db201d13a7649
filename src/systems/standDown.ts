import { isAlive } from '../actors/Actor';
import { enterState, isDown } from '../actors/Enemy';
import type { World } from '../actors/World';
import { placedClear } from '../depth/floors';
import { distance } from '../math/vector';

/** Metres from a door within which nothing is left waiting for the player. */
const DOORSTEP = 4;

/** While the player was away, their hunters gave up, and any that had reached the door went back to their places. */
export function standDown({ here, player, place }: World): void {
  for (const enemy of here.enemies) {
    if (!isAlive(enemy) || enemy.patience === 0) continue;
    const post = place.plan.enemies.find(({ id }) => id === enemy.id)?.position;
    if (post && distance(enemy.position, player.position) < DOORSTEP)
      enemy.position = [...placedClear(place.map, post)];
    Object.assign(enemy, { patience: 0, seesPlayer: false });
    if (!isDown(enemy)) enterState(enemy, 'idle');
  }
}
