import type { PropRegistry } from '../../../src/kit/prop';
import { fireBuckets, oilCans, signalFlags, stormLantern } from './keepersGear';
import { lanternRoom, lens } from './lantern';
import { clockwork, transmitter, weightPlate } from './machines';
import { spiralStair } from './spiralStair';
import { lighthouse, porch, roundRoom, towerWindow } from './tower';

export const LIGHTHOUSE_PROPS: PropRegistry = {
  clockwork,
  'fire-buckets': fireBuckets,
  'lantern-room': lanternRoom,
  lens,
  lighthouse,
  'oil-cans': oilCans,
  porch,
  'round-room': roundRoom,
  'signal-flags': signalFlags,
  'spiral-stair': spiralStair,
  'storm-lantern': stormLantern,
  'tower-window': towerWindow,
  transmitter,
  'weight-plate': weightPlate,
};
