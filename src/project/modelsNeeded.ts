import { isWeapon, takesSlot } from '../actors/inventory';
import { mechanismModels } from '../actors/mechanismModels';
import { modelOf } from '../actors/objectTypes';
import type { Level, World } from '../actors/World';
import { castOf } from '../animation/casting';
import { namesInGameLogic } from '../schema/game';
import { levelPlan } from '../schema/level';
import { namesIn } from '../schema/namesIn';
import { actions } from '../schema/script';
import { unpackObjects } from '../world/memory';
import { scriptedModels } from './scriptedModels';
import { withContents } from './itemsReached';

/** Every model that could be drawn before the player leaves a level that they are in, or are about to enter. */
export function modelsNeeded(world: World, { id, plan }: Pick<Level, 'id' | 'plan'>): Set<string> {
  const { game, player, trunk, here, elsewhere, guise, parts = [] } = world;
  const remembered = elsewhere.find(({ level }) => level === id)?.memory;
  const objects = world.level === id ? here.objects : unpackObjects(plan.objects, remembered);
  // Whatever is carried, found or made may be dropped, and a second weapon of one kind becomes its rounds.
  const owned = [
    ...player.inventory,
    ...(guise?.own.inventory ?? []),
    ...(objects.some(({ behaviour }) => behaviour === 'trunk') ? trunk : []),
  ];
  const underWay = namesIn(
    actions,
    world.scripts.flatMap(({ left }) => left),
  );
  const mentions = [...namesIn(levelPlan, plan), ...namesInGameLogic(game), ...underWay];
  const named = mentions.flatMap(({ kind, name }) => (kind === 'item' ? name : []));
  const lying = objects.flatMap((object) => (object.behaviour === 'pickup' ? object.item : []));
  const made = game.recipes.map(({ makes }) => makes);
  const found = withContents(game, [...owned.map(({ item }) => item), ...named, ...lying, ...made]);
  const rounds = found.flatMap((item) => (isWeapon(game, item) ? (game.weapons[item].ammunition ?? []) : []));
  const held = objects.flatMap((object) => (object.behaviour === 'crate' ? (object.holds?.item ?? []) : []));
  return new Set([
    ...[...castOf(game, plan).values()].map(({ model }) => model),
    ...scriptedModels(mentions).map(({ model }) => model),
    ...[guise?.model, ...parts.map(({ holding }) => holding)].filter((model) => model !== undefined),
    ...objects.flatMap((object) => modelOf(object.plan, game) ?? []),
    ...plan.objects.flatMap((object) => mechanismModels(object, game)).map(({ model }) => model),
    ...[...[...found, ...rounds].filter((item) => takesSlot(game, item)), ...held].map(
      (item) => game.items[item].model,
    ),
  ]);
}
