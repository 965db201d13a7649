import { isAlive } from '../actors/Actor';
import type { World } from '../actors/World';
import { flatLength } from '../math/vector';

/** Metres between footfalls. */
const PACE = { walking: 0.75, running: 1.15 };

export function soundFootsteps({ player, events }: World): void {
  // The dead are not moved, so their last anti-vector stays with them.
  if (!isAlive(player)) return;
  const { running } = player;
  player.sinceFootfall += flatLength(player.strideX + player.pushX, player.strideZ + player.pushZ);
  if (player.sinceFootfall < (running ? PACE.running : PACE.walking)) return;
  player.sinceFootfall = 0;
  events.push({ type: 'footstep', position: [...player.position], running });
}
