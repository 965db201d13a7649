import type { PropRegistry } from '../prop';
import { filingCabinet, shelves } from './cabinets';
import { papers, rubble, seaweed } from './litter';
import { armchair, bench, chair, stool } from './seating';
import { barrel, bins, boxes, sacks } from './stores';
import { counter, table } from './tables';
import { bottles, crockery, till, urn } from './tableware';

export const PROPS: PropRegistry = {
  armchair,
  barrel,
  bench,
  bins,
  bottles,
  boxes,
  chair,
  counter,
  crockery,
  'filing-cabinet': filingCabinet,
  papers,
  rubble,
  sacks,
  seaweed,
  shelves,
  stool,
  table,
  till,
  urn,
};
