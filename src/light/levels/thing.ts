// A movable thing: painted with its own occlusion, and lit by probes as it moves.
import { Builder } from '../../art/Builder';
import type { Patch } from '../../art/patch';
import { THINGS } from '../../art/things';
import type { Pool } from '../pool';
import { surveyLight } from '../survey';
import { COLOUR_BUDGET, LIGHT_BUDGET } from './budget';
import type { Grade, Image } from './model';
import { colourAtlas, paint, paintTask } from './paint';
import { chartPatches, sceneOf } from './patchCharts';
import { partsOf, type Part } from './patchParts';

/** With no lightmap, the paint alone must darken its crevices. */
const SHADING = 0.55;
const MOST_TEXELS = 300_000;

function patchesOf(name: string): Patch[] {
  const builder = new Builder();
  THINGS[name].build(builder);
  return builder.patches;
}

export const THING_NAMES = Object.keys(THINGS);

export const paintThingTask = paintTask('painting things', patchesOf);

export async function buildThing(name: string, grade: Grade, pool: Pool): Promise<{ parts: Part[]; colour: Image }> {
  const patches = patchesOf(name);
  const { texelsPerMetre } = THINGS[name];
  const charts = chartPatches(patches, { ...LIGHT_BUDGET, texelsPerMetre, texels: MOST_TEXELS }, grade.lightDetail / 2);
  const { occlusion } = await surveyLight({ ...sceneOf(patches, charts), lights: [], sky: [0, 0, 0] }, grade, pool);
  const atlas = colourAtlas(patches, [], { ...COLOUR_BUDGET, texelsPerMetre, texels: MOST_TEXELS }, 1);
  const colour = await paint(paintThingTask, { source: name, atlas, charts, occlusion, shading: SHADING }, pool);
  return { parts: partsOf(patches, atlas), colour };
}
