import { expect } from 'chai';
import { converted, refusal } from './converted';
import { PATTERN, rgbaOf } from './fixtures/images';
import { WALL_OBJ, wallFiles } from './fixtures/obj';

const TRIANGLE = 'v 0 0 0\nv 1 0 0\nv 0 1 0\n';

describe('a converted OBJ', () => {
  it('keeps its numbers, and has no bones', async () => {
    const model = await converted(wallFiles());
    expect(model.corners(undefined, 0, 1).join(' ')).to.equal(
      '0,0,0 2,0,0 2,1.5,0 0,0,0 2,1.5,0 0,1.5,0 0,0,0.25 1,0,0.25 0,1,0.25',
    );
    expect([model.bones, model.warnings]).to.deep.equal([[], []]);
  });

  it('takes colour, opacity and an upright texture from its MTL file', async () => {
    const { materials } = await converted(wallFiles());
    expect(materials.map((each) => [each.getName(), each.getBaseColorFactor(), each.getAlphaMode()])).to.deep.equal([
      ['brick', [1, 1, 1, 1], 'OPAQUE'],
      ['Material #2', [0.25, 0.5, 1, 0.5], 'BLEND'],
    ]);
    const wall = await converted(wallFiles({ 'wall.obj': WALL_OBJ.replace('f 5 6 7', '') }));
    expect([await wall.imageOf(), wall.attribute('uv').slice(0, 3)]).to.deep.equal([
      rgbaOf(PATTERN),
      [
        [0, 1],
        [1, 1],
        [1, 0],
      ],
    ]);
  });

  it('warns when its MTL file is missing', async () => {
    const { warnings } = await converted({ 'wall.obj': WALL_OBJ });
    expect(warnings).to.deep.equal(['wall.obj: the materials in "wall.mtl" were not found, so they are grey']);
  });

  it('is valid with a texture and no UVs', async () => {
    const model = await converted(wallFiles({ 'wall.obj': `mtllib wall.mtl\nusemtl brick\n${TRIANGLE}f 1 2 3` }));
    expect(model.attribute('uv')).to.deep.equal(Array(3).fill([0, 0]));
  });

  it("keeps its vertices' colours", async () => {
    const model = await converted({ 'scan.obj': 'v 0 0 0\nv 1 0 0 1 0 0.5\nv 0 1 0 0 1 0\nf 1 2 3' });
    expect(model.attribute('color')).to.deep.equal([
      [1, 1, 1],
      [1, 0, 0.22],
      [0, 1, 0],
    ]);
  });

  it('keeps the darkest vertices dark when its colours run to 255', async () => {
    const model = await converted({ 'scan.obj': 'v 0 0 0 1 0 1\nv 1 0 0\nv 0 1 0 0 255 128\nf 1 2 3' });
    expect(model.attribute('color')).to.deep.equal([
      [0, 0, 0],
      [1, 1, 1],
      [0, 1, 0.22],
    ]);
  });

  it('is refused with its line and the cause', async () => {
    expect(await refusal({ 'a.obj': `${TRIANGLE}f 1 2 9` })).to.include('a.obj: line 4: a face uses vertex 9');
    expect(await refusal({ 'a.obj': 'v 0 0 1e39' })).to.include('a.obj: line 1: "1e39" is not a number');
    expect(await refusal({ 'a.obj': 'v 0 0 \x1b[2J' })).to.include('a.obj: line 1: "?[2J" is not a number');
    expect(await refusal({ 'a.obj': TRIANGLE })).to.include('a.obj: it has no faces');
    expect(await refusal({ 'a.obj': WALL_OBJ, 'b.obj': WALL_OBJ })).to.include(
      'b.obj: it is a second model after a.obj',
    );
  });
});
