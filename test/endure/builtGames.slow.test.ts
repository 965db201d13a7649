// The example and a game of small meshes, as version 1 built them. The archive is never edited.
import { expect } from 'chai';
import { unzipSync } from 'fflate';
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { folderHost } from '../../src/cli/hosts';
import { GameFolder } from '../../src/project/GameFolder';
import { quietly } from '../cli/buildFixtures';
import { folderWith, lowwater } from '../support/files';

const unpacked = () => folderWith(unzipSync(readFileSync('test/fixtures/release-1/built-games.zip')));
const levelIn = async (folder, id) => (await GameFolder.open(folderHost(folder))).level(id);
const LEVELS = { example: ['lodge', 'store'], meshes: ['glb', 'gltf', 'obj', 'picture'] };

describe('a game that version 1 built', () => {
  for (const [game, ids] of Object.entries(LEVELS)) {
    for (const id of ids) {
      it(`is still lit in ${game}/${id}`, async () => {
        const path = unpacked();
        const { built, glb } = await levelIn(path(game), id);
        expect(built).to.equal('current');
        expect(readFileSync(path(`${game}/levels/${id}.glb`)).equals(glb)).to.equal(true);
      });
    }
  }

  it('passes the check', () => {
    const { status, stdout } = lowwater('check', unpacked()('example'));
    expect(stdout).to.include('no faults');
    expect(status).to.equal(0);
  });

  it('goes stale when its scenery or its mesh is edited, and can be built again', async () => {
    const path = unpacked();
    appendFileSync(path('meshes/levels/dos.mtl'), 'Kd 1 0 0\r\n');
    const plan = path('meshes/levels/picture.level.json');
    writeFileSync(plan, readFileSync(plan, 'utf8').replace('[2,2]', '[2,3]'));
    for (const id of ['obj', 'picture']) {
      expect((await levelIn(path('meshes'), id)).built).to.equal('stale');
      await quietly(path(`meshes/levels/${id}.level.json`));
      expect((await levelIn(path('meshes'), id)).built).to.equal('current');
    }
  });
});
