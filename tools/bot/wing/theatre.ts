// The theatre: both acts are rehearsed, and then the player works the effects as the stage manager, and changes back.
import { standAt, until, use, wait, type Job } from '../jobs';

export const theatre: Job[] = [
  use('theatre-nurse'),
  until({ set: ['theatre-scared'] }),
  use('theatre-nurse'),
  until({ set: ['theatre-swapped'] }),
  use('theatre-understudy'),
  use('theatre-wheel'),
  wait(4),
  use('theatre-lever'),
  wait(3),
  use('theatre-understudy'),
  until({ set: ['theatre-done'] }),
  standAt([3.5, 0, 1.5]),
];
