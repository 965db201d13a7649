import { expect } from 'chai';
import fc from 'fast-check';
import { DepthMap } from '../../src/depth/DepthMap';
import { isInSight } from '../../src/depth/ray';
import { draftMesh } from '../../src/kit/draft';
import { random, randomStream } from '../../src/math/random';
import { subtract } from '../../src/math/vector';
import { traceWalk } from '../../src/world/walk';
import { assemble, firstHit, reach } from './scenery';

const [NORTH, EAST, SOUTH, WEST, UP, DOWN] = [
  [0, 0, -1],
  [1, 0, 0],
  [0, 0, 1],
  [-1, 0, 0],
  [0, 1, 0],
  [0, -1, 0],
];
const room = { from: [0, 0], to: [4, 4] };
const nextRoom = { from: [4, 0], to: [7, 4] };
const build = (grid) => assemble({ grid });

function walk(grid, from, ...points) {
  const map = new DepthMap(draftMesh(build(grid)));
  return traceWalk(map, { from, speed: 3, legs: points.map((toward) => ({ toward, ticks: 300 })) })
    .flat()
    .at(-1);
}

describe('the grid', () => {
  it('leaves no gap, whatever the rooms and however their walls are set', () => {
    const line = fc.integer({ min: 0, max: 3 });
    const size = fc.integer({ min: 1, max: 3 });
    const style = fc.constantFrom('brick', 'tiled', 'panelled');
    const rooms = fc
      .tuple(line, line, size, size, fc.constantFrom(2.5, 3, 5), style, fc.constantFrom('a', 'b', undefined))
      .map(([x, z, width, depth, height, walls, id]) => ({
        id,
        from: [x, z],
        to: [x + width, z + depth],
        height,
        walls,
      }));
    const cells = fc.record({ at: fc.tuple(line, line), north: style, east: style }, { requiredKeys: ['at'] });
    const grids = fc.record({
      rooms: fc.array(rooms, { minLength: 1, maxLength: 4 }),
      cells: fc.array(cells, { maxLength: 4 }),
    });
    const stream = randomStream(4);
    const property = fc.property(grids, (grid) => {
      const patches = build(grid);
      for (const { from } of grid.rooms) {
        for (let ray = 0; ray < 25; ray++) {
          const direction = [0, 1, 2].map(() => random(stream) - 0.5);
          expect(firstHit(patches, [from[0] + 0.5, 1.7, from[1] + 0.5], direction)?.isFront).to.equal(true);
        }
      }
    });
    fc.assert(property, { seed: 7, numRuns: 40 });
  });

  it('closes an outer corner, where two faces each stand off their line', () => {
    const patches = build({
      rooms: [
        { ...room, id: 'a' },
        { id: 'a', from: [4, 0], to: [7, 2] },
      ],
    });
    expect(firstHit(patches, [3, 2, 1], [1, 0, 1.005])).to.include({ isFront: true });
    expect(reach(patches, [3, 2, 1], [1, 0, 1.005])).to.be.closeTo(Math.SQRT2, 0.05);
  });

  for (const [where, left] of Object.entries({ 'in the middle of a wall': 1, 'in a corner': 0 })) {
    it(`leaves no slit round the mouth of a lower room ${where}`, () => {
      const patches = build({
        rooms: [
          { ...room, id: 'a', height: 5 },
          { id: 'a', from: [left, 4], to: [3, 6], height: 3 },
        ],
      });
      const offsets = [-0.015, -0.005, 0.005, 0.015];
      const rim = offsets.flatMap((along) =>
        offsets.flatMap((out) => [
          [left + along, 2, 4 + out],
          [3 + along, 2, 4 + out],
          [2, 3 + along, 4 + out],
        ]),
      );
      for (const eye of [
        [0.5, 1.7, 1],
        [3.5, 1.7, 1],
        [2, 1.7, 3.7],
      ]) {
        const slits = rim.filter((point) => !firstHit(patches, eye, subtract(point, eye))?.isFront);
        expect(slits, `from ${eye}`).to.deep.equal([]);
      }
    });
  }

  it('parts two rooms with a wall, unless they share an id', () => {
    expect(reach(build({ rooms: [room, nextRoom] }), [1, 2, 2], EAST)).to.be.closeTo(3, 0.03);
    const joined = [room, nextRoom].map((each) => ({ ...each, id: 'ward' }));
    expect(reach(build({ rooms: joined }), [1, 2, 2], EAST)).to.be.closeTo(6, 0.03);
  });

  it('walls in the height by which a joined room is lower, unless that is open to the sky', () => {
    const rooms = (ceiling) => [
      { ...room, id: 'a', height: 5 },
      { ...nextRoom, id: 'a', ceiling },
    ];
    expect(reach(build({ rooms: rooms('plaster') }), [1, 4, 2], EAST)).to.be.closeTo(3, 0.03);
    expect(reach(build({ rooms: rooms(null) }), [1, 4, 2], EAST)).to.equal(Infinity);
  });

  for (const [part, direction] of Object.entries({
    north: NORTH,
    east: EAST,
    south: SOUTH,
    west: WEST,
    floor: DOWN,
    ceiling: UP,
  })) {
    it(`clears one cell's ${part} and nothing else`, () => {
      const patches = build({ cells: [{ at: [2, 3], [part]: null }] });
      const open = [NORTH, EAST, SOUTH, WEST, DOWN, UP].filter((way) => !firstHit(patches, [2.5, 2, 3.5], way));
      expect(open).to.deep.equal([direction]);
    });
  }

  it('sets a wall in the middle of a room, with a face on each side', () => {
    const patches = build({ rooms: [room], cells: [{ at: [1, 1], east: 'brick' }] });
    for (const [origin, way] of [
      [[1, 2, 1.5], EAST],
      [[3, 2, 1.5], WEST],
    ]) {
      expect(firstHit(patches, origin, way)).to.include({ isFront: true });
      expect(reach(patches, origin, way)).to.be.closeTo(1, 0.03);
    }
    expect(reach(patches, [1, 2, 2.5], EAST)).to.be.closeTo(3, 0.03);
  });

  it('clears a wall between rooms from both sides', () => {
    const patches = build({ rooms: [room, nextRoom], cells: [{ at: [3, 1], east: null }] });
    expect(reach(patches, [6, 2, 1.5], WEST)).to.be.closeTo(6, 0.03);
    expect(reach(patches, [6, 2, 2.5], WEST)).to.be.closeTo(2, 0.03);
  });

  it('shows the outside of a building to a yard that has no walls of its own', () => {
    const patches = build({ rooms: [room, { ...nextRoom, walls: null, ceiling: null }] });
    expect(firstHit(patches, [6, 2, 2], WEST)).to.include({ isFront: true });
    expect(reach(patches, [6, 2, 2], EAST)).to.equal(Infinity);
  });
});

describe('an opening', () => {
  const between = (opening) => ({ rooms: [room, nextRoom], openings: [{ position: [4, 0, 1.75], ...opening }] });
  const isClear = (patches, y, z) => reach(patches, [3, y, z], EAST) > 2 && reach(patches, [5, y, z], WEST) > 2;

  it('is as wide and as high as the file says, and no more', () => {
    const patches = build(between({ type: 'doorway', size: [1.5, 2.2] }));
    for (const y of [0.1, 1.13, 2.19]) {
      expect([0.99, 1.01, 2.49, 2.51].map((z) => isClear(patches, y, z))).to.deep.equal([false, true, true, false]);
    }
    expect(isClear(patches, 2.21, 1.75)).to.equal(false);
  });

  it('has its top corners filled when it is arched', () => {
    const patches = build(between({ type: 'doorway', size: [1.5, 2.4], arched: true }));
    expect([1.1, 1.6, 2.4].map((z) => isClear(patches, 2.3, z))).to.deep.equal([false, true, false]);
  });

  it('lets a body through a doorway, and not through a door or a window', () => {
    const endOf = (type) => walk(between({ type }), [2, 0, 1.75], [6, 1.75])[0];
    expect(endOf('doorway')).to.be.closeTo(6, 0.1);
    expect(endOf('door')).to.be.below(3.75);
    expect(endOf('window')).to.be.below(3.75);
  });

  it('lets nobody out through an outer wall', () => {
    const grid = { rooms: [room], openings: [{ type: 'doorway', position: [2, 0, 0] }] };
    expect(walk(grid, [2, 0, 2], [2, -3])[2]).to.be.above(0);
    expect(firstHit(build(grid), [2, 1, 2], NORTH)).to.include({ isFront: true });
  });

  it('is glazed to let the moon in, or to be seen through from the next room', () => {
    const openings = [0, 4].map((x) => ({ type: 'window', position: [x, 1, 2], size: [1, 1.1] }));
    const patches = build({ rooms: [room, nextRoom], openings });
    expect(firstHit(patches, [2, 1.3, 2.2], WEST).patch).to.include({ castsShadow: false, blend: 'opaque' });
    expect(firstHit(patches, [2, 1.3, 2.2], EAST).patch).to.include({ castsShadow: false, blend: 'translucent' });
  });
});

describe('a gallery', () => {
  const hall = (type) => ({
    rooms: [{ from: [0, 0], to: [6, 10], height: 6 }],
    galleries: [{ from: [0, 7], to: [6, 10], y: 2.8 }],
    stairs: [{ type, from: [0.7, 0, 2], to: [0.7, 2.8, 7] }],
  });

  for (const type of ['steps', 'ramp']) {
    it(`is reached by ${type}, and is fenced everywhere else`, () => {
      const [, y, z] = walk(hall(type), [0.7, 0, 1], [0.7, 8.5], [4, 8.5], [4, 3]);
      expect(y).to.be.closeTo(2.8, 0.02);
      expect(z).to.be.within(7.3, 7.45);
    });
  }

  it('can be walked under', () => {
    const [, y, z] = walk(hall('steps'), [4, 0, 1], [4, 9]);
    expect(y).to.be.closeTo(0, 0.01);
    expect(z).to.be.closeTo(9, 0.1);
  });

  it('has a balustrade that stops no bullet', () => {
    const patches = build(hall('steps'));
    expect(reach(patches, [4, 3.75, 5], SOUTH)).to.be.closeTo(2, 0.1);
    expect(isInSight(new DepthMap(draftMesh(patches)), [4, 3.75, 5], [4, 3.75, 9])).to.equal(true);
  });
});
