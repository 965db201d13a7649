import { expect } from 'chai';
import { decoders } from '../../src/formats/decoders';
import { readMesh } from '../../src/formats/openMesh';
import { refusalOf } from '../support/files';
import { glbOf } from '../support/glb';
import { floor, part } from '../support/shapes';

const read = (name, contents) => readMesh(name, Buffer.from(contents), decoders);
const cornersOf = ([{ positions, indices }]) =>
  [...indices].map((index) => [...positions.subarray(index * 3, index * 3 + 3)]);
const SQUARE = 'v 0 0 0\nv 0 0 1.5\nv 1 0 1.5\nv 1 0 0\nf 1 2 3 4\n';

describe('an OBJ file', () => {
  it('splits a convex face from its first corner', async () => {
    expect(cornersOf(await read('a.obj', SQUARE)).join(' ')).to.equal('0,0,0 0,0,1.5 1,0,1.5 0,0,0 1,0,1.5 1,0,0');
  });

  const SAVED_AS = {
    'a byte-order mark and CRLF': `\ufeff${SQUARE.replaceAll('\n', '\r\n')}`,
    'a stray byte in a comment': Buffer.from(`# caf\xe9\n${SQUARE}`, 'latin1'),
    'tabs, indents and comments': SQUARE.replaceAll(' ', '\t').replaceAll('\n', ' # note\n  '),
    'negative indices with texture and normal parts': SQUARE.replace(
      'f 1 2 3 4',
      'vt 0 0\nvn 0 1 0\nf -4/1/1 -3//1 -2/1 -1',
    ),
    'a continued line': SQUARE.replace('f 1 2', 'f 1 2 \\\n'),
    'a UV that is not a number': `vt u v\n${SQUARE}`,
    'decimal commas': SQUARE.replaceAll('.', ','),
  };
  for (const [name, contents] of Object.entries(SAVED_AS)) {
    it(`reads the same with ${name}`, async () =>
      expect(await read('a.obj', contents)).to.deep.equal(await read('a.obj', SQUARE)));
  }

  it('is refused with its line and the cause', async () => {
    expect(await refusalOf(read('a.obj', SQUARE.replace('v 1 0 0', 'v 1 nan 0')))).to.equal(
      'InputError: a.obj: line 4: "nan" is not a number',
    );
    expect(await refusalOf(read('a.obj', SQUARE.replace('3 4', '3 9')))).to.include(
      'line 5: a face uses vertex 9, and there are only 4',
    );
    expect(await refusalOf(read('a.obj', 'Dear diary'))).to.include('no faces');
  });
});

describe('a glTF file', () => {
  const TRIANGLE = part(
    [
      [0, 0, 0],
      [1, 0, 0],
      [0, 0, 1],
    ],
    [0, 1, 2],
  );

  it("places a mesh by its node and that node's parents", async () => {
    const glb = await glbOf([floor(0, 0, 1, 1), TRIANGLE], ([parent, child]) => {
      parent
        .setScale([-2, 1, 1])
        .setTranslation([0, 5, 0])
        .addChild(child.setTranslation([1, 0, 0]));
    });
    expect(cornersOf((await read('a.glb', glb)).slice(1))).to.deep.equal([
      [-2, 5, 0],
      [-4, 5, 0],
      [-2, 5, 1],
    ]);
  });

  it('reads solid and shootThrough however Blender wrote them, and hands them down', async () => {
    const glb = await glbOf(Array(4).fill(TRIANGLE), ([mist, wisp, railing]) => {
      mist.setExtras({ solid: 0 }).addChild(wisp);
      railing.setExtras({ shootThrough: 'True' });
    });
    const flags = (await read('a.glb', glb)).map(({ solid, shootThrough }) => [solid, shootThrough]);
    expect(flags).to.deep.equal([
      [false, false],
      [false, false],
      [true, true],
      [true, false],
    ]);
  });

  it('is refused with the cause', async () => {
    const glb = Buffer.from(await glbOf([TRIANGLE]));
    expect(await refusalOf(read('a.glb', SQUARE))).to.include('a.glb: it is not a binary glTF file');
    expect(await refusalOf(read('a.glb', glb.subarray(0, 100)))).to.include('a.glb: it is cut short');
    expect(await refusalOf(read('a.glb', Buffer.from(glb).fill(0, 30, 60)))).to.include(
      'a.glb: the glTF data is damaged',
    );
    const numbered = await glbOf([TRIANGLE], ([node]) => node.setName(7));
    expect(await refusalOf(read('a.glb', numbered))).to.include('a.glb: nodes[0].name is not text');
    expect(await refusalOf(read('a.glb', ''))).to.include('a.glb: it is empty');
    expect(await refusalOf(read('a.fbx', glb))).to.include('a.fbx: a mesh must be a .glb, .gltf, .obj or .bsp file');
  });
});
