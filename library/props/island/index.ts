import type { PropGroup } from '../../catalogue';
import { barrierWinch } from './barrierWinch';
import { causeway, chainFence, markerPole, mudflat } from './causeway';
import { dawnSky, drainedFlats } from './daybreak';
import { headlampBeams, skyGlow } from './distance';
import { farIsland, farShore } from './farLand';
import { clockWall, keySafe, tideColumn } from './lodge';
import { refugeHut } from './refugeHut';
import { shoeRow } from './shoes';

export const ISLAND_PROPS: PropGroup = {
  title: 'Causeway and gatehouse',
  note: "Fog dims the skies and the far land, so stand them within the fog's `sight`.",
  props: {
    'barrier-winch': { build: barrierWinch, origin: 'floor', about: 'The winch of a road barrier' },
    causeway: {
      build: causeway,
      origin: 'ground',
      about: 'It runs along X. The road is 0.6 above its origin, and `depth` is its width',
    },
    'chain-fence': { build: chainFence, origin: 'floor', about: 'It runs along X' },
    'clock-wall': { build: clockWall, origin: 'wall', about: "A porter's clocks" },
    'dawn-sky': {
      build: dawnSky,
      origin: 'floor',
      about: 'A dome with its sun toward +Z. It adds its colour to what is behind it',
    },
    'drained-flats': {
      build: drainedFlats,
      origin: 'floor',
      about: 'Level, with a sunrise toward +Z painted in their pools. They join edge to edge',
    },
    'far-island': {
      build: farIsland,
      origin: 'ground',
      about: 'Smaller than life. Its road lands at the origin, and it runs back along -Z',
    },
    'far-shore': {
      build: farShore,
      origin: 'ground',
      about: 'Smaller than life. Its road lands at the origin, and it runs back along -Z',
    },
    'headlamp-beams': { build: headlampBeams, origin: 'floor', about: "They start 1.9 m ahead of a `car`'s origin" },
    'key-safe': { build: keySafe, origin: 'wall', about: 'A `keypad` fits its door at [0, -0.22, 0.17]' },
    'marker-pole': { build: markerPole, origin: 'ground', about: 'It marks the way over a tidal road' },
    mudflat: {
      build: mudflat,
      origin: 'ground',
      about: "Put it at the height of the level's water: its banks stand out, and its edges sink, so flats may overlap",
    },
    'refuge-hut': {
      build: refugeHut,
      origin: 'ground',
      about:
        'It can be walked into. Its steps land at [0, 0.6, 6.4], and its floor is at 3.4, from -1.6 to 1.6 in X and -2.5 to 0.9 in Z',
    },
    'shoe-row': { build: shoeRow, origin: 'floor', about: 'It has a pair every 0.8 m' },
    'sky-glow': {
      build: skyGlow,
      origin: 'floor',
      about: 'A card that adds its colour to what is behind it. With a `pitch` of 90, it lies on the water toward +Z',
    },
    'tide-column': { build: tideColumn, origin: 'wall', about: 'A tide gauge' },
  },
};
