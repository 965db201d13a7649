import { expect } from 'chai';
import { decoders } from '../../src/formats/decoders';
import { jsonOfGlb } from '../../src/formats/gltf/container';
import { openMesh } from '../../src/formats/openMesh';
import { sourcesHash } from '../../src/project/levels/stamp';
import { adopted, editedHouse, folderOf, HOUSE } from '../project/levels/adopted';
import { refusalOf } from '../support/files';
import { faultsOf, rounded, sourcesOf } from './converted';
import { compressed, withSideFiles } from './fixtures/gltf';
import { wallFiles } from './fixtures/obj';

function open(files) {
  const [mesh, ...given] = sourcesOf(files);
  return openMesh(mesh, { decoders, given });
}

/** Draco reorders vertices, and moves them a little. */
const shapeOf = ({ parts }) =>
  parts.map(({ name, positions, indices, solid }) => {
    const corners = new Set([...indices].map((index) => rounded(positions.subarray(3 * index, 3 * index + 3)).join()));
    return [name, solid, indices.length, [...corners].sort()];
  });
const dataUri = (bytes) => `data:application/octet-stream;base64,${Buffer.from(bytes).toString('base64')}`;

describe('a glTF level', () => {
  const FORMS = {
    'side files': () => withSideFiles(HOUSE),
    Draco: async () => ({ 'house.glb': await compressed(HOUSE, 'draco') }),
    meshopt: async () => ({ 'house.glb': await compressed(HOUSE, 'meshopt') }),
    'Draco and side files': () => withSideFiles(HOUSE, 'draco'),
    "meshopt's newer name and side files": async () => {
      const files = await withSideFiles(HOUSE, 'meshopt');
      return { ...files, 'house.gltf': files['house.gltf'].replaceAll('EXT_meshopt', 'KHR_meshopt') };
    },
    'its geometry in its text, and a byte-order mark': async () => {
      const { 'house.bin': bin, ...files } = await withSideFiles(HOUSE);
      return { ...files, 'house.gltf': `\ufeff${files['house.gltf'].replace('house.bin', dataUri(bin))}` };
    },
  };
  for (const [form, filesOf] of Object.entries(FORMS)) {
    it(`is the same with ${form}`, async () => {
      const [plain, other] = [await adopted({ 'house.glb': HOUSE }), await adopted(await filesOf())];
      expect(shapeOf(other)).to.deep.equal(shapeOf(plain));
      expect([other.plan.enemies, other.plan.lighting, other.warnings]).to.deep.equal([
        plain.plan.enemies,
        plain.plan.lighting,
        [],
      ]);
      expect(await faultsOf(other.glb)).to.deep.equal([]);
      expect(jsonOfGlb(other.glb).extensionsUsed).not.to.include('KHR_draco_mesh_compression');
    });
  }

  it("finds its side files in the game's folder, and never asks for one outside it", async () => {
    const files = Object.entries(await withSideFiles(HOUSE)).map(([name, contents]) => [
      `levels/art/${name}`,
      contents,
    ]);
    const game = Object.fromEntries(files);
    const load = async () => (await folderOf(game)).levelFrom('a', { version: 1, mesh: 'art/house.gltf' });
    expect((await load()).warnings).to.deep.equal([]);
    game['../secret.png'] = game['levels/art/maps/floor tiles.png'];
    game['levels/art/house.gltf'] = game['levels/art/house.gltf'].replace('maps/floor%20tiles', '../../../secret');
    expect((await load()).warnings.join()).to.include('"../../../secret.png" was not found, so a checkerboard');
  });

  it('is refused with the file that is missing or half written', async () => {
    const files = await withSideFiles(HOUSE);
    const refusal = (changes) => refusalOf(open({ ...files, ...changes }));
    expect(await refusal({ 'house.bin': undefined })).to.include(
      'house.gltf: its geometry is in "house.bin", which was not found',
    );
    expect(await refusal({ 'house.bin': files['house.bin'].subarray(0, 99) })).to.include('house.bin: it is cut short');
    expect(await refusal({ 'house.gltf': files['house.gltf'].slice(0, 999) })).to.include(
      'house.gltf: it is not JSON, or it is cut short',
    );
    expect(await refusal({ 'house.gltf': '{"asset":{"version":"1.0"}}' })).to.include('it is not glTF version 2');
  });

  it('has a new fingerprint when a wall, a colour or a lamp changes, but not when an empty or a camera does', async () => {
    const fingerprint = async (edit) => sourcesHash((await open({ 'a.glb': editedHouse(edit) })).contents());
    const before = await fingerprint(() => undefined);
    const moved = (name) => fingerprint((node) => (node(name).translation = [1, 2, 3]));
    expect([await moved('Lodger'), await moved('Hall camera')]).to.deep.equal([before, before]);
    const painted = await fingerprint((_, json) => (json.materials[1].pbrMetallicRoughness.baseColorFactor[0] = 0));
    expect([await moved('East'), await moved('Hall lamp'), painted]).not.to.include(before);
  });
});

describe('an OBJ level', () => {
  it('is drawn with its materials and textures, and its fingerprint follows them', async () => {
    const source = await open(wallFiles());
    const { materials, images } = jsonOfGlb(source.glb);
    expect([materials.map(({ name }) => name), images.length, source.warnings]).to.deep.equal([
      ['brick', 'Material #2'],
      1,
      [],
    ]);
    const plain = await open(wallFiles({ 'wall.mtl': 'newmtl brick' }));
    expect(sourcesHash(plain.contents())).not.to.equal(sourcesHash(source.contents()));
  });

  it('is grey, with a warning, if its materials are missing or faulty', async () => {
    for (const mtl of [undefined, 'newmtl brick\nKd red']) {
      const { parts, glb, warnings } = await open(wallFiles({ 'wall.mtl': mtl }));
      expect([parts[0].indices.length, glb]).to.deep.equal([9, undefined]);
      expect(warnings.join()).to.match(/wall\.mtl.*grey/);
    }
  });
});
