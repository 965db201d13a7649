import type { ListedThings } from '../../catalogue';
import { crank } from '../cranks';
import { buckledDoor } from './buckledDoor';
import { driftingBody, flotsam } from './flotsam';
import { governor } from './governor';

export const CELLARS_THINGS: ListedThings = {
  'buckled-door': {
    ...buckledDoor,
    about: 'An iron leaf, 1.6 × 2.5, beaten off its hinges. It leans on a wall 0.4 behind',
  },
  crank: { ...crank, about: 'A red crank with a brass grip. It lies flat' },
  'drifting-body': { ...driftingBody, about: 'A body awash in its sheet, for a `raft` whose `size` is 0.8, 0.15, 1.5' },
  flotsam: {
    ...flotsam,
    about: 'An open case among papers, bottles and slats, for a `raft` whose `size` is 0.8, 0.15, 1.5',
  },
  governor: {
    ...governor,
    about: 'Two brass balls on a spindle, 0.45 high. With a `spin`, it shows that a machine is running',
  },
};
