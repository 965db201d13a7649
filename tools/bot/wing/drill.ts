// The flood drill: the bot leaves too soon, airlocks the pumps and asks for a hint, and then passes with time to spare.
import { choose, standAt, until, use, wait, type Job } from '../jobs';

const CORRIDOR = standAt([17.5, 0, 1.5]);
const stroke = (pump: string): Job[] => [use(`drill-${pump}`), wait(1.3)];

export const drill: Job[] = [
  use('drill-bell'),
  CORRIDOR,
  ...['left', 'left'].flatMap(stroke),
  choose({ hint: 'drill-pumps' }),
  ...['right', 'left', 'right', 'left', 'right', 'left'].flatMap(stroke),
  CORRIDOR,
  until({ set: ['drill-marked'] }),
];
