// What is painted on a dial.
import { cos, sin } from '../math/angle';
import { range } from './curves';
import { capsule, spot, type Shape } from './shapes';

/** Where a clock's hand of length `reach` points at `hour`. */
export const onDial = (hour: number, reach: number): [x: number, y: number] => [
  sin((hour * Math.PI) / 6) * reach,
  cos((hour * Math.PI) / 6) * reach,
];

/** Twelve spots round a dial, `reach` from its middle. */
export function hourMarks(reach: number, radius: number): Shape {
  const spots = range(12).map((hour) => spot(...onDial(hour, reach), radius));
  return (x, y) => Math.max(...spots.map((mark) => mark(x, y)));
}

/** Reach and width are shares of the dial's radius. */
const HANDS = [
  { hour: 4.2, reach: 0.5, width: 0.06 },
  { hour: 12 / 5, reach: 0.74, width: 0.04 },
];

/** Twelve minutes past four: the hour of the flood, at which every clock stopped. */
export function stoppedHands(radius: number): Shape {
  const hands = HANDS.map(({ hour, reach, width }) => capsule([0, 0], onDial(hour, reach * radius), width * radius));
  return (x, y) => Math.max(...hands.map((hand) => hand(x, y)));
}
