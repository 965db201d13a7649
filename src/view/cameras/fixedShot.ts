import { CHEST_HEIGHT } from '../../actors/Actor';
import { radians } from '../../math/angle';
import { raised, type Vec3 } from '../../math/vector';
import type { CameraPlan } from '../../schema/level';
import type { Shot } from './Shot';

/** A camera with no target of its own pans to follow `feet`. */
export const fixedShot = ({ position, target, fov, roll }: CameraPlan, feet: Vec3): Shot => ({
  eye: position,
  target: target ?? raised(feet, CHEST_HEIGHT - 0.2),
  fov: radians(fov),
  roll: radians(roll),
});
