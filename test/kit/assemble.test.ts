import { expect } from 'chai';
import { readFileSync } from 'node:fs';
import { FITTINGS } from '../../library/fittings';
import { InputError } from '../../src/formats/InputError';
import { CEILING_STYLES, WALL_STYLES } from '../../src/kit/building/styles';
import { DECALS } from '../../src/kit/decals';
import { draftMesh } from '../../src/kit/draft';
import { assemble, FILE, paintAt } from './scenery';

const room = { from: [0, 0], to: [4, 4] };
const position = [2, 0, 2];

describe('assembling a level', () => {
  it('gives the same shapes and colours every time', () => {
    const scenery = {
      grid: { rooms: [room], openings: [{ type: 'door', position: [2, 0, 0], text: 'Ward' }] },
      pieces: Object.keys(FITTINGS).map((prop) => ({ prop, position })),
      decals: [{ decal: 'blood', position }],
    };
    expect(draftMesh(assemble(scenery))).to.deep.equal(draftMesh(assemble(scenery)));
  });

  it('does not change one piece when another is added before it', () => {
    const piece = { prop: 'balustrade', position };
    const seeds = assemble({ pieces: [piece] }).map(({ seed }) => seed);
    const later = assemble({ pieces: [{ prop: 'column', position: [0, 0, 0] }, piece] });
    expect(later.slice(-seeds.length).map(({ seed }) => seed)).to.deep.equal(seeds);
  });

  it('places, turns and scales a piece', () => {
    const [rug] = assemble({
      pieces: [{ prop: 'rug', position: [5, 0, 1], facing: 90, scale: 2, length: 1, depth: 3 }],
    });
    expect(rug.points.map(([x, , z]) => [x, z])).to.have.deep.members([
      [8, 2],
      [8, 0],
      [2, 2],
      [2, 0],
    ]);
  });

  it('builds each fitting from real numbers at the least and at a great size', () => {
    for (const metres of [0.01, 30]) {
      const pieces = Object.keys(FITTINGS).map((prop) => ({
        prop,
        position,
        length: metres,
        height: metres,
        depth: metres,
      }));
      for (const { positions, colours } of draftMesh(assemble({ pieces }))) {
        expect(positions.every(Number.isFinite) && colours.every(Number.isFinite)).to.equal(true);
      }
    }
  });

  it('groups a draft by what it stops', () => {
    const parts = draftMesh(
      assemble({ pieces: ['column', 'balustrade', 'curtain'].map((prop) => ({ prop, position })) }),
    );
    expect(parts.map(({ solid, shootThrough }) => [solid, shootThrough])).to.deep.equal([
      [true, false],
      [true, true],
      [false, false],
    ]);
  });
});

describe('a decal', () => {
  const shares = Array.from({ length: 40 }, (_, index) => (index + 0.5) / 40);
  const changedPoints = (before, after) =>
    shares
      .flatMap((u) => shares.map((v) => [u, v]))
      .filter(([u, v]) => `${paintAt(before, u, v)}` !== `${paintAt(after, u, v)}`);

  for (const decal of Object.keys(DECALS)) {
    it(`of ${decal} marks the floor within its size, and nowhere else`, () => {
      const [bare] = assemble({ grid: { rooms: [room] } });
      const [marked] = assemble({ grid: { rooms: [room] }, decals: [{ decal, position, size: [2, 2], text: 'NO' }] });
      const changed = changedPoints(bare, marked);
      expect(changed.length).to.be.above(5);
      for (const share of changed.flat()) expect(share).to.be.within(0.25, 0.75);
    });
  }

  it('does not show on the other side of its wall', () => {
    const grid = { rooms: [room, { from: [4, 0], to: [8, 4] }] };
    const decals = [{ decal: 'soot', on: 'wall', position: [3.98, 2, 2], facing: -90 }];
    const faces = (patches) =>
      [3.98, 4.02].map((x) => patches.find(({ points }) => points.every((point) => point[0] === x)));
    const [before, after] = [faces(assemble({ grid })), faces(assemble({ grid, decals }))];
    expect(changedPoints(before[0], after[0])).to.not.have.length(0);
    expect(changedPoints(before[1], after[1])).to.have.length(0);
  });
});

describe('faulty scenery', () => {
  const withRoom = (more) => ({ grid: { rooms: [room], ...more } });
  const faults = {
    'an unknown wall style': [
      { grid: { rooms: [{ ...room, walls: 'jelly' }] } },
      /rooms\[0\]\.walls: .*"jelly".*brick.*tiled/,
    ],
    'a wall style on a floor': [
      withRoom({ cells: [{ at: [0, 0], floor: 'panelled' }] }),
      /cells\[0\]\.floor: .*boards/,
    ],
    'a style with a bad colour': [
      { grid: { rooms: [{ ...room, floor: 'brick red' }] } },
      /floor: expected a style such as/,
    ],
    'an unknown prop': [{ pieces: [{ prop: 'constructor', position }] }, /pieces\[0\]\.prop: .*"constructor".*chair/],
    'an unknown variant': [{ pieces: [{ prop: 'column', position, variant: 'gold' }] }, /"gold"; expected one of iron/],
    'an unknown decal': [{ decals: [{ decal: 'jam', position }] }, /decals\[0\]\.decal: .*"jam".*blood/],
    'a letter that the font lacks': [{ decals: [{ decal: 'text', position, text: 'A海' }] }, /font has no "海"/],
    'a room with no area': [{ grid: { rooms: [{ from: [1, 0], to: [1, 5] }] } }, /opposite corners/],
    'too many cells': [{ grid: { rooms: [{ from: [0, 0], to: [500, 500] }] } }, /250000 cells/],
    'an opening away from every wall': [withRoom({ openings: [{ type: 'door', position }] }), /openings\[0\]: no wall/],
    'an opening past a corner': [withRoom({ openings: [{ type: 'door', position: [0.3, 0, 0] }] }), /no wall/],
    'an opening through the ceiling': [withRoom({ openings: [{ type: 'window', position: [2, 1, 0] }] }), /no wall/],
    'stairs that go down': [withRoom({ stairs: [{ from: [1, 2, 0], to: [1, 0, 3] }] }), /must be higher/],
    'stairs without end': [withRoom({ stairs: [{ from: [1, 0, 0], to: [1, 9e4, 9e5] }] }), /over 100 m long/],
    'stairs too steep to climb': [withRoom({ stairs: [{ from: [1, 0, 0], to: [1, 3, 1] }] }), /steeper than 50/],
  };
  for (const [name, [scenery, message]] of Object.entries(faults)) {
    it(`is refused for ${name}, with the file and the place`, () => {
      expect(() => assemble(scenery))
        .to.throw(InputError, message)
        .with.property('file', FILE);
    });
  }
});

describe('the manual', () => {
  const manual = readFileSync('docs/maker/kit.md', 'utf8');

  it('opens with a level that assembles', () => {
    const [, example] = /```json\n(.*?)```/s.exec(manual);
    expect(assemble(JSON.parse(example))).to.not.have.length(0);
  });

  it('names every style, fitting and decal', () => {
    const names = [WALL_STYLES, CEILING_STYLES, FITTINGS, DECALS].flatMap(Object.keys);
    expect(names.filter((name) => !manual.includes(`\`${name}\``))).to.deep.equal([]);
  });
});
