import { use, type Job } from '../jobs';
import { archive } from './archive';
import { drill } from './drill';
import { parlour } from './parlour';
import { theatre } from './theatre';
import { workshop } from './workshop';

/** From the arena, through every room of its wing, and back. */
export const WING_TOUR: Job[] = [
  use('to-wing'),
  ...theatre,
  ...parlour,
  ...drill,
  ...archive,
  ...workshop,
  use('to-arena'),
];
