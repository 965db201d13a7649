import { crank } from '../cranks';
import type { Thing } from '../thing';
import { buckledDoor } from './buckledDoor';
import { driftingBody, flotsam } from './flotsam';
import { governor } from './governor';

export const CELLARS_THINGS: Readonly<Record<string, Thing>> = {
  'buckled-door': buckledDoor,
  crank,
  'drifting-body': driftingBody,
  flotsam,
  governor,
};
