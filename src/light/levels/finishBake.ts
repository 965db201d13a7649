import type { EncodedProbes } from '../../formats/probes';
import type { Lighting } from '../../schema/lighting';
import { bakeProbes } from '../bakeProbes';
import { gradeLightmap, lookOf } from '../look';
import type { Pool } from '../pool';
import { solveRadiosity } from '../radiosity';
import { fillGaps } from '../smooth';
import type { TexelSurvey } from '../survey';
import type { Image } from './model';

export interface Bake {
  lightmap: Image;
  probes: EncodedProbes;
}

/** Three numbers for each lightmap texel. */
interface Paint {
  reflectance: Float32Array;
  /** Added to what the solver finds, so that a glowing surface shows. */
  ownLight?: Float32Array;
}

/** From a survey and the paint to what a level's file holds. */
export async function finishBake(
  survey: TexelSurvey,
  { reflectance, ownLight }: Paint,
  lighting: Lighting | undefined,
  pool: Pool,
): Promise<Bake> {
  const { scene, quality, occlusion } = survey;
  const { ambient } = lookOf(lighting);
  const solution = solveRadiosity(survey, reflectance);
  if (ownLight) {
    fillGaps(ownLight, 3, scene.atlas, survey.links);
    ownLight.forEach((light, at) => (solution.direct[at] += light));
  }
  const probes = await bakeProbes({ scene, quality, reflected: solution.reflected, ambient }, pool);
  const { width, height } = scene.atlas;
  return { lightmap: { width, height, channels: 3, bytes: gradeLightmap(solution, occlusion, ambient) }, probes };
}
