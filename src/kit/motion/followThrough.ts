// Swings what hangs from a body (a plait, a coat's hem, weed) as a weight on a spring.
import { invert, place } from '../../formats/pose';
import type { BonePose } from '../../formats/rigged';
import { multiply, rotate, UNTURNED, type Quaternion } from '../../math/quaternion';
import { addScaled, length, normalise, scale, subtract, type Vec3 } from '../../math/vector';
import { arc } from './rotation';
import type { LooseBone } from './skeleton';

const GRAVITY: Vec3 = [0, -9.8, 0];
/** Per second: friction where it hangs, and the drag of the air. */
const [DAMPING, DRAG] = [6, 0.7];
const FLOOR_CLEARANCE = 0.02;

/** `mounts` is where the bone would be if it were rigid, every `interval` seconds. Gives its turn from each. */
export function swing(bone: LooseBone, mounts: BonePose[], interval: number): Quaternion[] {
  const modelled = subtract(bone.to, bone.from);
  let tip = place(mounts[0], modelled);
  let velocity: Vec3 = [0, 0, 0];
  let turn = UNTURNED;
  return mounts.map((mount, index) => {
    const anchorVelocity = scale(subtract(mount.translation, mounts[Math.max(0, index - 1)].translation), 1 / interval);
    const spring = addScaled(GRAVITY, subtract(place(mount, modelled), tip), bone.stiffness);
    const force = addScaled(addScaled(spring, subtract(velocity, anchorVelocity), -DAMPING), velocity, -DRAG);
    const free = addScaled(tip, addScaled(velocity, force, interval), interval);
    free[1] = Math.max(free[1], FLOOR_CLEARANCE);

    const local = place(invert(mount), free);
    if (bone.liesOnBack) local[2] = Math.min(local[2], modelled[2]);
    const reach = scale(normalise(local), length(modelled));
    const next = place(mount, reach);
    velocity = scale(subtract(next, tip), 1 / interval);
    tip = next;
    // Only something limp can swing right over, where the least turn from rest would flip.
    turn = bone.stiffness > 0 ? arc(modelled, reach) : multiply(arc(rotate(turn, modelled), reach), turn);
    return turn;
  });
}
