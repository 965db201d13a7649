import type { Material } from '../material';
import { asphalt, chequer, cobbles, flagstones, mud, sand } from './ground';
import { boards, parquet, planks, wallpaper } from './joinery';
import {
  brick,
  concrete,
  corrugated,
  peelingPaint,
  plaster,
  render,
  rock,
  rustyPlate,
  slate,
  stone,
  tiles,
} from './masonry';

/** What a floor, ceiling or bare wall may be made of. Each takes a colour such as "#8a9096", or has its own. */
export const SURFACES = {
  asphalt,
  boards,
  brick,
  chequer,
  cobbles,
  concrete,
  corrugated,
  flagstones,
  mud,
  parquet,
  'peeling-paint': peelingPaint,
  planks,
  plaster,
  render,
  rock,
  'rusty-plate': rustyPlate,
  sand,
  slate,
  stone,
  tiles,
  wallpaper,
} satisfies Record<string, (code?: string) => Material>;
