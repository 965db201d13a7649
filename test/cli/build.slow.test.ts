import { expect } from 'chai';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { THINGS } from '../../library/things';
import { inspect } from '../../src/cli/build/builtFile';
import { thingTargets } from '../../src/cli/build/makeThings';
import { InputError } from '../../src/formats/InputError';
import { CUBE_LENGTH, decodeProbes, sampleProbes } from '../../src/formats/probes';
import { DRAFT } from '../../src/light/levels/model';
import { inlinePool } from '../support/inlinePool';
import { faultsOf, floorUnder, io, quietly, refusal, scratchGame } from './buildFixtures';

const LAMP = { position: [1, 1.9, 1], colour: '#ff4020', power: 1.5 };
const CELL = {
  grid: {
    rooms: [{ from: [0, 0], to: [3, 2], height: 2.3, floor: 'concrete #3050b0' }],
    openings: [{ type: 'window', position: [2, 0.9, 0], size: [0.8, 1] }],
  },
  pieces: [
    { prop: 'table', position: [2.2, 0, 1] },
    { prop: 'papers', position: [0.5, 0, 1.6], length: 0.3, depth: 0.3 },
  ],
  lighting: { lamps: [LAMP], moon: { toward: [0, 1, -0.3], colour: '#ffffff', power: 0.05 } },
};
const SLAB = { grid: { rooms: [{ from: [0, 0], to: [1, 1], walls: null, ceiling: null }] } };

describe('lowwater build', () => {
  const game = scratchGame();

  describe('of a room', () => {
    const game = scratchGame();
    let said;
    let bytes: Buffer;
    before(async () => {
      said = await quietly(game.level('cell', CELL));
      bytes = readFileSync(game.path('cell.glb'));
    });

    it('writes glTF with WebP textures that the validator passes', async () => {
      expect(await faultsOf(bytes)).to.deep.equal([]);
      const textures = (await io.readBinary(bytes)).getRoot().listTextures();
      expect(textures.map((texture) => texture.getMimeType())).to.deep.equal(['image/webp', 'image/webp']);
    });

    it('paints the floor, lights it by the lamp, and shades it under the table', async () => {
      const document = await io.readBinary(bytes);
      const [open, shaded] = [await floorUnder(document, [1, 0.1, 0.8]), await floorUnder(document, [2.4, 0.1, 1])];
      expect(open.colour[2]).to.be.above(open.colour[0] * 1.5);
      expect(open.light[0]).to.be.above(open.light[2] * 3);
      expect(shaded.light[0]).to.be.below(open.light[0] * 0.6);
      expect(open.material.getExtras()).to.deep.equal({ lightmap: true });
    });

    it('marks what is not solid, and holds probes', async () => {
      const root = (await io.readBinary(bytes)).getRoot();
      expect(root.listNodes().map((node) => node.getExtras())).to.deep.include.members([{}, { solid: false }]);
      const cube = new Float32Array(CUBE_LENGTH);
      sampleProbes(decodeProbes(root.getDefaultScene().getExtras().probes), 1, 1.2, 1, cube);
      expect(cube[6]).to.be.above(cube[8] * 3);
    });

    it('shows progress apart from its results', () => {
      expect(said.progress).to.match(/cell: tracing +\[#{24}\] 100%/);
      expect(said.results).to.match(/cell\.glb: drafted, \d+ KB/);
    });

    it('gives the same bytes with any number of workers', async () => {
      await quietly(game.path('cell.level.json'), { workers: 3, force: true });
      expect(readFileSync(game.path('cell.glb')).equals(bytes)).to.equal(true);
    });

    it('is not repeated for a change that does not show in it', async () => {
      const played = {
        ...CELL,
        title: 'Cell',
        lighting: { ...CELL.lighting, lamps: [{ ...LAMP, flicker: 0.5 }] },
        enemies: [{ id: 'one', kind: 'drowned', position: [1, 0, 1] }],
        cameras: [{ id: 'high', position: [0, 2, 0], zones: [{ from: [0, 0, 0], to: [3, 2, 2] }] }],
      };
      expect((await quietly(game.level('cell', played))).results).to.contain('up to date');
    });

    it('takes a file of its own that was cut short for stale', async () => {
      expect(await inspect(game.path('cell.glb')))
        .to.have.property('bakeKey')
        .that.is.a('string');
      writeFileSync(game.path('cell.glb'), bytes.subarray(0, -100));
      expect(await inspect(game.path('cell.glb'))).to.deep.equal({ foreign: false });
      writeFileSync(game.path('cell.glb'), bytes);
    });

    it('leaves the old file, and nothing else, when it is cancelled', async () => {
      const stop = new AbortController();
      const moved = game.level('cell', { ...CELL, lighting: { lamps: [{ ...LAMP, position: [1, 1.8, 1] }] } });
      const error = await refusal(moved, { signal: stop.signal, progress: { write: () => stop.abort() } });
      expect(error.name).to.equal('AbortError');
      expect(readFileSync(game.path('cell.glb')).equals(bytes)).to.equal(true);
      expect(readdirSync(game.path(''))).to.have.members(['cell.glb', 'cell.level.json']);
    });
  });

  it('replaces a draft with a full build, but not a full build with a draft', async () => {
    const level = game.level('slab', SLAB);
    await quietly(level);
    expect((await quietly(level, { draft: false })).results).to.contain('built');
    expect((await quietly(level)).results).to.contain('up to date');
  });

  it('paints a movable thing with no lightmap', async () => {
    const bytes = await thingTargets(game.folder, THINGS)[0].make(DRAFT, inlinePool(), 'hash');
    expect(await faultsOf(bytes)).to.deep.equal([]);
    const materials = (await io.readBinary(bytes)).getRoot().listMaterials();
    expect(materials).to.not.have.length(0);
    for (const material of materials) {
      expect([material.getBaseColorTexture()?.getMimeType(), material.getOcclusionTexture()]).to.deep.equal([
        'image/webp',
        null,
      ]);
    }
  });

  describe('refuses', () => {
    const bad = scratchGame();
    const expectRefusal = async (path: string, ...words: string[]) => {
      const error = await refusal(path);
      expect(error).to.be.instanceOf(InputError);
      for (const word of words) expect(error.message).to.contain(word);
    };

    it('a path with no level at it', async () => {
      await expectRefusal(bad.folder, 'no levels');
      await expectRefusal(bad.path('none.level.json'), 'none.level.json', 'no such file');
      writeFileSync(bad.path('house.obj'), 'v 0 0 0');
      await expectRefusal(bad.path('house.obj'), 'house.obj', '"mesh"');
    });

    it('a level with nothing in it, an unknown prop or a missing mesh', async () => {
      await expectRefusal(bad.level('empty', {}), 'empty.level.json', 'nothing to build');
      await expectRefusal(
        bad.level('odd', { pieces: [{ prop: 'hatstand', position: [0, 0, 0] }] }),
        'odd.level.json',
        'hatstand',
      );
      await expectRefusal(bad.level('lost', { mesh: 'gone.obj' }), 'gone.obj', 'no such file');
    });

    it('a folder with a bad level, before it builds the good ones', async () => {
      bad.level('a', SLAB);
      bad.level('b', { ...SLAB, lighting: { moon: { toward: [0, 0, 0], colour: '#ffffff' } } });
      await expectRefusal(bad.folder, 'b.level.json', 'moon.toward');
      expect(existsSync(bad.path('a.glb'))).to.equal(false);
    });

    it("to replace a level's own mesh, or any file that it did not write", async () => {
      writeFileSync(bad.path('mine.glb'), 'a year of work');
      await expectRefusal(bad.level('mine', { mesh: './mine.glb' }), 'its own mesh', 'mine.source.glb');
      await expectRefusal(bad.level('mine', SLAB), 'mine.glb', 'will not replace');
      expect(readFileSync(bad.path('mine.glb'), 'utf8')).to.equal('a year of work');
    });
  });
});
