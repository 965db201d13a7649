import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { check } from '../../src/cli/check';
import { folderHost } from '../../src/cli/hosts';
import { repeatedKeys } from '../../src/formats/repeatedKeys';
import { GameFolder } from '../../src/project/GameFolder';
import { folderWith } from '../support/files';

const END = { type: 'spot', id: 'end', position: [1, 0, 2], actions: [{ do: 'ending', name: 'escape' }] };
const FILES = {
  'game.json': { ...JSON.parse(readFileSync('example/game.json', 'utf8')), start: { level: 'a' } },
  'text/en.json': JSON.parse(readFileSync('example/text/en.json', 'utf8')),
  'levels/a.level.json': {
    version: 1,
    grid: { rooms: [{ from: [0, 0], to: [4, 4] }] },
    spawns: { default: { position: [1, 0, 1] } },
    objects: [END],
  },
};
const gameWithTwice = (file, key, first) =>
  folderWith({ ...FILES, [file]: `{\n"${key}": ${first},\n${JSON.stringify(FILES[file]).slice(1)}` });

describe('a repeated key', () => {
  it('is found at any depth and in any spelling, and never across two objects', () => {
    const text = '{ "a": [{ "b": 1 }, { "b": { "b": 1 },\r\n// "b"\r\n"\\u0062": 2, }], "c": { "a": 1 } }';
    expect(repeatedKeys({ name: 'a.json', bytes: Buffer.from(text) })).to.deep.equal([
      { path: 'a[1].b', cause: 'line 3 repeats the key "b", so its value on line 1 is ignored; join the two' },
    ]);
  });

  for (const [file, key, first] of [
    ['game.json', 'items', '{}'],
    ['levels/a.level.json', 'objects', '[]'],
    ['text/en.json', 'text', '{}'],
  ]) {
    it(`fails the check of ${file}, once`, async () => {
      const { text, isSound } = await check(gameWithTwice(file, key, first)());
      expect([isSound, text.match(/repeats/g).length]).to.deep.equal([false, 1]);
      expect(text).to.include(`${file}: ${key}: line 3 repeats the key "${key}", so its value on line 2 is ignored`);
      expect(text).to.include('\n1 fault,');
    });
  }

  it('leaves a level playable with the later value, and warns its maker', async () => {
    const folder = await GameFolder.open(folderHost(gameWithTwice('levels/a.level.json', 'objects', '[]')()));
    const { plan, warnings } = await folder.level('a');
    expect(plan.objects).to.have.length(1);
    expect(warnings.join()).to.include('levels/a.level.json: line 3 repeats the key "objects"');
  });
});
