import { expect } from 'chai';
import { library } from '../../library';
import { BUILT_IN } from '../../src/text';
import { wordsOfTheSea } from '../support/sea';

describe('what a game is given unless it says otherwise', () => {
  it('has no word of the sea in any menu, message or caption', () => {
    expect(wordsOfTheSea('The tide takes you. Вас уносит море.')).to.deep.equal(['tide', 'море']);
    const tables = [...[...BUILT_IN.values()].map(({ text }) => text), ...Object.values(library.text)];
    expect(tables.flatMap(Object.values).filter((text) => wordsOfTheSea(text).length > 0)).to.deep.equal([]);
  });

  it('has no sea behind its title or its endings', () => {
    const { title, ending } = library.defaultBackdrops;
    const names = [title, ending].flatMap((name) => [name, library.backdrops[name].ambience]);
    expect(wordsOfTheSea(names.join(' '))).to.deep.equal([]);
  });
});
