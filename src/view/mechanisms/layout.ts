// Where things are on a mechanism's face, for drawing them and for pointing at them.
import { placed, toLocal, toWorld, WORLD_FRAME, type Frame } from '../../kit/frame';
import { radians, TURN } from '../../math/angle';
import { add, addScaled, dot, scale, type Vec3 } from '../../math/vector';
import type { Mechanism, Part, PartOf } from '../../schema/mechanism';
import { depthIn, pixelIn, type View } from '../cameras/View';

/** Metres right and up from the middle of the face. */
export type FacePoint = [x: number, y: number];
export type Sheet = { clientWidth: number; clientHeight: number };
export type Scaled = PartOf<'turn' | 'slide' | 'needle'>;

/** Degrees. */
const NEEDLE_ARC = 200;

export const apart = (a: FacePoint, b: FacePoint): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** Clockwise from the top. */
export const around = ([x, y]: FacePoint, angle: number, radius: number): FacePoint => [
  x + radius * Math.sin(angle),
  y + radius * Math.cos(angle),
];

/** It leans back on its rear edge, and its footprint stays about its position. */
export function faceOf({ position, facing, tilt, size }: Mechanism & { position: Vec3; facing: number }): Frame {
  const [, height, depth] = size;
  const back = (height * Math.sin(radians(tilt)) - depth * Math.cos(radians(tilt))) / 2;
  const leaning = placed(placed(WORLD_FRAME, { position, facing }), { position: [0, 0, back], pitch: -tilt });
  return placed(leaning, { position: [0, height / 2, depth] });
}

/** The value at the end of its scale. For one that goes round, that is the first stop again. */
export const spanOf = (part: Scaled): number =>
  part.kind === 'needle' ? part.most : part.stops - Number(part.kind === 'slide' || part.arc !== undefined);

export const travelOf = (part: Part): FacePoint | undefined => ('travel' in part ? part.travel : undefined);

/** Radians clockwise. */
export function angleOf(part: Scaled, value: number): number {
  const arc = part.kind === 'turn' ? part.arc : NEEDLE_ARC;
  const share = value / spanOf(part);
  return travelOf(part) ? 0 : arc === undefined ? TURN * share : radians(arc) * (share - 0.5);
}

export function placeOf(part: Exclude<Part, { kind: 'station' }>, value: number): FacePoint {
  if (part.kind !== 'slide' && part.kind !== 'needle') return part.position;
  const [[x, y], [right, up]] = [part.position, part.travel ?? [0, 0]];
  return [x + (right * value) / spanOf(part), y + (up * value) / spanOf(part)];
}

/** The parts that turn about one point, as a clock's hands do. */
export const onSameAxle = ({ parts }: Mechanism, part: PartOf<'turn'>): PartOf<'turn'>[] =>
  parts.filter((each) => each.kind === 'turn').filter(({ position }) => apart(position, part.position) === 0);

/** Each with the value that it stands at. A plain dial is numbered. */
export function marksOf(part: Scaled): { text: string; value: number }[] {
  const isNumbered = part.kind === 'turn' && part.stops <= 12 && (part.model ?? part.drawing) === undefined;
  const marks = part.marks ?? (isNumbered ? [...Array(part.stops).keys()].map(String) : []);
  const gaps = marks.length - Number(part.kind !== 'turn' || part.arc !== undefined);
  return marks.map((text, index) => ({ text, value: (spanOf(part) * index) / Math.max(1, gaps) }));
}

export function pixelOf(face: Frame, view: View, [x, y]: FacePoint, sheet: Sheet): [x: number, y: number] {
  const point = toWorld(face, [x, y, 0]);
  return pixelIn(view, point, depthIn(view, point), sheet);
}

export function pointUnder(face: Frame, view: View, [x, y]: [x: number, y: number], sheet: Sheet): FacePoint {
  const perPixel = (2 * view.halfHeight) / sheet.clientHeight;
  const aside = add(
    scale(view.right, (x - sheet.clientWidth / 2) * perPixel),
    scale(view.up, (sheet.clientHeight / 2 - y) * perPixel),
  );
  const ray = add(view.forward, aside);
  const [across, up] = toLocal(face, addScaled(view.eye, ray, -toLocal(face, view.eye)[2] / dot(ray, face.z)));
  return [across, up];
}
