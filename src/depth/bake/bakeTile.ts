import { APRON_TEXELS, TILE_TEXELS } from '../measures';
import type { Soup } from '../Soup';
import { EMPTY_TILE, type Tile } from '../Tile';
import { Canvas } from './Canvas';
import { fillCracks } from './fillCracks';
import { linkFloors } from './linkFloors';
import { mergeSpans } from './mergeSpans';
import { packTile } from './packTile';
import { rasterise } from './rasterise';
import { spreadObstacles } from './spreadObstacles';
import { traceObstacles } from './traceObstacles';

/** Some triangles of a soup. */
export interface TileTriangles {
  soup: Soup;
  triangles: Uint32Array;
}

const canvas = new Canvas();

/** Depends on its arguments alone, so the order in which tiles are baked changes nothing. */
export function bakeTile(tileX: number, tileZ: number, sources: readonly TileTriangles[], step: number): Tile {
  canvas.left = tileX * TILE_TEXELS - APRON_TEXELS;
  canvas.back = tileZ * TILE_TEXELS - APRON_TEXELS;
  canvas.step = step;
  canvas.triangles.count = 0;
  canvas.fragments.clear();
  for (const { soup, triangles } of sources) {
    for (let index = 0; index < triangles.length; index++) rasterise(canvas, soup, triangles[index]);
  }
  if (canvas.fragments.count === 0) return EMPTY_TILE;

  mergeSpans(canvas);
  linkFloors(canvas);
  if (fillCracks(canvas)) {
    mergeSpans(canvas);
    linkFloors(canvas);
  }
  const edgeFloors: number[] = [];
  traceObstacles(canvas, edgeFloors);
  spreadObstacles(canvas, edgeFloors);
  return packTile(canvas);
}
