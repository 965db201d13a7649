// What the paper map knows: where the player has been, the doors that they have opened, and what they have seen.
import { EYE_HEIGHT } from '../actors/Actor';
import type { World } from '../actors/World';
import { isInSight } from '../depth/ray';
import { add, distance, raised, scale, subtract, type Vec3 } from '../math/vector';
import { numbersOfText, textOfNumbers } from '../math/wholeNumbers';

/** Metres. The trail is kept finely, so that no point of it is rounded through a wall, but sparsely. */
export const MAP_CELL = 0.1;
const TRAIL_SPACING = 1.2;
const NOTICED_WITHIN = 4;
/** Metres above a pickup: enough to clear the texels of the shelf that it lies on. */
const GLIMPSE = 0.2;
const EVERY_TICKS = 15;

/** A trail is kept as the steps from each cell to the next, as text, since it is much of a save. */
export const troddenOf = (cells: readonly Vec3[]): string =>
  textOfNumbers(cells.flatMap((cell, index) => (index > 0 ? subtract(cell, cells[index - 1]) : cell)));

function cellsOf(trodden: string): Vec3[] {
  const steps = numbersOfText(trodden);
  const cells: Vec3[] = [];
  for (let at = 0; at + 2 < steps.length; at += 3)
    cells.push(add(cells.at(-1) ?? [0, 0, 0], [steps[at], steps[at + 1], steps[at + 2]]));
  return cells;
}

export const trailOf = (trodden: string): Vec3[] => cellsOf(trodden).map((cell) => scale(cell, MAP_CELL));

export const withFootfall = (trodden: string, feet: Vec3): string =>
  trailOf(trodden).some((point) => distance(point, feet) < TRAIL_SPACING)
    ? trodden
    : troddenOf([...cellsOf(trodden), feet.map((metres) => Math.round(metres / MAP_CELL)) as Vec3]);

export function markMap({ tick, player, here, place }: World): void {
  if (tick % EVERY_TICKS !== 1) return;
  here.trodden = withFootfall(here.trodden, player.position);
  const eye = raised(player.position, EYE_HEIGHT);
  for (const object of here.objects) {
    if (object.behaviour === 'door' && object.goal !== 0) object.noticed = true;
    if (object.behaviour !== 'pickup' || !object.active || object.noticed) continue;
    object.noticed =
      distance(eye, object.position) < NOTICED_WITHIN && isInSight(place.map, eye, raised(object.position, GLIMPSE));
  }
}
