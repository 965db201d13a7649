import type { Mechanism, PartOf } from '../schema/mechanism';
import type { PartValues } from './mechanism';

/** The shares of its time at which the first socket and the last are played. */
const [FIRST, LAST] = [0.1, 0.85];

/** The sockets that are filled, each with the second at which it sounds as they are played from left to right. */
export function tuneOf(
  { parts }: Mechanism,
  values: PartValues,
  seconds: number,
): { socket: PartOf<'socket'>; at: number }[] {
  const sockets = seconds > 0 ? parts.filter((part) => part.kind === 'socket') : [];
  const places = sockets.map(({ position }) => position[0]);
  const [left, width] = [Math.min(...places), Math.max(...places) - Math.min(...places)];
  return sockets
    .filter(({ id }) => values.get(id))
    .map((socket) => ({
      socket,
      at: seconds * (FIRST + ((LAST - FIRST) * (socket.position[0] - left)) / (width || 1)),
    }));
}
