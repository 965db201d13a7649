import { expect } from 'chai';
import fc from 'fast-check';
import { parse } from 'jsonc-parser';
import { renameKey, setIn } from '../../src/editor/document/editJson';

const LEVEL = [
  '// The cellar',
  '{',
  '\t"version": 1, // never 2',
  '\t"spawns": { "a": { "position": [1.50, 0, /* z */ 2e0] } },',
  '\t"pieces": [',
  '\t\t{ "prop": "bed" }, // by the wall',
  '\t\t/* broken */ { "prop": "chair" },',
  '\t],',
  '\t"decals": [ /* none yet */ ],',
  '\t"objects": [',
  '\t\t{"id":"x"} // the last',
  '\t]',
  '}',
  '',
].join('\r\n');

function read(text) {
  const errors = [];
  const value = parse(text, errors, { allowTrailingComma: true });
  expect(errors, text).to.deep.equal([]);
  return JSON.parse(JSON.stringify(value));
}

describe("editing a file's text", () => {
  it('changes only the numbers that differ', () => {
    expect(setIn(LEVEL, ['spawns', 'a'], { position: [1.5, 3, 2] })).to.equal(LEVEL.replace('1.50, 0,', '1.50, 3,'));
    expect(setIn(LEVEL, [], read(LEVEL))).to.equal(LEVEL);
  });

  it("adds a line in the file's own manner, after the comment on the last", () => {
    expect(setIn(LEVEL, ['objects', 1], { id: 'y' })).to.equal(
      LEVEL.replace('"x"} // the last', '"x"}, // the last\r\n\t\t{ "id": "y" }'),
    );
    expect(setIn(LEVEL, ['pieces', 2], { prop: 'urn' })).to.contain('"chair" },\r\n\t\t{ "prop": "urn" },\r\n\t],');
  });

  it('leaves no trace of what is added and then removed', () => {
    for (const path of [['objects', 1], ['pieces', 2], ['title'], ['spawns', 'b'], ['objects', 0, 'key']]) {
      expect(setIn(setIn(LEVEL, path, { a: [1] }), path, undefined)).to.equal(LEVEL);
    }
  });

  it('renames a key where it stands', () => {
    expect(renameKey(LEVEL, ['spawns', 'a'], 'stairs')).to.equal(LEVEL.replace('"a"', '"stairs"'));
  });

  it('edits the one of two equal keys that is read', () => {
    expect(read(setIn('{ "a": 1, "a": 2 }', ['a'], 3))).to.deep.equal({ a: 3 });
  });

  it('keeps every comment and line ending, and means what was asked, after any edits', () => {
    const value = fc.constantFrom(undefined, undefined, 1, 'two', null, [], {}, [{ a: 1 }], { b: [1, 2] });
    const list = fc.constantFrom('pieces', 'objects', 'decals', 'cameras');
    const edit = fc.tuple(list, fc.nat(3), value);
    const property = fc.property(fc.array(edit, { maxLength: 12 }), (edits) => {
      let text = LEVEL;
      const expected = read(LEVEL);
      for (const [key, at, put] of edits) {
        text = setIn(text, [key, at], put);
        if (put === undefined) expected[key]?.splice(at, 1);
        else (expected[key] ??= []).splice(at, 1, put);
      }
      expect(read(text)).to.deep.equal(expected);
      expect(text.match(/\/\/.*|\/\*.*?\*\//g)).to.deep.equal(LEVEL.match(/\/\/.*|\/\*.*?\*\//g));
      expect(text).not.to.match(/[^\r]\n/);
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
  });
});
