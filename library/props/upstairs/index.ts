import type { PropGroup } from '../../catalogue';
import { bathsModel } from './bathsModel';
import { altar, candleStand, font, pew } from './chapelFurniture';
import { churchBell } from './churchBell';
import { fireplace } from './fireplace';
import { pedestalDesk } from './pedestalDesk';
import { roundWindow } from './roundWindow';
import { specimenJar } from './specimens';
import { stainedWindow } from './stainedWindow';

export const UPSTAIRS_PROPS: PropGroup = {
  title: 'Chapel and study',
  props: {
    altar: { build: altar, origin: 'floor', about: "A chapel's altar" },
    'baths-model': { build: bathsModel, origin: 'floor', about: "It glows, and its table's top is at 0.8" },
    'candle-stand': { build: candleStand, origin: 'floor', about: 'A rack of candles' },
    'church-bell': {
      build: churchBell,
      origin: 'floor',
      about: '`length` is the width of its mouth, and its frame is always the same size',
    },
    fireplace: {
      build: fireplace,
      origin: 'floor',
      about: 'Its origin is at the foot of its wall, and the ledge of its gun rack is at [0, 1.62, 0.2]',
    },
    font: {
      build: font,
      origin: 'floor',
      about: "Its bowl is 0.8 square, from 0.8 to 1.02 up, so a level's `water` can fill it",
    },
    'pedestal-desk': {
      build: pedestalDesk,
      origin: 'floor',
      about: 'Its top is at 0.78, and its lamp at [-0.65, 1.12, -0.2]',
    },
    pew: { build: pew, origin: 'floor', about: 'It runs along X' },
    'round-window': {
      build: roundWindow,
      origin: 'wall',
      about:
        'It is painted and glows, so it needs no opening. The moon shines through one that has a `window` opening behind it, 0.1 less than its `length` each way',
    },
    'specimen-jar': {
      build: specimenJar,
      origin: 'floor',
      about: 'It glows, is labelled with its `text`, and is made to be seen from the front',
    },
    'stained-window': {
      build: stainedWindow,
      origin: 'wall',
      about: 'It is painted and glows, so it needs no opening. It is 1.4 times as tall as it is wide',
    },
  },
};
