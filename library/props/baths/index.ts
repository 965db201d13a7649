import type { PropRegistry } from '../../../src/kit/prop';
import { beamPump } from './beamPump';
import { glassRoof } from './glassRoof';
import { bulkheadLamp, gantry, tideStaff, waterMain } from './ironwork';
import { kept } from './kept';
import { bathHoist, cubicles } from './poolside';
import { vault } from './vault';

export const BATHS_PROPS: PropRegistry = {
  'bath-hoist': bathHoist,
  'beam-pump': beamPump,
  'bulkhead-lamp': bulkheadLamp,
  cubicles,
  gantry,
  'glass-roof': glassRoof,
  kept,
  'tide-staff': tideStaff,
  vault,
  'water-main': waterMain,
};
