// Floor that no fixed camera sees.
import type { DepthMap } from '../depth/DepthMap';
import { CELL } from '../depth/routes/Waypoints';
import { add, type Vec3 } from '../math/vector';
import type { CameraPlan } from '../schema/level';
import { chooseCamera, viewOfPlayer } from '../world/cameras';
import { describePoint, type Fault } from './Finding';

const TROUBLES = { outOfFrame: 'out of the frame of', hidden: 'hidden from' } as const;
const STEPS = [-1, 0, 1];
const NEIGHBOURS = STEPS.flatMap((x) => STEPS.flatMap((y) => STEPS.map((z): Vec3 => [x, y, z])));

export function cameraFaults(cameras: CameraPlan[], map: DepthMap, floor: Vec3[]): { faults: Fault[]; unseen: Vec3[] } {
  const faults: Fault[] = [];
  const unseen = new Set<Vec3>();
  if (cameras.length === 0 || floor.length === 0) return { faults, unseen: [] };
  const report = (path: string, trouble: string, points: Vec3[]): void => {
    for (const feet of points) unseen.add(feet);
    for (const patch of patchesOf(points))
      faults.push({ path, cause: `${trouble} ${describePatch(patch)}`, position: patch[patch.length >> 1] });
  };

  const choices = floor.map((feet) => chooseCamera(cameras, feet, undefined));
  report(
    'cameras',
    'no zone covers',
    floor.filter((_, index) => !choices[index]),
  );
  cameras.forEach((camera, index) => {
    const path = `cameras[${index}]`;
    if (!choices.includes(camera)) {
      const cause = `"${camera.id}" is never chosen: its zones hold no floor that an earlier camera's do not`;
      faults.push({ path: `${path}.zones`, cause, position: camera.position, isWarning: true });
      return;
    }
    // Once it has the player it keeps them, over all of its zones and a little beyond.
    const kept = floor.filter((feet) => chooseCamera([], feet, camera));
    const views = kept.map((feet) => viewOfPlayer(map, camera, feet));
    for (const [view, trouble] of Object.entries(TROUBLES))
      report(
        path,
        `the player is ${trouble} "${camera.id}" on`,
        kept.filter((_, each) => views[each] === view),
      );
  });
  return { faults, unseen: [...unseen] };
}

/** Groups the points that lie in touching cubes of a metre. */
function patchesOf(points: Vec3[]): Vec3[][] {
  const cubeOf = (point: Vec3): string => point.map(Math.floor).join();
  const cubes = new Map<string, Vec3[]>();
  for (const point of points) cubes.set(cubeOf(point), [...(cubes.get(cubeOf(point)) ?? []), point]);
  const take = (point: Vec3): Vec3[] => {
    const taken = cubes.get(cubeOf(point)) ?? [];
    cubes.delete(cubeOf(point));
    return taken;
  };
  return points.flatMap((first) => {
    const patch = take(first);
    for (const point of patch) patch.push(...NEIGHBOURS.flatMap((step) => take(add(point, step))));
    return patch.length > 0 ? [patch] : [];
  });
}

function describePatch(patch: Vec3[]): string {
  const corner = (pick: (a: number, b: number) => number): string =>
    describePoint(patch.reduce((most, point) => most.map((value, axis) => pick(value, point[axis])) as Vec3));
  const where = patch.length === 1 ? `at ${corner(Math.min)}` : `from ${corner(Math.min)} to ${corner(Math.max)}`;
  return `${(patch.length * CELL * CELL).toFixed(1)} square metres of floor ${where}`;
}
