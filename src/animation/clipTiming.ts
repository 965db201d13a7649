// Fits a clip to the time that a script gives it. One with the events `hold` and `resume` repeats what is between them.
import { secondsOf, type Clip } from './Rig';

export const timeOf = (clip: Clip, event: string): number | undefined =>
  clip.events.find(({ name }) => name === event)?.time;

/** Seconds into the clip, `elapsed` seconds into a turn that lasts `total`. With no total, it keeps its pose. */
export function clipTime(clip: Clip, elapsed: number, total = Infinity): number {
  const length = secondsOf(clip);
  const [hold, resume] = [timeOf(clip, 'hold'), timeOf(clip, 'resume')];
  if (hold === undefined || resume === undefined || resume <= hold)
    return clip.loops ? elapsed % length : Math.min(length, elapsed * Math.max(1, length / total));
  const [span, wayOut] = [resume - hold, length - resume];
  const held = total - hold - wayOut;
  if (held <= 0) {
    const hurried = (elapsed * (hold + wayOut)) / total;
    return Math.min(length, hurried < hold ? hurried : hurried + span);
  }
  if (elapsed < hold) return elapsed;
  if (elapsed >= hold + held) return Math.min(length, resume + elapsed - hold - held);
  // A whole number of breaths, so that it leaves the pose with no jump.
  const pace = held === Infinity ? 1 : (Math.round(held / span) * span) / held;
  return hold + (((elapsed - hold) * pace) % span);
}
