import { expect } from 'chai';
import { speechAhead } from '../../src/audio/hearing/LineSounds';
import { SoundDirector } from '../../src/audio/hearing/SoundDirector';
import { setLanguage } from '../../src/text';
import { enemy, run, worldOf } from '../support/world';

const line = (keys) => ({ do: 'caption', text: 'Hello?', seconds: 1, ...keys });

function listenTo(actions, game = {}) {
  const world = worldOf({ enemies: [enemy('dummy', [3, 0, 4], { id: 'guest' })], triggers: [{ id: 'all', actions }] });
  Object.assign(world, { game: { ...world.game, ...game } });
  const director = new SoundDirector();
  const hear = (ticks = 1, command = {}) => (
    run(world, ticks, command, () => director.cues(world)),
    director.lines(world)
  );
  const loops = () => director.loops(world, { eye: [0, 2, -3], forward: [0, 0, 1] }).map(({ name }) => name);
  return { world, hear, loops };
}
const heardOf = (keys, game = {}) => listenTo([line(keys)], game).hear()[0];

describe('a line, to the ear', () => {
  afterEach(() => setLanguage('en'));

  it('lasts as long as its caption, and says how far it has got', () => {
    const { hear } = listenTo([line({ radio: true })]);
    expect(hear(31).map(({ elapsed, bus }) => [elapsed, bus])).to.deep.equal([[0.5, 'near']]);
    expect(hear(30)).to.deep.equal([]);
  });

  it('stops when its cutscene is skipped, or it alone is', () => {
    for (const last of [{ do: 'resume' }, { do: 'talk', topics: [{ text: 'Bye' }] }]) {
      const { hear } = listenTo([{ do: 'scene' }, line({ speaker: 'A' }), last]);
      expect(hear()).to.have.length(1);
      expect(hear(1, { skip: true })).to.deep.equal([]);
    }
  });

  it('comes from its actor, whom the line or its speaker may name', () => {
    const speakers = { Guest: { who: 'guest' } };
    for (const keys of [{ who: 'guest' }, { speaker: 'Guest' }])
      expect(heardOf(keys, { speakers }).position.map(Math.round)).to.deep.equal([3, 2, 4]);
    expect(heardOf({ speaker: 'Guest', radio: true }, { speakers }).position).to.equal(undefined);
  });

  it('is silent if it is a thought, or its speaker has no volume', () => {
    expect(heardOf({})).to.equal(undefined);
    expect(heardOf({ speaker: 'A' }, { speakers: { A: { volume: 0 } } })).to.equal(undefined);
    expect(heardOf({ who: 'player' }).speech.timbre.pitch).to.equal(190);
  });

  it("has its speaker's voice, and one of its own if the game gives none", () => {
    const pitchOf = (speaker) => heardOf({ speaker }, { speakers: { Mate: { pitch: 99 } } }).speech.timbre.pitch;
    expect(pitchOf('Mate')).to.equal(99);
    expect(new Set(['Cook', 'Nurse', 'Porter', 'constructor', 'Cook'].map(pitchOf)).size).to.equal(4);
  });

  it('is in the language on show, and so is its recording if there is one in that language', () => {
    const sounds = { hello: 'en.wav', 'hello.ru': 'ru.wav' };
    const inLanguage = (language) => {
      setLanguage(language, new Map([['ru', { name: 'Русский', text: { 'Hello?': 'Алло?' } }]]));
      return heardOf({ recording: 'hello' }, { sounds }).speech;
    };
    expect(inLanguage('ru')).to.include({ text: 'Алло?', file: 'ru.wav' });
    expect(inLanguage('de').file).to.equal('en.wav');
  });

  it("is the game's own radio-voice, looped, for a caller who has no row", () => {
    const game = { sounds: { 'radio-voice': 'mine.wav' }, speakers: { Mate: {} } };
    const { hear, loops } = listenTo(
      [line({ radio: true, speaker: 'Cook' }), line({ radio: true, speaker: 'Mate' })],
      game,
    );
    expect([hear(55).length, loops().includes('radio-voice')]).to.deep.equal([0, true]);
    expect([hear(10).length, loops().includes('radio-voice')]).to.deep.equal([1, false]);
  });

  it('is ordered before it is due, exactly as it will be asked for', () => {
    const { world, hear } = listenTo([{ do: 'wait', seconds: 0.5 }, line({ speaker: 'A' })]);
    hear();
    expect(speechAhead(world)).to.deep.equal([hear(30)[0].speech]);
  });
});
