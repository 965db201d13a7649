import { expect } from 'chai';
import { convertModel } from '../../src/formats/convertModel';
import { converted, refusal, sourcesOf } from './converted';
import { bmp, PALETTE, PATTERN, rgbaOf } from './fixtures/images';
import { AT_REST, clipSmd, FIGURE_QC, figureFiles, referenceSmd, REST, WALK, WALKED } from './fixtures/smd';

const BODY = '$body studio figure\n';
const STROLL = { fps: 20, loop: true, events: [{ time: 0.05, name: '1004 steps/left.wav' }], frames: 3 };

/** Only the QC is given. The rest is found by its exact path, as on a static site. */
function fromQc(text, files = figureFiles()) {
  const find = async (path) => sourcesOf(files).find(({ name }) => name === path);
  return converted({ 'figure.qc': text }, { find });
}

describe('a QC', () => {
  it('names its clips, and gives them a rate, a loop and events; LX keeps the root motion', async () => {
    const model = await fromQc(FIGURE_QC);
    expect([model.clips, model.warnings]).to.deep.equal([{ stroll: STROLL }, []]);
    expect([model.corners(), model.corners('stroll', 2)]).to.deep.equal([AT_REST, WALKED]);
  });

  const sequences = {
    'its options first': '$sequence stroll loop fps 20 walk.smd { event 1004 1 "steps/left.wav" }',
    'nested braces over lines': '$sequence "stroll"\n{\n"walk"\n{event 1004 1 steps/left.wav}\nloop fps 20\n}',
    comments:
      '/* $sequence a\n{ */ $sequence stroll walk/**/fps 20// fps 5\n; fps 6\nloop event 1004 1 "steps/left.wav"',
    capitals: '$SEQUENCE stroll WALK FPS 20.000000 LOOP { EVENT 1004 1 "steps/left.wav" }',
    'commands that we do not know': `$collisionmodel "a" { $mass 5 $body b c }\n${FIGURE_QC.slice(FIGURE_QC.indexOf('$seq'))}`,
    "Source's options":
      '$animation a walk fps 20\n$sequence stroll a activity "ACT_WALK" 1 loop fadein 0.2 odd { event 1004 1 "steps/left.wav" }',
  };
  for (const [spelling, text] of Object.entries(sequences)) {
    it(`reads the same with ${spelling}`, async () => {
      const model = await fromQc(BODY + text);
      expect([model.clips, model.corners('stroll', 2)]).to.deep.equal([{ stroll: STROLL }, WALKED]);
    });
  }

  it('follows $cd, $cdtexture and $include, with either slash', async () => {
    const model = await fromQc('$cd ".\\src\\"\n$cdtexture ".\\maps"\n$include "parts\\rest.qci"', {
      'parts/rest.qci': `${BODY}$sequence walk "..\\clips/walk"`,
      'src/figure.smd': referenceSmd(),
      'clips/walk.smd': clipSmd(),
      'maps/skin.bmp': bmp(),
    });
    expect([model.corners('walk', 2), await model.imageOf(), model.warnings]).to.deep.equal([
      WALKED,
      rgbaOf(PATTERN),
      [],
    ]);
  });

  it("looks beside itself for what it places on its author's disk", async () => {
    const model = await fromQc('$cd "C:\\work"\n$body studio "D:\\old\\figure"\n$sequence walk "anims/walk"');
    expect([model.corners('walk', 2), model.warnings]).to.deep.equal([WALKED, []]);
  });

  it('is found among dropped files, whatever their order, and even beside one that it includes', async () => {
    const model = await converted(
      figureFiles({ 'more.qc': FIGURE_QC, 'figure.qc': '$include more.qc', 'b.bmp': bmp() }),
    );
    expect([model.clips, model.warnings]).to.deep.equal([{ stroll: STROLL }, ['b.bmp: it was not used']]);
  });

  it('is told from one that it includes by the whole name, which may lack its ending', async () => {
    for (const include of ['"parts\\Old_figure.qc"', 'old_figure']) {
      const model = await converted({
        'old_figure.qc': '$sequence extra walk',
        ...figureFiles({ 'figure.qc': `${FIGURE_QC}$include ${include}` }),
      });
      expect(model.clips).to.have.keys('stroll', 'extra');
    }
  });

  it('moves the model by $origin, then scales it by $scale', async () => {
    const model = await fromQc(`${BODY}$origin 0 0 10\n$scale 2\n$sequence walk walk`);
    const adjusted = (corners) => corners.map(([x, y, z]) => [2 * x, 2 * (y - 10), 2 * z]);
    expect([model.corners(), model.corners('walk', 2)]).to.deep.equal([adjusted(AT_REST), adjusted(WALKED)]);
  });

  it('turns one sequence to the left by "rotate"', async () => {
    const model = await fromQc(`${BODY}$sequence left walk rotate 90\n$sequence ahead walk`);
    expect([model.corners('left', 2)[0], model.corners('ahead', 2)[0]]).to.deep.equal([[6, 10, 0], WALKED[0]]);
  });

  it('leaves a model that is Y up already', async () => {
    expect((await fromQc(`$upaxis Y\n${BODY}`)).corners()[2]).to.deep.equal([0, 0, 20]);
  });

  it('cuts a clip to a range of frames', async () => {
    const model = await fromQc(`${BODY}$sequence end walk frame 1 9 fps 10 { event 5 2 }`);
    expect(model.clips.end).to.deep.include({ frames: 2, events: [{ time: 0.1, name: '5' }] });
    expect(model.corners('end', 1)).to.deep.equal(WALKED);
  });

  it('takes the mean of two blends, and the middle of three', async () => {
    const files = figureFiles({
      'a.smd': clipSmd({ skeleton: REST }),
      'b.smd': clipSmd({ skeleton: ['time 0', ...WALK.slice(-2)] }),
    });
    const model = await fromQc(
      `${BODY}$sequence two a b blend XR -45 45\n$sequence three a b a blend XR -45 45`,
      files,
    );
    expect([model.corners('two')[1], model.corners('three')]).to.deep.equal([[6.83, 10, 5.83], WALKED]);
  });

  it("takes each group's first choice, even a blank, unless that leaves nothing", async () => {
    const pack = '$bodygroup pack { blank studio figure }';
    expect((await fromQc(`${BODY}$bodygroup hat { blank studio absent }`)).corners()).to.deep.equal(AT_REST);
    expect((await fromQc(pack)).corners()).to.deep.equal(AT_REST);
  });

  it('clears colour 255 of a masked texture, though another colour is the same', async () => {
    const palette = Array.from({ length: 256 }, (_, index) => PALETTE[index] ?? PALETTE[2]);
    const files = figureFiles({ 'skin.bmp': bmp({ rows: [[0, 255, 2]], palette }) });
    const model = await fromQc(`${BODY}$texrendermode "SKIN.bmp" masked`, files);
    expect(model.materials[0].getAlphaMode()).to.equal('MASK');
    expect(await model.imageOf()).to.deep.equal([255, 0, 0, 255, 128, 0, 128, 0, 0, 0, 255, 255]);
  });

  it('warns of a missing clip or include, and of an include that loops', async () => {
    const text = `${FIGURE_QC}$sequence run run\n$include gone\n$include figure.qc`;
    const { clips, warnings } = await fromQc(text);
    expect(clips).to.have.keys('stroll');
    expect(warnings).to.deep.equal([
      'figure.qc: the included file "gone" was not found',
      'figure.qc: "figure.qc" is included again, and was read only once',
      'figure.qc: clips were left out, since their SMD files were not found: "run"',
    ]);
  });

  it("asks only for models' kinds of file, and for none by an absolute path", async () => {
    const asked = [];
    const files = { 'kit/figure.qc': `$cdtexture /\n$include "/notes"\n$include "../notes.txt"\n${BODY}` };
    const find = async (path) => void asked.push(path);
    await convertModel(sourcesOf({ ...files, 'kit/figure.smd': referenceSmd({ material: '/key.pem' }) }), { find });
    expect(asked).to.include('kit/key.bmp');
    expect(asked.filter((path) => !/^[^/].*\.(qci?|bmp|tga|png|jpe?g)$/.test(path))).to.deep.equal([]);
  });

  it("may be iqmtool's script", async () => {
    const scenes =
      'event 1 1004 "steps/left.wav"\n  scene seq/walk.smd fps 20 loop name stroll\nevent reset\nscene walk.smd';
    const { clips } = await fromQc(`output figure.vvm\nscene ref/figure.smd\n${scenes}`);
    expect(clips).to.deep.equal({ stroll: STROLL, walk: { fps: 30, loop: false, events: [], frames: 3 } });
  });
});

describe('a bad QC', () => {
  const faults = [
    ['$frame stand1 stand2\nvoid() main = { };', 'it is QuakeC source code'],
    ['$sequence walk walk', 'it has no $body'],
    ['\n$body studio absent', 'line 2: the SMD file "absent" was not found'],
    ['$body studio walk', 'line 1: walk.smd is a body, and has no triangles'],
    ['$body studio', 'line 1: "$body" lacks an SMD file'],
    [`title\n${BODY}`, 'line 1: "title" is not a command'],
    ['$bodygroup a { studio figure }\nsequence a walk', 'line 2: "sequence" is not a command'],
    [`${BODY}\x1b[32m$sequence a walk`, 'line 2: "?[32m$sequence" holds a control character'],
    [`${BODY}$sequence a {\nwalk`, 'line 2: this "{" is never closed'],
    [`${BODY}}`, 'line 2: this "}" closes nothing'],
    [`${BODY}/* a\nb`, 'line 2: this comment is never closed'],
    [`${BODY}$sequence "a\n`, 'line 2: the quotes of "a" are never closed'],
    [`${BODY}$sequence a loop`, 'line 2: the sequence "a" names no SMD file'],
    [`${BODY}$sequence a walk\nfps fast`, 'line 3: "fast" is not a number'],
    [`${BODY}$sequence a walk fps -1`, 'line 2: -1 frames a second is not between'],
    [`${BODY}$sequence a walk frame 7 9`, 'line 2: walk.smd has no frames from 7 to 9'],
    [`${BODY}$scale 0`, 'line 2: a scale of 0 is not between'],
    [BODY + '$sequence a walk\n'.repeat(2049), 'line 2050: it has over 2048 clips, the limit'],
  ];
  for (const [text, cause] of faults) {
    it(`is refused: ${cause}`, async () => {
      expect(await refusal(figureFiles({ 'figure.qc': text }))).to.include(`InputError: figure.qc: ${cause}`);
    });
  }
});
