import type { ListedThings } from '../../catalogue';
import { chapelKey, studyKey } from './keys';
import { smashedPane } from './smashedPane';

export const UPSTAIRS_THINGS: ListedThings = {
  'chapel-key': { ...chapelKey, about: 'A brass key whose bow is a cross' },
  'smashed-pane': {
    ...smashedPane,
    about: 'A jagged black hole up to 1.9 across. Spawn it just in front of a window to break it',
  },
  'study-key': { ...studyKey, about: 'A silver key on a watch chain' },
};
