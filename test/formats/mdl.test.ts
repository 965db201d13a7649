import { expect } from 'chai';
import { converted, refusal } from './converted';
import { PATTERN, rgbaOf } from './fixtures/images';
import { BLANK, BODY, BONES, mdlFiles, SKIN, STROLL, turned } from './fixtures/mdl';
import { AT_REST, WALKED } from './fixtures/smd';

const fromMdl = (description) => converted(mdlFiles(description));
/** The root is raised by half of each sample. */
const raised = (name, frames, ...blends) => ({
  name,
  fps: 10,
  frames,
  blends: blends.map((runs) => turned({ '0.2': runs })),
});
const heightsOf = (model, clip) =>
  Array.from({ length: model.clips[clip].frames }, (_, frame) => model.corners(clip, frame)[0][1]);

describe('an MDL', () => {
  it('comes out as its SMD would: facing +Z, counter-clockwise, its texture upright', async () => {
    const model = await fromMdl();
    expect(model.corners()).to.deep.equal(AT_REST);
    expect(model.attribute('normal')).to.deep.equal(Array(3).fill([0, 0, 1]));
    expect(model.attribute('uv')).to.deep.equal([
      [0, 1],
      [1, 1],
      [0, 0],
    ]);
    expect([await model.imageOf(), model.warnings]).to.deep.equal([rgbaOf(PATTERN), []]);
  });

  it('gives a sequence its name, rate, loop and events, and its travel back', async () => {
    const model = await fromMdl();
    const events = [{ time: 0.05, name: '1004 steps/left.wav' }];
    expect(model.clips).to.deep.equal({ stroll: { fps: 20, loop: true, events, frames: 3 } });
    expect([model.corners('stroll', 1)[1], model.corners('stroll', 2)]).to.deep.equal([[6.83, 10, 5.83], WALKED]);
  });

  it('repeats the last sample of a run', async () => {
    const model = await fromMdl({
      sequences: [
        raised('hop', 7, [
          [4, 2, -4],
          [3, 6, 8],
        ]),
      ],
    });
    expect(heightsOf(model, 'hop')).to.deep.equal([11, 8, 8, 8, 13, 14, 14]);
  });

  it('takes the mean of two blends, the first of four and the middle of nine', async () => {
    const blends = (count) => Array.from({ length: count }, (_, blend) => [[1, 2 * blend]]);
    const model = await fromMdl({ sequences: [2, 4, 9].map((count) => raised(`of${count}`, 1, ...blends(count))) });
    expect(['of2', 'of4', 'of9'].flatMap((clip) => heightsOf(model, clip))).to.deep.equal([10.5, 10, 14]);
  });

  it('rests as it idles, with its origin where the sequences have it', async () => {
    const model = await fromMdl({ sequences: [raised('die', 1, [[1, 8]]), raised('idle1', 1, [[1, -30]])] });
    expect(model.corners()).to.deep.equal(AT_REST.map(([x, y, z]) => [x, y - 15, z]));
  });

  it('winds every triangle of a strip and of a fan the same way', async () => {
    const vertices = [
      [0, 0],
      [0, 1],
      [1, 0],
      [1, 1],
      [2, 0],
    ].map(([x, z]) => [0, x, 0, z]);
    const commands = [
      ['strip', [0], [1], [2], [3], [4]],
      ['fan', [0], [1], [3], [2]],
    ];
    const corners = (await fromMdl({ parts: [[{ vertices, meshes: [{ skin: 0, commands }] }]] })).corners();
    const turnOf = ([a, b, c]) => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
    expect([0, 3, 6, 9, 12].map((at) => turnOf(corners.slice(at)))).to.deep.equal([1, 1, 1, 1, 1]);
  });

  it('shows one model of each body part, which may be blank', async () => {
    const other = { ...BODY, vertices: BODY.vertices.with(0, [0, -5, 0, 0]) };
    expect(
      (
        await fromMdl({
          parts: [
            [BODY, other],
            [BLANK, other],
          ],
        })
      ).corners(),
    ).to.deep.equal(AT_REST);
  });

  it('finds a texture through the skin table', async () => {
    const { materials } = await fromMdl({ textures: [SKIN, { ...SKIN, name: 'second.bmp' }], skins: [1, 0] });
    expect(materials.map((material) => material.getName())).to.deep.equal(['second.bmp']);
  });

  it('names what is unnamed or named twice, and may have several roots', async () => {
    const bones = [{ ...BONES[0], name: '' }, BONES[1], { ...BONES[1], parent: -1 }];
    const model = await fromMdl({ bones, sequences: [STROLL, STROLL, { ...STROLL, name: '' }] });
    expect(model.bones).to.deep.equal(['bone0', 'Bip01 L Arm', 'Bip01 L Arm_2']);
    expect(model.clips).to.have.keys('stroll', 'stroll_2', 'clip2');
  });

  it("follows its textures' flags: chrome, fullbright, additive and masked", async () => {
    const flagged = (flags) => fromMdl({ textures: [{ ...SKIN, flags, rows: [[0, 255]] }] });
    expect((await flagged(2)).attribute('uv')).to.deep.equal(Array(3).fill([0.5, 0.5]));
    expect((await flagged(4)).materials[0].listExtensions()).to.have.length(1);
    const [additive] = (await flagged(0x20)).materials;
    expect([additive.getAlphaMode(), additive.getExtras()]).to.deep.equal(['BLEND', { additive: true }]);
    expect(await (await flagged(0x40)).imageOf()).to.deep.equal([255, 0, 0, 255, 255, 0, 0, 0]);
    expect(await (await flagged(0)).imageOf()).to.deep.equal([255, 0, 0, 255, 0, 0, 255, 255]);
  });
});

describe("an MDL's side files", () => {
  const files = mdlFiles({ hasTextureFile: true, sequences: [{ ...STROLL, group: 1 }] });

  it('hold its textures and its animations, and may be given first', async () => {
    const model = await converted(Object.fromEntries(Object.entries(files).toReversed()));
    expect([model.corners('stroll', 2), await model.imageOf(), model.warnings]).to.deep.equal([
      WALKED,
      rgbaOf(PATTERN),
      [],
    ]);
  });

  it('may have the name that the model stores, without its folder', async () => {
    const model = await converted({ ...files, 'figure01.mdl': undefined, 'Original01.mdl': files['figure01.mdl'] });
    expect(model.corners('stroll', 2)).to.deep.equal(WALKED);
  });

  it('are warned of when missing, and the model still faces +Z', async () => {
    const model = await converted({ 'figure.mdl': files['figure.mdl'] });
    expect(model.corners()).to.deep.equal(AT_REST);
    expect(model.warnings).to.deep.equal([
      'figure.mdl: the clips in "figure01.mdl" were left out, since it was not found',
      'figure.mdl: its textures are in "figureT.mdl", which was not found, so a checkerboard stands in',
    ]);
  });

  it('are refused alone, and blamed by their own name when cut short', async () => {
    expect(await refusal({ 'aT.mdl': files['figureT.mdl'] })).to.include('aT.mdl: byte 204: it holds only textures');
    expect(await refusal({ 'a01.mdl': files['figure01.mdl'] })).to.include('a01.mdl: byte 0: it holds only animations');
    expect(await refusal({ ...files, 'figureT.mdl': files['figureT.mdl'].subarray(0, 400) })).to.include(
      'figureT.mdl: byte 400: it is cut short',
    );
  });
});

describe('a bad MDL', () => {
  const described = (description) => mdlFiles(description)['figure.mdl'];
  const patched = (at, bytes) => described().map((byte, index) => bytes[index - at] ?? byte);
  const faults = [
    [patched(0, Buffer.from('IDPO')), 'byte 0: it is a Quake model'],
    [patched(0, Buffer.from('RIFF')), 'byte 0: it is not a Half-Life model: it starts with "RIFF"'],
    [patched(4, [48]), 'byte 4: it is a Source model, version 48'],
    [described().subarray(0, 100), 'byte 0: it is cut short or damaged: the header would take 244 bytes'],
    [described().subarray(0, 1000), 'byte 1000: it is cut short: it should have'],
    [patched(140, [255, 255, 255, 127]), 'byte 140: 2147483647 bones is not between'],
    [patched(144, [0, 0, 1, 0]), 'byte 65536: it is cut short or damaged: the bones would take 224 bytes'],
    [patched(244 + 32, [1, 0, 0, 0]), 'byte 276: the parent of bone 0 is 1'],
    [patched(244 + 64, [0, 0, 192, 127]), 'byte 308: NaN is not a number'],
    [described({ sequences: [{ ...STROLL, frames: 2e9 }] }), 'byte 732: the model would have over 2000000 poses'],
    [described({ sequences: [raised('stuck', 2, [[0, 1]])] }), 'an animation has an empty run of frames'],
    [described({ parts: [[{ ...BODY, vertices: BODY.vertices.slice(1) }]] }), 'a corner uses vertex 2, of only 2'],
    [described({ parts: [[{ ...BODY, vertices: BODY.vertices.with(0, [9, 0, 0, 0]) }]] }), 'a vertex is on bone 9'],
    [described({ skins: [5] }), 'a skin is texture 5, of only 1'],
    [described({ parts: [[BLANK]] }), 'it has no triangles'],
  ];
  for (const [bytes, cause] of faults) {
    it(`is refused: ${cause}`, async () => {
      expect(await refusal({ 'figure.mdl': bytes }))
        .to.include('InputError: figure.mdl: ')
        .and.include(cause);
    });
  }
});
