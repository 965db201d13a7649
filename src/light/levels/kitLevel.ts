// A level made with the kit: chart, trace, paint, then bounce light off the paint.
import { forEachTexel, texelAt, type Atlas, type AtlasCell } from '../../formats/atlas';
import { InputError } from '../../formats/InputError';
import { assembleLevel } from '../../kit/assemble';
import type { Pictures } from '../../kit/materials/printed';
import type { Patch } from '../../kit/patch';
import type { PropRegistry } from '../../kit/prop';
import type { LevelPlan } from '../../schema/level';
import type { Lighting } from '../../schema/lighting';
import { lookOf, reflectanceOf, toByte } from '../look';
import type { Pool } from '../pool';
import { surveyLight, type TexelSurvey } from '../survey';
import { bakeKey, patchesHash } from './bakeKey';
import { COLOUR_BUDGET, LIGHT_BUDGET } from './budget';
import { finishBake, type Bake } from './finishBake';
import type { Grade, Image } from './model';
import { colourAtlas, paint, paintTask, type PaintCanvas, type PaintTask } from './paint';
import { chartPatches, forEachLightTexel, sceneOf, type PatchCharts } from './patchCharts';
import { partsOf, type Part } from './patchParts';

export interface KitLevel extends Bake {
  parts: Part[];
  colour: Image;
}

/** All that the kit needs to make a level. */
export interface KitPlan {
  plan: LevelPlan;
  pictures: Pictures;
}

type Painter = (canvas: Omit<PaintCanvas<unknown>, 'source'>) => Promise<Image>;

export const paintLevelTask = (props: PropRegistry): PaintTask<KitPlan> =>
  paintTask('painting', ({ plan, pictures }) => assembleLevel(plan, props, undefined, pictures));

export function kitLevelKey(file: string, { plan, pictures }: KitPlan, props: PropRegistry): string {
  const patches = patchesHash(assembleLevel(plan, props, file, pictures), COLOUR_BUDGET.texelsPerMetre);
  return bakeKey('kitLevel', patches, lookOf(plan.lighting), COLOUR_BUDGET, LIGHT_BUDGET);
}

/** `file` names the level in an InputError. */
export async function buildKitLevel(
  file: string,
  source: KitPlan,
  props: PropRegistry,
  grade: Grade,
  pool: Pool,
): Promise<KitLevel> {
  const { plan, pictures } = source;
  const patches = assembleLevel(plan, props, file, pictures);
  if (patches.length === 0) throw new InputError(file, 'there is nothing to build: it has no rooms, pieces or mesh');
  const paintLevel: Painter = (canvas) => paint(paintLevelTask(props), { ...canvas, source }, pool);
  return bakePatches(patches, paintLevel, plan.lighting, grade, pool);
}

export async function bakePatches(
  patches: readonly Patch[],
  paintLevel: Painter,
  lighting: Lighting | undefined,
  grade: Grade,
  pool: Pool,
): Promise<KitLevel> {
  const charts = chartPatches(patches, LIGHT_BUDGET, grade.lightDetail);
  const { lights, sky } = lookOf(lighting);
  const survey = await surveyLight({ ...sceneOf(patches, charts), lights, sky }, grade, pool);

  const hidden = patches.map(({ blend }, index) => blend !== 'additive' && isBuried(survey, charts.atlas.cells[index]));
  const atlas = colourAtlas(patches, hidden, COLOUR_BUDGET, grade.colourDetail);
  const colour = await paintLevel({ atlas, charts, occlusion: survey.occlusion, shading: 0 });

  const reflectance = reflectanceFrom(colour, atlas, patches, charts);
  const bake = await finishBake(survey, { reflectance }, lighting, pool);
  patches.forEach(({ emission }, index) => {
    if (emission > 0) flood(bake.lightmap, charts.atlas.cells[index], toByte(emission));
  });
  return { ...bake, colour, parts: partsOf(patches, atlas, charts) };
}

function isBuried({ links, scene }: TexelSurvey, cell: AtlasCell): boolean {
  let buried = true;
  forEachTexel(cell, (x, y) => (buried &&= links[y * scene.atlas.width + x] === 0));
  return buried;
}

function reflectanceFrom(colour: Image, atlas: Atlas, patches: readonly Patch[], charts: PatchCharts): Float32Array {
  const byByte = Float32Array.from({ length: 256 }, (_, byte) => reflectanceOf(byte / 255));
  const reflectance = new Float32Array(charts.atlas.width * charts.atlas.height * 3);
  patches.forEach((patch, index) => {
    forEachLightTexel(charts, patch, index, (texel, u, v) => {
      const [x, y] = texelAt(atlas.cells[index], u, v);
      const at = (Math.round(y) * colour.width + Math.round(x)) * colour.channels;
      for (let channel = 0; channel < 3; channel++)
        reflectance[texel * 3 + channel] = byByte[colour.bytes[at + channel]];
    });
  });
  return reflectance;
}

function flood({ bytes, width, channels }: Image, cell: AtlasCell, value: number): void {
  for (let y = cell.y; y < cell.y + cell.height; y++) {
    bytes.fill(value, (y * width + cell.x) * channels, (y * width + cell.x + cell.width) * channels);
  }
}
