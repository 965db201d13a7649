// The archive: the letter and the back of the tin lead to a penny, and the penny turns the cabinet's sham lock.
import { choose, standAt, until, use, type Job } from '../jobs';

export const archive: Job[] = [
  ...['archive-memo', 'archive-letter', 'archive-key', 'archive-tin'].map((id) => use(id)),
  use('archive-cabinet'),
  choose({ offer: 'cabinet-key' }),
  choose({ turnOver: 'pastille-tin' }),
  choose({ openCatch: 'pastille-tin' }),
  choose({ offer: 'penny' }),
  until({ has: ['archive-card'] }),
  standAt([17.5, 0, 1.5]),
];
