import { expect } from 'chai';
import { computer, textOf } from './studio';

const FILE = 'levels/a.level.json';
const edit = (workspace, text, path = FILE) => workspace.change(new Map([[path, Buffer.from(text)]]));
const shown = (workspace) => textOf(workspace.held(FILE));

describe("the editor's workspace", () => {
  let machine;
  beforeEach(() => (machine = computer({ [FILE]: 'first' })));

  it('brings unsaved work back after a reload, new files included, and leaves the folder alone', async () => {
    const workspace = await machine.open();
    edit(workspace, 'second');
    edit(workspace, 'pixels', 'levels/wall.png');
    const reloaded = await machine.open();
    expect(shown(reloaded)).to.equal('second');
    expect(textOf(await reloaded.read('levels/wall.png'))).to.equal('pixels');
    expect([...machine.files.keys()].map((path) => textOf(machine.files.get(path)))).to.deep.equal(['first']);
  });

  it('keeps no draft of what is saved, and can undo past a save', async () => {
    const workspace = await machine.open();
    edit(workspace, 'second');
    await workspace.save(workspace.unsaved);
    expect([textOf(machine.files.get(FILE)), machine.kept.size]).to.deep.equal(['second', 0]);
    workspace.undo();
    expect([shown(workspace), workspace.unsaved]).to.deep.equal(['first', [FILE]]);
    workspace.redo();
    expect(workspace.unsaved).to.deep.equal([]);
  });

  it('can undo the replacing of a mesh, even after a save', async () => {
    const mesh = 'levels/scene.bin';
    machine.files.set(mesh, Buffer.from('old'));
    const workspace = await machine.open();
    edit(workspace, 'new', mesh);
    await workspace.save(workspace.unsaved);
    expect(textOf(machine.files.get(mesh))).to.equal('new');
    workspace.undo();
    await workspace.save(workspace.unsaved);
    expect(textOf(machine.files.get(mesh))).to.equal('old');
  });

  it('loses nothing when a save fails', async () => {
    const workspace = await machine.open();
    edit(workspace, 'second');
    machine.disk.write = () => Promise.reject(new Error('the disk is full'));
    expect(await workspace.save(workspace.unsaved).catch(({ message }) => message)).to.equal('the disk is full');
    expect(shown(await machine.open())).to.equal('second');
  });

  it('shows two tabs the same work', async () => {
    const [one, two] = [await machine.open(), await machine.open()];
    edit(one, 'second');
    expect(shown(two)).to.equal('second');
    await two.save(two.unsaved);
    await one.refresh();
    expect([one.unsaved, [...one.conflicts]]).to.deep.equal([[], []]);
  });

  it('follows a file that changes on disk, if there is no work on it', async () => {
    const workspace = await machine.open();
    machine.files.set(FILE, Buffer.from('theirs'));
    await workspace.refresh();
    expect([shown(workspace), workspace.unsaved]).to.deep.equal(['theirs', []]);
  });

  for (const [keep, kept, other] of [
    ['mine', 'mine', 'theirs'],
    ['theirs', 'theirs', 'mine'],
  ]) {
    it(`will not save over a change on disk until told to keep ${keep}, and the other is an undo away`, async () => {
      edit(await machine.open(), 'mine');
      machine.files.set(FILE, Buffer.from('theirs'));
      const workspace = await machine.open();
      expect(await workspace.save(workspace.unsaved)).to.equal('conflict');
      expect(textOf(machine.files.get(FILE))).to.equal('theirs');
      workspace.settle(FILE, keep);
      expect(await workspace.save(workspace.unsaved)).to.equal('saved');
      expect(textOf(machine.files.get(FILE))).to.equal(kept);
      workspace.undo();
      expect(shown(workspace)).to.equal(other);
    });
  }
});
