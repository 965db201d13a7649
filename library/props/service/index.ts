import type { PropGroup } from '../../catalogue';
import { panRack } from '../pans';
import { aquarium } from './aquarium';
import { brokenCeiling } from './brokenCeiling';
import { callBells } from './callBells';
import { diningTable } from './diningTable';
import { dresser, gong, oilLamp, scullerySink } from './furnishings';
import { kitchenRange, stove } from './hearths';
import { dumbWaiter, goodsScale } from './hoist';

export const SERVICE_PROPS: PropGroup = {
  title: 'Offices, dining rooms and kitchens',
  note: "Here a wall prop's origin is at the foot of its wall, but for `call-bells`.",
  props: {
    aquarium: {
      build: aquarium,
      origin: 'wall',
      about: 'It glows, and `text` is its frieze. A body hangs in an `occupied` one',
    },
    'broken-ceiling': {
      build: brokenCeiling,
      origin: 'ceiling',
      about: 'Put it under a joined room with `"ceiling": null`. Rain falls through. `colour` is its light',
    },
    'call-bells': {
      build: callBells,
      origin: 'wall',
      about: 'The middle bell is swinging, and `text` is its red label',
    },
    'dining-table': {
      build: diningTable,
      origin: 'floor',
      about: 'It has its chairs, and a place every 0.6. At an `occupied` one, three in ten hold a figure under a sheet',
    },
    dresser: { build: dresser, origin: 'wall', about: 'Its top is at 0.9' },
    'dumb-waiter': { build: dumbWaiter, origin: 'wall', about: 'Its sill is at 0.85, and reaches 0.82 from the wall' },
    gong: { build: gong, origin: 'floor', about: 'A dinner gong' },
    'goods-scale': {
      build: goodsScale,
      origin: 'wall',
      about:
        "Its plate's middle is 0.78 from the wall. Kerbs run out by `depth`, and keep a pushed crate in line with it. Its rope runs `length` toward +X",
    },
    'kitchen-range': { build: kitchenRange, origin: 'wall', about: 'Its fire is at [0, 0.5, 1.1]' },
    'oil-lamp': { build: oilLamp, origin: 'floor', about: 'Its flame is at [0, 0.36, 0]' },
    'pan-rack': { build: panRack, origin: 'ceiling', about: 'A hanging rack of pans' },
    'scullery-sink': { build: scullerySink, origin: 'wall', about: 'A kitchen sink' },
    stove: { build: stove, origin: 'wall', about: 'Its fire is at [0, 0.6, 1]' },
  },
};
