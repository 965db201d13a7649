import type { PropRegistry } from '../../../src/kit/prop';
import { airHose, airPump, divingStand } from './divingGear';
import { mortuaryDrawers } from './mortuaryDrawers';
import { mortuarySlab } from './mortuarySlab';
import { potStove } from './potStove';
import { workbench } from './workbench';

export const CELLARS_PROPS: PropRegistry = {
  'air-hose': airHose,
  'air-pump': airPump,
  'diving-stand': divingStand,
  'mortuary-drawers': mortuaryDrawers,
  'mortuary-slab': mortuarySlab,
  'pot-stove': potStove,
  workbench,
};
