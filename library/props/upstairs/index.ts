import type { PropRegistry } from '../../../src/kit/prop';
import { bathsModel } from './bathsModel';
import { altar, candleStand, font, pew } from './chapelFurniture';
import { churchBell } from './churchBell';
import { fireplace } from './fireplace';
import { pedestalDesk } from './pedestalDesk';
import { roundWindow } from './roundWindow';
import { specimenJar } from './specimens';
import { stainedWindow } from './stainedWindow';

export const UPSTAIRS_PROPS: PropRegistry = {
  altar,
  'baths-model': bathsModel,
  'candle-stand': candleStand,
  'church-bell': churchBell,
  fireplace,
  font,
  'pedestal-desk': pedestalDesk,
  pew,
  'round-window': roundWindow,
  'specimen-jar': specimenJar,
  'stained-window': stainedWindow,
};
