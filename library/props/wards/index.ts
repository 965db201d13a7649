import type { PropRegistry } from '../../../src/kit/prop';
import { bedScreen, bedsideLocker, washstand } from './bedside';
import { cot } from './cot';
import { dosingChair } from './dosingChair';
import { mural } from './mural';
import { bottleShelves, carboy, grille, spilledBottles } from './pharmacy';
import { rockingHorse, toy } from './toys';
import { bubbles, kelp, sunbeams } from './underwater';

export const WARDS_PROPS: PropRegistry = {
  'bed-screen': bedScreen,
  'bedside-locker': bedsideLocker,
  'bottle-shelves': bottleShelves,
  bubbles,
  carboy,
  cot,
  'dosing-chair': dosingChair,
  grille,
  kelp,
  mural,
  'rocking-horse': rockingHorse,
  'spilled-bottles': spilledBottles,
  sunbeams,
  toy,
  washstand,
};
