import type { PropRegistry } from '../../../src/kit/prop';
import { panRack } from '../pans';
import { aquarium } from './aquarium';
import { brokenCeiling } from './brokenCeiling';
import { callBells } from './callBells';
import { diningTable } from './diningTable';
import { dresser, gong, oilLamp, scullerySink } from './furnishings';
import { kitchenRange, stove } from './hearths';
import { dumbWaiter, goodsScale } from './hoist';

export const SERVICE_PROPS: PropRegistry = {
  aquarium,
  'broken-ceiling': brokenCeiling,
  'call-bells': callBells,
  'dining-table': diningTable,
  dresser,
  'dumb-waiter': dumbWaiter,
  gong,
  'goods-scale': goodsScale,
  'kitchen-range': kitchenRange,
  'oil-lamp': oilLamp,
  'pan-rack': panRack,
  'scullery-sink': scullerySink,
  stove,
};
