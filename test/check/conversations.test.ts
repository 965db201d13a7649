import { expect } from 'chai';
import { across, END, exit, search, spot, to } from './stories';

const talk = (...topics) => ({ do: 'talk', topics });
const BYE = { text: 'Bye', ends: true };
const GIVE = { do: 'give', item: 'red' };
const LINE = { do: 'caption', speaker: 'Porter', text: 'Well.' };
const findingsOf = (...actions) =>
  search({ a: { objects: [spot('porter', 0, { actions }), exit(2, { key: 'red' })] } }).findings;

describe('the search, in a conversation', () => {
  it('finds a key that is given only in a reply', () => {
    expect(
      findingsOf(talk({ text: 'Key?', actions: [talk({ text: 'Please', ends: true, actions: [GIVE] }, BYE)] }, BYE)),
    ).to.deep.equal([]);
  });

  it('names the choice that loses the game', () => {
    const replies = talk({ text: 'Please', ends: true, actions: [GIVE] }, { text: 'Or else', ends: true });
    const [{ steps, cause }, ...others] = findingsOf(talk({ text: 'Key?', once: 'asked', actions: [replies] }, BYE));
    expect([steps, others]).to.deep.equal([['a: use "porter"', 'a: say "Key?"', 'a: say "Or else"'], []]);
    expect(cause).to.include('say "Please"');
  });

  it('knows that the player cannot walk away from one with no way out', () => {
    const level = {
      objects: [spot('porter', 0, { actions: [talk({ text: 'Again' })] })],
      triggers: [{ id: 'out', zone: across(2, 3), actions: [END] }],
    };
    expect(search({ a: level }).findings.map(({ steps }) => steps)).to.deep.equal([['a: use "porter"']]);
  });

  it('knows that the player can walk out on a greeting, unless it is a cutscene', () => {
    const offer = talk({ text: 'Please', ends: true, actions: [GIVE] });
    const countFor = (...actions) =>
      search({
        a: { objects: [spot('porter', 0, { once: true, actions }), to('b', 2)] },
        b: { objects: [exit(0, { key: 'red' }), to('a', 2)] },
      }).findings.length;
    expect(countFor({ do: 'scene' }, LINE, offer)).to.equal(0);
    expect(countFor(LINE, offer)).to.equal(1);
    expect(countFor({ do: 'wait', seconds: 9 }, offer)).to.be.above(0);
  });

  it('does no more work for thirty topics on which nothing depends', () => {
    const workFor = (count) => {
      const chat = Array.from({ length: count }, (_, index) => ({
        text: `${index}`,
        once: `asked-${index}`,
        actions: [LINE],
      }));
      const actions = [talk(...chat, { text: 'Key?', once: 'asked', actions: [GIVE] }, BYE)];
      return search({ a: { objects: [spot('porter', 0, { actions }), exit(2, { key: 'red' })] } });
    };
    expect(workFor(30)).to.deep.equal(workFor(0));
  });
});
