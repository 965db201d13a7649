import { expect } from 'chai';
import { readFileSync } from 'node:fs';
import { IDLE } from '../../src/actors/Command';
import { topicsOffered } from '../../src/systems/conversations';
import { resumeWorld } from '../../src/world/enterLevel';
import { hashWorld } from '../../src/world/packedState';
import { Playthrough, playReplay } from '../../src/world/Playthrough';
import { readReplay } from '../../src/world/readReplay';
import { readSave, saveOf } from '../../src/world/save';
import { GAME, levelOf, press, run, runUntil, typesOf, worldOf } from '../support/world';

const RECIPE = JSON.parse([...readFileSync('docs/maker/speech.md', 'utf8').matchAll(/```json\n(\[.*?)```/gs)][0][1]);
const planWith = (actions) => ({ objects: [{ type: 'spot', id: 'porter', position: [0, 0, 0.8], actions }] });
const line = (text, keys = {}) => ({ do: 'caption', speaker: 'Porter', text, seconds: 1, ...keys });
const bytesOf = (value) => new TextEncoder().encode(JSON.stringify(value));
const textsOf = (world) => topicsOffered(world).map(({ topic }) => topic.text);
const saidIn = ({ said = [] }) => said.map(([text]) => text);
const listen = (world) => runUntil(world, () => !world.scene || textsOf(world).length > 0, 900);

function talkingTo(actions) {
  const world = worldOf(planWith(actions));
  press(world);
  listen(world);
  return world;
}

function say(world, text) {
  run(world, 1, { topic: topicsOffered(world).find(({ topic }) => topic.text === text).index });
  listen(world);
  return textsOf(world);
}

describe('a conversation', () => {
  it("goes as the manual's recipe says", () => {
    const world = talkingTo(RECIPE);
    expect(textsOf(world)).to.deep.equal(['What is behind that door?', 'Good night.']);
    expect(say(world, 'What is behind that door?')).to.deep.equal(['May I have the key?', 'Good night.']);
    expect(say(world, 'May I have the key?')).to.deep.equal(['I will.', 'Probably not.']);
    expect(say(world, 'Probably not.')).to.deep.equal(['May I have the key?', 'Good night.']);
    say(world, 'May I have the key?');
    expect(say(world, 'I will.')).to.deep.equal(['Good night.']);
    say(world, 'Good night.');
    expect([world.scene, world.scripts]).to.deep.equal([null, []]);
    expect(world.player.inventory.map(({ item }) => item)).to.include('key');
  });

  it('waits for a choice, whatever else is pressed, and ignores a topic that is not on offer', () => {
    const world = talkingTo(RECIPE);
    for (const command of [{ skip: true }, { forward: 1, action: true }, { topic: 1 }, { topic: 99 }])
      run(world, 20, command);
    expect([textsOf(world).length, world.player.position[2], world.flags]).to.deep.equal([2, 0, []]);
  });

  it('is over when its topics are used up, and is then passed over', () => {
    const world = talkingTo([
      { do: 'talk', topics: [{ text: 'Well?', once: 'asked' }] },
      { do: 'set', flag: 'after' },
    ]);
    say(world, 'Well?');
    expect([world.scene, world.flags]).to.deep.equal([null, ['asked', 'after']]);
    expect(typesOf(press(world))).not.to.include('cutsceneBegan');
  });

  it('is skipped a line at a time, from its greeting to its last word', () => {
    const talk = { do: 'talk', topics: [{ text: 'Bye', ends: true, actions: [line('3'), line('4')] }] };
    const world = worldOf(planWith([{ do: 'scene' }, line('1'), line('2'), talk]));
    const heard = [{ action: true }, { skip: true }, { skip: true }, { topic: 0 }, { skip: true }, { skip: true }].map(
      (command) =>
        run(world, 1, command)
          .flatMap(({ type, text }) => (type === 'caption' ? text : []))
          .join(),
    );
    expect([heard, world.scene]).to.deep.equal([['1', '2', '', '3', '4', ''], null]);
  });

  it('goes on the same from a save made at any tick, and in a replay', async () => {
    const level = levelOf(planWith(RECIPE));
    const playthrough = new Playthrough(GAME, level, { level: 'test', spawn: 'default', seed: 1 });
    const skip = { skip: true };
    const commands = [{ action: true }, skip, { topic: 0 }, skip, { topic: 1 }, skip, { topic: 0 }, { topic: 2 }];
    for (const command of commands.flatMap((each) => [each, {}])) {
      const save = readSave('save', bytesOf(saveOf(playthrough.world, { savedAt: 0, count: 0 })), GAME);
      const resumed = resumeWorld(GAME, level, save.state);
      run(resumed, 1, command);
      playthrough.tick({ ...IDLE, ...command });
      expect([hashWorld(resumed), resumed.said]).to.deep.equal([hashWorld(playthrough.world), playthrough.world.said]);
    }
    expect([playthrough.world.scene, saidIn(playthrough.world).at(-2)]).to.deep.equal([null, 'I will.']);
    const replay = readReplay('replay', bytesOf(playthrough.replay()), GAME);
    expect(hashWorld(await playReplay(GAME, replay, async () => level))).to.equal(replay.hash);
  });
});

describe('the log', () => {
  it('keeps what was said or chosen, skipped or not, and no thoughts', () => {
    const thought = line('Odd.', { speaker: undefined });
    const skipped = worldOf(planWith([{ do: 'scene' }, line('1'), thought, line('2')]));
    press(skipped);
    run(skipped, 1, { skip: true });
    expect(saidIn(skipped)).to.deep.equal(['1', '2']);

    const world = talkingTo([
      { do: 'talk', topics: [{ text: 'Hm' }, { text: 'Hi', actions: [line('Hi', { speaker: 'Me' })] }] },
    ]);
    for (const text of ['Hm', 'Hi']) say(world, text);
    expect(world.said).to.deep.equal([
      ['Hm', null],
      ['Hi', 'Me'],
    ]);
  });

  it('gives up its oldest lines, so as to add no more than 3,000 letters to a save', () => {
    const world = talkingTo(Array.from({ length: 200 }, (_, index) => line(`a-room.line-${index}`, { seconds: 0 })));
    expect(JSON.stringify(world.said).length).to.be.within(2950, 3000);
    expect(saidIn(world).at(-1)).to.equal('a-room.line-199');
  });
});
