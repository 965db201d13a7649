import { WebIO } from '@gltf-transform/core';
import { expect } from 'chai';
import { readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { convert } from '../../src/cli/convert';
import { blankDocument } from '../../src/formats/writer/document';
import { readBack } from '../formats/converted';
import { bmp } from '../formats/fixtures/images';
import { mdlFiles, STROLL } from '../formats/fixtures/mdl';
import { clipSmd, FIGURE_QC, figureFiles, referenceSmd, WALKED } from '../formats/fixtures/smd';
import { folderWith, lowwater, refusalOf } from '../support/files';

describe('lowwater convert', () => {
  it('writes a reference and its clips, with the result on standard output and warnings apart', async () => {
    const path = folderWith({ 'figure.smd': referenceSmd(), 'walk.smd': clipSmd() });
    const { status, stdout, stderr } = lowwater(
      'convert',
      path('figure.smd'),
      path('walk.smd'),
      '-o',
      path('new/a.glb'),
    );
    expect(status).to.equal(0);
    expect(stdout).to.include('a.glb: 1 triangle, 1 material, 2 bones, 1 clip');
    expect(stderr).to.match(/^lowwater: warning: .*figure.smd: the texture "skin.bmp" was not found/);
    expect((await readBack(new Uint8Array(readFileSync(path('new/a.glb'))))).corners('walk', 2)).to.deep.equal(WALKED);
  });

  it('exits 1 for a bad file, and leaves the old output as it was', () => {
    const path = folderWith({ 'figure.smd': referenceSmd().slice(0, -10), 'a.glb': 'old' });
    const { status, stdout, stderr } = lowwater('convert', path('figure.smd'), '-o', path('a.glb'));
    expect([status, stdout, readFileSync(path('a.glb'), 'utf8')]).to.deep.equal([1, '', 'old']);
    expect(stderr).to.match(/^lowwater: .*figure.smd: line 15: a corner is a bone and eight numbers.*\n$/);
  });

  it('replaces its own file, and any other only by force', async () => {
    const path = folderWith({ ...figureFiles(), 'empty.glb': '', 'notes.glb': 'notes' });
    const writtenBy = (generator) => new WebIO().writeBinary(blankDocument(generator));
    const others = { 'blender.glb': 'Khronos glTF Blender I/O v3.4.50', 'built.glb': 'lowwater build' };
    for (const [name, generator] of Object.entries({ ...others, 'released.glb': 'lowwater' }))
      writeFileSync(path(name), await writtenBy(generator));
    const convertTo = (name) => refusalOf(convert([path('figure.smd')], path(name)));

    for (const name of ['new.glb', 'new.glb', 'empty.glb', 'released.glb'])
      expect(await convertTo(name), name).to.equal('it was accepted');
    for (const name of ['notes.glb', ...Object.keys(others)]) {
      const before = readFileSync(path(name));
      expect(await convertTo(name)).to.include(`${path(name)}: it was not written by "convert"`);
      expect(readFileSync(path(name))).to.deep.equal(before);
    }
    expect(lowwater('convert', path('figure.smd'), '-o', path('blender.glb'), '--force').status).to.equal(0);
    expect(readFileSync(path('blender.glb'))).to.deep.equal(readFileSync(path('new.glb')));
  });

  it('exits 2 with no output, or with one that is not a .glb', () => {
    const path = folderWith(figureFiles());
    expect(lowwater('convert', path('figure.smd')).status).to.equal(2);
    expect(lowwater('convert', path('figure.smd'), '-o', path('walk.smd')).status).to.equal(2);
  });

  it('finds side files and folders whatever their case', async () => {
    const mdl = mdlFiles({ hasTextureFile: true, sequences: [{ ...STROLL, group: 1 }] });
    const path = folderWith({
      'Figure.QC': FIGURE_QC.replace('$cd "."', '$cd src\n$cdtexture maps'),
      'SRC/Figure.SMD': referenceSmd(),
      'SRC/WALK.smd': clipSmd(),
      'Maps/Skin.Bmp': bmp(),
      'figure.mdl': mdl['figure.mdl'],
      'FIGUREt.MDL': mdl['figureT.mdl'],
      'Figure01.mdl': mdl['figure01.mdl'],
    });
    for (const model of ['Figure.QC', 'figure.mdl']) {
      const { stdout, stderr } = lowwater('convert', path(model), '-o', path('a.glb'));
      expect([stdout.includes('1 clip,'), stderr]).to.deep.equal([true, '']);
    }
  });

  it('refuses what it cannot read by name, before reading it', async () => {
    const path = folderWith({ 'map.bsp': 'VBSP', 'a.fbx': 'x', 'huge.smd': 'x', 'skin.bmp': bmp() });
    truncateSync(path('huge.smd'), 65_000_000);
    const causes = {
      'map.bsp': 'byte 0: it is a Source map (VBSP)',
      'a.fbx': 'a model must be an .smd, .qc, .mdl or .obj file',
      'huge.smd': 'it is over the limit of 64 MB',
      'skin.bmp': 'it is only a part of a model',
      'absent.smd': 'there is no such file',
    };
    for (const [name, cause] of Object.entries(causes)) {
      expect(await refusalOf(convert([path(name)], path('a.glb')))).to.include(`InputError: ${path(name)}: ${cause}`);
    }
  });

  it('leaves nothing behind when the output cannot be written', async () => {
    const path = folderWith({ ...figureFiles(), 'taken.glb/file': 'x' });
    const before = readdirSync(path());
    expect(await refusalOf(convert([path('figure.smd')], path('taken.glb')))).to.include('it could not be written');
    expect(readdirSync(path())).to.deep.equal(before);
  });
});
