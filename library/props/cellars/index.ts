import type { PropGroup } from '../../catalogue';
import { airHose, airPump, divingStand } from './divingGear';
import { mortuaryDrawers } from './mortuaryDrawers';
import { mortuarySlab } from './mortuarySlab';
import { potStove } from './potStove';
import { workbench } from './workbench';

export const CELLARS_PROPS: PropGroup = {
  title: "Mortuary and diver's cabin",
  props: {
    'air-hose': {
      build: airHose,
      origin: 'floor',
      about: 'It runs along X. A `slung` one hangs from `height`, and drops to the floor at +X',
    },
    'air-pump': { build: airPump, origin: 'floor', about: "A diver's pump" },
    'diving-stand': {
      build: divingStand,
      origin: 'floor',
      about: 'It has a spare dress in one berth, and `text` over the empty one',
    },
    'mortuary-drawers': {
      build: mortuaryDrawers,
      origin: 'floor',
      about:
        'They are numbered from the top left, 0.9 apart in three rows; 2 and 16 stand open, and 11 is drawn out 1.35 with a body on its tray',
    },
    'mortuary-slab': {
      build: mortuarySlab,
      origin: 'floor',
      about: 'It lies along X, with the head toward -X and its top at 0.88',
    },
    'pot-stove': { build: potStove, origin: 'floor', about: '`height` is to the top of its flue' },
    workbench: { build: workbench, origin: 'floor', about: 'Its top is at 1' },
  },
};
