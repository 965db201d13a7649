import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { sceneExtrasOf } from '../../../src/formats/gltf/container';
import { decodeProbes, sampleProbes } from '../../../src/formats/probes';
import { appearanceText } from '../../../src/project/levels/appearance';
import { quietly } from '../../cli/buildFixtures';
import { bspFiles } from '../../formats/fixtures/bsp';
import { folderWith } from '../../support/files';
import { editedHouse, folderOf, HOUSE } from './adopted';

const LEVEL = { version: 1, mesh: 'house.glb' };

describe("a level's picture", () => {
  const lit = (lamp) => ({ ...LEVEL, lighting: { lamps: [{ position: [1, 2, 3], ...lamp }] } });

  it('is the same whatever the order of its keys, its enemies, or the flicker of a lamp', () => {
    const { lighting, mesh } = lit({ flicker: 0.5 });
    expect(appearanceText({ lighting, enemies: [], mesh })).to.equal(appearanceText(lit({})));
    expect(appearanceText(lit({ power: 2 }))).not.to.equal(appearanceText(lit({})));
  });
});

describe('a built Blender export', () => {
  let built;
  const load = async (written, mesh = HOUSE) =>
    (await folderOf({ 'levels/a.level.json': written, 'levels/house.glb': mesh, 'levels/a.glb': built })).level('a');

  before(async function () {
    this.timeout(120_000);
    const path = folderWith({ 'a.level.json': LEVEL, 'house.glb': HOUSE });
    await quietly(path('a.level.json'));
    built = readFileSync(path('a.glb'));
  });

  it('has its own lamps baked: the hall is warm, and the pantry is blue', () => {
    const probes = decodeProbes(sceneExtrasOf(built).probes);
    const warmthAt = (x, z) => {
      const cube = new Float32Array(18);
      sampleProbes(probes, x, 1, z, cube);
      return cube[6] / cube[8];
    };
    expect(warmthAt(3, -3)).to.be.above(1.3);
    expect(warmthAt(7.5, -7)).to.be.below(0.8);
  });

  it('is still used when only its empties have moved, and they are where they now are', async () => {
    const level = await load(
      { ...LEVEL, title: 'New' },
      editedHouse((node) => (node('Lodger').translation = [8, 0, -7])),
    );
    expect([level.built, level.glb === built, level.warnings]).to.deep.equal(['current', true, []]);
    expect(level.plan.enemies[0].position).to.deep.equal([8, 0, -7]);
  });

  it('gives way to a draft and a warning when its mesh or its level file has changed', async () => {
    const widened = editedHouse((node) => (node('East').translation[0] = 12));
    for (const level of [await load(LEVEL, widened), await load({ ...LEVEL, scale: 1.35 })]) {
      expect([level.built, level.map.soup.high[0] > 12]).to.deep.equal(['stale', true]);
      expect(level.warnings[0]).to.match(/^levels\/a\.glb: .*changed since it was built/);
    }
  });
});

describe('lowwater build', () => {
  it("leaves a map's own light alone", async () => {
    const path = folderWith({ 'a.level.json': { version: 1, mesh: 'yard.bsp' }, 'yard.bsp': bspFiles().bsp });
    expect((await quietly(path('a.level.json'))).results).to.include('its mesh has light of its own');
  });
});
