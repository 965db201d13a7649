import type { ItemRecipe } from '../../../src/kit/thing';
import { chapelKey, studyKey } from './keys';
import { smashedPane } from './smashedPane';

export const UPSTAIRS_THINGS: Readonly<Record<string, ItemRecipe>> = {
  'chapel-key': chapelKey,
  'smashed-pane': smashedPane,
  'study-key': studyKey,
};
