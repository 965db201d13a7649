import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { folderHost } from '../../src/cli/hosts';
import { GameFolder } from '../../src/project/GameFolder';
import { folderWith } from '../support/files';
import { room, toObj } from '../support/shapes';
import { wavOf } from '../support/wav';

const LINE = { do: 'caption', text: 'Hello', recording: 'hello', seconds: 9 };

async function load(sounds, files = {}) {
  const game = JSON.parse(readFileSync('example/game.json', 'utf8'));
  const actions = [{ do: 'talk', topics: [{ text: 'Hi', actions: [LINE] }] }];
  const path = folderWith({
    'game.json': { ...game, languages: ['en', 'ru'], sounds, triggers: [{ id: 'all', actions: [LINE] }] },
    'levels/a.level.json': { version: 1, mesh: 'room.obj', triggers: [{ id: 'talk', actions }] },
    'levels/room.obj': toObj(room(0, 0, 2, 2)),
    ...files,
  });
  const folder = await GameFolder.open(folderHost(path()));
  const { plan, warnings } = await folder.level('a');
  const lines = [plan.triggers[0].actions[0].topics[0].actions[0], folder.game.triggers[0].actions[0]];
  return { seconds: lines.map(({ seconds }) => seconds), warnings };
}

describe('a recorded line', () => {
  it('is timed by its file, in a level or in game.json', async () => {
    expect(await load({ hello: 'a.wav' }, { 'a.wav': wavOf(2) })).to.deep.equal({
      seconds: [2.25, 2.25],
      warnings: [],
    });
  });

  it('is timed by its longest language', async () => {
    const { seconds } = await load({ hello: 'a.wav', 'hello.ru': 'b.wav' }, { 'a.wav': wavOf(2), 'b.wav': wavOf(3) });
    expect(seconds).to.deep.equal([3.25, 3.25]);
  });

  it('keeps its own seconds, with a warning, if it has no good file', async () => {
    expect(await load({ hello: 'a.wav' })).to.deep.equal({
      seconds: [9, 9],
      warnings: ['a.wav: there is no such file in the game'],
    });
    expect((await load({})).warnings[0]).to.equal(
      'levels/a.level.json: triggers[0].actions[0].topics[0].actions[0].recording: "hello" is not among the "sounds" of game.json',
    );
  });
});
