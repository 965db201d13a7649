import type { PropRegistry } from '../../prop';
import { bedScreen, bedsideLocker, washstand } from './bedside';
import { cot } from './cot';
import { mural } from './mural';
import { bottleShelves, carboy, grille } from './pharmacy';
import { rockingHorse, toy } from './toys';
import { bubbles, kelp, sunbeams } from './underwater';

export const WARDS_PROPS: PropRegistry = {
  'bed-screen': bedScreen,
  'bedside-locker': bedsideLocker,
  'bottle-shelves': bottleShelves,
  bubbles,
  carboy,
  cot,
  grille,
  kelp,
  mural,
  'rocking-horse': rockingHorse,
  sunbeams,
  toy,
  washstand,
};
