// Motions written as key postures.
import { mix, raised, scale, type Vec3 } from '../../math/vector';
import { spline } from '../spline';
import { nudged, type PostureChanges, type PostureControl, type PostureMotion, type KeyPosture } from './posture';
import type { BodySide } from './skeleton';

/** A key speaks only for the controls that it names, so the parts of a body can lead and lag one another. */
export type PostureKey = [seconds: number, changes: PostureChanges];

/** Starts in `start`, and lasts until the last key. Events are given by name. */
export function keyed(start: KeyPosture, keys: PostureKey[], events: Record<string, number[]> = {}): PostureMotion {
  const tracks = (Object.keys(start) as PostureControl[]).map((control) => {
    const named = keys.flatMap(([time, changes]) => (changes[control] ? [[time, ...changes[control]]] : []));
    return { control, rows: [[0, ...start[control]], ...named].sort(([a], [b]) => a - b) };
  });
  return {
    seconds: Math.max(...keys.map(([time]) => time)),
    loop: false,
    events: Object.entries(events).flatMap(([name, times]) => times.map((time) => ({ time, name }))),
    postureAt: (time) =>
      Object.fromEntries(
        tracks.map(({ control, rows }) => [control, [1, 2, 3].map((column) => spline(rows, time, column))]),
      ) as unknown as KeyPosture,
  };
}

/** The same, played round and round. Its last key must be its start. */
export const looped = (motion: PostureMotion): PostureMotion => ({
  ...motion,
  loop: true,
  postureAt: (time) => motion.postureAt(time - motion.seconds * Math.floor(time / motion.seconds)),
});

/** A posture that sways. `offsetsAt` is given the phase, and must repeat with it. */
export const swaying = (
  base: KeyPosture,
  seconds: number,
  offsetsAt: (phase: number) => PostureChanges,
): PostureMotion => ({
  seconds,
  loop: true,
  postureAt: (time) => nudged(base, offsetsAt(time / seconds)),
});

export const held = (posture: KeyPosture): PostureMotion => ({ seconds: 0, loop: true, postureAt: () => posture });

/** Slow movers need fewer frames. A motion that names its own rate keeps it. */
export const unhurried = (motions: Record<string, PostureMotion>): Record<string, PostureMotion> =>
  Object.fromEntries(Object.entries(motions).map(([name, motion]) => [name, { fps: 20, ...motion }]));

export const endOf = (motion: PostureMotion): KeyPosture => motion.postureAt(motion.seconds);

export interface Sustained {
  into: PostureKey[];
  /** How long one round of the held posture lasts, and what is added to it by phase. */
  seconds: number;
  sway(phase: number): PostureChanges;
  /** Timed from the end of the hold. */
  outOf: PostureKey[];
  events?: Record<string, number[]>;
}

/** Into a posture, a while in it, and out. From its `hold` event to its `resume` it can be played round and round. */
export function sustained(start: KeyPosture, { into, seconds, sway, outOf, events }: Sustained): PostureMotion {
  const entry = keyed(start, into);
  const [hold, resume] = [entry.seconds, entry.seconds + seconds];
  const exit = keyed(endOf(entry), outOf, { ...events, hold: [hold], resume: [resume] });
  const undone = Object.fromEntries(Object.entries(sway(0)).map(([name, offset]) => [name, scale(offset, -1)]));
  const middle = swaying(nudged(endOf(entry), undone), seconds, sway);
  return {
    ...exit,
    seconds: resume + exit.seconds,
    postureAt(time) {
      if (time < hold) return entry.postureAt(time);
      return time < resume ? middle.postureAt(time - hold) : exit.postureAt(time - resume);
    },
  };
}

/** A foot is picked up before it moves and is over its mark before it lands, so that it never skates. */
export function step(side: BodySide, from: Vec3, to: Vec3, [start, end]: [number, number], lift = 0.06): PostureKey[] {
  const at = (share: number, foot: Vec3): PostureKey => [start + (end - start) * share, { [`foot${side}`]: foot }];
  return [
    ...(start > 0 ? [at(0, from)] : []),
    at(0.15, raised(mix(from, to, 0.03), lift * 0.4)),
    at(0.5, raised(mix(from, to, 0.5), lift)),
    at(0.85, raised(mix(from, to, 0.97), lift * 0.4)),
    at(1, to),
  ];
}
