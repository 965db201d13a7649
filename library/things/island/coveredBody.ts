import { profile } from '../../../src/kit/Builder';
import { path } from '../../../src/kit/layout';
import { BRASS, cloth, RUBBER } from '../../../src/kit/materials/basic';
import { decorated } from '../../../src/kit/materials/layers';
import { band } from '../../../src/kit/shapes';
import { plate, symmetrical } from '../../../src/kit/solids';
import type { ItemRecipe, Joints } from '../../../src/kit/thing';
import { radians } from '../../../src/math/angle';
import { about, fromEuler } from '../../../src/math/quaternion';
import { smoothstep } from '../../../src/math/scalar';
import type { Vec3 } from '../../../src/math/vector';
import { hand } from '../../props/shrouds/bare';
import { lyingBody } from '../../props/shrouds/lying';

const SERGE = cloth('#252c3c');
const CAP = profile([0.085, 0], [0.085, 0.04], [0.115, 0.065], [0, 0.08]);
const PEAK = symmetrical(profile([0.085, 0], [0.08, 0.1], [0.04, 0.14]));

/** It stirs, stops, and comes up all in one piece. The head is late, and then it turns. */
const risen = (time: number): number => 0.07 * smoothstep(0, 0.08, time) + 0.93 * smoothstep(0.22, 0.66, time);
/** The sheet's hem is dragged along the floor. The hand and the cap are beyond it, and stay. */
const isSheet = ([x, y, z]: Vec3): boolean => x > -0.42 || (y === 0 && x > -0.49 && z > -0.7);
const offTheFloor = (point: Vec3): number => (isSheet(point) ? smoothstep(0.004, 0.03, point[1]) : 0);
const headShare = ([, , z]: Vec3): number => smoothstep(-0.55, -0.66, z);

const SITTING_UP: Joints = {
  clip: { name: 'sit-up', seconds: 3 },
  bones: [
    {
      name: 'trunk',
      pivot: [0, 0.08, 0.02],
      weightAt: (point) => offTheFloor(point) * smoothstep(0.14, -0.2, point[2]) * (1 - headShare(point)),
      turnAt: (time) => about([1, 0, 0], radians(82) * risen(time)),
    },
    {
      name: 'skull',
      parent: 'trunk',
      pivot: [0, 0.08, -0.6],
      weightAt: (point) => offTheFloor(point) * headShare(point),
      turnAt: (time) =>
        fromEuler(
          radians(-28 * smoothstep(0.2, 0.4, time) + 40 * smoothstep(0.55, 0.72, time)),
          radians(14) * smoothstep(0.84, 0.96, time),
          radians(-22) * smoothstep(0.8, 0.92, time),
        ),
    },
    {
      name: 'hem',
      pivot: [0, 0, 0],
      weightAt: (point) => (isSheet(point) ? (1 - offTheFloor(point)) * Math.max(0, Math.min(1, -point[2])) : 0),
      shiftAt: (time) => [0, 0, 0.68 * risen(time) * risen(time)],
    },
  ],
};

/** A man under a sheet, with his feet to +Z, one hand out, and his cap on the floor. */
export const coveredBody: ItemRecipe = {
  texelsPerMetre: 150,
  joints: SITTING_UP,
  build: (builder) =>
    builder.at({ facing: -90 }, () => {
      lyingBody(builder, { halfWidth: 0.37, drop: 0, mesh: 'coarse', turn: 20 });
      const wrist: Vec3 = [-0.5, 0.04, 0.62];
      builder.tube(path([-0.42, 0.04, 0.22], [-0.38, 0.05, 0.44], wrist), [0.035, 0.05, 0.038], SERGE, { sides: 5 });
      builder.at({ position: wrist, pitch: 90, facing: 140 }, () => hand(builder, 0.9));
      builder.at({ position: [-0.85, 0, 0.55] }, () => {
        builder.lathe([0, 0, 0], CAP, decorated(SERGE, [band(0.02, 0.032), BRASS]), { sides: 7 });
        builder.at({ pitch: -90 }, () => plate(builder, [0, 0, 0.008], PEAK, RUBBER));
      });
    }),
};
