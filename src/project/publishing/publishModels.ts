import { sceneExtrasOf } from '../../formats/gltf/container';
import { bareGlb } from '../../formats/metadata/bareGlb';
import { isGlb } from '../../formats/readMesh';
import { namesInGameLogic, type Game } from '../../schema/game';
import type { LevelPlan } from '../../schema/level';
import type { ModelPlan } from '../../schema/models';
import { itemsIn } from '../itemsReached';
import { modelsIn, type ModelRules } from '../models';
import { scriptedModels } from '../scriptedModels';
import type { PublishedFiles } from './PublishedFiles';

const MODELS = 'models/';

/** Each model that play can ask for, as one .glb. Returns the table of models that finds them. */
export async function publishModels(
  site: PublishedFiles,
  game: Game,
  plans: LevelPlan[],
  rules: ModelRules,
): Promise<Record<string, Partial<ModelPlan>>> {
  const reader = rules.readerOf(site.source, game);
  const table = new Map<string, Partial<ModelPlan>>();
  const names = modelsOf(game, plans, rules);
  for (const name of names) {
    const { file, glb } = await reader.read(name);
    const { clipsFrom } = sceneExtrasOf(glb);
    if (typeof clipsFrom === 'string') names.add(clipsFrom);
    const path = isGlb(file) ? file.slice(MODELS.length) : `converted/${name}.glb`;
    site.put(MODELS + path, await bareGlb(file, glb, { use: 'model', decoders: site.source.decoders }));
    const plan = Object.hasOwn(game.models, name) ? game.models[name] : undefined;
    if (plan || !isGlb(file)) table.set(name, { ...plan, files: [path] });
  }
  return Object.fromEntries(table);
}

function modelsOf(game: Game, plans: LevelPlan[], rules: ModelRules): Set<string> {
  const items = itemsIn(game, plans);
  const rounds = Object.entries(game.weapons).flatMap(([item, { ammunition }]) =>
    items.includes(item) ? (ammunition ?? []) : [],
  );
  return new Set([
    ...plans.flatMap((plan) => modelsIn(plan, game, rules)).map(({ model }) => model),
    ...scriptedModels(namesInGameLogic(game)).map(({ model }) => model),
    ...[...items, ...rounds].map((item) => game.items[item].model),
  ]);
}
