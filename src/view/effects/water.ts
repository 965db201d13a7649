import type { Vec3 } from '../../math/vector';
import type { WaterPlan } from '../../world/schema/level';
import { fromHex, toLinear } from '../colours';
import { MEDIUM } from '../shaders/mistAndWater';
import { paneVertex, type Pane } from '../translucent/panes';

/** Metres from the camera that water with no zone of its own reaches. */
const OPEN_SEA = 150;

export function waterPane({ zone, colour }: WaterPlan, height: number, [x, , z]: Vec3): Pane {
  const { from, to } = zone ?? { from: [x - OPEN_SEA, 0, z - OPEN_SEA], to: [x + OPEN_SEA, 0, z + OPEN_SEA] };
  const corners: Vec3[] = [
    [from[0], height, from[2]],
    [from[0], height, to[2]],
    [to[0], height, to[2]],
    [to[0], height, from[2]],
  ];
  const tint = [...fromHex(colour).map(toLinear), 1];
  return { vertices: corners.map((corner) => paneVertex(corner, [0, 0], [0, 0], tint, MEDIUM.water)), tag: undefined };
}
