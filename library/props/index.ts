import type { PropRegistry } from '../../src/kit/prop';
import { BATHS_PROPS } from './baths';
import { bed, trolley } from './beds';
import { boat } from './boats';
import { fence, seaWall, wall } from './boundaries';
import { facade } from './buildings/facade';
import { roof } from './buildings/roof';
import { filingCabinet, shelves } from './cabinets';
import { car } from './car';
import { CELLARS_PROPS } from './cellars';
import { gravestone } from './gravestone';
import { ground, manhole, pavement } from './ground';
import { anchor, bollard, lobsterPots, nets } from './harbour';
import { bath, dripStand, radiator, wheelchair } from './hospital';
import { ISLAND_PROPS } from './island';
import { chandelier, pendantLamp, sconce, streetLamp, wallLantern } from './lamps';
import { LIGHTHOUSE_PROPS } from './lighthouse';
import { papers, rubble } from './litter';
import { rocks, tree, weeds } from './nature';
import { coatStand, deadPlant, piano } from './parlour';
import { bicycle, pole, postBox, sandbags, signpost, telephoneBox } from './roadside';
import { armchair, bench, chair, stool } from './seating';
import { seaweed } from './seaweed';
import { SERVICE_PROPS } from './service';
import { shore, slipway } from './shore';
import { crane, mast } from './skyline';
import { barrel, bins, boxes, sacks } from './stores';
import { counter, table } from './tables';
import { bottles, crockery, till, urn } from './tableware';
import { UPSTAIRS_PROPS } from './upstairs';
import { clock, lifebuoy, noticeBoard, painting, sign } from './wallHung';
import { WARDS_PROPS } from './wards';
import { wreck } from './wreck';

export const PROPS: PropRegistry = {
  ...ISLAND_PROPS,
  ...SERVICE_PROPS,
  ...WARDS_PROPS,
  ...UPSTAIRS_PROPS,
  ...BATHS_PROPS,
  ...CELLARS_PROPS,
  ...LIGHTHOUSE_PROPS,
  anchor,
  armchair,
  barrel,
  bath,
  bed,
  bench,
  bicycle,
  bins,
  boat,
  bollard,
  bottles,
  boxes,
  car,
  chair,
  chandelier,
  clock,
  'coat-stand': coatStand,
  counter,
  crane,
  crockery,
  'dead-plant': deadPlant,
  'drip-stand': dripStand,
  facade,
  fence,
  'filing-cabinet': filingCabinet,
  gravestone,
  ground,
  lifebuoy,
  'lobster-pots': lobsterPots,
  manhole,
  mast,
  nets,
  'notice-board': noticeBoard,
  painting,
  papers,
  pavement,
  'pendant-lamp': pendantLamp,
  piano,
  pole,
  'post-box': postBox,
  radiator,
  rocks,
  roof,
  rubble,
  sacks,
  sandbags,
  sconce,
  'sea-wall': seaWall,
  seaweed,
  shelves,
  shore,
  sign,
  signpost,
  slipway,
  stool,
  'street-lamp': streetLamp,
  table,
  'telephone-box': telephoneBox,
  till,
  tree,
  trolley,
  urn,
  wall,
  'wall-lantern': wallLantern,
  weeds,
  wheelchair,
  wreck,
};
