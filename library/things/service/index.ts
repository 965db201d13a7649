import type { ItemRecipe } from '../../../src/kit/thing';
import { flourBin, hoistCar } from './kitchen';
import { fallenSheet, sheetedFigure } from './sheets';

export const SERVICE_THINGS: Readonly<Record<string, ItemRecipe>> = {
  'fallen-sheet': fallenSheet,
  'flour-bin': flourBin,
  'hoist-car': hoistCar,
  'sheeted-figure': sheetedFigure,
};
