import type { Walker } from '../actors/Person';
import type { DepthMap } from '../depth/DepthMap';
import { isInSight } from '../depth/ray';
import { facing, radians, turned } from '../math/angle';
import { boundsOf, centreOf } from '../math/bounds';
import { about, turnBetween } from '../math/quaternion';
import { smoothstep } from '../math/scalar';
import { add, addScaled, dot, raised, scale, subtract, UP, type Vec3 } from '../math/vector';
import type { Character } from './Character';
import { floorToward } from './ground';
import type { Clip } from './Rig';
import { Skeleton } from './Skeleton';

/** Tried in order: turns of the fall, and shares of the way by which its middle is drawn back to where it stood, or pushed on. */
const TURNS = [0, 25, -25, 50, -50, 90, -90, 135, -135, 180].map(radians);
const PULLS = [0, 0.5, 1, -0.5, -1];
const OUTLINE = [0, 45, 90, 135, 180, 225, 270, 315].map((degrees) => facing(radians(degrees)));
/** Metres above the floor at which there must be room, and by which a toppled body's back is kept off it. */
const CLEARANCE = 0.25;
const BACK = 0.1;
/** Metres kept round it, since the map's rays are good only to a texel or two. */
const MARGIN = 0.1;
/** Metres each way from its middle at which the floor's tilt is felt: two treads. */
const FELT = 0.56;

/** How a body comes to lie: clear of walls, and along the floor. It depends only on where it died, so it never changes. */
export class Fall {
  private readonly turn: number;
  private readonly shift: Vec3;
  /** The floor under its middle, from the actor's feet, and the way that this faces. */
  private readonly middle: Vec3;
  private readonly normal: Vec3;
  private readonly topples: boolean;

  /** With no clip, it topples. */
  constructor(character: Character, clip: Clip | undefined, map: DepthMap, { position, heading }: Walker) {
    const lying = new Skeleton(character.rig).set(clip?.frames.at(-1) ?? character.idle.frames[0], heading);
    this.topples = !clip;
    if (this.topples) topple(lying, heading, 1);
    const hull = lying.hull();
    const [x, , z] = centreOf(boundsOf(hull));
    const floorAt = (offset: Vec3): Vec3 => {
      const point = add(position, offset);
      return [point[0], floorToward(map, position, point), point[2]];
    };
    const isObstructed = (end: Vec3): boolean =>
      !isInSight(map, raised(position, 2 * CLEARANCE), raised(floorAt(end), CLEARANCE));

    const shifts = PULLS.map((pull) => scale([x, 0, z], -pull));
    // One that may get up lies with its trunk where the rules have it, since that is where shots and stamps land.
    if (clip && clip === character.clip('fall')) {
      const trunk = lying.positionOf(character.spine ?? 0);
      shifts.unshift([-trunk[0], 0, -trunk[2]]);
    }
    let best = { turn: 0, shift: [0, 0, 0] as Vec3, obstructions: Infinity };
    for (const turn of TURNS) {
      const outline = outlineOf(hull.map((point) => turned(point, turn)));
      for (const each of shifts) {
        const shift = turned(each, turn);
        const obstructions = outline.filter((end) => isObstructed(add(end, shift))).length;
        if (obstructions < best.obstructions) best = { turn, shift, obstructions };
      }
      if (best.obstructions === 0) break;
    }
    ({ turn: this.turn, shift: this.shift } = best);

    const middle = add(turned([x, 0, z], this.turn), this.shift);
    const [north, east, south, west] = [0, 2, 4, 6].map((at) => floorAt(add(middle, scale(OUTLINE[at], FELT)))[1]);
    this.middle = subtract(raised(middle, (north + east + south + west) / 4), [0, position[1], 0]);
    this.normal = [west - east, 2 * FELT, south - north];
  }

  /** `progress` runs from 0 to 1. The skeleton is measured from a point `above` metres over the actor's feet. */
  apply(skeleton: Skeleton, heading: number, above: number, progress: number): void {
    const share = smoothstep(0, 0.8, progress);
    const [x, y, z] = this.middle;
    if (this.topples) topple(skeleton, heading, progress * progress);
    skeleton.turnAll(about(UP, this.turn * share));
    skeleton.moveAll(scale(this.shift, share));
    skeleton.turnAll(turnBetween(UP, this.normal, share), [x, 0, z]);
    skeleton.moveAll([0, (y - above) * share, 0]);
  }
}

function outlineOf(points: Vec3[]): Vec3[] {
  const outermost = (way: Vec3): Vec3 =>
    points.reduce((a, b) => (dot(b, way) > dot(a, way) ? b : a), points.at(0) ?? way);
  return OUTLINE.map((way) => addScaled(outermost(way), way, MARGIN));
}

function topple(skeleton: Skeleton, heading: number, share: number): void {
  skeleton.turnAll(about(facing(heading - Math.PI / 2), (share * Math.PI) / 2));
  skeleton.moveAll([0, BACK * share, 0]);
}
