import type { PropRegistry } from '../../../src/kit/prop';
import { barrierWinch } from './barrierWinch';
import { causeway, chainFence, markerPole, mudflat } from './causeway';
import { dawnSky, drainedFlats } from './daybreak';
import { headlampBeams, skyGlow } from './distance';
import { farIsland, farShore } from './farLand';
import { clockWall, keySafe, tideColumn } from './lodge';
import { refugeHut } from './refugeHut';
import { shoeRow } from './shoes';

export const ISLAND_PROPS: PropRegistry = {
  'barrier-winch': barrierWinch,
  causeway,
  'chain-fence': chainFence,
  'clock-wall': clockWall,
  'dawn-sky': dawnSky,
  'drained-flats': drainedFlats,
  'far-island': farIsland,
  'far-shore': farShore,
  'headlamp-beams': headlampBeams,
  'key-safe': keySafe,
  'marker-pole': markerPole,
  mudflat,
  'refuge-hut': refugeHut,
  'shoe-row': shoeRow,
  'sky-glow': skyGlow,
  'tide-column': tideColumn,
};
