// One of the cast: a single skinned mesh, painted with its own occlusion, and its clips.
import type { RiggedModel } from '../../formats/rigged';
import type { Characters } from '../../kit/figures/FigureBuilder';
import { clipsOf, figureOf, weightsOf } from '../../kit/figures/rig';
import type { Patch } from '../../kit/patch';
import { scale } from '../../math/vector';
import type { Pool } from '../pool';
import { surveyLight } from '../survey';
import { bakeKey, patchesHash } from './bakeKey';
import { LIGHT_BUDGET, type LightmapBudget } from './budget';
import type { Grade } from './model';
import { colourAtlas, paint, paintTask, type PaintTask } from './paint';
import { chartPatches, sceneOf } from './patchCharts';
import { partsOf } from './patchParts';

/** Occlusion reaches far enough for a room. A figure is traced enlarged, so that an arm does not darken the whole side. */
const ENLARGEMENT = 6;
const OCCLUSION_TEXELS_PER_METRE = 70;
const SHADING = 0.6;
const FIGURE_BUDGET: Omit<LightmapBudget, 'texelsPerMetre'> = {
  texels: 400_000,
  padding: { block: 2, gutter: () => 3 },
};

export const paintFigureTask = (cast: Characters): PaintTask<string> =>
  paintTask('painting the cast', (name) => figureOf(cast[name]).patches);

const enlarged = (patch: Patch): Patch => ({
  ...patch,
  points: patch.points.map((point) => scale(point, ENLARGEMENT)),
});

/** Whose clips it plays. */
const lenderOf = (cast: Characters, name: string): string | undefined =>
  Object.keys(cast).find((other) => cast[other].physique === cast[name].physique && cast[other].motions);

export function figureKey(cast: Characters, name: string): string {
  const character = cast[name];
  const figure = figureOf(character);
  const { patches, skeleton } = figure;
  const rig = [skeleton.bones, weightsOf(figure), clipsOf(character, skeleton), lenderOf(cast, name)];
  const { texelsPerMetre } = character;
  return bakeKey('figure', name, patchesHash(patches, texelsPerMetre), rig, texelsPerMetre, FIGURE_BUDGET);
}

export async function buildFigure(cast: Characters, name: string, grade: Grade, pool: Pool): Promise<RiggedModel> {
  const character = cast[name];
  const figure = figureOf(character);
  const { patches, skeleton } = figure;

  const charts = chartPatches(
    patches,
    { ...LIGHT_BUDGET, texelsPerMetre: OCCLUSION_TEXELS_PER_METRE },
    grade.lightDetail,
  );
  const scene = sceneOf(patches.map(enlarged), { ...charts, texelsPerMetre: charts.texelsPerMetre / ENLARGEMENT });
  const { occlusion } = await surveyLight({ ...scene, lights: [], sky: [0, 0, 0] }, grade, pool);
  const atlas = colourAtlas(patches, [], { ...FIGURE_BUDGET, texelsPerMetre: character.texelsPerMetre }, 1);
  const { width, height, bytes } = await paint(
    paintFigureTask(cast),
    { source: name, atlas, charts, occlusion, shading: SHADING },
    pool,
  );

  // One finish for all makes one part, with its vertices in the patches' order.
  const finish = { blend: 'cutOut', twoSided: true } as const;
  const [{ positions, normals, colourUvs, indices }] = partsOf(
    patches.map((patch) => ({ ...patch, ...finish })),
    atlas,
  );
  const material = { name, image: { width, height, pixels: bytes }, ...finish };
  const lender = lenderOf(cast, name);
  return {
    name,
    bones: skeleton.bones,
    meshes: [{ material, positions, normals, uvs: colourUvs, indices, skin: weightsOf(figure) }],
    clips: clipsOf(character, skeleton),
    extras: lender === name ? {} : { clipsFrom: lender },
  };
}
