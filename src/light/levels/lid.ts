// A thing that opens, in the clip "open".
import type { Patch } from '../../kit/patch';
import type { Joints, Lid } from '../../kit/thing';
import { radians } from '../../math/angle';
import { about } from '../../math/quaternion';
import { smoothstep } from '../../math/scalar';
import { raised } from '../../math/vector';

/** Metres: too far to shade anything. */
const LIFTED = 50;

/** To be traced so, or the inside would be painted black. */
export const withLidOff = (patches: Patch[], { hinge }: Lid): Patch[] =>
  patches.map((patch) => ({
    ...patch,
    points: patch.points.map((point) => (point[1] > hinge[1] ? raised(point, LIFTED) : point)),
  }));

/** The catch lets it jump a little, and then it is lifted. */
const shareOpen = (time: number): number => 0.1 * smoothstep(0, 0.08, time) + 0.9 * smoothstep(0.25, 1, time);

export const jointsOfLid = ({ hinge, degrees }: Lid): Joints => ({
  clip: { name: 'open', seconds: 0.9 },
  bones: [
    {
      name: 'lid',
      pivot: hinge,
      weightAt: ([, height]) => Number(height > hinge[1]),
      turnAt: (time) => about([1, 0, 0], -radians(degrees) * shareOpen(time)),
    },
  ],
});
