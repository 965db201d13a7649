import type { PropGroup } from '../../catalogue';
import { fireBuckets, oilCans, signalFlags, stormLantern } from './keepersGear';
import { lanternRoom, lens } from './lantern';
import { clockwork, transmitter, weightPlate } from './machines';
import { spiralStair } from './spiralStair';
import { lighthouse, porch, roundRoom, towerWindow } from './tower';

export const LIGHTHOUSE_PROPS: PropGroup = {
  title: 'Sea wall and lighthouse',
  note: 'The round props stand on their axis, and their `length` is a diameter.',
  props: {
    clockwork: { build: clockwork, origin: 'floor', about: 'The drive of a `lens`' },
    'fire-buckets': { build: fireBuckets, origin: 'wall', about: 'A row of buckets' },
    'lantern-room': {
      build: lanternRoom,
      origin: 'floor',
      about: 'A whole interior with no outside, which needs no `grid`',
    },
    lens: { build: lens, origin: 'floor', about: 'The `lens-beams` model lights it' },
    lighthouse: { build: lighthouse, origin: 'ground', about: 'It has no inside' },
    'oil-cans': { build: oilCans, origin: 'wall', about: 'A row of cans' },
    porch: {
      build: porch,
      origin: 'floor',
      about:
        'The doorway for a round wall. It runs back from its origin, and a door object stands 0.1 behind that. It is granite, or iron if it has a `colour`',
    },
    'round-room': {
      build: roundRoom,
      origin: 'floor',
      about: 'A whole interior with no outside, which needs no `grid`',
    },
    'signal-flags': { build: signalFlags, origin: 'wall', about: 'A row of flags' },
    'spiral-stair': {
      build: spiralStair,
      origin: 'ground',
      about: 'A quarter turn, `depth` wide, that climbs from +Z to +X. Give the next one 90 more `facing`',
    },
    'storm-lantern': {
      build: stormLantern,
      origin: 'wall',
      about: 'It hooks over a handrail at its origin. Its flame is at [0, -0.7, 0.75]',
    },
    'tower-window': {
      build: towerWindow,
      origin: 'wall',
      about: 'It glows and cuts no hole, so put a lamp in front of it. Its size includes its shaft of light',
    },
    transmitter: { build: transmitter, origin: 'floor', about: 'A wireless set' },
    'weight-plate': {
      build: weightPlate,
      origin: 'floor',
      about: 'The plate is 2.5 m square. A `stall` has its brake at [0, 0, 2.55], and its gantry 4.5 m up',
    },
  },
};
