import type { Thing } from '../../../src/kit/thing';
import { flourBin, hoistCar } from './kitchen';
import { fallenSheet, sheetedFigure } from './sheets';

export const SERVICE_THINGS: Readonly<Record<string, Thing>> = {
  'fallen-sheet': fallenSheet,
  'flour-bin': flourBin,
  'hoist-car': hoistCar,
  'sheeted-figure': sheetedFigure,
};
