import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { obtainableIn, unmetNeeds } from '../../src/check/unmetNeeds';
import { readJson, validate } from '../../src/formats/json';
import { game as gameSchema } from '../../src/schema/game';
import { levelPlan } from '../../src/schema/level';
import { namesIn } from '../../src/schema/namesIn';
import { gameFaults, levelFaults } from '../../src/schema/references';
import { condition } from '../../src/schema/script';
import { TRANSIT_TICKS } from '../../src/systems/DoorSystem';
import { objectivesListed } from '../../src/systems/objectives';
import { createWorld, enterLevel } from '../../src/world/enterLevel';
import { levelOf, press, run } from '../support/world';
import { CELL, END, exit, search, spot, STORY_GAME, to } from './stories';

const { stock, ...PLAN } = STORY_GAME;
const gameWith = (keys) => ({ ...validate('game.json', { ...PLAN, ...keys }, gameSchema), stock });
const set = (flag) => ({ do: 'set', flag });
const findingsOf = (levels, keys = {}) => search(levels, { game: gameWith(keys) }).findings;
const lastSteps = (levels, keys = {}) =>
  findingsOf(levels, keys).map(({ steps, cause }) => steps?.at(-1) ?? cause.split(';')[0]);

describe("the manual's timed escape", () => {
  const page = readFileSync('docs/maker/logic.md', 'utf8').split('## Recipe')[1];
  const [keys, { actions }, { triggers }] = [...page.matchAll(/```json\n(.*?)```/gs)].map(([, text]) =>
    JSON.parse(`{${text}}`),
  );
  const written = {
    a: { objects: [spot('sluice', 0.6, { once: true, actions }), to('b', -0.6, { if: { set: ['sluice-open'] } })] },
    b: { objects: [exit(2)], triggers },
  };

  it('drowns a player who stays, and spares one who leaves', () => {
    const [slow, quick] = [0, 1].map(() => createWorld(gameWith(keys), levelOf(written.a, CELL, 'a'), 'default', 1));
    for (const world of [slow, quick]) press(world);
    expect(objectivesListed(quick)).to.deep.equal(['Get out before the water comes.']);
    quick.player.heading = Math.PI;
    press(quick);
    run(quick, TRANSIT_TICKS);
    enterLevel(quick, levelOf(written.b, CELL, 'b'), 'default');
    for (const world of [slow, quick]) run(world, 30 * 60);
    expect([slow.player.state, quick.player.health, objectivesListed(quick)]).to.deep.equal(['dead', 100, []]);
  });

  it('is a dead end only if failing it leaves the player alive and shut in', () => {
    const shut = { do: 'clear', flag: 'sluice-open' };
    const failingBy = (...actions) => findingsOf(written, { ...keys, timers: { flood: { seconds: 30, actions } } });
    expect(findingsOf(written, keys)).to.deep.equal([]);
    expect([failingBy(shut, { do: 'hurt', damage: 100 }), failingBy(shut, END)]).to.deep.equal([[], []]);
    expect(
      failingBy(shut, { do: 'hurt', damage: 99 }).map(({ file, path, steps }) => [file, path, ...steps]),
    ).to.deep.equal([['game.json', 'timers.flood', 'a: use "sluice"', 'a: let the timer "flood" run out']]);
  });
});

describe('the search, with numbers and time,', () => {
  const pump = (counter, keys = {}) => spot(counter, 0, { actions: [{ do: 'add', counter, ...keys }] });

  it('finds that a counter can be overshot, unless it goes round', () => {
    const wanting = exit(2, { if: { counters: [{ counter: 'n', value: 3 }] } });
    const [straight, round] = [{}, { wrap: 5 }].map((keys) =>
      findingsOf({ a: { objects: [pump('n', keys), wanting] } }),
    );
    expect([straight.map(({ steps }) => steps.length), round]).to.deep.equal([[4], []]);
  });

  it('compares two counters over their whole range', () => {
    const wanting = exit(2, { if: { counters: [{ counter: 'm', is: '>', other: 'n', value: 500 }] } });
    const findings = findingsOf({ a: { objects: [pump('m', { by: 111 }), pump('n', { by: 83 }), wanting] } });
    expect(findings.map(({ steps }) => steps)).to.deep.equal([Array(7).fill('a: use "n"')]);
  });

  it('lets a statistic pass what the only ending allows', () => {
    const thrifty = { stats: [{ stat: 'saves', is: '<=', value: 2 }] };
    const either = { do: 'branch', if: thrifty, actions: [END], else: [END] };
    expect(lastSteps({ a: { objects: [exit(2, { if: thrifty })] } })).to.deep.equal([
      'a: let the statistic "saves" reach 3',
    ]);
    expect(lastSteps({ a: { objects: [exit(2, { actions: [either] })] } })).to.deep.equal([]);
  });

  it('lets a long wait end in another level, and blames the file that it is in', () => {
    const a = {
      objects: [to('b')],
      triggers: [{ id: 't', actions: [...[2, 3].map((seconds) => ({ do: 'wait', seconds })), set('late')] }],
    };
    const findings = findingsOf({ a, b: { objects: [exit(2, { if: { clear: ['late'] } })] } });
    expect(findings.map(({ file, path }) => `${file} ${path}`)).to.deep.equal(['levels/a.level.json triggers[0]']);
  });

  it("runs a trigger's else for as long as the trigger may yet fire, and no longer", () => {
    const objects = [
      { type: 'lever', id: 'lever', position: [1, 0, 0], sets: 'x' },
      exit(2, { if: { clear: ['x', 'shut'] } }),
    ];
    const trigger = { id: 't', if: { set: ['x'] }, actions: [{ do: 'clear', flag: 'shut' }], else: [set('shut')] };
    const [once, always] = [false, true].map((repeats) =>
      lastSteps({ a: { objects, triggers: [{ ...trigger, repeats }] } }),
    );
    expect([once, always]).to.deep.equal([[], ['no ending can be reached from the start']]);
  });

  it("follows a game's trigger", () => {
    const levels = { a: { objects: [to('b')] }, b: { objects: [spot('bell', 2, { sets: 'rung' })] } };
    const when = (flag) => ({ triggers: [{ id: 'end', if: { set: [flag] }, actions: [END] }] });
    expect(lastSteps(levels, when('rung'))).to.deep.equal([]);
    expect(lastSteps(levels, when('other'))).to.deep.equal(['no ending can be reached from the start']);
  });
});

describe('a condition that is nested thousands deep', () => {
  it('is refused by name, and overflows no stack', () => {
    const bytes = new TextEncoder().encode(`${'{"not":'.repeat(2000)}{}${'}'.repeat(2000)}`);
    expect(() => readJson('a.json', bytes, condition)).to.throw('a.json: its brackets are nested too deeply');
  });
});

describe("names in a game's logic", () => {
  it('must be of a timer or objective that it has, and of no thing of a level', () => {
    const actions = [
      { do: 'branch', else: [{ do: 'startTimer', timer: 'fuze' }] },
      { do: 'complete', objective: 'out' },
    ];
    const game = gameWith({ timers: { fuse: { seconds: 1, actions: [{ do: 'open', id: 'gate' }] } } });
    const faults = [
      ...gameFaults(game),
      ...levelFaults(levelOf({ triggers: [{ id: 't', actions }] }, CELL).plan, game),
    ];
    expect(faults.map(({ path, cause }) => `${path}: ${cause.split(/[;,]/)[0]}`)).to.deep.equal([
      'timers.fuse.actions[0].id: "gate" would be a thing of one level',
      'triggers[0].actions[0].else[0].timer: game.json has no timer "fuze"',
      'triggers[0].actions[1].objective: game.json has no objective "out"',
    ]);
  });

  it('must be of a counter that something changes, and a timer that something starts', () => {
    const game = gameWith({ timers: { fuse: { seconds: 1, actions: [{ do: 'add', counter: 'turns' }] } } });
    const asked = { not: { counters: [{ counter: 'turns', other: 'turms' }], expired: ['fuse'] } };
    const { plan } = levelOf({ objects: [exit(2, { if: asked })] }, CELL);
    expect(
      unmetNeeds(namesIn(levelPlan, plan), game, obtainableIn(game, [plan])).map(({ cause }) => cause),
    ).to.deep.equal(['nothing changes the counter "turms"; did you mean "turns"?', 'nothing starts the timer "fuse"']);
  });
});
