// What the paper map knows: where she has been, and what she has seen lying there.
import { EYE_HEIGHT } from '../actors/Actor';
import { isInSight } from '../depth/ray';
import { distance, raised } from '../math/vector';
import type { World } from '../world/World';

/** Metres. */
export const CHART_CELL = 1;
const NOTICED_WITHIN = 4;
/** Metres above a pickup: enough to clear the texels of the shelf that it lies on. */
const GLIMPSE = 0.2;
const EVERY_TICKS = 15;

export function markChart({ tick, player, here, place }: World): void {
  if (tick % EVERY_TICKS !== 1) return;
  const cell = player.position.map((metres) => Math.round(metres / CHART_CELL)).join();
  if (!here.trodden.includes(cell)) here.trodden.push(cell);
  const eye = raised(player.position, EYE_HEIGHT);
  for (const object of here.objects) {
    if (object.type !== 'pickup' || !object.active || object.noticed) continue;
    object.noticed =
      distance(eye, object.position) < NOTICED_WITHIN && isInSight(place.map, eye, raised(object.position, GLIMPSE));
  }
}
