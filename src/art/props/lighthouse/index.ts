import type { PropRegistry } from '../../prop';
import { lanternRoom, lens } from './lantern';
import { clockwork, transmitter, weightPlate } from './machines';
import { spiralStair } from './spiralStair';
import { lighthouse, porch, roundRoom, towerWindow } from './tower';

export const LIGHTHOUSE_PROPS: PropRegistry = {
  clockwork,
  'lantern-room': lanternRoom,
  lens,
  lighthouse,
  porch,
  'round-room': roundRoom,
  'spiral-stair': spiralStair,
  'tower-window': towerWindow,
  transmitter,
  'weight-plate': weightPlate,
};
