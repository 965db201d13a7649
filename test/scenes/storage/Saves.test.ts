import { expect } from 'chai';
import { Journal } from '../../../src/scenes/play/Journal';
import { Saves } from '../../../src/scenes/storage/Saves';
import { memoryBacking, Store } from '../../../src/scenes/storage/Store';
import { readSaveFile } from '../../../src/ui/saves/files';
import { saveOf } from '../../../src/world/save';
import { refusalOf } from '../../support/files';
import { GAME, run, worldOf } from '../../support/world';

const DAY = 24 * 3600_000;

describe('stored saves', () => {
  let backing, world;
  const storeOf = (path = '/', title = 'Test') => new Store(() => backing, path, title);
  const newTab = (...where) => new Saves(storeOf(...where), GAME);
  const later = () => (run(world, 1), world);
  const ticksOf = (entries) => entries.map(({ save }) => save?.state.tick);
  const textOf = (changes = {}) => JSON.stringify({ ...saveOf(world, { savedAt: 1, count: 0 }), ...changes });

  beforeEach(() => {
    backing = memoryBacking();
    world = worldOf();
  });

  it('count those made at save points, and not the automatic ones', () => {
    const saves = newTab();
    const journal = new Journal(saves);
    journal.writeSlot(later(), saves.slots()[1]);
    journal.writeAutosave(later());
    journal.writeFile(later());
    journal.writeSlot(later(), saves.slots()[1]);
    expect(ticksOf(saves.slots())).to.deep.equal([undefined, 4, undefined]);
    expect(saves.slots()[1].save.count).to.equal(3);
  });

  it('offer the newest that can be read, slot or autosave, to continue from', () => {
    storeOf().write('slot-1', textOf({ savedAt: 10 }));
    storeOf().write('autosave-a', textOf({ savedAt: 20 }));
    storeOf().write('slot-3', textOf({ savedAt: 30, hash: 'wrong' }));
    expect(newTab().newest().name).to.equal('autosave-a');
  });

  it('leave alone a slot that another tab has changed since the menu was drawn', () => {
    const [ours, theirs] = [newTab(), newTab()];
    const [seen] = ours.slots();
    new Journal(theirs).writeSlot(later(), theirs.slots()[0]);
    const journal = new Journal(ours);
    expect(journal.writeSlot(later(), seen)).to.equal(false);
    expect(ours.replace(seen, undefined), 'deleting').to.equal(false);
    expect(journal.count).to.equal(0);
    expect(ticksOf(ours.slots())[0]).to.equal(1);
  });

  it('keep one autosave for each of two runs', () => {
    const runs = [new Journal(newTab()), new Journal(newTab())];
    for (let door = 0; door < 3; door++) for (const journal of runs) journal.writeAutosave(later());
    expect(ticksOf(newTab().autosaves())).to.have.members([5, 6]);
  });

  it('part ways when two tabs continue from the same autosave', () => {
    new Journal(newTab()).writeAutosave(later());
    const runs = [newTab(), newTab()].map((saves) => new Journal(saves, saves.newest().save, saves.newest()));
    for (const journal of [...runs, ...runs]) journal.writeAutosave(later());
    expect(ticksOf(newTab().autosaves())).to.have.members([4, 5]);
  });

  for (const [what, spoil, isNewer, cause] of [
    ['cut short', (text) => text.slice(0, 200), false, /not JSON/],
    ['altered', (text) => text.replace('"health":100', '"health":99'), false, /hash/],
    ['newer', (text) => text.replace('"version":1', '"version":2'), true, /needs a newer/],
  ]) {
    it(`show the cause of one that is ${what}, and autosave beside it`, () => {
      const journal = new Journal(newTab());
      journal.writeAutosave(later());
      const [{ name, text }] = newTab().autosaves();
      storeOf().write(name, spoil(text));
      journal.writeAutosave(later());
      const [good, bad] = newTab().autosaves();
      expect(good.save.state.tick).to.equal(2);
      expect(bad).to.nested.include({ name, text: spoil(text), 'fault.isNewer': isNewer });
      expect(bad.fault.cause).to.match(cause);
    });
  }

  it('clear away an autosave only when it is old, readable, and behind four others', () => {
    const store = storeOf();
    const days = { a: 1, b: 2, c: 3, d: 4, e: 9.5 };
    for (const [name, day] of Object.entries(days)) store.write(`autosave-${name}`, textOf({ savedAt: day * DAY }));
    store.write('autosave-damaged', '{');
    const names = [1, 2, 3, 4].map(() => newTab().autosave(saveOf(world, { savedAt: 10 * DAY, count: 0 })).name);
    expect(store.names()).to.have.members([...names, 'autosave-e', 'autosave-damaged']);
  });

  it('keep the last good one when a write fails', () => {
    const saves = newTab();
    const journal = new Journal(saves);
    journal.writeSlot(later(), saves.slots()[0]);
    journal.writeAutosave(later());
    backing.setItem = () => {
      throw new Error('full');
    };
    expect(() => journal.writeSlot(later(), saves.slots()[0])).to.throw('full');
    expect(() => journal.writeAutosave(later())).to.throw('full');
    expect(ticksOf([saves.slots()[0], ...saves.autosaves()])).to.deep.equal([1, 2]);
    expect(journal.latest).to.nested.include({ 'state.tick': 4, count: 1 });
  });

  it('are not shared by two games on one origin', () => {
    const ours = newTab('/games/a/', 'One');
    new Journal(ours).writeSlot(world, ours.slots()[0]);
    new Journal(ours).writeAutosave(world);
    expect(newTab('/games/b/', 'One').newest()).to.equal(undefined);
    expect(newTab('/games/a/', 'Two').newest()).to.equal(undefined);
    expect(newTab('/games/a/index.html', 'One').autosaves()).to.have.length(1);
  });

  it('last for the page when storage is denied (pitfall 16)', () => {
    const deny = () => {
      throw new Error('denied');
    };
    for (const open of [deny, () => null, () => ({ getItem: deny })]) {
      const saves = new Saves(new Store(open, '/', 'Test'), GAME);
      new Journal(saves).writeAutosave(world);
      expect(saves.areLasting).to.equal(false);
      expect(saves.autosaves()).to.have.length(1);
    }
  });

  it('refuse a huge file without reading it', async () => {
    expect(await refusalOf(readSaveFile({ name: 'film.json', size: 4e9 }, GAME))).to.match(/film\.json: .*limit/);
  });
});
