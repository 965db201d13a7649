// Small random mechanisms, and an oracle that plays every move in every whole state by the real rules.
import { expect } from 'chai';
import { IDLE } from '../../src/actors/Command';
import { hasAnswer, isHandled, stopsOf, UNTOUCHED, valuesOf } from '../../src/actors/mechanism';
import { faultsIn } from '../../src/check/mechanisms/mechanismFaults';
import { random, randomInteger, randomStream } from '../../src/math/random';
import { holds } from '../../src/systems/conditions';
import { workMechanism } from '../../src/systems/MechanismSystem';
import { createWorld } from '../../src/world/enterLevel';
import { mechanism } from '../support/mechanisms';
import { levelOf } from '../support/world';
import { CELL, exit, search, STORY_GAME } from './stories';

/** The player begins with the item that a socket may take. */
const GAME_WITH_ITEM = { ...STORY_GAME, start: { ...STORY_GAME.start, items: [{ item: 'red', count: 1 }] } };

/** A level's keys: a mechanism, and a way out that asks something of it. */
function randomLevel(seed) {
  const stream = randomStream(seed);
  const chance = (share) => random(stream) < share;
  const upTo = (most) => randomInteger(stream, 0, most);
  const pick = (list) => list[upTo(list.length - 1)];
  const kinds = ['turn', 'slide', 'slide', 'switch', 'switch', 'socket', 'socket', 'list', 'button'];
  const parts = [...'abcd'].slice(0, 2 + upTo(2)).map((id): Record<string, unknown> => {
    const kind = pick(kinds);
    const isStepped = kind === 'turn' || kind === 'slide';
    return { kind, id, ...(isStepped && { stops: 3 }), ...(kind === 'list' && { options: ['A', 'B'] }) };
  });
  const buttons = parts.filter(({ kind }) => kind === 'button').map(({ id }) => id);
  const valued = parts.filter(({ kind }) => kind !== 'button');
  const test = () => ({ part: pick(valued).id, [pick(['is', 'is', 'least', 'most'])]: chance(0.6) ? 1 : upTo(2) });
  if (valued.length === 0) return randomLevel(seed + 1e6);
  for (const part of parts) {
    const movable = parts.filter((other) => other !== part && ('stops' in other || other.kind === 'switch'));
    if (!['socket', 'list'].includes(`${part.kind}`) && movable.length > 0 && chance(0.35))
      part.moves = [{ part: pick(movable).id, by: pick([1, -1, 2]) }];
    if (chance(0.25)) part.needs = [test()];
  }
  const shown = [];
  if (chance(0.4))
    shown.push({
      kind: 'needle',
      id: 'sum',
      sums: valued.map(({ id }) => ({ part: id })),
      ...(chance(0.5) && { limit: 2 + upTo(1) }),
    });
  if (chance(0.4)) shown.push({ kind: 'lamp', id: 'lamp', shows: [test(), test()] });
  valued.push(...shown);
  const flags = valued.filter(() => chance(0.3)).map((part) => (part.sets = `${part.id}-on`));
  const hasAnswer = chance(0.8);
  const tries = { kind: 'button', id: 'try', tries: true, ...(chance(0.3) && { needs: [test()] }) };
  const it = mechanism({
    parts: [...parts, ...shown, ...(chance(0.3) ? [tries] : [])],
    pieces: [{ id: 'brought', item: 'red' }, { id: 'spare' }].slice(0, 1 + upTo(1)),
    ...(hasAnswer && { solved: [test(), test()].slice(upTo(1)), sets: 'solved' }),
    ...(hasAnswer && buttons.length > 0 && chance(0.5) && { order: [pick(buttons), pick(buttons)] }),
    ...(chance(0.3) && { confirms: 1 }),
  });
  const wanted = {
    set: [...flags.filter(() => chance(0.4)), ...(hasAnswer && chance(0.7) ? ['solved'] : [])],
    clear: flags.filter(() => chance(0.2)),
    ...(chance(0.3) && { [pick(['has', 'lacks'])]: ['red'] }),
  };
  return { objects: [it, exit(2, { if: wanted })] };
}

/** Whether, from every state that can be reached, the mechanism can be solved; and whether the way out can be opened. */
function bruteForceMechanism(written) {
  const world = createWorld(GAME_WITH_ITEM, levelOf(written, CELL), 'default', 1);
  const [it, way] = world.here.objects;
  const states = new Map();
  function note() {
    const { workings } = it;
    if (workings.isSolved) world.flags.push('solved');
    const { pressed, given, confirmed, isSolved } = workings;
    const key = JSON.stringify([[...valuesOf(it, workings)], pressed, given, confirmed.toSorted(), isSolved]);
    const { flags, player } = world;
    if (!states.has(key))
      states.set(key, { workings, flags, items: player.inventory, isSolved, isOpen: holds(world, way.if), next: [] });
    return states.get(key);
  }
  it.workings = { ...UNTOUCHED, isHeld: true };
  note();
  for (const state of states.values()) {
    for (const part of state.isSolved ? [] : it.parts.filter(isHandled)) {
      for (let to = 0; to < stopsOf(it, part); to++) {
        it.workings = state.workings;
        Object.assign(world, { flags: [...state.flags], scripts: [], events: [] });
        world.player.inventory = state.items.map((stack) => ({ ...stack }));
        workMechanism(world, { ...IDLE, work: [part.id, to] });
        state.next.push(note());
      }
    }
  }
  const isAlwaysReached = (key) => {
    const good = new Set([...states.values()].filter((state) => state[key]));
    for (let before = -1; before !== good.size;) {
      before = good.size;
      for (const state of states.values()) if (state.next.some((next) => good.has(next))) good.add(state);
    }
    return good.size === states.size;
  };
  return { plan: it, isSolvable: isAlwaysReached('isSolved'), canEnd: isAlwaysReached('isOpen') };
}

export function compareWithBruteForce(seeds) {
  it('agrees with brute force on random mechanisms, alone and in a game', function () {
    this.timeout(seeds * 400);
    const seen = { solvable: 0, stuck: 0, canEnd: 0, deadEnd: 0 };
    for (let seed = 1; seed <= seeds; seed++) {
      const level = randomLevel(seed);
      const { plan, isSolvable, canEnd } = bruteForceMechanism(level);
      const faults = faultsIn(plan);
      // These are of its wording, and no search is made.
      if (faults.some(({ path }) => path !== '')) continue;
      const about = `seed ${seed}: ${JSON.stringify(level)}`;
      if (hasAnswer(plan)) {
        expect(faults.length === 0, about).to.equal(isSolvable);
        seen[isSolvable ? 'solvable' : 'stuck']++;
      }
      if (faults.length > 0) continue;
      expect(search({ a: level }, { game: GAME_WITH_ITEM }).findings.length === 0, about).to.equal(canEnd);
      seen[canEnd ? 'canEnd' : 'deadEnd']++;
    }
    for (const [outcome, count] of Object.entries(seen)) expect(count, outcome).to.be.above(seeds / 12);
  });
}
