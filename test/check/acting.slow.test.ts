import { expect } from 'chai';
import { actingFaults } from '../../src/check/actingFaults';
import { deadEndsIn } from '../../src/check/search/deadEnds';
import { reduce } from '../../src/check/story/reduce';
import { Terrain } from '../../src/check/Terrain';
import { levelOf } from '../support/world';
import { bruteForce } from './bruteForce';
import { GALLERY, GAME, randomGame } from './randomGames';
import { verdictFrom, verdictOf } from './stateGraph';
import { CELL, CORRIDOR, door, END, exit, pickup, search, spot, storyIn } from './stories';

const causesIn = (objects) =>
  search({ a: { parts: CORRIDOR, objects } })
    .findings.map(({ cause }) => cause)
    .join();
const nurse = (z, extras = {}) => ({ type: 'person', id: 'nurse', model: 'nurse', position: [0, 0, z], ...extras });
const once = (id, z, ...actions) => spot(id, z, { once: true, actions });

describe('the search, where actors are directed', () => {
  it('knows that a walk can put the player behind a locked door', () => {
    const walk = once('cue', 0, { do: 'walk', to: [0, 0, 8] });
    expect(causesIn([walk, door('shut', 6, { key: 'red' }), exit(8)])).to.equal('');
    expect(causesIn([walk, door('shut', 6, { key: 'red' }), exit(4)])).to.match(/dead end/);
  });

  it('speaks to a person where they have walked to', () => {
    const call = (z) => once('cue', 0, { do: 'walk', who: 'nurse', to: [0, 0, z] });
    const shut = door('shut', 6, { key: 'red' });
    expect(causesIn([call(4), shut, nurse(8, { actions: [END] })])).to.equal('');
    expect(causesIn([call(8), shut, nurse(4, { actions: [END] })])).to.match(/dead end/);
  });

  it("keeps the player's belongings while they are someone else, and loses that other's", () => {
    const become = once('become', 0, { do: 'become' });
    const revert = spot('revert', 4, { actions: [{ do: 'revert' }] });
    const start = { id: 'start', position: [0, 0, 0] };
    const gift = { ...once('gift', 0, { do: 'give', item: 'red' }, { do: 'become' }), ...start };
    expect(causesIn([gift, revert, exit(8, { key: 'red' })])).to.equal('');
    expect(causesIn([gift, exit(8, { key: 'red' })])).to.match(/no ending/);
    expect(causesIn([become, pickup('red', 2), revert, exit(8, { key: 'red' })])).to.match(/dead end/);
  });

  it('agrees with playing the real rules, on random games in which the player changes', () => {
    const ground = ['a', 'b'].map((id) => levelOf({}, GALLERY, id));
    for (const { map } of ground) Object.assign(map, { setSolid: () => undefined, fork: () => map });
    const seen = new Set();
    for (let seed = 1; seed <= 12; seed++) {
      const written = randomGame(seed, false);
      const become = { do: 'become', items: [{ item: 'red', count: 2 }] };
      written.a.objects[0] = { ...once('o0', 0, become), position: written.a.objects[0].position };
      written.b.objects[0] = { ...once('o0', 0, { do: 'revert' }), position: written.b.objects[0].position };
      const [a, b] = ground.map((level) => ({ ...level, plan: levelOf(written[level.id], []).plan }));
      const terrains = new Map([a, b].map(({ id, plan, map }) => [id, new Terrain(plan, map)]));
      const findings = deadEndsIn(reduce(storyIn(terrains, GAME)));
      expect(verdictOf(findings), `seed ${seed}`).to.deep.equal(verdictFrom(bruteForce(GAME, { a, b })[0]));
      seen.add(findings[0]?.cause.match(/dead end|no ending/)[0] ?? 'sound');
    }
    expect([...seen]).to.have.members(['sound', 'dead end', 'no ending']);
  });
});

describe('a direction that cannot be followed', () => {
  it('is a fault, even inside a branch', () => {
    const actions = [
      { do: 'follow', who: 'cue' },
      { do: 'branch', actions: [{ do: 'walk', to: [30, 0, 0] }, { do: 'turn' }] },
      { do: 'walk', who: 'nurse', to: [0, 0, 1] },
    ];
    const { plan, map } = levelOf({ objects: [spot('cue', 0, { actions }), nurse(2)] }, CELL);
    expect(actingFaults(plan, map).map(({ path }) => path)).to.deep.equal([
      'objects[0].actions[0]',
      'objects[0].actions[1].actions[0].to',
      'objects[0].actions[1].actions[1]',
    ]);
  });
});
