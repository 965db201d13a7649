import type { Performer } from './Performer';
import type { Intent } from './Posture';

/** Returns what chooses a person's clips in each tick that no script does. */
export const personActing = (performer: Performer) => (): Intent => {
  performer.goAbout(performer.gait.roleFor(performer.speed), 0);
  performer.afterGesture();
  return {};
};
