import { expect } from 'chai';
import { GameStorage } from '../../../src/platform/storage/GameStorage';
import { inherit } from '../../../src/platform/storage/inherit';
import { Saves } from '../../../src/platform/storage/Saves';
import { saveOf } from '../../../src/world/save';
import { limitedBacking } from '../../support/storage';
import { GAME, worldOf } from '../../support/world';

describe('a game that has gained an id', () => {
  let backing;
  /** A save is known here by its date. */
  const saveAt = (savedAt) => JSON.stringify(saveOf(worldOf(), { savedAt, count: 0 }));
  const datesOf = (entries) => entries.map(({ progress }) => progress?.checkpoint.savedAt);
  const stored = (path, name, text, title = GAME.title) =>
    backing.setItem(`lowwater:${JSON.stringify([path, title])}:${name}`, text);
  function visit(path, game = { ...GAME, id: GAME.id ?? 'test' }) {
    const storage = new GameStorage({ backing }, game, path);
    inherit({ backing }, storage, game, path);
    return Object.assign(new Saves(storage, game), { options: storage.read('options') });
  }

  beforeEach(() => (backing = limitedBacking()));

  it('takes over every save of its title from every address, and leaves the originals', () => {
    stored('/1/', 'slot-1', saveAt(1));
    stored('/1/', 'slot-2', saveAt(2));
    stored('/1/', 'options', 'first');
    stored('/2/', 'slot-1', saveAt(3));
    stored('/2/', 'autosave-a', saveAt(4));
    stored('/2/', 'options', 'second');
    stored('/3/', 'slot-3', saveAt(5), 'Another game');
    const before = backing.contents();
    for (const saves of [visit('/3/'), visit('/4/')]) {
      expect(datesOf(saves.slots())).to.deep.equal([3, 2, undefined]);
      expect(datesOf(saves.autosaves())).to.deep.equal([4, 1]);
      expect(saves.options).to.equal('second');
    }
    expect(backing.contents()).to.include(before);
  });

  it("prefers its own address, and takes an unreadable save from no other's", () => {
    stored('/here/', 'slot-1', saveAt(1));
    stored('/here/', 'slot-2', 'damaged');
    stored('/here/', 'options', 'ours');
    stored('/there/', 'slot-1', saveAt(2));
    stored('/there/', 'slot-3', 'damaged too');
    stored('/there/', 'options', 'theirs');
    const saves = visit('/here/index.html');
    expect(saves.slots().map(({ text }) => text)).to.deep.equal([saveAt(1), 'damaged', undefined]);
    expect(saves.options).to.equal('ours');
  });

  it('does not bring back what was deleted, but takes what an older copy of the game has saved since', () => {
    stored('/1/', 'slot-1', saveAt(1));
    visit('/2/').remove(visit('/2/').slots()[0]);
    stored('/1/', 'slot-2', saveAt(2));
    expect(datesOf(visit('/2/').slots())).to.deep.equal([undefined, 2, undefined]);
  });

  for (const path of ['/1/', '/2/']) {
    it(`shows every save at ${path} though storage is full, and frees the room of one that is deleted`, () => {
      // As long as the shortest that version 1 wrote.
      for (const slot of [1, 2, 3]) stored('/1/', `slot-${slot}`, saveAt(slot).padEnd(10_000));
      backing.quota = backing.used();
      expect(datesOf(visit(path).slots())).to.deep.equal([1, 2, 3]);
      const saves = visit(path);
      saves.remove(saves.slots()[0]);
      for (const date of [4, 5, 6, 7]) saves.autosave(saveAt(date));
      expect(datesOf(visit(path).slots())).to.deep.equal([undefined, 2, 3]);
      expect(datesOf(visit(path).autosaves())).to.deep.equal([7, 6, 5, 4]);
    });
  }
});
