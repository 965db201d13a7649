import type { PropGroup } from '../../catalogue';
import { beamPump } from './beamPump';
import { glassRoof } from './glassRoof';
import { bulkheadLamp, gantry, tideStaff, waterMain } from './ironwork';
import { kept } from './kept';
import { bathHoist, cubicles } from './poolside';
import { vault } from './vault';

export const BATHS_PROPS: PropGroup = {
  title: 'Pump room, pool and cistern',
  props: {
    'bath-hoist': {
      build: bathHoist,
      origin: 'floor',
      about:
        "Its cradle hangs 2 m out toward +Z, and is not solid. `height` is the chain paid out, so 3 puts it under a pool's water",
    },
    'beam-pump': {
      build: beamPump,
      origin: 'floor',
      about: "It lies along X, with its cylinder at -X. The variant is the piston's stroke, and `text` is its name",
    },
    'bulkhead-lamp': { build: bulkheadLamp, origin: 'wall', about: 'It glows. Put a lamp 0.25 in front of it' },
    cubicles: { build: cubicles, origin: 'wall', about: 'Their origin is at the foot of their wall' },
    gantry: {
      build: gantry,
      origin: 'floor',
      about: 'Its deck is at `height`. It has no rails: add a `fence` of variant `handrail`',
    },
    'glass-roof': {
      build: glassRoof,
      origin: 'ground',
      about:
        'Its origin is level with its eaves, and `height` is to the ridge. Put it on a room with `"ceiling": null`; the moon shines through',
    },
    kept: { build: kept, origin: 'floor', about: 'The standing dead, 0.8 m apart along X' },
    'tide-staff': {
      build: tideStaff,
      origin: 'wall',
      about: 'Its origin is at the foot of its wall. HIGH is marked at 0.83 of its `height`, and HALF at 0.17',
    },
    vault: {
      build: vault,
      origin: 'floor',
      about:
        'Bays of 4 m on piers, for a room of the same size with `"ceiling": null`. The arches spring at `height`, and rise 2 m',
    },
    'water-main': { build: waterMain, origin: 'wall', about: 'Its origin is at the foot of its wall' },
  },
};
