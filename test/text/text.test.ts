import { expect } from 'chai';
import { BUILT_IN, say, setControlLabels, setLanguage, t } from '../../src/text';
import { clockOf, dateOf } from '../../src/text/format';
import { loadLanguages } from '../../src/text/languages';

const gameWith = (files) =>
  loadLanguages({
    game: { languages: Object.keys(files) },
    host: {
      read: async (path) => {
        const file = files[path.slice('text/'.length, -'.json'.length)];
        return file && new TextEncoder().encode(JSON.stringify({ version: 1, name: 'Name', ...file }));
      },
    },
  });

describe('text', () => {
  afterEach(() => {
    setLanguage('en');
    setControlLabels(() => undefined);
  });

  it('has the same placeholders in Russian as in English', () => {
    const placeholdersIn = (tag) =>
      Object.entries(BUILT_IN.get(tag).text).flatMap(
        ([key, text]) => text.match(/\{\w+\}/g)?.map((name) => key + name) ?? [],
      );
    expect(placeholdersIn('ru')).to.have.members(placeholdersIn('en'));
  });

  it('lets a game add a language, and fills its gaps from the first and then from English', async () => {
    const { tables } = await gameWith({
      en: { text: { door: 'A door', sea: 'The sea', 'shell.died': 'Eaten' } },
      cy: { text: { door: 'Drws', 'shell.newGame': 'Gêm newydd' } },
      ru: { text: {} },
    });
    setLanguage('cy', tables);
    const words = ['door', 'sea', 'shell.newGame', 'shell.died', 'shell.options', 'As it stands', 'constructor'];
    expect(words.map((key) => say(key)).join()).to.equal(
      'Drws,The sea,Gêm newydd,Eaten,Options,As it stands,constructor',
    );
    setLanguage('ru', tables);
    expect(t('shell.newGame')).to.equal('Новая игра');
  });

  it('names a language file that is missing or wrong, and keeps the others', async () => {
    const { tables, faults } = await gameWith({ en: { text: {} }, fr: undefined, de: { text: { door: 3 } } });
    expect([...tables.keys()]).to.deep.equal(['en']);
    expect(faults.join('\n')).to.match(/^text\/fr\.json: there is no such file.*\ntext\/de\.json: text\.door: /);
  });

  it("puts in the player's own keys, and leaves other braces alone", () => {
    setControlLabels((control) => (control === 'aim' ? 'Ч' : undefined));
    expect(say('Hold {aim}, {dear} {item}', { item: '{aim} $&' })).to.equal('Hold Ч, {dear} {aim} $&');
  });

  it('writes times, even in a language that the browser has never heard of', () => {
    expect([59, 60 * 61, 60 * 3600 * 12 + 60].map(clockOf)).to.deep.equal(['0:00:00', '0:01:01', '12:00:01']);
    setLanguage('sea speech');
    expect(dateOf(Date.UTC(1987, 10, 15, 12))).to.match(/1[56]/);
  });
});
