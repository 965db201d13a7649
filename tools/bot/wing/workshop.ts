// The workshop: shares out the fuse board's current, and puts each mechanism right.
import { standAt, until, type Job } from '../jobs';
import { arrange, solve } from '../mechanisms';

const CORRIDOR = standAt([7, 0, 1.5], 0.5);

export const workshop: Job[] = [
  CORRIDOR,
  arrange('fuse-board', ['pump-fuse', 1], ['pump', 1]),
  solve('sluices'),
  arrange('fuse-board', ['pump', 0], ['pump-fuse', 0], ['plates-fuse', 1], ['plates', 1], ['wireless', 1]),
  solve('plates'),
  arrange('radio-set', ['tuning', 24]),
  solve('clock'),
  solve('cash-box'),
  until({ has: ['comb-pins'] }),
  solve('music-box'),
  solve('repairs'),
  until({ set: ['workshop-book'] }),
  CORRIDOR,
];
