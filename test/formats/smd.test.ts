import { expect } from 'chai';
import { Euler, Vector3 } from 'three';
import { converted, refusal, rounded } from './converted';
import { bmp, PATTERN, rgbaOf, tga } from './fixtures/images';
import {
  AT_REST,
  clipSmd,
  CORNERS,
  figureFiles,
  NODES,
  QUARTER,
  referenceSmd,
  REST,
  WALK,
  WALKED,
} from './fixtures/smd';

const withReference = (options) => converted(figureFiles({ 'figure.smd': referenceSmd(options) }));
const withClip = (options) => converted(figureFiles({ 'walk.smd': clipSmd(options) }));

describe('a reference SMD', () => {
  it('stands Y up in metres, faces +Z and is not mirrored', async () => {
    const model = await converted(figureFiles());
    expect(model.corners()).to.deep.equal(AT_REST);
    expect(model.attribute('normal')).to.deep.equal(Array(3).fill([0, 0, 1]));
    expect(model.bones).to.deep.equal(['Bip01', 'Bip01 L Arm']);
    expect(model.warnings).to.deep.equal([]);
  });

  it('wears its texture upright, and keeps UVs that leave it', async () => {
    const model = await withReference({ corners: CORNERS.with(1, '1 8 0 10 0 -1 0 2.5 -1') });
    expect(model.attribute('uv')).to.deep.equal([
      [0, 1],
      [2.5, 2],
      [0, 0],
    ]);
    expect(await model.imageOf()).to.deep.equal(rgbaOf(PATTERN));
  });

  it("holds vertices in the model's space, however its bones are turned", async () => {
    const skeleton = ['time 0', '0 1 2 3 0.3 0.5 0.7', '1 4 0 0 -1 2 0.5'];
    const model = await converted({ 'figure.smd': referenceSmd({ skeleton }), 'same.smd': clipSmd({ skeleton }) });
    expect([model.corners(), model.corners('same')]).to.deep.equal([AT_REST, AT_REST]);
  });

  it('keeps a face that disagrees with its normals, and mends a normal that is missing', async () => {
    const corners = ['0 0 0 10 0 1 0 0 0', '1 8 0 10 0 0 0 1 0', '0 0 0 20 -1.#IND00 nan nan 0 1'];
    expect((await withReference({ corners })).attribute('normal')).to.deep.equal([
      [0, 0, -1],
      [0, 0, 1],
      [0, 0, 1],
    ]);
  });

  const spellings = {
    'comments before the version': (text) => `// Made by hand\n# and\n; so on\n${text}`,
    'CRLF and a byte-order mark': (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`,
    'spaces, tabs and blank lines': (text) => text.replaceAll('\n', '  \n\n\t ').replaceAll(' 0 ', '  0\t'),
    'no final newline': (text) => text.trimEnd(),
    exponents: (text) => text.replaceAll(' 10 ', ' 1.0e+001 '),
    'decimal commas': (text) => text.replaceAll(' 10 ', ' 10,0 '),
    'unquoted names': (text) => text.replaceAll('"', ''),
    'a block that we do not know': (text) => text.replace('skeleton', 'vertexanimation\ntime 0\n0 1 2\nend\nskeleton'),
    'gaps in its numbers': (text) => text.replace(/^1 /gm, '7 '),
    'a parent after its child': (text) => text.replace(NODES.join('\n'), NODES.toReversed().join('\n')),
  };
  for (const [spelling, respell] of Object.entries(spellings)) {
    it(`reads the same with ${spelling}`, async () => {
      const model = await converted(figureFiles({ 'figure.smd': respell(referenceSmd()) }));
      expect([model.corners('walk', 2), model.warnings]).to.deep.equal([WALKED, []]);
    });
  }

  it('tells apart bones that share a name, or have none', async () => {
    for (const [name, expected] of [
      ['a', ['a', 'a_2']],
      ['', ['bone0', 'bone1']],
    ]) {
      const nodes = [`0 "${name}" -1`, `1 "${name}" 0`];
      const model = await converted({ 'figure.smd': referenceSmd({ nodes }), 'walk.smd': clipSmd({ nodes }) });
      expect([model.bones, model.corners('walk', 2)]).to.deep.equal([expected, WALKED]);
    }
  });

  it('leaves out a triangle whose material line is empty', async () => {
    const model = await withReference({ corners: [...CORNERS, '', ...CORNERS] });
    expect(model.corners()).to.deep.equal(AT_REST);
    expect(model.warnings).to.deep.equal(['figure.smd: triangles with an empty material line were left out']);
  });

  it('is joined by another, which may number and pose the bones its own way', async () => {
    const glove = referenceSmd({
      nodes: ['5 "Bip01 L Arm" -1'],
      skeleton: ['time 0', '5 100 0 0 0 0 0'],
      corners: ['5 100 0 0 0 -1 0 0 0', '5 101 0 0 0 -1 0 0 0', '5 100 0 1 0 -1 0 0 0'],
    });
    const model = await converted(figureFiles({ 'glove.smd': glove }));
    expect(model.corners('walk', 2)).to.deep.equal([...WALKED, [4, 10, 6], [4, 10, 7], [4, 11, 6]]);
  });
});

describe("an SMD's links", () => {
  const nodes = [0, 1, 2, 3, 4, 5].map((bone) => `${bone} "b${bone}" -1`);
  const weightsOf = async (ownBone, links) => {
    const model = await withReference({ nodes, corners: CORNERS.with(0, `${ownBone} 0 0 10 0 -1 0 0 0 ${links}`) });
    const [[bones], [weights]] = [model.attribute('skinIndex'), model.attribute('skinWeight')];
    return Object.fromEntries(bones.map((bone, at) => [bone, weights[at]]).filter(([, weight]) => weight > 0));
  };
  const cases = [
    ['override the first column', 0, '1 3 1.0', { 3: 1 }],
    ['leave it to the first column when there are none', 2, '0', { 2: 1 }],
    ['give what is left to the first column', 2, '1 3 0.75', { 2: 0.25, 3: 0.75 }],
    ['give it nothing for rounding alone', 0, '3 1 0.33 2 0.33 3 0.33', { 1: 0.33, 2: 0.33, 3: 0.33 }],
    ['keep the heaviest four', 0, '6 0 0 1 .1 2 .18 3 .18 4 .27 5 .27', { 2: 0.2, 3: 0.2, 4: 0.3, 5: 0.3 }],
    ['add up a bone that is listed twice', -1, '3 1 0.25 2 0.5 1 0.25', { 1: 0.5, 2: 0.5 }],
  ];
  for (const [behaviour, ownBone, links, expected] of cases) {
    it(behaviour, async () => expect(await weightsOf(ownBone, links)).to.deep.equal(expected));
  }
});

describe('an SMD clip', () => {
  it("takes its file's name and 30 frames a second, and keeps its root motion", async () => {
    const model = await converted({ 'my clips/head#1 (old).SMD': clipSmd(), 'figure.smd': referenceSmd() });
    expect(model.clips).to.deep.equal({ 'head#1 (old)': { fps: 30, loop: false, events: [], frames: 3 } });
    expect(model.corners('head#1 (old)', 2)).to.deep.equal(WALKED);
  });

  it('turns about X, then Y, then Z, by angles of any size', async () => {
    const angles = [0.4, -8.93, 2.1];
    const { x, y, z } = new Vector3(0, 0, 10).applyEuler(new Euler(...angles, 'ZYX'));
    const model = await withClip({ skeleton: ['time 0', `0 0 0 0 ${angles.join(' ')}`] });
    expect(model.corners('walk')[2]).to.deep.equal(rounded([x, z, -y]));
  });

  it('turns by the short arc between frames', async () => {
    const model = await withClip({ skeleton: [...REST, 'time 1', `1 4 0 0 0 0 ${3 * QUARTER}`] });
    expect(model.corners('walk', 0.5)[1]).to.deep.equal([6.83, 10, 2.83]);
  });

  it('starts from the reference pose, and carries forward bones that a frame omits', async () => {
    const model = await withClip({ skeleton: ['time 0', '0 0 -6 10 0 0 0', 'time 1', WALK.at(-1), 'time 2'] });
    expect([model.corners('walk', 0)[1], model.corners('walk', 2)]).to.deep.equal([[8, 10, 6], WALKED]);
  });

  it('may be one frame, at any time', async () => {
    const model = await withClip({ skeleton: ['time 3', ...WALK.slice(-2)] });
    expect([model.clips.walk.frames, model.corners('walk')]).to.deep.equal([1, WALKED]);
  });

  it('fills gaps in time', async () => {
    const model = await withClip({ skeleton: [...REST, 'time 6', ...WALK.slice(-2)] });
    expect([model.clips.walk.frames, model.corners('walk', 2)[1]]).to.deep.equal([7, [7.46, 10, 4]]);
  });

  it('is matched by name: extra bones are ignored, and missing ones rest', async () => {
    const nodes = ['0 "blender_implicit" -1', '1 "bip01" -1', '2 "Tail" 1'];
    const model = await withClip({ nodes, skeleton: ['time 0', '0 9 9 9 1 1 1', '1 0 -6 10 0 0 0', '2 9 9 9 1 1 1'] });
    expect(model.corners('walk')).to.deep.equal(AT_REST.map(([x, y]) => [x, y, 6]));
  });

  it('keeps motion that it holds on an extra root', async () => {
    const nodes = ['2 "Armature" -1', '0 "Bip01" 2', NODES[1]];
    const model = await withClip({ nodes, skeleton: [...REST, '2 0 -6 0 0 0 0', WALK.at(-1)] });
    expect(model.corners('walk')).to.deep.equal(WALKED);
  });

  it('moves a model with several roots, the first a dummy', async () => {
    const nodes = ['9 "dummy" -1', ...NODES];
    const model = await converted({ 'figure.smd': referenceSmd({ nodes }), 'walk.smd': clipSmd({ nodes }) });
    expect([model.bones[0], model.corners('walk', 2)]).to.deep.equal(['dummy', WALKED]);
  });

  it('is left out with a warning when no bone names match', async () => {
    const { clips, warnings } = await withClip({ nodes: ['0 "a" -1', '1 "b" 0'] });
    expect(clips).to.deep.equal({});
    expect(warnings).to.deep.equal(['walk.smd: no bone names matched those of figure.smd, so the clip was left out']);
  });
});

describe("an SMD's material", () => {
  const files = {
    'einstein head.bmp': 'einstein head.bmp',
    'Sci3(Shoe).bmp': 'sci3(shoe).BMP',
    'C:\\work\\maps\\mouth.BMP': 'Mouth.bmp',
    '#256_1.bmp': '#256_1.bmp',
    'models/shirt': 'shirt.tga',
    'Material.001': 'Material.001.bmp',
    'coat.bmp': 'coat.tga',
  };
  for (const [material, file] of Object.entries(files)) {
    it(`"${material}" finds ${file}`, async () => {
      const model = await converted({
        'figure.smd': referenceSmd({ material }),
        [file]: /tga/.test(file) ? tga() : bmp(),
      });
      expect([await model.imageOf(), model.warnings]).to.deep.equal([rgbaOf(PATTERN), []]);
    });
  }

  it('gets a checkerboard and a warning when its texture is missing', async () => {
    const model = await converted({ 'figure.smd': referenceSmd({ material: 'no_material' }) });
    expect(model.warnings).to.deep.equal([
      'figure.smd: the texture "no_material" was not found, so a checkerboard stands in',
    ]);
    expect(new Set(await model.imageOf()).size).to.equal(3);
  });
});

describe('a bad SMD', () => {
  const manyNodes = Array.from({ length: 1025 }, (_, bone) => `${bone} "b${bone}" -1`);
  const faults = [
    ['', 'it is empty'],
    ['<html>', 'line 1: it is not an SMD file'],
    [referenceSmd().replace('version 1', 'version 3'), 'line 1: it is SMD version "3"'],
    [referenceSmd().slice(0, -4), 'line 15: it is cut short: the triangles block has no "end"'],
    [referenceSmd().split('skeleton')[0], 'line 5: it is cut short or has no pose'],
    [clipSmd(), 'it has no triangles, so it is a clip'],
    [referenceSmd({ nodes: ['0 "a" 1', '1 "b" 0'] }), 'line 5: in the nodes that end here, "a" is its own ancestor'],
    [referenceSmd({ nodes: ['0 "a" -1', '1 "b" 4'] }), 'line 5: the nodes that end here have no bone 4'],
    [referenceSmd({ nodes: ['0 "a" -1', '0 "b" -1'] }), 'line 4: there are two bones numbered 0'],
    [referenceSmd({ nodes: manyNodes }), 'line 1027: it has over 1024 bones, the limit'],
    [referenceSmd({ skeleton: REST.slice(1) }), 'line 7: a pose comes before any "time" line'],
    [referenceSmd({ skeleton: ['time 5', 'time 4'] }), 'line 8: time goes back, from 5 to 4'],
    [referenceSmd({ skeleton: [...REST, 'time 99999999'] }), 'the model would have over 2000000 poses'],
    [referenceSmd({ skeleton: ['time 0', '0 0 0 1e39 0 0 0'] }), 'line 8: "1e39" is over the limit'],
    [referenceSmd({ corners: CORNERS.slice(1) }), 'line 15: a triangle has under three corners'],
    [referenceSmd({ corners: CORNERS.with(1, '1 8 O 10 0 -1 0 1 0') }), 'line 14: "O" is not a number'],
    [referenceSmd({ corners: CORNERS.with(1, '5 8 0 10 0 -1 0 1 0') }), 'line 14: there is no bone 5'],
    [referenceSmd({ corners: CORNERS.with(1, `${CORNERS[1]} 9999999 0 1`) }), 'line 14: a corner promises 9999999'],
    [referenceSmd({ material: 'x'.repeat(5000) }), 'line 12: it is over 4096 characters long'],
  ];
  for (const [text, cause] of faults) {
    it(`is refused: ${cause}`, async () => {
      expect(await refusal({ 'figure.smd': text })).to.include(`InputError: figure.smd: ${cause}`);
    });
  }
});
