import type { Cutscene } from '../../actors/World';
import { radians } from '../../math/angle';
import { smoothstep } from '../../math/scalar';
import { ticksIn } from '../../math/time';
import { mix } from '../../math/vector';
import type { Shot } from './Shot';

/** Where a script's camera has got to. It eases at both ends, as one on a dolly would. */
export function cutsceneShot({ move, ticks }: NonNullable<Cutscene['camera']>): Shot {
  const share = smoothstep(0, Math.max(1, ticksIn(move.seconds)), ticks);
  const end = move.to ?? move;
  return {
    eye: mix(move.position, end.position, share),
    target: mix(move.target, end.target, share),
    fov: radians(move.fov),
    roll: 0,
  };
}
