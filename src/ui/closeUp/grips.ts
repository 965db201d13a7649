// Which part a finger or an arrow key means.
import { isHandled, type PartValues } from '../../actors/mechanism';
import { wrapAngle } from '../../math/angle';
import { clamp, wrapIndex } from '../../math/scalar';
import type { HandledPart, Mechanism, PartOf } from '../../schema/mechanism';
import { angleOf, apart, around, onSameAxle, placeOf, spanOf, type FacePoint } from '../../view/mechanisms/layout';

/** How much more a step to the side costs than one straight on. */
const SIDEWAYS_COST = 2.5;

const isHand = (mechanism: Mechanism, part: HandledPart): part is PartOf<'turn'> =>
  part.kind === 'turn' && onSameAxle(mechanism, part).length > 1;

/** Where it is taken hold of. Hands share a middle, so each is held near its tip. */
export const gripOf = (mechanism: Mechanism, part: HandledPart, value: number): FacePoint =>
  isHand(mechanism, part) ? around(part.position, angleOf(part, value), 0.36 * part.size) : placeOf(part, value);

/** The nearest, so that the whole face is shared out among them and no target is smaller than it need be. */
export function partAt(
  mechanism: Mechanism,
  values: PartValues,
  point: FacePoint,
  slack: number,
): HandledPart | undefined {
  const gapTo = (part: HandledPart): number => {
    const [x, y] = gripOf(mechanism, part, values.get(part.id) ?? 0);
    return apart(point, [part.kind === 'list' ? clamp(point[0], x - part.size / 2, x + part.size / 2) : x, y]);
  };
  const reachOf = (part: HandledPart): number =>
    part.kind === 'list' ? 0 : 0.7 * part.size + (part.kind === 'slide' ? apart(part.travel, [0, 0]) : 0);
  return mechanism.parts
    .filter(isHandled)
    .filter((part) => gapTo(part) <= reachOf(part) + slack)
    .sort((a, b) => gapTo(a) - gapTo(b))
    .at(0);
}

/** The part that lies that way; or if none does, the next in the list, so that every part can be reached. */
export function partToward({ parts }: Mechanism, from: HandledPart, [right, up]: FacePoint): HandledPart {
  const all = parts.filter(isHandled);
  const next = all[wrapIndex(all.indexOf(from) + right - up, all.length)];
  const middleOf = (part: HandledPart): FacePoint => placeOf(part, part.kind === 'slide' ? spanOf(part) / 2 : 0);
  const costOf = (part: HandledPart): number => {
    const [x, y] = middleOf(part).map((metres, axis) => metres - middleOf(from)[axis]);
    const [ahead, aside] = [x * right + y * up, Math.abs(x * up - y * right)];
    if (part === next && x === 0 && y === 0) return 0;
    return ahead > 0.001 ? ahead + SIDEWAYS_COST * aside : Infinity;
  };
  return all.filter((part) => costOf(part) < Infinity).sort((a, b) => costOf(a) - costOf(b))[0] ?? next;
}

const bearingOf = ({ position }: HandledPart, [x, y]: FacePoint): number =>
  Math.atan2(x - position[0], y - position[1]);

/** The stops by which a drag between two points would move it. */
export function stopsDragged(part: PartOf<'turn' | 'slide'>, from: FacePoint, to: FacePoint): number {
  if (part.kind === 'slide') {
    const [right, up] = part.travel;
    return (spanOf(part) * ((to[0] - from[0]) * right + (to[1] - from[1]) * up)) / (right * right + up * up || 1);
  }
  // Across its very middle, a hair's breadth would be half a turn.
  const leverage = Math.min(
    1,
    Math.min(...[from, to].map((point) => apart(point, part.position))) / (0.15 * part.size),
  );
  return (leverage * wrapAngle(bearingOf(part, to) - bearingOf(part, from))) / (angleOf(part, 1) - angleOf(part, 0));
}

/** A tap on a scale sends it there. One on a dial itself turns it a stop, toward the side that is tapped. */
export function stopsTapped(
  mechanism: Mechanism,
  part: PartOf<'turn' | 'slide'>,
  value: number,
  point: FacePoint,
): number {
  const pointer = part.kind === 'slide' ? placeOf(part, value) : around(part.position, angleOf(part, value), part.size);
  if (part.kind === 'slide' || onSameAxle(mechanism, part).length > 1 || apart(point, part.position) > part.size / 2)
    return Math.round(stopsDragged(part, pointer, point));
  return point[0] < part.position[0] ? -1 : 1;
}
