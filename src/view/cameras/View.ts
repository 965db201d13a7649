import { dot, subtract, type Vec3 } from '../../math/vector';

/** The camera's place and its unit axes. */
export interface View {
  eye: Vec3;
  forward: Vec3;
  right: Vec3;
  up: Vec3;
  /** Half of the screen's width and height, one metre from the eye. */
  halfWidth: number;
  halfHeight: number;
}

/** Metres in front of the lens. */
export const depthIn = ({ eye, forward }: View, point: Vec3): number => dot(subtract(point, eye), forward);

/** Where a point is drawn on a sheet that lies over the picture, in its pixels from the top left. */
export function pixelIn(
  { eye, right, up, halfHeight }: View,
  point: Vec3,
  depth: number,
  sheet: { clientWidth: number; clientHeight: number },
): [x: number, y: number] {
  const seen = subtract(point, eye);
  const pixels = sheet.clientHeight / 2 / halfHeight / depth;
  return [sheet.clientWidth / 2 + dot(seen, right) * pixels, sheet.clientHeight / 2 - dot(seen, up) * pixels];
}
