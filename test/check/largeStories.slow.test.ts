import { expect } from 'chai';
import { room, wall } from '../support/shapes';
import { door, END, exit, keyNamed, pickup, search, spot, STORY_GAME, to } from './stories';

const upTo = (count) => Array.from({ length: count }, (_, index) => index);
const KEYS = upTo(60).map((index) => `key-${index}`);
const game = {
  ...STORY_GAME,
  items: { ...STORY_GAME.items, ...Object.fromEntries(KEYS.map((key) => [key, keyNamed(key)])) },
};
/** Listing the states would take 2^60 or 4^10 steps. */
const most = { operations: 10_000_000, nodes: 2_000_000, floods: 1000 };

const found = (levels) => search(levels, { game, most }).findings.map(({ cause, steps = [] }) => [cause, ...steps]);
const leftBehind = (what) =>
  `a dead end: no ending can be reached after the last of these steps; before it, the player could still finish by way of (${what})`;
const NO_ENDING = /^no ending can be reached from the start/;
const allKeys = (keys = KEYS) => keys.map((key) => pickup(key));
const WANTS_ALL = exit(1, { if: { has: KEYS } });

describe('the search for dead ends, with 60 keys', () => {
  it('proves a game that wants them all, and refutes one whose ending is impossible', () => {
    expect(found({ a: { objects: [...allKeys(), WANTS_ALL] } })).to.deep.equal([]);
    const impossible = exit(1, { if: { has: KEYS, set: ['x'], clear: ['x'] } });
    expect(found({ a: { objects: [...allKeys(), spot('x', 1, { sets: 'x' }), impossible] } })).to.match(NO_ENDING);
  });

  it('names the one that cannot be fetched from beyond a one-way door, among keys that can', () => {
    const others = KEYS.filter((key) => key !== 'key-37');
    const stores = Object.fromEntries(
      upTo(12).map((store) => [
        `store-${store}`,
        { objects: [...allKeys(others.slice(5 * store, 5 * store + 5)), to('b')] },
      ]),
    );
    const b = { objects: [...Object.keys(stores).map((store) => to(store)), WANTS_ALL] };
    const a = { objects: [to('b'), pickup('key-37')] };
    expect(found({ a, b, ...stores })).to.deep.equal([[leftBehind('a: take "key-37"'), 'a: go through "to-b" to b']]);
    const c = { objects: [...allKeys(others), to('b')] };
    const before = { a: { objects: [...allKeys(others), to('b'), pickup('key-37')] } };
    expect(found({ ...before, b: { objects: [to('c'), WANTS_ALL] }, c })).to.deep.equal([
      [leftBehind('a: take "key-37"'), 'a: go through "to-b" to b'],
    ]);
  });

  for (const isUsedUp of [false, true]) {
    const lockOf = (key) => ({ key, actions: isUsedUp ? [{ do: 'take', item: key }] : [] });
    const done = exit(1, { if: { set: KEYS } });
    const kept = isUsedUp ? 'uses it up' : 'leaves it';

    it(`finds the one left behind, when each opens a cell off one hall, and its door ${kept}`, () => {
      const xOf = (index) => 3 * index + 3;
      const parts = [
        ...room(-1.5, -1, 181.5, 5),
        wall(-1.5, 2, 1.5, 2),
        ...upTo(60)
          .map(xOf)
          .flatMap((x) => [wall(x - 1.5, 2, x - 1.5, 5), wall(x - 1.5, 2, x - 0.5, 2), wall(x + 0.5, 2, x + 1.5, 2)]),
      ];
      const cells = KEYS.flatMap((key, index) => [
        door(`door-${index}`, 0, { position: [xOf(index), 0, 2], ...lockOf(key) }),
        spot(`switch-${index}`, 0, { position: [xOf(index), 0, 4.5], sets: key }),
      ]);
      // Each key lies by some other key's door.
      const keys = KEYS.slice(1).map((key, index) => pickup(key, 0, { position: [xOf((index * 7) % 60), 0, 0.5] }));
      const hall = { parts, objects: [...keys, ...cells, done] };
      expect(found({ a: { objects: [pickup('key-0'), to('hall')] }, hall })).to.deep.equal([
        [leftBehind('a: take "key-0"'), 'a: go through "to-hall" to hall'],
      ]);
    });

    it(`proves a game in which each opens a level of its own, and its door ${kept}`, () => {
      const cells = Object.fromEntries(
        KEYS.map((key) => [key, { objects: [spot('switch', 1, { sets: key }), to('a')] }]),
      );
      const a = { objects: [...allKeys(), ...KEYS.map((key) => to(key, 0, lockOf(key))), done] };
      expect(found({ a, ...cells })).to.deep.equal([]);
    });
  }

  it('proves a game in which they are combined in pairs from two rooms', () => {
    const recipes = upTo(20).map((index) => ({ of: [KEYS[index], KEYS[39 - index]], makes: KEYS[40 + index] }));
    const a = { objects: [...allKeys(KEYS.slice(0, 20)), to('b'), exit(1, { if: { has: KEYS.slice(40) } })] };
    const b = { objects: [...allKeys(KEYS.slice(20, 40)), to('a')] };
    expect(search({ a, b }, { game: { ...game, recipes }, most }).findings).to.deep.equal([]);
  });
});

describe('the search for dead ends, with 10 dials of 4 positions', () => {
  const at = (dial, position) => `dial-${dial}-at-${position % 4}`;
  const set = (flag, more) => ({ do: 'set', flag, ...more });
  const clear = (flag, more) => ({ do: 'clear', flag, ...more });
  const COMBINATION = upTo(10).map((dial) => at(dial, 1 + (dial % 3)));

  /** A lever that springs back, and a trigger for each position. */
  const byTriggers = (dial, positions = 4) => ({
    objects: [{ type: 'lever', id: `lever-${dial}`, position: [dial, 0, 2], sets: `turning-${dial}` }],
    triggers: upTo(positions).map((from) => ({
      id: at(dial, from),
      repeats: true,
      if: { set: [`turning-${dial}`, at(dial, from)] },
      actions: [clear(`turning-${dial}`), clear(at(dial, from)), set(at(dial, from + 1))],
    })),
  });
  /** One script, which shifts each position's flag to the next. */
  const byScript = (dial) => {
    const shift = (from, to) => [set(to, { if: { set: [from] } }), clear(from)];
    const actions = [3, 2, 1, 0].flatMap((from) => shift(at(dial, from), from === 3 ? 'carry' : at(dial, from + 1)));
    return {
      objects: [spot(`dial-${dial}`, 1, { actions: [...actions, ...shift('carry', at(dial, 0))] })],
      triggers: [],
    };
  };
  const levelWith = (dials, objects, triggers = []) => ({
    parts: room(-1.5, -1, 11, 3),
    start: { flags: upTo(10).map((dial) => at(dial, 0)) },
    objects: [...dials.flatMap((dial) => dial.objects), ...objects],
    triggers: [...dials.flatMap((dial) => dial.triggers), ...triggers],
  });
  const safe = (flags = COMBINATION) => exit(0, { if: { set: flags } });

  for (const [name, dialOf] of Object.entries({ 'levers and triggers': byTriggers, scripts: byScript })) {
    const dials = upTo(10).map((dial) => dialOf(dial));

    it(`proves that dials of ${name} can be solved, and that two positions of one cannot`, () => {
      const hall = { objects: [to('a')] };
      expect(found({ a: levelWith(dials, [safe(), to('hall')]), hall })).to.deep.equal([]);
      expect(found({ a: levelWith(dials, [], [{ id: 'won', if: { set: COMBINATION }, actions: [END] }]) })).to.eql([]);
      expect(found({ a: levelWith(dials, [safe([...COMBINATION, at(0, 2)])]) })).to.match(NO_ENDING);
    });

    it(`names a key that is left behind a door that dials of ${name} open`, () => {
      const a = levelWith(dials, [pickup('red'), to('b', 0, { if: { set: COMBINATION } })]);
      const [[cause, ...steps], ...rest] = found({ a, b: { objects: [exit(1, { key: 'red' })] } });
      // The combination is 19 turns from the start.
      expect([cause, steps.length, rest]).to.deep.equal([leftBehind('a: take "red"'), 20, []]);
    });
  }

  it('finds the one dial that sticks once it is turned too far', () => {
    const dials = upTo(10).map((dial) => byTriggers(dial, dial === 6 ? 3 : 4));
    const [[, ...steps], ...rest] = found({ a: levelWith(dials, [safe()]) });
    expect([steps, rest]).to.deep.equal([['a: pull "lever-6"', 'a: pull "lever-6"'], []]);
  });
});
