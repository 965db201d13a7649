import type { PropRegistry } from '../prop';
import { boat } from './boat';
import { filingCabinet, shelves } from './cabinets';
import { anchor, bollard, lobsterPots, nets } from './harbour';
import { chandelier, pendantLamp, sconce, streetLamp, wallLantern } from './lamps';
import { papers, rubble, seaweed } from './litter';
import { coatStand, deadPlant, piano } from './parlour';
import { armchair, bench, chair, stool } from './seating';
import { barrel, bins, boxes, sacks } from './stores';
import { counter, table } from './tables';
import { bottles, crockery, till, urn } from './tableware';
import { clock, lifebuoy, noticeBoard, painting, sign } from './wallHung';
import { bath, bed, dripStand, radiator, trolley, wheelchair } from './ward';

export const PROPS: PropRegistry = {
  anchor,
  armchair,
  barrel,
  bath,
  bed,
  bench,
  bins,
  boat,
  bollard,
  bottles,
  boxes,
  chair,
  chandelier,
  clock,
  'coat-stand': coatStand,
  counter,
  crockery,
  'dead-plant': deadPlant,
  'drip-stand': dripStand,
  'filing-cabinet': filingCabinet,
  lifebuoy,
  'lobster-pots': lobsterPots,
  nets,
  'notice-board': noticeBoard,
  painting,
  papers,
  'pendant-lamp': pendantLamp,
  piano,
  radiator,
  rubble,
  sacks,
  sconce,
  seaweed,
  shelves,
  sign,
  stool,
  'street-lamp': streetLamp,
  table,
  till,
  trolley,
  urn,
  'wall-lantern': wallLantern,
  wheelchair,
};
