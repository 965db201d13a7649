import { expect } from 'chai';
import { explore } from '../../src/check/mechanisms/explore';
import { faultsIn } from '../../src/check/mechanisms/mechanismFaults';
import { deadEndsIn } from '../../src/check/search/deadEnds';
import { reduce } from '../../src/check/story/reduce';
import { storyOf } from '../../src/check/story/storyOf';
import { newGameAt } from '../../src/check/story/StoryProgress';
import { is, mechanism, work } from '../support/mechanisms';
import { levelOf, press, worldOf } from '../support/world';
import { compareWithBruteForce } from './randomMechanisms';
import { CELL, exit, pickup, search, STORY_GAME, terrainsOf, to } from './stories';

const planOf = (fields) => levelOf({ objects: [mechanism(fields)] }).plan.objects[0];
const told = (fields) => faultsIn(planOf(fields)).map(({ path, cause }) => `${path}: ${cause}`);
const dials = (count, extras = () => ({})) =>
  Array.from({ length: count }, (_, index) => ({ kind: 'turn', id: `d${index}`, ...extras(index) }));

describe('the check of a mechanism', () => {
  it('names a state from which it cannot be solved, and the shortest way there', () => {
    const parts = [
      { kind: 'slide', id: 'gate', stops: 3, needs: is({ pawl: 0 }) },
      { kind: 'switch', id: 'pawl', needs: is({ gate: 1, pawl: 0 }) },
    ];
    const [fault, ...rest] = faultsIn(planOf({ parts, solved: is({ gate: 2 }) }));
    expect(fault.cause).to.equal('it cannot be solved once these steps leave "gate" at 1, "pawl" at 1');
    expect(fault.steps).to.deep.equal(['move "gate" to 1', 'move "pawl" to 1']);
    expect(rest).to.deep.equal([]);
  });

  it('tells of names that lead nowhere, and of an answer that is given away or out of reach', () => {
    const parts = [
      { kind: 'turn', id: 'left', moves: [{ part: 'rigth' }] },
      { kind: 'turn', id: 'right', start: 10 },
    ];
    expect(told({ parts, solved: is({ left: 1 }), order: ['left'] })).to.deep.equal([
      'parts[0].moves[0].part: the mechanism has no part "rigth"; did you mean "right"?',
      'parts[1].start: its last value is 9',
      'order[0]: the mechanism has no plain button "left"',
    ]);
    expect(told({ parts: dials(1), solved: is({ d0: 0 }) })).to.deep.equal([
      'solved: its parts begin as the answer has them',
    ]);
    expect(told({ parts: dials(1), solved: is({ d0: 10 }) })[0]).to.include('no moves of "d0" give the answer');
  });

  it('proves a form of twelve lists without listing their combinations', () => {
    const options = [...'ABCDEFGHIJKL'];
    const parts = options.map((id) => ({ kind: 'list', id, options }));
    const form = planOf({ parts, solved: options.map((part, index) => ({ part, is: index + 1 })), confirms: 3 });
    expect(faultsIn(form)).to.deep.equal([]);
    expect(explore(form).flatMap(({ states }) => states)).to.have.length(156);
  });

  it('says "not proved" past its limit', () => {
    const parts = dials(7, (index) => ({ moves: [{ part: `d${(index + 1) % 7}`, by: 2 }] }));
    const [{ cause }] = faultsIn(planOf({ parts, solved: is({ d0: 1 }) }), [], 1000);
    expect(cause).to.match(/^not proved: .* over 1000 moves/);
  });

  it('adds no more to the search for dead ends for forty dials than for one', () => {
    const workFor = (count) => {
      const it = mechanism({
        parts: dials(count),
        solved: dials(count).map(({ id }) => ({ part: id, is: 3 })),
        sets: 'open',
      });
      const { findings, work: spent } = search({ a: { objects: [it, exit(2, { if: { set: ['open'] } })] } });
      expect(findings).to.deep.equal([]);
      return spent;
    };
    expect(workFor(40)).to.deep.equal(workFor(1));
  });

  it('finds an item that is left behind, and one that is lost in a socket', () => {
    const it = mechanism({
      parts: [{ kind: 'socket', id: 'hole' }],
      pieces: [{ id: 'p', item: 'red' }],
      solved: is({ hole: 1 }),
      sets: 'open',
    });
    const steps = (levels) => search(levels).findings.map((finding) => finding.steps.at(-1));
    const b = { objects: [it, exit(2, { if: { set: ['open'] } })] };
    expect(steps({ a: { objects: [pickup('red'), to('b')] }, b })).to.deep.equal(['a: go through "to-b" to b']);
    expect(steps({ a: { objects: [pickup('red'), it, exit(2, { key: 'red' })] } })).to.deep.equal([
      'a: put "red" in "hole" in "it"',
    ]);
  });

  it('goes on from how a save has left the parts', () => {
    const parts = [
      { kind: 'socket', id: 'hole' },
      { kind: 'switch', id: 'latch', needs: is({ latch: 0 }) },
    ];
    const fields = { parts, pieces: [{ id: 'p', item: 'pass' }], solved: is({ hole: 1, latch: 0 }), sets: 'open' };
    const written = {
      objects: [
        mechanism({ ...fields, parts: [...parts, { kind: 'button', id: 'try', tries: true }] }),
        exit(2, { if: { set: ['open'] } }),
      ],
    };
    const deadEndsAfter = (...moves) => {
      const world = worldOf(written, CELL);
      world.player.inventory = [{ item: 'pass', count: 1 }];
      press(world);
      work(world, ...moves);
      const progress = {
        start: { level: 'a', feet: world.player.position },
        flags: [],
        inventory: world.player.inventory,
        trunk: [],
        memories: new Map([['a', world.here]]),
        scripts: [],
      };
      return deadEndsIn(
        reduce(
          storyOf(STORY_GAME, terrainsOf({ a: written }), {
            ...newGameAt(STORY_GAME, progress.start, world.place.plan),
            ...progress,
          }),
        ),
      ).length;
    };
    expect([deadEndsAfter(['hole', 1]), deadEndsAfter(['hole', 1], ['latch', 1])]).to.deep.equal([0, 1]);
  });

  compareWithBruteForce(100);
});
