import { expect } from 'chai';
import { memoryBacking } from '../../src/platform/storage/browserStorage';
import { GameStorage } from '../../src/platform/storage/GameStorage';
import { Options } from '../../src/ui/options/Options';

describe('the options', () => {
  let backing, store;
  const newTab = (surroundings = {}) =>
    new Options(store, {
      languages: ['en', 'ru'],
      preferredLanguages: [],
      prefersReducedMotion: false,
      ...surroundings,
    });

  beforeEach(() => {
    backing = memoryBacking();
    store = new GameStorage({ backing }, { title: 'Test' }, '/');
  });

  it('follow the browser until they are chosen', () => {
    newTab().set({ reducedFlashing: false });
    const { now } = newTab({ preferredLanguages: ['de', 'ru-KZ', 'en'], prefersReducedMotion: true });
    expect(now).to.include({ language: 'ru', reducedMotion: true, reducedFlashing: false });
    expect(newTab({ languages: ['fr', 'pt', 'pt-BR'], preferredLanguages: ['pt-br'] }).now.language).to.equal('pt-BR');
    expect(newTab({ languages: ['fr', 'pt'], preferredLanguages: ['ja'] }).now.language).to.equal('fr');
  });

  it('fall back one by one', () => {
    const defaults = newTab().now;
    const input = { movement: 'camera', keys: 7 };
    store.write('options', JSON.stringify({ brightness: 9, language: 'xx', textSize: 'large', picture: null, input }));
    expect(newTab().now).to.deep.equal({
      ...defaults,
      textSize: 'large',
      input: { ...defaults.input, movement: 'camera' },
    });
    for (const text of ['', '{"brightness"', 'null', '[1]', '3']) {
      store.write('options', text);
      expect(newTab().now).to.deep.equal(defaults);
    }
  });

  it('keep what another tab, or a newer release, has stored', () => {
    store.write('options', '{"version":2,"fieldOfView":80}');
    const [one, other] = [newTab(), newTab()];
    one.set({ brightness: 0.8 });
    other.set({ musicVolume: 0 });
    expect(JSON.parse(store.read('options'))).to.deep.equal({
      version: 2,
      fieldOfView: 80,
      brightness: 0.8,
      musicVolume: 0,
    });
  });

  it('hold, and say so, when they cannot be stored', () => {
    const [options, failures] = [newTab(), []];
    options.onFailedWrite = (error) => failures.push(error.message);
    backing.setItem = () => {
      throw new Error('full');
    };
    options.set({ textSize: 'largest' });
    options.refresh();
    expect(options.now.textSize).to.equal('largest');
    expect(failures).to.deep.equal(['full']);
  });
});
