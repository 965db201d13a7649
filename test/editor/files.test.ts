import { expect } from 'chai';
import { zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { addLevel } from '../../src/editor/addLevel';
import { undo } from '../../src/editor/commands';
import { addPicture, openFiles } from '../../src/editor/work/openFiles';
import { HOUSE } from '../project/levels/adopted';
import { studio } from './studio';

const LEVEL = Buffer.from('{ "version": 1 }');
const open = (session, name, bytes) => openFiles(session, [new File([bytes], name)]);
const png = (background) =>
  sharp({ create: { width: 4, height: 4, channels: 3, background } })
    .png()
    .toBuffer();

/** A session with nothing unsaved. */
async function savedStudio(files = {}) {
  const made = await studio(files);
  await made.session.project.workspace.save(made.session.project.unsaved);
  return made;
}

describe("the editor's files", () => {
  it('takes from a zip only what can be saved, whichever way its slashes lean', async () => {
    const { session } = await savedStudio();
    const names = ['mine\\levels\\attic.level.json', 'mine/levels/attic.blend', 'mine/levels/Thumbs.db', 'readme.txt'];
    await open(session, 'mine.zip', zipSync(Object.fromEntries(names.map((name) => [name, LEVEL]))));
    expect([session.levelId, session.project.unsaved]).to.deep.equal(['attic', ['levels/attic.level.json']]);
  });

  it('makes a level of a mesh, and updates that level when the mesh is opened again', async () => {
    const { session, load } = await savedStudio();
    for (let times = 0; times < 2; times++) await open(session, 'house.glb', HOUSE);
    expect(session.project.levelIds).to.deep.equal(['cellar', 'house-level']);
    expect((await load()).plan.enemies).to.have.length(1);
  });

  it("never lets a mesh take the place of a level's built file", async () => {
    const { session, plan } = await savedStudio();
    await open(session, 'cellar.glb', HOUSE);
    expect([session.levelId, plan().mesh]).to.deep.equal(['cellar-level', 'cellar.source.glb']);
    await open(session, 'House.glb', HOUSE);
    addLevel(session, 'House', false);
    expect(session.levelId).to.equal('house-2');
  });

  it('saves no light for a level whose making has been undone', async () => {
    const { session } = await savedStudio();
    addLevel(session, 'Attic', false);
    session.project.workspace.putDerived('levels/attic.glb', readFileSync('library/models/key.glb'));
    undo(session);
    expect(session.project.unsaved).to.deep.equal([]);
  });

  it('takes no spare copy in a folder within levels for a level', async () => {
    const { session } = await studio({ 'levels/old/cellar.level.json': LEVEL });
    expect(session.project.levelIds).to.deep.equal(['cellar']);
  });

  it("gives a floor a maker's own picture, and replaces no other of its name", async () => {
    const { session, load } = await savedStudio();
    const styles = [];
    for (const colour of ['red', 'blue', 'red'])
      styles.push(await addPicture(session, new File([await png(colour)], 'My Rug.PNG')));
    expect(styles).to.deep.equal(['pictures/my-rug.png', 'pictures/my-rug-2.png', 'pictures/my-rug.png']);
    session.edit(({ levelFile }) => levelFile.set(['grid', 'rooms', 0, 'floor'], styles[1]));
    expect((await load()).plan.grid.rooms[0].floor).to.equal(styles[1]);
  });

  it('refuses a file that is not what its name says, names it, and changes nothing', async () => {
    const { session } = await savedStudio();
    for (const name of ['rug.png', 'game.zip', 'notes.txt']) {
      await open(session, name, LEVEL);
      expect(session.message).to.include({ isFault: true });
      expect(session.message.text).to.contain(name);
    }
    expect(session.project.unsaved).to.deep.equal([]);
  });
});
