import type { DepthMap } from '../../depth/DepthMap';
import { isInSight } from '../../depth/ray';
import { fromShown } from '../../formats/gamma';
import { hex } from '../../math/colour';
import { distance, mix, movedToward, type Vec3 } from '../../math/vector';
import type { WaterPlan } from '../../schema/level';
import type { Lamp } from '../../schema/lighting';
import { MEDIUM } from '../shaders/mistAndWater';
import { paneVertex, type Pane } from '../translucent/panes';

/** Metres from the camera that water with no zone of its own reaches. */
const OPEN_SEA = 150;
/** Metres from a lamp within which its own fitting may stand. */
const FITTING = 0.4;

/** The lamps that the water shows from `eye`, nearest first: those that shine on the place where their image lies. */
export function mirroredLamps(map: DepthMap, lamps: readonly Lamp[], height: number, eye: Vec3): Lamp[] {
  if (eye[1] <= height) return [];
  const isMirrored = ({ position, glow }: Lamp): boolean => {
    if (!glow || position[1] <= height) return false;
    const [x, , z] = mix(eye, position, (eye[1] - height) / (eye[1] + position[1] - 2 * height));
    const image: Vec3 = [x, height, z];
    return isInSight(map, movedToward(position, image, FITTING), image);
  };
  return lamps.filter(isMirrored).sort((a, b) => distance(a.position, eye) - distance(b.position, eye));
}

export function waterPane({ zone, colour }: WaterPlan, height: number, [x, , z]: Vec3): Pane {
  const { from, to } = zone ?? { from: [x - OPEN_SEA, 0, z - OPEN_SEA], to: [x + OPEN_SEA, 0, z + OPEN_SEA] };
  const corners: Vec3[] = [
    [from[0], height, from[2]],
    [from[0], height, to[2]],
    [to[0], height, to[2]],
    [to[0], height, from[2]],
  ];
  const tint = [...hex(colour).map(fromShown), 1];
  return { vertices: corners.map((corner) => paneVertex(corner, [0, 0], [0, 0], tint, MEDIUM.water)), tag: undefined };
}
