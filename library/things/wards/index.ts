import type { ListedThings } from '../../catalogue';
import { crustedKey, spiritOfSalt } from './descaling';
import { sleeper } from './sleeper';

export const WARDS_THINGS: ListedThings = {
  'crusted-key': { ...crustedKey, about: "A key's bow, standing out of a lump of shell" },
  sleeper: {
    ...sleeper,
    about: 'A body under a sheet. Place it as a `prop` object 0.45 above a `bed`, with the same facing',
  },
  'spirit-of-salt': { ...spiritOfSalt, about: 'A ribbed green poison bottle' },
};
