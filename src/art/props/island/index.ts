import type { PropRegistry } from '../../prop';
import { barrierWinch } from './barrierWinch';
import { causeway, chainFence, markerPole, mudflat } from './causeway';
import { farIsland, headlampBeams, skyGlow } from './distance';
import { clockWall, keySafe, tideColumn } from './lodge';
import { refugeHut } from './refugeHut';
import { shoeRow } from './shoes';

export const ISLAND_PROPS: PropRegistry = {
  'barrier-winch': barrierWinch,
  causeway,
  'chain-fence': chainFence,
  'clock-wall': clockWall,
  'far-island': farIsland,
  'headlamp-beams': headlampBeams,
  'key-safe': keySafe,
  'marker-pole': markerPole,
  mudflat,
  'refuge-hut': refugeHut,
  'shoe-row': shoeRow,
  'sky-glow': skyGlow,
  'tide-column': tideColumn,
};
