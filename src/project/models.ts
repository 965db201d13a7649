// Which models a game could ask for, and where it asks.
import { mechanismModels } from '../actors/mechanismModels';
import { behaviourOf } from '../actors/objectTypes';
import { PLAYER_ID } from '../actors/Player';
import type { Game } from '../schema/game';
import { levelPlan, type LevelPlan } from '../schema/level';
import { namesIn } from '../schema/namesIn';
import type { ObjectPlan } from '../schema/objects';
import type { Host } from './Host';
import { scriptedModels } from './scriptedModels';

/** How things look is the view's business, so it supplies these. */
export interface ModelRules {
  ofObject(object: ObjectPlan, game: Game): string | undefined;
  /** By actor's id. */
  ofActors(game: Game, plan: LevelPlan): Map<string, { model: string }>;
  /** `read` throws an InputError if the model cannot be used. */
  readerOf(
    host: Host,
    game: Game,
  ): {
    read(
      name: string,
    ): Promise<{ file: string; glb: Uint8Array; warnings: string[]; character?: { clipNamed(name: string): unknown } }>;
  };
}

export interface ModelUse {
  model: string;
  /** In the level file. The player has none. */
  path: string;
}

/** Of a level's actors and objects. An item's own is in the game's table of items. */
export function modelsIn(plan: LevelPlan, game: Game, rules: ModelRules): ModelUse[] {
  const actors = [...rules.ofActors(game, plan)].map(([id, { model }]) => ({
    model,
    path: id === PLAYER_ID ? '' : `enemies[${plan.enemies.findIndex((enemy) => enemy.id === id)}].kind`,
  }));
  const objects = plan.objects.flatMap((object, index) => {
    if (behaviourOf(object) === 'pickup' && object.model === undefined) return [];
    const model = rules.ofObject(object, game);
    return model === undefined ? [] : { model, path: `objects[${index}].model` };
  });
  const parts = plan.objects.flatMap((object, index) =>
    mechanismModels(object, game).map(({ model, path }) => ({ model, path: `objects[${index}].${path}` })),
  );
  return [...actors, ...objects, ...parts, ...scriptedModels(namesIn(levelPlan, plan))];
}
