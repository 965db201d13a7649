import type { ListedThings } from '../../catalogue';
import { winchHandle } from '../cranks';
import { barrierDown, barrierUp } from './barrier';
import { coveredBody } from './coveredBody';

export const ISLAND_THINGS: ListedThings = {
  'barrier-down': {
    ...barrierDown,
    about: 'A road barrier 5.4 m across, which pivots at -X. Swap it for `barrier-up`',
  },
  'barrier-up': { ...barrierUp, about: 'The same barrier, raised' },
  'covered-body': {
    ...coveredBody,
    about: 'A man under a sheet, 1.8 m along Z. Swap it for a `lying` enemy that must not wake early',
  },
  'winch-handle': { ...winchHandle, about: 'A yellow crank. It lies flat' },
};
