import { flatDistance, mix, type Vec3 } from '../../math/vector';
import { bodyAt } from '../Body';
import type { DepthMap } from '../DepthMap';
import { moveBody } from '../move';
import { FlowField } from './FlowField';
import { Waypoints } from './Waypoints';

const WAYPOINTS_AT_A_TIME = 100;
/** Metres: a stride of the trial walk, and how far from its line a wall may push it. */
const TRIAL = { stride: 0.1, stray: 0.02 };

const fields = new WeakMap<DepthMap, FlowField>();

/** The corners of a way that a body can walk, ending at `to`. Nothing, if none is among that many waypoints. */
export function routeBetween(map: DepthMap, from: Vec3, to: Vec3, mostWaypoints: number): Vec3[] | undefined {
  if (isStraightWalk(map, from, to)) return [to];
  const field = fields.get(map) ?? new FlowField(new Waypoints(map));
  fields.set(map, field);
  let work = 0;
  do field.spread(to, (work += WAYPOINTS_AT_A_TIME));
  while (!field.nextFrom(from) && !field.isComplete && work < mostWaypoints);
  if (!field.nextFrom(from)) return undefined;
  const points: Vec3[] = [];
  for (let waypoint = field.waypoints.near(from); waypoint; waypoint = waypoint.toward) points.push(waypoint.position);
  return pulledTight(map, from, [...points, to]);
}

function pulledTight(map: DepthMap, from: Vec3, points: Vec3[]): Vec3[] {
  const corners: Vec3[] = [];
  points.forEach((point, index) => {
    const next = points.at(index + 1);
    if (!next || !isStraightWalk(map, corners.at(-1) ?? from, next)) corners.push([...point]);
  });
  return corners;
}

function isStraightWalk(map: DepthMap, from: Vec3, to: Vec3): boolean {
  const body = bodyAt(from);
  const strides = Math.ceil(flatDistance(from, to) / TRIAL.stride);
  for (let stride = 1; stride <= strides; stride++) {
    const next = mix(from, to, stride / strides);
    body.strideX = next[0] - body.position[0];
    body.strideZ = next[2] - body.position[2];
    moveBody(map, body);
    if (flatDistance(body.position, next) > TRIAL.stray) return false;
  }
  return Math.abs(body.position[1] - to[1]) < map.step;
}
