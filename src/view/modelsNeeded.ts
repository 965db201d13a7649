import type { ObjectPlan } from '../world/schema/objects';
import type { Level, World } from '../world/World';
import { castOf } from './animation/casting';
import { modelOf } from './ObjectsView';

/** Every model that could be drawn before the player leaves a level that she is in, or is about to enter. */
export function modelsNeeded(world: World, { id, plan }: Pick<Level, 'id' | 'plan'>): Set<string> {
  const { game, player } = world;
  const memory = world.level === id ? world.here : world.elsewhere.find(({ level }) => level === id)?.memory;
  const objects: ObjectPlan[] = [...plan.objects, ...(memory?.objects ?? [])];
  // Whatever she has or finds may be dropped, and a second weapon of one kind becomes its rounds.
  const found = [...player.inventory.map(({ item }) => item), ...objects.flatMap((object) => itemIn(object) ?? [])];
  const rounds = found.flatMap((item) => (Object.hasOwn(game.weapons, item) ? game.weapons[item].ammunition : []));
  return new Set([
    ...[...castOf(game, plan).values()].map(({ model }) => model),
    ...objects.flatMap((object) => modelOf(object, game) ?? []),
    ...[...found, ...rounds].map((item) => game.items[item].model),
  ]);
}

const itemIn = (object: ObjectPlan): string | undefined =>
  object.type === 'pickup' ? object.item : object.type === 'crate' ? object.holds?.item : undefined;
