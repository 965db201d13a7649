import type { ListedThings } from '../../catalogue';
import { mooringChain } from './mooringChain';

export const BATHS_THINGS: ListedThings = {
  'mooring-chain': {
    ...mooringChain,
    about: 'A sinker and a slip hook. Its chain runs toward -Z, on to a raft 0.5 away',
  },
};
