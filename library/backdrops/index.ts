import type { Backdrop } from '../../src/schema/Stock';
import { FOG } from './fog';
import { ISLAND } from './island';

/** The tide has been this high. */
const TIDE_MARK = 'linear-gradient(#e4dfcc 56%, #7f948e 57%, #5b6f6c 85%)';

const atNight = (shader: string): string => `#define DAWN 0.0\n${shader}`;
const atDawn = (shader: string): string => `#define DAWN 1.0\n${shader}`;

export const backdrops: Record<string, Backdrop> = {
  'fog-night': { shader: atNight(FOG), ambience: 'wind' },
  'fog-dawn': { shader: atDawn(FOG), ambience: 'wind' },
  'island-night': { shader: atNight(ISLAND), ambience: 'sea', lettering: TIDE_MARK },
  'island-dawn': { shader: atDawn(ISLAND), ambience: 'sea', lettering: TIDE_MARK },
};
