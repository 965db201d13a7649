import type { Actor } from '../../actors/Actor';
import type { DepthMap } from '../../depth/DepthMap';
import { isInSight } from '../../depth/ray';
import { facing, radians, turned } from '../../math/angle';
import { smoothstep } from '../../math/scalar';
import { add, cross, flatDistance, mix, normalise, raised, scale, subtract, type Vec3 } from '../../math/vector';
import { about, UP } from './affine';
import type { Character } from './Character';
import { floorToward } from './ground';
import { Skeleton } from './Skeleton';

/** Tried in order: turns of the fall, and shares of the body's length by which it is drawn back. */
const TURNS = [0, 25, -25, 50, -50, 90, -90, 135, -135, 180].map(radians);
const PULLS = [0, 0.2, 0.4];
/** Metres above the floor at which there must be room, and by which a toppled body's back is kept off it. */
const CLEARANCE = 0.2;
const BACK = 0.1;

/** How a body comes to lie: clear of walls, and along the floor. It depends only on where it died, so it never changes. */
export class Fall {
  private readonly turn: number;
  private readonly shift: Vec3;
  /** The floor at the body's two ends, from the actor's feet. */
  private readonly ends: Vec3[];
  private readonly topples: boolean;

  constructor(character: Character, map: DepthMap, { position, heading }: Actor) {
    const clip = character.clip('die');
    const lying = new Skeleton(character.rig).set(clip?.frames.at(-1) ?? character.idle.frames[0], heading);
    this.topples = !clip;
    if (this.topples) lying.turnAll(about(facing(heading - Math.PI / 2), Math.PI / 2));
    const hull = lying.hull();
    const farthestFrom = (from: Vec3): Vec3 =>
      hull.reduce((best, point) => (flatDistance(point, from) > flatDistance(best, from) ? point : best), from);
    const far = farthestFrom([0, 0, 0]);
    const near = farthestFrom(far);

    const ways = TURNS.flatMap((turn) =>
      PULLS.map((pull) => {
        const [x, , z] = scale(turned(subtract(near, far), turn), pull);
        const shift: Vec3 = [x, 0, z];
        const ends = [near, far].map((end): Vec3 => {
          const point = add(position, add(turned(end, turn), shift));
          return [point[0], floorToward(map, position, point), point[2]];
        });
        return { turn, shift, ends };
      }),
    );
    const hasRoom = (end: Vec3): boolean => isInSight(map, raised(position, 2 * CLEARANCE), raised(end, CLEARANCE));
    const chosen = ways.find(({ ends }) => ends.every(hasRoom)) ?? ways[0];
    this.turn = chosen.turn;
    this.shift = chosen.shift;
    this.ends = chosen.ends.map((end) => subtract(end, position));
  }

  /** `progress` runs from 0 to 1. The skeleton is measured from a point `above` metres over the actor's feet. */
  apply(skeleton: Skeleton, heading: number, above: number, progress: number): void {
    const share = smoothstep(0, 0.8, progress);
    if (this.topples) {
      skeleton.turnAll(about(facing(heading - Math.PI / 2), (progress * progress * Math.PI) / 2));
      skeleton.moveAll([0, BACK * share, 0]);
    }
    skeleton.turnAll(about(UP, this.turn * share));
    skeleton.moveAll(scale(this.shift, share));
    const [near, far] = this.ends;
    const middle = mix(near, far, 0.5);
    const slope = Math.atan2(far[1] - near[1], flatDistance(far, near));
    skeleton.turnAll(about(normalise(cross(subtract(far, near), UP)), slope * share), [middle[0], 0, middle[2]]);
    skeleton.moveAll([0, (middle[1] - above) * share, 0]);
  }
}
