import { expect } from 'chai';
import { openStorage } from '../../../src/platform/storage/browserStorage';
import { latestOf } from '../../../src/platform/storage/entries';
import { GameStorage } from '../../../src/platform/storage/GameStorage';
import { RunSaver } from '../../../src/platform/storage/RunSaver';
import { Saves } from '../../../src/platform/storage/Saves';
import { readSaveFile } from '../../../src/ui/saves/files';
import { saveOf } from '../../../src/world/save';
import { refusalOf } from '../../support/files';
import { limitedBacking } from '../../support/storage';
import { GAME, run, worldOf } from '../../support/world';

const DAY = 24 * 3600_000;

describe('stored saves', () => {
  let backing, world;
  const storageOf = (name = { id: 'test', title: 'Test' }, path = '/') => new GameStorage({ backing }, name, path);
  const newTab = (...where) => new Saves(storageOf(...where), GAME);
  const later = () => (run(world, 1), world);
  const tickOf = ({ progress }) => progress && latestOf(progress).state.tick;
  const ticksOf = (entries) => entries.map(tickOf);
  const textOf = (changes = {}) => JSON.stringify({ ...saveOf(world, { savedAt: 1, count: 0 }), ...changes });
  const continued = (entry = newTab().lastPlayed()) =>
    new RunSaver(newTab(), entry.progress.checkpoint, entry.slot ? undefined : entry);
  function newRun() {
    const saver = new RunSaver(newTab());
    saver.begin(world);
    return saver;
  }

  beforeEach(() => {
    backing = limitedBacking();
    world = worldOf();
  });

  it('count those made at save points, and not the automatic ones', () => {
    const saver = newRun();
    saver.writeSlot(later(), newTab().slots()[1]);
    saver.keepCheckpoint(later());
    saver.writeFile(later());
    saver.writeSlot(later(), newTab().slots()[1]);
    expect(ticksOf(newTab().slots())).to.deep.equal([undefined, 4, undefined]);
    expect(newTab().slots()[1].progress.checkpoint.count).to.equal(3);
  });

  it('continue from the last moment, and keep the last door for a death, however often they are continued', () => {
    const saver = newRun();
    saver.keepCheckpoint(later());
    saver.keepMoment(later());
    for (let visit = 0; visit < 3; visit++) continued().begin(later());
    expect(ticksOf(newTab().autosaves())).to.deep.equal([5]);
    expect(continued().checkpoint.state.tick).to.equal(1);
  });

  it('never continue from a death, even one in a doorway', () => {
    const saver = newRun();
    saver.keepCheckpoint(later());
    saver.keepMoment(later());
    Object.assign(later().player, { state: 'dead', health: 0 });
    saver.keepCheckpoint(world);
    expect(tickOf(newTab().lastPlayed())).to.equal(1);
    expect(newTab().lastPlayed().progress.hasDied).to.equal(true);
    expect(JSON.parse(saver.exportMoment(world)).state.tick).to.equal(1);
  });

  it('continue the run that was last played, whatever the dates say, and though an idle tab closes later', () => {
    storageOf().write('slot-1', textOf({ savedAt: Date.now() + DAY }));
    const [idle, idleWorld] = [new RunSaver(newTab()), worldOf()];
    idle.begin(idleWorld);
    newRun().keepMoment(later());
    idle.keepMoment(idleWorld);
    expect(tickOf(newTab().lastPlayed())).to.equal(1);
  });

  it('otherwise continue from the newest that can be read', () => {
    storageOf().write('slot-1', textOf({ savedAt: 10 }));
    storageOf().write('autosave-a', textOf({ savedAt: 20 }));
    storageOf().write('slot-3', textOf({ savedAt: 30, hash: 'wrong' }));
    expect(newTab().lastPlayed().name).to.equal('autosave-a');
  });

  it('keep the door when the moment is given up, and no copy of a slot', () => {
    const saver = newRun();
    saver.writeSlot(later(), newTab().slots()[0]);
    saver.keepCheckpoint(later());
    saver.keepMoment(later());
    saver.dropMoment(world);
    saver.keepMoment(world);
    const fromSlot = continued(newTab().slots()[0]);
    fromSlot.begin(later());
    fromSlot.dropMoment(world);
    expect(ticksOf(newTab().autosaves())).to.deep.equal([2]);
  });

  it('leave alone a slot that another tab has changed since the menu was drawn', () => {
    const [seen] = newTab().slots();
    newRun().writeSlot(later(), seen);
    const saver = newRun();
    expect(saver.writeSlot(later(), seen)).to.equal(false);
    expect(newTab().remove(seen), 'deleting').to.equal(false);
    expect(saver.count).to.equal(0);
    expect(ticksOf(newTab().slots())[0]).to.equal(1);
  });

  it('part ways when two tabs continue from the same autosave', () => {
    newRun().keepCheckpoint(later());
    const runs = [continued(), continued()];
    for (const saver of [...runs, ...runs]) saver.keepMoment(later());
    expect(ticksOf(newTab().autosaves())).to.have.members([4, 5]);
  });

  it("keep a run's autosave however old it is, and however many runs follow", () => {
    storageOf().write('autosave-old', textOf());
    for (let runs = 0; runs < 8; runs++) newRun().keepCheckpoint(later());
    expect(ticksOf(newTab().autosaves())).to.have.members([0, 1, 2, 3, 4, 5, 6, 7, 8]);
  });

  for (const [what, spoil, isNewer, cause] of [
    ['cut short', (text) => text.slice(0, 200), false, /not JSON/],
    ['altered', (text) => text.replace('"tick":1', '"tick":9'), false, /hash/],
    ['newer', (text) => text.replace(/"version":\d+/, '"version":99'), true, /needs a newer/],
  ]) {
    it(`show the cause of one that is ${what}, and autosave beside it`, () => {
      const saver = newRun();
      saver.keepCheckpoint(later());
      const [{ name, text }] = newTab().autosaves();
      storageOf().write(name, spoil(text));
      saver.keepCheckpoint(later());
      const [good, bad] = newTab().autosaves();
      expect(tickOf(good)).to.equal(2);
      expect(bad).to.nested.include({ name, text: spoil(text), 'fault.isNewer': isNewer });
      expect(bad.fault.cause).to.match(cause);
    });
  }

  it('fall back on the door when the moment is damaged', () => {
    newRun().keepMoment(later());
    const [{ name, text }] = newTab().autosaves();
    storageOf().write(name, text.replace('"tick":1', '"tick":9'));
    expect(tickOf(newTab().lastPlayed())).to.equal(0);
  });

  it("make room in full storage, losing none of their own and touching no other game's", () => {
    backing.setItem('other', 'x'.repeat(5000));
    for (let runs = 0; runs < 8; runs++) newRun().keepCheckpoint(later());
    backing.quota = backing.used();
    newRun().writeSlot(later(), newTab().slots()[0]);
    expect(ticksOf(newTab().autosaves())).to.have.members([1, 2, 3, 4, 5, 6, 7, 8, 8]);
    expect(ticksOf(newTab().slots())[0]).to.equal(9);
    expect(backing.getItem('other')).to.equal('x'.repeat(5000));
  });

  it('keep the last good one while there is no room at all, and go on once one is deleted', () => {
    for (let runs = 0; runs < 3; runs++) newRun();
    const saver = newRun();
    saver.keepCheckpoint(later());
    backing.quota = 0;
    expect(() => saver.writeSlot(later(), newTab().slots()[0])).to.throw('full');
    expect(() => saver.keepMoment(world)).to.throw('full');
    expect(tickOf(newTab().lastPlayed())).to.equal(1);
    backing.quota = backing.used();
    for (const entry of newTab().autosaves()) if (tickOf(entry) === 0) newTab().remove(entry);
    saver.keepMoment(world);
    expect(ticksOf(newTab().autosaves())).to.deep.equal([2]);
  });

  it("follow a game's id to any address and title, and are not shared with another id", () => {
    newRun();
    expect(newTab({ id: 'test', title: 'Renamed' }, '/html/2/').autosaves()).to.have.length(1);
    expect(newTab({ id: 'other', title: 'Test' }).autosaves()).to.have.length(0);
  });

  it('are kept by address and title for a game with no id', () => {
    new RunSaver(newTab({ title: 'One' }, '/a/')).begin(world);
    expect(newTab({ title: 'One' }, '/b/').autosaves()).to.have.length(0);
    expect(newTab({ title: 'Two' }, '/a/').autosaves()).to.have.length(0);
    expect(newTab({ title: 'One' }, '/a/index.html').autosaves()).to.have.length(1);
  });

  it('last for the page when storage is denied', () => {
    const deny = () => {
      throw new Error('denied');
    };
    for (const open of [deny, () => null, () => ({ getItem: deny })]) {
      const saves = new Saves(new GameStorage(openStorage(open, {}), GAME, '/'), GAME);
      new RunSaver(saves).begin(world);
      expect(saves.lifetime).to.equal('page');
      expect(saves.autosaves()).to.have.length(1);
    }
  });

  it("last for the session in WebKit, inside another site's frame", () => {
    const lifetimeIn = (engine, isInForeignFrame) =>
      openStorage(() => backing, { userAgent: `Mozilla/5.0 ${engine}`, isInForeignFrame }).lifetime;
    const webKits = ['Version/18.0', 'CriOS/130.0'].map((name) => `AppleWebKit/605.1.15 ${name} Safari/604.1`);
    const others = ['AppleWebKit/537.36 Chrome/130.0 Safari/537.36', 'Gecko/20100101 Firefox/132.0'];
    for (const engine of webKits) expect(lifetimeIn(engine, true)).to.equal('session');
    for (const engine of webKits) expect(lifetimeIn(engine, false)).to.equal('lasting');
    for (const engine of others) expect(lifetimeIn(engine, true)).to.equal('lasting');
  });

  it('refuse a huge file without reading it', async () => {
    expect(await refusalOf(readSaveFile({ name: 'film.json', size: 4e9 }, GAME))).to.match(/film\.json: .*limit/);
  });
});
