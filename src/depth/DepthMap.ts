import { bakeTile, type TileTriangles } from './bake/bakeTile';
import { MAX_LAYERS } from './limits';
import { BODY_HEIGHT, DEFAULT_STEP, TILE_SHIFT } from './measures';
import type { MeshPart } from './MeshPart';
import { firstSeeing, lastSeeing, REGION_SHIFT, TriangleGrid } from './TriangleGrid';
import { soupOf, TRIANGLE_FLOATS, type Soup } from './Soup';
import { EMPTY_TILE, type Tile } from './Tile';

const REGION_TILES = 1 << REGION_SHIFT;
/** A tile number far outside any level. */
const NOWHERE = 1 << 29;
const REGION_MASK = REGION_TILES - 1;

/** Tile numbers, both ends included. */
interface TileRange {
  left: number;
  right: number;
  back: number;
  front: number;
}

interface Solid extends TileTriangles {
  id: string;
  range: TileRange;
}

/**
 * A level's depth, photographed from above in layers. A tile is baked at once when it is first read, so timing never
 * changes a result.
 */
export class DepthMap {
  readonly soup: Soup;
  /** Grows whenever a solid changes. */
  version = 0;
  private readonly regions: TriangleGrid;
  /** For each region that has been read, its tiles. */
  private readonly baked: ((Tile | undefined)[] | undefined)[];
  /** In order of id, so that the order of changes makes no difference. */
  private solids: Solid[] = [];
  /** Nearly every read is of the same tile as the one before. */
  private readonly last = { tileX: NOWHERE, tileZ: NOWHERE, tile: EMPTY_TILE };
  /** The map that this is a fork of. */
  private readonly base: DepthMap | undefined;

  constructor(
    source: readonly MeshPart[] | DepthMap,
    readonly step = DEFAULT_STEP,
  ) {
    this.base = source instanceof DepthMap ? source : undefined;
    this.soup = source instanceof DepthMap ? source.soup : soupOf(source);
    this.regions = this.base?.regions ?? new TriangleGrid(this.soup);
    this.baked = Array.from({ length: this.regions.columns * this.regions.rows });
    if (!this.base) this.refuseTooManyStoreys();
  }

  /** The same level with no solids, and free to have its own. A tile that none touches is baked once for all forks. */
  fork(): DepthMap {
    return new DepthMap(this.base ?? this, this.step);
  }

  tile(tileX: number, tileZ: number): Tile {
    const { last } = this;
    if (tileX !== last.tileX || tileZ !== last.tileZ) {
      last.tile = this.find(tileX, tileZ);
      last.tileX = tileX;
      last.tileZ = tileZ;
    }
    return last.tile;
  }

  tileAtTexel(column: number, row: number): Tile {
    return this.tile(column >> TILE_SHIFT, row >> TILE_SHIFT);
  }

  /** The soup's triangles that may be within an apron's width of a texel. */
  trianglesNear(column: number, row: number): Uint32Array {
    const region = this.regions.indexOf(column >> TILE_SHIFT, row >> TILE_SHIFT);
    return region < 0 ? new Uint32Array(0) : this.regions.trianglesIn(region);
  }

  /** Adds, moves or (with no part) removes a door, crate or lift. Only the tiles that it touches are baked again. */
  setSolid(id: string, part?: MeshPart): void {
    const changed = this.solids.filter((solid) => solid.id === id);
    this.solids = this.solids.filter((solid) => solid.id !== id);
    if (part) {
      const soup = soupOf([part]);
      const triangles = Uint32Array.from({ length: soup.count }, (_, triangle) => triangle);
      const solid = { id, soup, triangles, range: rangeOf(soup) };
      this.solids = [...this.solids, solid].sort((a, b) => (a.id < b.id ? -1 : 1));
      changed.push(solid);
    }
    for (const { range } of changed) forEachTile(range, (tileX, tileZ) => this.forget(tileX, tileZ));
    if (changed.length > 0) this.version++;
    this.last.tileX = NOWHERE;
  }

  /** Every tile of the level. Play never needs this: it is for checks and benchmarks. */
  bakeAll(): Tile[] {
    const tiles: Tile[] = [];
    forEachTile(rangeOf(this.soup), (tileX, tileZ) => tiles.push(this.tile(tileX, tileZ)));
    return tiles;
  }

  bakedTiles(): Tile[] {
    return this.baked.flat().filter((tile) => tile !== undefined);
  }

  private find(tileX: number, tileZ: number): Tile {
    const region = this.regions.indexOf(tileX, tileZ);
    if (region < 0) return EMPTY_TILE;
    return this.baked[region]?.[slotOf(tileX, tileZ)] ?? this.bake(region, tileX, tileZ);
  }

  private bake(region: number, tileX: number, tileZ: number): Tile {
    const touching = this.solidsAt(tileX, tileZ);
    const level = { soup: this.soup, triangles: this.regions.trianglesIn(region) };
    const tile =
      touching.length === 0 && this.base?.solidsAt(tileX, tileZ).length === 0
        ? this.base.tile(tileX, tileZ)
        : bakeTile(tileX, tileZ, [level, ...touching], this.step);
    const tiles = (this.baked[region] ??= Array.from({ length: REGION_TILES * REGION_TILES }));
    tiles[slotOf(tileX, tileZ)] = tile;
    return tile;
  }

  private solidsAt(tileX: number, tileZ: number): Solid[] {
    return this.solids.filter(
      ({ range }) => tileX >= range.left && tileX <= range.right && tileZ >= range.back && tileZ <= range.front,
    );
  }

  private forget(tileX: number, tileZ: number): void {
    const region = this.regions.indexOf(tileX, tileZ);
    const tiles = region < 0 ? undefined : this.baked[region];
    if (tiles) tiles[slotOf(tileX, tileZ)] = undefined;
  }

  /** Only a bake can count storeys. The rare region that could hold too many is baked now, and not in mid-play. */
  private refuseTooManyStoreys(): void {
    const { soup, regions } = this;
    if (soup.high[1] - soup.low[1] < MAX_LAYERS * BODY_HEIGHT) return;
    const bandOf = (triangle: number): number => Math.floor(soup.corners[triangle * TRIANGLE_FLOATS + 1] / BODY_HEIGHT);
    for (let region = 0; region < this.baked.length; region++) {
      if (new Set(Array.from(regions.trianglesIn(region), bandOf)).size <= MAX_LAYERS) continue;
      const left = (regions.left + (region % regions.columns)) * REGION_TILES;
      const back = (regions.back + Math.floor(region / regions.columns)) * REGION_TILES;
      forEachTile({ left, right: left + REGION_MASK, back, front: back + REGION_MASK }, (x, z) => this.tile(x, z));
    }
  }
}

const slotOf = (tileX: number, tileZ: number): number =>
  ((tileZ & REGION_MASK) << REGION_SHIFT) | (tileX & REGION_MASK);

/** The tiles whose bake can see a soup. */
const rangeOf = ({ low, high }: Soup): TileRange => ({
  left: firstSeeing(low[0], TILE_SHIFT),
  right: lastSeeing(high[0], TILE_SHIFT),
  back: firstSeeing(low[2], TILE_SHIFT),
  front: lastSeeing(high[2], TILE_SHIFT),
});

function forEachTile(range: TileRange, visit: (tileX: number, tileZ: number) => void): void {
  for (let tileZ = range.back; tileZ <= range.front; tileZ++) {
    for (let tileX = range.left; tileX <= range.right; tileX++) visit(tileX, tileZ);
  }
}
