import { modelOf } from '../actors/objectTypes';
import { castOf } from '../animation/casting';
import { ModelFiles } from './ModelFiles';
import type { ModelRules } from './models';

/** For the checker and the exporter, which must ask for just the models that play would. It needs no page. */
export const MODEL_RULES: ModelRules = {
  ofObject: modelOf,
  ofActors: castOf,
  readerOf: (host, game) => new ModelFiles(host, game.models),
};
