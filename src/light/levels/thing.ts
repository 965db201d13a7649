// A movable thing: painted with its own occlusion, and lit by probes as it moves.
import { Builder } from '../../kit/Builder';
import type { Patch } from '../../kit/patch';
import type { ItemRecipe, Things } from '../../kit/thing';
import type { Pool } from '../pool';
import { surveyLight } from '../survey';
import { bakeKey, patchesHash } from './bakeKey';
import { COLOUR_BUDGET, LIGHT_BUDGET } from './budget';
import { samplesOf } from './jointed';
import { withLidOff } from './lid';
import type { Grade, Image } from './model';
import { colourAtlas, paint, paintTask, type PaintTask } from './paint';
import { chartPatches, sceneOf } from './patchCharts';
import { partsOf, type Part } from './patchParts';

/** With no lightmap, the paint alone must darken its crevices. */
const SHADING = 0.55;
const MOST_TEXELS = 300_000;

function patchesOf(thing: ItemRecipe): Patch[] {
  const builder = new Builder();
  thing.build(builder);
  return builder.patches;
}

export const paintThingTask = (things: Things): PaintTask<string> =>
  paintTask('painting things', (name) => patchesOf(things[name]));

export function thingKey(thing: ItemRecipe): string {
  const { texelsPerMetre, lid, joints } = thing;
  return bakeKey(
    'thing',
    patchesHash(patchesOf(thing), texelsPerMetre),
    texelsPerMetre,
    MOST_TEXELS,
    ...(lid ? [lid] : []),
    ...(joints ? [samplesOf(joints, patchesOf(thing))] : []),
  );
}

export async function buildThing(
  things: Things,
  name: string,
  grade: Grade,
  pool: Pool,
): Promise<{ parts: Part[]; colour: Image }> {
  const patches = patchesOf(things[name]);
  const { texelsPerMetre, lid } = things[name];
  const charts = chartPatches(patches, { ...LIGHT_BUDGET, texelsPerMetre, texels: MOST_TEXELS }, grade.lightDetail / 2);
  const scene = sceneOf(lid ? withLidOff(patches, lid) : patches, charts);
  const { occlusion } = await surveyLight({ ...scene, lights: [], sky: [0, 0, 0] }, grade, pool);
  const atlas = colourAtlas(patches, [], { ...COLOUR_BUDGET, texelsPerMetre, texels: MOST_TEXELS }, 1);
  const colour = await paint(
    paintThingTask(things),
    { source: name, atlas, charts, occlusion, shading: SHADING },
    pool,
  );
  return { parts: partsOf(patches, atlas), colour };
}
