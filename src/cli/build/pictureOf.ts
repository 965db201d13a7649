import { LEVEL_VERSION, levelPlan, type LevelPlan } from '../../world/schema/level';
import { sceneryFields } from '../../world/schema/scenery';

/** A level with only what shows in its built file. The build is given this alone, so it can depend on nothing else. */
export function pictureOf(plan: LevelPlan): LevelPlan {
  const scenery = Object.fromEntries(Object.entries(plan).filter(([key]) => key in sceneryFields));
  const { mesh, scale, lighting } = plan;
  const lamps = lighting?.lamps.map((lamp) => ({ ...lamp, flicker: 0, glow: false })) ?? [];
  return {
    ...levelPlan.parse({ version: LEVEL_VERSION }),
    ...scenery,
    mesh,
    scale,
    lighting: lighting && { ...lighting, lamps },
  };
}
