import { expect } from 'chai';
import { library } from '../../library';
import { validate } from '../../src/formats/json';
import { newSaves } from '../../src/scenes/play/newSaves';
import { game as gameSchema } from '../../src/schema/game';
import { condition } from '../../src/schema/script';
import { holds } from '../../src/systems/conditions';
import { counterOf } from '../../src/systems/counters';
import { TRANSIT_TICKS } from '../../src/systems/DoorSystem';
import { objectivesListed } from '../../src/systems/objectives';
import { createWorld, enterLevel, resumeWorld } from '../../src/world/enterLevel';
import { hashWorld, packState } from '../../src/world/packedState';
import { readSave, retryOf, saveOf } from '../../src/world/save';
import { room } from '../support/shapes';
import { enemy, GAME_PLAN, levelOf, press, run, typesOf } from '../support/world';

const CELL = room(-3, -3, 3, 3);
const END = { do: 'ending', name: 'home' };
const set = (flag, when = undefined) => ({ do: 'set', flag, if: when });
const wait = (seconds) => ({ do: 'wait', seconds });
const add = (counter, by = 1, wrap = undefined) => ({ do: 'add', counter, by, wrap });
const wordsOf = (events) => events.flatMap(({ type, text }) => (type === 'caption' ? text : []));
const gameWith = (keys) => ({ ...validate('game.json', { ...GAME_PLAN, ...keys }, gameSchema), stock: library });
const bytesOf = (world) => new TextEncoder().encode(JSON.stringify(saveOf(world, { savedAt: 0, count: 0 })));

/** Two levels with a door between them. `actions` run on first arriving in `a`, which has the rest of `plan`. */
function twoRooms(actions, plan = {}, keys = {}) {
  const door = (level) => ({ type: 'teleporter', id: 'door', position: [0, 0, 0.8], level });
  const { objects = [], triggers = [] } = plan;
  const a = { ...plan, objects: [door('b'), ...objects], triggers: [{ id: 't', actions }, ...triggers] };
  const levels = { a: levelOf(a, CELL, 'a'), b: levelOf({ objects: [door('a')] }, CELL, 'b') };
  const world = createWorld(gameWith(keys), levels.a, 'default', 1);
  const events = run(world, 1);
  const leave = () => {
    press(world);
    run(world, TRANSIT_TICKS);
    enterLevel(world, levels[world.transit.level], 'default');
  };
  /** To that many seconds after the first tick. */
  const runTo = (seconds) => run(world, 1 + Math.round(60 * seconds) - world.tick);
  return { world, levels, events, leave, runTo };
}

describe('a condition', () => {
  const { world } = twoRooms([set('x'), add('three', 3), add('five', 5)]);
  const ask = (written) => holds(world, validate('if', written, condition));

  it('compares a counter with a number, or with another counter and a number', () => {
    const truths = (keys) =>
      ['=', '!=', '<', '<=', '>', '>=']
        .filter((is) => ask({ counters: [{ counter: 'three', is, ...keys }] }))
        .join(' ');
    expect([{ value: 2 }, { value: 3 }, { other: 'five' }, { other: 'five', value: -2 }].map(truths)).to.deep.equal([
      '!= > >=',
      '= <= >=',
      '!= < <=',
      '= <= >=',
    ]);
    expect(ask({ counters: [{ counter: 'untouched' }] })).to.equal(true);
  });

  it('nests any and not', () => {
    const [yes, no] = [{ set: ['x'] }, { set: ['y'] }];
    const conditions = [
      { any: [no, yes] },
      { any: [no, no] },
      { not: no },
      { not: { any: [yes] } },
      { ...no, not: no },
    ];
    expect(conditions.map(ask)).to.deep.equal([true, false, true, false, false]);
  });

  it("reads the run's statistics", () => {
    const { world, runTo } = twoRooms([{ do: 'hurt', damage: 12.5 }]);
    runTo(2.5);
    run(world, 1, { saves: 3 });
    for (const [stat, value] of Object.entries({ time: 2, wounds: 12, saves: 3, shots: 0, hints: 0 }))
      expect(holds(world, { stats: [{ stat, is: '=', value }] }), stat).to.equal(true);
  });
});

describe('the count of saves', () => {
  it('is told, once, only to a world that asks for it', () => {
    const { world } = twoRooms([set('x', { stats: [{ stat: 'saves' }] })]);
    expect([newSaves(world, 2), newSaves(twoRooms([]).world, 2)]).to.deep.equal([{ saves: 2 }, {}]);
    run(world, 1, newSaves(world, 2));
    expect([newSaves(world, 2), newSaves(world, 3)]).to.deep.equal([{}, { saves: 3 }]);
  });
});

describe('a counter', () => {
  it('stays from 0 to 999, or goes round', () => {
    const high = [{ do: 'count', counter: 'high', to: 998 }, add('high', 5)];
    const { world } = twoRooms([add('low', -2), ...high, add('up', 7, 4), add('down', -1, 4)]);
    expect(['low', 'high', 'up', 'down'].map((name) => counterOf(world, name))).to.deep.equal([0, 999, 3, 3]);
  });

  it('like all else that a game does not use, is left out of its state', () => {
    const { world, leave } = twoRooms([set('x')]);
    leave();
    expect(JSON.stringify(packState(world))).not.to.match(/counters|timers|objectives|unmet|hints|saves|owed/);
  });
});

describe('an else', () => {
  const branch = { do: 'branch', if: { clear: ['x'] }, actions: [set('x'), wait(1), set('then')], else: [set('else')] };

  it('of a branch is chosen once, whatever its actions change', () => {
    const { world, runTo } = twoRooms([branch, set('after'), branch]);
    expect(world.flags).to.deep.equal(['x']);
    runTo(1);
    expect(world.flags).to.deep.equal(['x', 'then', 'after', 'else']);
  });

  it('of a branch is skipped with its cutscene', () => {
    const { world } = twoRooms([{ do: 'scene' }, wait(1), branch, branch]);
    run(world, 1, { skip: true });
    expect([world.flags, world.scene]).to.deep.equal([['x', 'then', 'else'], null]);
  });

  it('of a trigger runs at each coming into the zone, until the trigger has fired', () => {
    const zone = { from: [1, -1, -1], to: [2, 1, 1] };
    const triggers = [{ id: 'gate', zone, if: { set: ['x'] }, actions: [add('yes')], else: [add('no')] }];
    const { world } = twoRooms([], { triggers });
    const visit = (...flags) => {
      world.flags = flags;
      for (const x of [1.5, 0]) run(Object.assign(world, { player: { ...world.player, position: [x, 0, 0] } }), 3);
      return `${counterOf(world, 'yes')}${counterOf(world, 'no')}`;
    };
    expect([visit(), visit(), visit('x'), visit()]).to.deep.equal(['01', '02', '12', '12']);
  });
});

describe("a game's trigger", () => {
  it('fires in any level, and a door neither repeats it nor hurries it', () => {
    const triggers = [
      { id: 'each', repeats: true, actions: [add('n'), { do: 'caption', text: 'a', seconds: 9 }, set('late')] },
      { id: 'end', if: { set: ['late'] }, actions: [END] },
    ];
    const { world, leave, runTo } = twoRooms([], {}, { triggers });
    leave();
    runTo(8);
    expect([counterOf(world, 'n'), world.flags]).to.deep.equal([1, []]);
    runTo(12);
    expect([world.level, world.ending]).to.deep.equal(['b', 'home']);
  });
});

describe('a timer', () => {
  const keys = { timers: { fuse: { seconds: 5, actions: [set('bang')] } } };
  const START = { do: 'startTimer', timer: 'fuse' };
  const stateOf = (world) => ['running', 'expired'].filter((part) => holds(world, { [part]: ['fuse'] })).join();

  it('keeps its time across a door, and then runs its actions', () => {
    const { world, leave, runTo } = twoRooms([START], {}, keys);
    leave();
    runTo(5 - 1 / 60);
    expect([stateOf(world), world.flags]).to.deep.equal(['running', []]);
    runTo(5);
    expect([stateOf(world), world.flags]).to.deep.equal(['expired', ['bang']]);
  });

  it('that runs out in a doorway expires beyond it', () => {
    const { world, leave } = twoRooms([{ ...START, seconds: 1 }], {}, keys);
    leave();
    run(world, 1);
    expect(world.flags).to.deep.equal(['bang']);
  });

  it('stands still in a cutscene and behind a menu, and can be stopped', () => {
    const rest = [{ do: 'resume' }, wait(1), { do: 'stopTimer', timer: 'fuse' }];
    const { world, runTo } = twoRooms([START, { do: 'scene' }, wait(6), ...rest], {}, keys);
    runTo(6);
    run(world, 400, { use: 'gun' });
    expect(world.timers[0].ticksLeft).to.equal(300);
    run(world, 400);
    expect([stateOf(world), world.flags]).to.deep.equal(['', []]);
  });

  it('has all its time again after a death, as has a wait that leads to harm', () => {
    const { world, leave } = twoRooms([START, wait(4), { do: 'hurt', damage: 100 }], {}, keys);
    leave();
    const { timers, scripts } = retryOf(saveOf(world, { savedAt: 0, count: 0 })).saved;
    expect([timers[0].ticksLeft, scripts[0].wait]).to.deep.equal([300, 240]);
  });
});

describe('a wait, when the player leaves its level,', () => {
  const GATE = { type: 'door', id: 'gate', position: [2, 0, -2] };
  const foe = enemy('dummy', [-2, 0, -2], { id: 'foe' });
  const gateOf = (world) => world.here.objects.find(({ id }) => id === 'gate');

  it('keeps its time, to the tick', () => {
    const { world, leave, runTo } = twoRooms([wait(6), END]);
    leave();
    runTo(6 - 1 / 60);
    expect(world.ending).to.equal(null);
    runTo(6);
    expect(world.ending).to.equal('home');
  });

  it('keeps it though it had yet to begin, while what came before it is hurried', () => {
    const { world, leave, runTo } = twoRooms([
      { do: 'caption', text: 'a', seconds: 1 },
      set('now'),
      wait(5),
      set('late'),
    ]);
    leave();
    runTo(5);
    expect(world.flags).to.deep.equal(['now']);
    runTo(8);
    expect(world.flags).to.deep.equal(['now', 'late']);
  });

  it('changes its own level and no other, on time', () => {
    const actions = [{ do: 'open', id: 'gate' }, wait(5), { do: 'close', id: 'gate' }, { do: 'lights', to: 0.2 }];
    const [quick, slow] = [0, 1].map(() => twoRooms([...actions, { do: 'remove', id: 'door' }], { objects: [GATE] }));
    for (const { leave } of [quick, quick, slow]) leave();
    expect(gateOf(quick.world).goal).not.to.equal(0);
    for (const { runTo } of [quick, slow]) runTo(6);
    expect(slow.world.here.light).to.equal(1);
    slow.leave();
    for (const { world } of [quick, slow])
      expect([gateOf(world).goal, world.here.light, world.here.objects[0].active]).to.deep.equal([0, 0.2, false]);
  });

  it('still knows who died there, and who stood where', () => {
    const placed = [{ id: 'gate', zone: { from: [1, -1, -3], to: [3, 1, -1] } }];
    const asking = [set('dead', { dead: ['foe'] }), set('alive', { not: { dead: ['foe'] } }), set('there', { placed })];
    const plan = { enemies: [foe], objects: [GATE] };
    const { world, leave, runTo } = twoRooms([{ do: 'hurt', id: 'foe', damage: 99 }, wait(3), ...asking], plan);
    leave();
    expect(world.flags).to.deep.equal([]);
    runTo(3);
    expect(world.flags).to.deep.equal(['dead', 'there']);
  });

  it('is hurried if it would change a thing there and then ask about it', () => {
    const actions = [wait(9), { do: 'hurt', id: 'foe', damage: 99 }, set('won', { dead: ['foe'] }), wait(9), END];
    const { world, leave } = twoRooms(actions, { enemies: [foe] });
    leave();
    expect([world.flags, world.ending]).to.deep.equal([['won'], null]);
  });

  it('is saved, with what it owes, and follows renames', () => {
    const actions = [
      wait(2),
      { do: 'send', id: 'foe' },
      { do: 'open', id: 'gate' },
      wait(9),
      { do: 'close', id: 'gate' },
    ];
    const { world, levels, leave, runTo } = twoRooms(actions, { objects: [GATE], enemies: [foe] });
    leave();
    runTo(3);
    const loaded = resumeWorld(world.game, levels.b, readSave('save', bytesOf(world), world.game).state);
    const renames = [
      { kind: 'id', from: 'gate', to: 'grille', level: 'a' },
      { kind: 'level', from: 'a', to: 'hall' },
    ];
    const { scripts, elsewhere } = readSave('save', bytesOf(world), gameWith({ renames })).state;
    expect([scripts[0].source, scripts[0].left[0].id, elsewhere[0].memory.owed[1].action.id]).to.deep.equal([
      'hall/trigger/t',
      'grille',
      'grille',
    ]);
    for (const each of [world, loaded]) enterLevel(each, levels.a, 'default');
    expect(gateOf(loaded).goal).not.to.equal(0);
    expect(hashWorld(loaded)).to.equal(hashWorld(world));
    expect(() => bytesOf(loaded)).not.to.throw();
  });
});

describe('an objective', () => {
  const hints = ['nudge', 'hint', 'answer'].map((text) => ({ text, speaker: 'Tom', radio: true }));
  const objectives = {
    out: { text: 'Get out.', hints, until: { set: ['x'] } },
    key: { text: 'Find the key.', silent: true, hints: hints.slice(2) },
  };
  const open = (objective) => ({ do: 'objective', objective });
  const ask = (world, hint) => [...run(world, 1, { hint }), ...run(world, 1)];

  it('is listed beside the lead until its condition holds or an action closes it', () => {
    const later = [wait(1), set('x'), wait(1), open('out'), { do: 'complete', objective: 'key' }];
    const { world, runTo } = twoRooms(
      [{ do: 'lead', text: 'Go.' }, open('out'), open('key'), ...later],
      {},
      { objectives },
    );
    ask(world, 'key');
    expect([0.5, 1.5, 2.5].map((seconds) => (runTo(seconds), objectivesListed(world)))).to.deep.equal([
      ['Go.', 'Get out.', 'Find the key.'],
      ['Go.', 'Find the key.'],
      ['Go.'],
    ]);
  });

  it('gives its hints in order, counts each once, and repeats the last', () => {
    const { world } = twoRooms([open('out')], {}, { objectives });
    const events = ['out', 'key', 'out', 'out', 'out'].flatMap((name) => ask(world, name));
    expect([wordsOf(events), world.tally.hints]).to.deep.equal([['nudge', 'hint', 'answer', 'answer'], 3]);
    expect(events[0]).to.include({ speaker: 'Tom', radio: true });
  });

  it('that is silent is first named when it is asked for', () => {
    const { world, events } = twoRooms([open('key')], {}, { objectives });
    expect([events, objectivesListed(world)]).to.deep.equal([[], []]);
    expect([typesOf(ask(world, 'key')), world.tally.hints]).to.deep.equal([['objectiveChanged'], undefined]);
    expect(wordsOf(ask(world, 'key'))).to.deep.equal(['answer']);
  });
});

describe("a save with a game's logic", () => {
  const timers = { fuse: { seconds: 5 } };
  const start = { do: 'startTimer', timer: 'fuse' };
  const keys = { timers, objectives: { out: { text: 'Out.' } }, triggers: [{ id: 'g', actions: [add('n')] }] };
  const { world, levels } = twoRooms([start, { do: 'objective', objective: 'out' }, wait(1), start], {}, keys);

  it('follows renames', () => {
    const names = { counter: 'n', timer: 'fuse', objective: 'out', gameTrigger: 'g' };
    const renames = Object.entries(names).map(([kind, from]) => ({ kind, from, to: `new ${kind}` }));
    const { state } = readSave('save', bytesOf(world), gameWith({ renames }));
    expect([state.counters[0].name, state.timers[0].name, state.objectives[0].name, ...state.fired]).to.deep.equal(
      renames.map(({ to }) => to),
    );
  });

  it('plays on when the game has lost its timers and objectives', () => {
    const loaded = resumeWorld(gameWith({}), levels.a, packState(world));
    run(loaded, 400);
    expect([loaded.timers, objectivesListed(loaded)]).to.deep.equal([[], []]);
  });
});
