import { expect } from 'chai';
import { packAtlas } from '../../src/formats/atlas';
import { COLOUR_BUDGET, fitAtlas, LIGHT_BUDGET } from '../../src/light/levels/budget';
import { facesOf } from '../../src/light/levels/faces';
import { unwrap } from '../../src/light/levels/unwrap';
import { block, quad, room, type Quad } from './rooms';
import fc from 'fast-check';

const partOf = (quads: Quad[], hasBack = false) => ({
  positions: Float32Array.from(quads.flatMap(({ corners }) => corners.flat())),
  indices: Uint32Array.from(quads.flatMap((_, index) => [0, 1, 2, 0, 2, 3].map((corner) => index * 4 + corner))),
  hasBack,
});

describe('an atlas', () => {
  it('gives every chart a cell of its own, on whole blocks, with its gutter all round', () => {
    const side = fc.integer({ min: 2, max: 70 });
    const { padding } = COLOUR_BUDGET;
    const holds = (charts) => {
      const { width, height, cells } = packAtlas(charts, padding);
      const uses = new Uint8Array(width * height);
      expect(cells).to.have.length(charts.length);
      cells.forEach(({ chart, transposed, ...cell }, index) => {
        const sides = [chart.width, chart.height];
        expect(transposed ? sides.reverse() : sides).to.deep.equal([charts[index].width, charts[index].height]);
        expect(Object.values(cell).every((value) => value % padding.block === 0)).to.equal(true);
        const [left, top] = [chart.x - cell.x, chart.y - cell.y];
        const gutters = [left, top, cell.width - chart.width - left, cell.height - chart.height - top];
        expect(Math.min(...gutters)).to.be.at.least(padding.gutter(chart));
        expect(cell.x + cell.width <= width && cell.y + cell.height <= height).to.equal(true);
        for (let y = 0; y < cell.height; y++)
          for (let x = 0; x < cell.width; x++) uses[(cell.y + y) * width + cell.x + x]++;
      });
      expect(uses.every((count) => count <= 1)).to.equal(true);
    };
    fc.assert(fc.property(fc.array(fc.record({ width: side, height: side }), { maxLength: 60, size: 'max' }), holds), {
      seed: 1,
      numRuns: 40,
    });
  });

  it('grows coarser, not larger, for a large level', () => {
    const squares = (count: number) => (rate: number) =>
      Array(count).fill({ width: Math.ceil(4 * rate) + 2, height: Math.ceil(4 * rate) + 2 });
    expect(fitAtlas(LIGHT_BUDGET, 1, squares(6)).texelsPerMetre).to.equal(LIGHT_BUDGET.texelsPerMetre);
    const { atlas } = fitAtlas(LIGHT_BUDGET, 1, squares(3000));
    expect(atlas.width * atlas.height).to.be.within(LIGHT_BUDGET.texels * 0.7, LIGHT_BUDGET.texels * 1.15);
  });
});

describe('charting a mesh', () => {
  it('makes one chart of a flat floor, however it is tiled, and six of a box', () => {
    const tiles = Array.from({ length: 12 }, (_, i) => quad([i % 4, 0, i >> 2], [0, 0, 1], [1, 0, 0]));
    expect(unwrap(facesOf([partOf(tiles)]), LIGHT_BUDGET, 1).atlas.cells).to.have.length(1);
    expect(unwrap(facesOf([partOf(block([0, 0, 0], [1, 2, 3]))]), LIGHT_BUDGET, 1).atlas.cells).to.have.length(6);
  });

  it('never lays one turn of a spiral ramp over another', () => {
    const at = (step: number, radius: number) => [
      radius * Math.sin(step / 4),
      step * 0.05,
      radius * Math.cos(step / 4),
    ];
    const ramp = Array.from({ length: 80 }, (_, i) => ({ corners: [at(i, 2), at(i, 3), at(i + 1, 3), at(i + 1, 2)] }));
    const { faces, atlas } = unwrap(facesOf([partOf(ramp)]), LIGHT_BUDGET, 1);
    expect(faces).to.have.length(160);
    atlas.cells.forEach((_, cell) => {
      const heights = faces.filter((face) => face.cell === cell).flatMap(({ corners }) => corners.map(([, y]) => y));
      expect(Math.max(...heights) - Math.min(...heights)).to.be.below(0.05 * 8 * Math.PI);
    });
  });

  it('takes a large two-sided block on open ground for a solid, even with no underside', () => {
    const ground = quad([-10, 0, -10], [0, 0, 20], [20, 0, 0]);
    const faces = facesOf([partOf([ground, ...block([0, 0, 0], [3, 3, 3]).slice(1)], true)]);
    expect(faces).to.have.length(4 + 10);
  });

  it('gives a two-sided room both its sides, and a two-sided crate only its outside, however it is wound', () => {
    expect(facesOf([partOf(Object.values(room([3, 3, 3])), true)])).to.have.length(24);
    const crate = facesOf([partOf(Object.values(room([1, 1, 1])), true)]);
    expect(crate).to.have.length(12);
    expect(
      crate.filter(({ corners }) => corners.every(([, y]) => y === 1)).map(({ normal }) => normal[1]),
    ).to.deep.equal([1, 1]);
  });
});
