import { expect } from 'chai';
import { openMeshFile } from '../../src/cli/meshes';
import { decoders } from '../../src/formats/decoders';
import { parseJson } from '../../src/formats/json';
import { readMesh } from '../../src/formats/openMesh';
import { folderWith, refusalOf } from '../support/files';
import { converted, refusal } from './converted';
import { bmp } from './fixtures/images';
import { WALL_MTL, WALL_OBJ, wallFiles } from './fixtures/obj';
import { AT_REST, FIGURE_QC, figureFiles, referenceSmd } from './fixtures/smd';

const SAVE_AS_UTF8 = 'it is not UTF-8 text; open it in a text editor and save it as UTF-8';
const bytewise = (text) => Buffer.from(text, 'latin1');
const utf16 = (text) => Buffer.from(text, 'utf16le');

describe('a JSON file', () => {
  it('keeps every letter of UTF-8, with or without a byte-order mark', () => {
    for (const mark of ['', '\ufeff'])
      expect(parseJson('a.json', Buffer.from(`${mark}["Подвал 🗝 \ufffd"]`))).to.deep.equal(['Подвал 🗝 \ufffd']);
  });

  const SAVED_WRONGLY = {
    'one stray byte': Buffer.concat([Buffer.from('["Подвал"] // '), bytewise('\x96')]),
    'Windows-1251': bytewise('["\xcf\xee\xe4\xe2\xe0\xeb"]'),
    'UTF-16': utf16('\ufeff["a"]'),
    'UTF-16 with no mark': utf16('["a"]'),
    'big-endian UTF-16 with no mark': utf16('["a"]').swap16(),
  };
  for (const [name, bytes] of Object.entries(SAVED_WRONGLY)) {
    it(`asks to be saved as UTF-8 if it has ${name}`, async () => {
      expect(() => parseJson('a.json', bytes)).to.throw(`a.json: ${SAVE_AS_UTF8}`);
      expect(await refusalOf(readMesh('a.gltf', bytes, decoders))).to.include(`a.gltf: ${SAVE_AS_UTF8}`);
    });
  }
});

describe("a model's text", () => {
  it('may have stray bytes in its comments', async () => {
    const files = figureFiles({
      'figure.qc': bytewise(`// \xa9 1999\n${FIGURE_QC}`),
      'figure.smd': bytewise(`// caf\xe9\n${referenceSmd()}`),
    });
    expect((await converted(files)).corners()).to.deep.equal(AT_REST);
  });

  it('finds a texture by its UTF-8 name, beside a stray byte', async () => {
    const mtl = Buffer.concat([bytewise('# \xa9\n'), Buffer.from(WALL_MTL.replace('Old Brick', 'кирпич'))]);
    const files = wallFiles({ 'wall.mtl': mtl, 'old brick.bmp': undefined, 'кирпич.bmp': bmp() });
    expect((await converted(files)).warnings).to.deep.equal([]);
  });

  it('finds a texture whose accents macOS has stored apart, among given files and on disk', async () => {
    const mtl = WALL_MTL.replace('Old Brick', 'Caf\u00e9');
    const files = { 'wall.obj': WALL_OBJ, 'wall.mtl': mtl, 'cafe\u0301.bmp': bmp() };
    expect((await converted(files)).warnings).to.deep.equal([]);
    expect((await openMeshFile(folderWith(files)('wall.obj'))).warnings).to.deep.equal([]);
  });

  it('says why a texture that is named in another code page was not found', async () => {
    const { warnings } = await converted(wallFiles({ 'wall.mtl': bytewise(WALL_MTL.replace('Old', '\xd6ld')) }));
    expect(warnings).to.include(`wall.mtl: ${SAVE_AS_UTF8}`);
  });

  it('is refused where another code page would make two names one', async () => {
    const mtl = bytewise('newmtl \xef\xee\xeb\nKd 1 0 0\nnewmtl \xe4\xee\xec\nKd 0 0 1\n');
    expect(await refusal(wallFiles({ 'wall.mtl': mtl }))).to.include(`wall.mtl: line 3: ${SAVE_AS_UTF8}`);
    const smd = bytewise(referenceSmd({ nodes: ['0 "\xef\xee" -1', '1 "\xe4\xee" 0'] }));
    expect(await refusal({ 'a.smd': smd })).to.include(`a.smd: line 4: ${SAVE_AS_UTF8}`);
  });

  it('asks to be saved as UTF-8 if it is UTF-16', async () => {
    for (const [name, text] of Object.entries({ 'a.obj': WALL_OBJ, 'a.smd': referenceSmd(), 'a.qc': FIGURE_QC }))
      expect(await refusal({ [name]: utf16(`\ufeff${text}`) })).to.include(`${name}: ${SAVE_AS_UTF8}`);
  });
});
