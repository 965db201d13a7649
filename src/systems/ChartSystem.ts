// What the paper map knows: where she has been, the doors that she has opened, and what she has seen lying there.
import { EYE_HEIGHT } from '../actors/Actor';
import { isInSight } from '../depth/ray';
import { distance, raised, type Vec3 } from '../math/vector';
import type { World } from '../world/World';

/** Metres. Her trail is kept finely, so that no point of it is rounded through a wall, but sparsely. */
export const CHART_CELL = 0.1;
const TRAIL_SPACING = 1.2;
const NOTICED_WITHIN = 4;
/** Metres above a pickup: enough to clear the texels of the shelf that it lies on. */
const GLIMPSE = 0.2;
const EVERY_TICKS = 15;

export const trailOf = (trodden: readonly string[]): Vec3[] =>
  trodden.map((cell) => cell.split(',').map((cells) => Number(cells) * CHART_CELL) as Vec3);

export const withFootfall = (trodden: string[], feet: Vec3): string[] =>
  trailOf(trodden).some((point) => distance(point, feet) < TRAIL_SPACING)
    ? trodden
    : [...trodden, feet.map((metres) => Math.round(metres / CHART_CELL)).join()];

export function markChart({ tick, player, here, place }: World): void {
  if (tick % EVERY_TICKS !== 1) return;
  here.trodden = withFootfall(here.trodden, player.position);
  const eye = raised(player.position, EYE_HEIGHT);
  for (const object of here.objects) {
    if (object.type === 'door' && object.goal !== 0) object.noticed = true;
    if (object.type !== 'pickup' || !object.active || object.noticed) continue;
    object.noticed =
      distance(eye, object.position) < NOTICED_WITHIN && isInSight(place.map, eye, raised(object.position, GLIMPSE));
  }
}
