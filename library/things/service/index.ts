import type { ListedThings } from '../../catalogue';
import { flourBin, hoistCar } from './kitchen';
import { fallenSheet, sheetedFigure } from './sheets';

export const SERVICE_THINGS: ListedThings = {
  'fallen-sheet': { ...fallenSheet, about: 'What a `sheeted-figure` leaves: the sheet and an overturned chair' },
  'flour-bin': { ...flourBin, about: 'For a `crate`' },
  'hoist-car': { ...hoistCar, about: "Fills a dumb waiter's hatch, from [0, 0.85, 0.33]" },
  'sheeted-figure': { ...sheetedFigure, about: 'As those at a dining table, for a script to replace by an enemy' },
};
