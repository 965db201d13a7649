// Taking off, landing, and leaving a camera in the air.
import type { DepthMap } from '../../depth/DepthMap';
import { castRay } from '../../depth/ray';
import { addScaled, subtract, type Vec3 } from '../../math/vector';
import { drawZone } from '../commands';
import type { Editor } from '../Editor';
import { tidy } from '../model/places';
import { addCamera } from '../tools/playing';

/** Metres ahead at which a camera's target is put, unless something is nearer. */
const TARGET_REACH = { least: 1, most: 5 };
/** Metres. */
const WALL_CLEARANCE = 0.15;

export function toggleFlight({ session, viewCamera }: Editor): void {
  if (!session.isFlying) viewCamera.takeOff();
  session.set({ isFlying: !session.isFlying, tool: 'select' });
}

/** Flight goes through walls, and the picture does not show when the lens is just inside one. `ahead` is a metre long. */
export function outOfWall(map: DepthMap, eye: Vec3, ahead: Vec3): Vec3 {
  const clear = castRay(map, addScaled(eye, ahead, 1), eye);
  return clear > WALL_CLEARANCE && clear < 1 ? addScaled(eye, ahead, 1 - clear + WALL_CLEARANCE) : eye;
}

function viewNow({ session, viewCamera: { flight } }: Editor): { position: Vec3; target: Vec3; fov: number } {
  const ahead = subtract(flight.shot.target, flight.eye);
  const eye = session.loaded ? outOfWall(session.loaded.map, flight.eye, ahead) : flight.eye;
  const clear = session.loaded ? castRay(session.loaded.map, eye, addScaled(eye, ahead, TARGET_REACH.most)) : 1;
  // A little short of a wall, so that it is in the room that is looked at.
  const reach = Math.max(TARGET_REACH.least, 0.9 * clear * TARGET_REACH.most);
  return { position: eye.map(tidy) as Vec3, target: addScaled(eye, ahead, reach).map(tidy) as Vec3, fov: flight.fov };
}

/** It lands, ready for the camera's zone to be drawn. */
export function leaveCamera(editor: Editor): void {
  const { session } = editor;
  const { position, target, fov } = viewNow(editor);
  const path = session.edit((context) => addCamera(context, position, target, fov));
  if (!path) return;
  session.select(path);
  drawZone(session, [...path, 'zones', 0]);
}

export function moveCameraHere(editor: Editor): void {
  const { session, viewCamera } = editor;
  const { selected } = session;
  if (!selected || !viewCamera.camera) return;
  session.edit(({ levelFile }) => {
    for (const [key, value] of Object.entries(viewNow(editor))) levelFile.set([...selected.path, key], value);
  });
  toggleFlight(editor);
}
