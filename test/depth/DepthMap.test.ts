import { expect } from 'chai';
import fc from 'fast-check';
import { DepthMap } from '../../src/depth/DepthMap';
import { spansAt } from '../../src/depth/floors';
import { MAX_TRIANGLES } from '../../src/depth/limits';
import { EMPTY_TILE, FLOOR, SPAN_WORDS, tileBytes } from '../../src/depth/Tile';
import { boxPart } from '../../src/formats/boxPart';
import { box, chair, floor, mapped, part, room, spiralStairs, table } from '../support/shapes';

const FURNISHED = [...room(-4, -4, 4, 4), ...table(2, 2), ...chair(-2, 2), ...spiralStairs(12)];
const floorsAt = (map, column, row) =>
  spansAt(map, column, row)
    .filter(({ traits }) => traits & FLOOR)
    .map(({ top }) => top);

describe('the depth map', () => {
  it('keeps a layer for each surface, and calls those with headroom floors', () => {
    const map = new DepthMap([floor(0, 0, 4, 4), box(0, 2.5, 0, 4, 2.7, 4), floor(0, 0, 4, 4, 3.4)]);
    expect(spansAt(map, 40, 40).map(({ top }) => top)).to.deep.equal([0, 2.5, 2.7, 3.4]);
    expect(floorsAt(map, 40, 40)).to.deep.equal([0, 3.4]);
  });

  it('bakes only the tiles that are read, so a level 200 m across starts at once', () => {
    const map = new DepthMap(room(0, 0, 200, 200));
    expect(map.bakedTiles()).to.have.length(0);
    expect(floorsAt(map, 2000, 2000)).to.deep.equal([0]);
    expect(map.bakedTiles()).to.have.length(1);
  });

  it('gives the same tiles in whatever order they are read', () => {
    const inOrder = new DepthMap(FURNISHED).bakeAll();
    const tile = fc.tuple(fc.integer({ min: -3, max: 2 }), fc.integer({ min: -3, max: 2 }));
    const property = fc.property(fc.array(tile, { minLength: 10, maxLength: 30 }), (reads) => {
      const map = new DepthMap(FURNISHED);
      for (const [x, z] of reads) map.tile(x, z);
      expect(map.bakeAll()).to.deep.equal(inOrder);
    });
    fc.assert(property, { seed: 1, numRuns: 5 });
  });

  it('ends as a full bake would, however solids are added, moved and removed', () => {
    const place = fc.integer({ min: -300, max: 300 }).map((centimetres) => centimetres / 100);
    const solid = fc
      .tuple(place, place, place)
      .map(([x, z, heading]) => boxPart('solid', { base: [x, 0, z], heading, size: [1, 0.9, 0.3] }));
    const change = fc.tuple(fc.constantFrom('a', 'b', 'c'), fc.option(solid, { nil: undefined }));
    const property = fc.property(fc.array(change, { minLength: 3, maxLength: 8 }), (changes) => {
      const map = new DepthMap(FURNISHED);
      for (const [id, shape] of changes) {
        map.bakeAll();
        map.setSolid(id, shape);
      }
      const left = [...new Map(changes.toSorted(([a], [b]) => a.localeCompare(b))).values()].filter(Boolean);
      expect(map.bakeAll()).to.deep.equal(new DepthMap([...FURNISHED, ...left]).bakeAll());
    });
    fc.assert(property, { seed: 2, numRuns: 10 });
  });

  it('bakes again only the tiles that a door touches', () => {
    const map = new DepthMap(room(0, 0, 16, 16));
    const before = new Set(map.bakeAll());
    map.setSolid('door', box(7.5, 0, 7.2, 8.5, 2, 7.26));
    expect(map.bakeAll().filter((tile) => !before.has(tile))).to.have.length(2);
  });

  it('spends under 16 bytes a span, and nothing on empty tiles', () => {
    const tiles = new DepthMap([...room(0, 0, 16, 16), ...room(40, 40, 56, 56)]).bakeAll();
    const spans = tiles.reduce((sum, tile) => sum + tile.spans.length / SPAN_WORDS, 0);
    expect(tiles.reduce((sum, tile) => sum + tileBytes(tile), 0) / spans).to.be.below(16);
    expect(tiles.filter((tile) => tile.spans.length === 0)).to.satisfy(
      (empty) => empty.length > 0 && empty.every((tile) => tile === EMPTY_TILE),
    );
  });

  it('closes the narrowest gaps among hundreds of leaves, and keeps the floor under them', () => {
    const leaves = Array.from({ length: 300 }, (_, leaf) => floor(0, 0, 2, 2, 3 + leaf * (0.02 + leaf / 20000)));
    const map = new DepthMap([floor(0, 0, 2, 2), ...leaves]);
    expect(spansAt(map, 20, 20).length).to.be.at.most(60);
    expect(floorsAt(map, 20, 20)[0]).to.equal(0);
  });

  describe('refuses', () => {
    const refusal = (parts) => () => new DepthMap(parts);
    const storeys = (count) => Array.from({ length: count }, (_, storey) => floor(0, 0, 2, 2, storey * 3));

    it('a vertex that is not a number', () => {
      expect(
        refusal([
          part(
            [
              [0, 0, 0],
              [1, NaN, 0],
              [0, 0, 1],
            ],
            [0, 1, 2],
            { name: 'Roof' },
          ),
        ]),
      ).to.throw(/"Roof".*NaN/);
    });

    it('a mesh in millimetres, with a hint about scale', () => {
      expect(refusal(mapped(FURNISHED, (point) => point.map((value) => value * 1000)))).to.throw(
        /8000 m across.*millimetres.*0\.001/,
      );
    });

    it('a mesh too far from the origin', () => {
      expect(refusal([floor(30000, 0, 30010, 10)])).to.throw(/30010 m from the origin/);
    });

    it('too many triangles', () => {
      expect(refusal([{ ...floor(0, 0, 1, 1), indices: new Uint32Array(3 * (MAX_TRIANGLES + 1)) }])).to.throw(
        /4000001 triangles/,
      );
    });

    it('heaps of huge triangles', () => {
      expect(refusal(Array(300).fill(floor(0, 0, 1900, 1900)))).to.throw(/too many large triangles/);
    });

    it('more than 60 storeys, and no fewer', () => {
      expect(floorsAt(new DepthMap(storeys(60)), 20, 20)).to.have.length(60);
      expect(refusal(storeys(61))).to.throw(/more than 60 storeys/);
    });
  });
});
