import { InputError } from '../formats/InputError';
import type { LevelPlan } from '../schema/level';
import { Builder } from './Builder';
import { buildGrid } from './building/grid';
import { checkScenery, SceneryFault } from './checks';
import { withDecals } from './decals';
import { NO_PICTURES } from './materials/printed';
import type { Patch } from './patch';
import { buildPiece } from './pieces';
import type { PropRegistry } from './prop';

/** A level's grid, pieces and decals as patches, not yet painted. `file` names the level in an InputError. */
export function assembleLevel(
  plan: LevelPlan,
  props: PropRegistry,
  file = 'the level',
  pictures = NO_PICTURES,
): Patch[] {
  const builder = new Builder(1, pictures);
  try {
    checkScenery(plan, props, pictures);
    if (plan.grid) buildGrid(builder, plan.grid, plan.lighting);
  } catch (error) {
    throw error instanceof SceneryFault ? new InputError(file, error.message) : error;
  }
  for (const piece of plan.pieces) buildPiece(builder, piece, props);
  return withDecals(builder.patches, plan.decals);
}
