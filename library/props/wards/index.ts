import type { PropGroup } from '../../catalogue';
import { bedScreen, bedsideLocker, washstand } from './bedside';
import { cot } from './cot';
import { dosingChair } from './dosingChair';
import { mural } from './mural';
import { bottleShelves, carboy, grille, spilledBottles } from './pharmacy';
import { rockingHorse, toy } from './toys';
import { bubbles, kelp, sunbeams } from './underwater';

export const WARDS_PROPS: PropGroup = {
  title: 'Wards, nursery and dispensary',
  props: {
    'bed-screen': {
      build: bedScreen,
      origin: 'floor',
      about: "A `lit` one glows whatever its `colour`, and has a nurse's shadow on it",
    },
    'bedside-locker': { build: bedsideLocker, origin: 'floor', about: 'Its top is at 0.8' },
    'bottle-shelves': {
      build: bottleShelves,
      origin: 'wall',
      about: "Their origin is at the foot of their wall, and their cupboard's top is at 0.9",
    },
    bubbles: { build: bubbles, origin: 'floor', about: 'A still column of bubbles' },
    carboy: { build: carboy, origin: 'floor', about: 'It glows' },
    cot: {
      build: cot,
      origin: 'floor',
      about: 'It lies along X. A `made` one has a canopy 2.2 high, and `text` on a card',
    },
    'dosing-chair': { build: dosingChair, origin: 'floor', about: 'A hooded patient is strapped into it' },
    grille: { build: grille, origin: 'floor', about: 'It stands on a `counter`' },
    kelp: { build: kelp, origin: 'floor', about: 'Still fronds' },
    mural: { build: mural, origin: 'wall', about: "A nursery's wall painting" },
    'rocking-horse': { build: rockingHorse, origin: 'floor', about: 'It lies along X' },
    'spilled-bottles': { build: spilledBottles, origin: 'floor', about: 'Scattered over `length` by `depth` of floor' },
    sunbeams: {
      build: sunbeams,
      origin: 'ceiling',
      about: 'With these, `kelp`, `bubbles` and green fog, a room looks flooded and can still be walked through',
    },
    toy: { build: toy, origin: 'floor', about: 'Blocks spell the first 12 letters of `text`' },
    washstand: { build: washstand, origin: 'floor', about: 'The water in its basin is at 0.82' },
  },
};
