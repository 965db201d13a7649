// What a clip does with its feet, found by watching them. So an imported clip needs no markings.
import { turned } from '../math/angle';
import { lerp } from '../math/scalar';
import { addScaled, flatDistance, flatLength, type Vec3 } from '../math/vector';
import { addTravel } from './pose';
import type { Limb } from './reach';
import { secondsOf, type Clip, type Rig } from './Rig';
import { Skeleton } from './Skeleton';

export interface Leg {
  limb: Limb;
  /** Metres. Tolerances are shares of this, so that they suit a model of any size. */
  hipHeight: number;
  /** Points level with the sole, in the foot's own space. */
  heel: Vec3;
  ball: Vec3;
  side: Vec3;
  /** The part of the rig's hull that is this foot. */
  skin: Rig['hull'];
}

export interface Footwork {
  /** Metres a second at the clip's own pace, whether it travels or treads on the spot. 0 if that cannot be told. */
  speed: number;
  /** For each leg, from each frame to the next: 1 while its foot is planted. */
  planted: number[][];
  /** For each leg, at each frame: metres from its foot to where that is next planted. */
  toGo: number[][];
}

/** A planted foot is this near to the lowest that it gets, and drifts no faster than this: in hip heights, and a second. */
const PLANTED = { height: 0.03, drift: 0.25, /** Added, as a share of the clip's speed. */ slack: 0.2 };
/** Metres a second. */
const LEAST_SPEED = 0.1;

export type Sole = [heel: Vec3, ball: Vec3];

export function footworkOf(rig: Rig, legs: Leg[], clip: Clip): Footwork {
  const { travel, frames, fps } = clip;
  const seconds = secondsOf(clip);
  const steps = Math.max(1, frames.length - 1);
  const skeleton = new Skeleton(rig);
  const pinned = Array.from({ length: steps + 1 }, (_, frame) => {
    const pose = frames[Math.min(frame, frames.length - 1)].slice();
    addTravel(pose, rig.bones, clip, -frame / steps);
    skeleton.set(pose);
    return legs.map(({ limb, heel, ball }): Sole => [skeleton.pointOn(limb[2], heel), skeleton.pointOn(limb[2], ball)]);
  });
  const tracks = legs.map((_, leg) => pinned.map((soles) => soles[leg]));
  const travels = flatLength(travel.x, travel.z) / seconds > LEAST_SPEED || travel.turn !== undefined || !clip.loops;
  const velocity: Vec3 = travels ? [travel.x / seconds, 0, travel.z / seconds] : [0, 0, treadSpeed(tracks, legs, fps)];
  const speed = flatLength(velocity[0], velocity[2]);
  const overGround = (point: Vec3, frame: number): Vec3 =>
    addScaled(turned(point, ((travel.turn?.angle ?? 0) * frame) / steps), velocity, frame / fps);

  const paths = tracks.map((track) => track.map((sole, frame) => sole.map((point) => overGround(point, frame))));
  const planted = paths.map((path, leg) => {
    const { hipHeight } = legs[leg];
    const isLow = lowness(tracks[leg], hipHeight);
    const mostDrift = (PLANTED.drift * hipHeight + PLANTED.slack * speed) / fps;
    const isStill = (frame: number): boolean =>
      path[frame].some((point, at) => flatDistance(point, path[frame + 1][at]) <= mostDrift);
    return path.slice(1).map((_, frame) => Number(isLow(frame) && isLow(frame + 1) && isStill(frame)));
  });
  return { speed, planted, toGo: paths.map((path, leg) => distancesToGo(path, planted[leg], clip.loops)) };
}

export function plantedAt({ planted }: Footwork, leg: number, phase: number): number {
  const steps = planted[leg];
  return steps[Math.min(steps.length - 1, Math.floor(phase * steps.length))];
}

export function toGoAt(footwork: Footwork, leg: number, phase: number): number {
  if (plantedAt(footwork, leg, phase) === 1) return 0;
  const distances = footwork.toGo[leg];
  const frame = phase * (distances.length - 1);
  return lerp(distances[Math.floor(frame)], distances[Math.ceil(frame)], frame % 1);
}

function lowness(track: Sole[], hipHeight: number): (frame: number) => boolean {
  const heights = track.map(([heel, ball]) => Math.min(heel[1], ball[1]));
  // A foot that a clip drives through the floor is on it all that while.
  const lowest = Math.max(
    0,
    heights.reduce((a, b) => Math.min(a, b)),
  );
  return (frame) => heights[frame] <= lowest + PLANTED.height * hipHeight;
}

/** A clip that walks on the spot draws its planted foot back at the speed that it stands for. */
function treadSpeed(tracks: Sole[][], legs: Leg[], fps: number): number {
  const speeds = tracks
    .flatMap((track, leg) => {
      const isLow = lowness(track, legs[leg].hipHeight);
      return track
        .slice(1)
        .flatMap(([, ball], frame) => (isLow(frame) && isLow(frame + 1) ? track[frame][1][2] - ball[2] : []));
    })
    .sort((a, b) => a - b);
  const median = (speeds.at(speeds.length >> 1) ?? 0) * fps;
  return Math.abs(median) > LEAST_SPEED ? median : 0;
}

function distancesToGo(path: Vec3[][], planted: number[], loops: boolean): number[] {
  const distances = path.map(() => 0);
  if (!planted.includes(1)) return distances;
  // Twice round, so that a swing which crosses the end of a loop finds its landing.
  for (let lap = 0; lap < (loops ? 2 : 1); lap++) {
    distances[planted.length] = distances[0];
    for (let frame = planted.length - 1; frame >= 0; frame--) {
      distances[frame] = planted[frame] ? 0 : distances[frame + 1] + flatDistance(path[frame][0], path[frame + 1][0]);
    }
  }
  return distances;
}
