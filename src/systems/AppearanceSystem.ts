import type { World } from '../actors/World';
import { placedClear } from '../depth/floors';
import { actionsDone } from './scriptSources';
import { loosen } from './SolidSystem';

const isCalled = ({ flags }: World, when: string | undefined): boolean => when !== undefined && flags.includes(when);

/** What waits for a story flag appears once, and stays if it is cleared. */
export function revealObjects(world: World): void {
  for (const { id, awaited, when } of world.here.objects) if (awaited && isCalled(world, when)) spawn(world, id);
}

export function revealEnemies(world: World): void {
  if (world.here.waiting.length === 0) return;
  for (const { id, when } of world.place.plan.enemies) if (isCalled(world, when)) spawn(world, id);
}

/** An edit of the level may have given a `spawn` to a trigger that has fired, and will not fire again. */
export function spawnOverdue(world: World): void {
  for (const action of actionsDone(world)) {
    if (action.do === 'spawn' && !action.if && action.id !== world.place.plan.pursuer) spawn(world, action.id);
  }
}

export function spawn({ here, place }: World, id: string): void {
  const object = here.objects.find((each) => each.id === id && each.awaited);
  if (object) Object.assign(object, { active: true, awaited: false });
  const index = here.waiting.findIndex((enemy) => enemy.id === id);
  if (index < 0) return;
  const [enemy] = here.waiting.splice(index, 1);
  enemy.position = placedClear(place.map, enemy.position);
  here.enemies.push(enemy);
}

/** For good, whether or not it has appeared. */
export function remove(world: World, id: string): void {
  const { here } = world;
  const object = here.objects.find((each) => each.id === id);
  if (object) {
    loosen(world, object);
    Object.assign(object, { active: false, awaited: false });
  }
  for (const enemies of [here.enemies, here.waiting]) {
    const index = enemies.findIndex((enemy) => enemy.id === id);
    if (index < 0) continue;
    enemies.splice(index, 1);
    here.removed.push(id);
    // Gravity counts the enemies that it has looked under.
    world.supported = { ...world.supported, enemies: 0 };
  }
}
