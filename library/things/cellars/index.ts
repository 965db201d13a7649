import type { ItemRecipe } from '../../../src/kit/thing';
import { crank } from '../cranks';
import { buckledDoor } from './buckledDoor';
import { driftingBody, flotsam } from './flotsam';
import { governor } from './governor';

export const CELLARS_THINGS: Readonly<Record<string, ItemRecipe>> = {
  'buckled-door': buckledDoor,
  crank,
  'drifting-body': driftingBody,
  flotsam,
  governor,
};
