import { expect } from 'chai';
import { readFileSync } from 'node:fs';
import * as z from 'zod/mini';
import { IDLE } from '../../src/actors/Command';
import { UNTOUCHED, valuesOf } from '../../src/actors/mechanism';
import { mechanismCues, stationLoops } from '../../src/audio/hearing/mechanismSounds';
import { faultsIn } from '../../src/check/mechanisms/mechanismFaults';
import { replay } from '../../src/schema/replay';
import { packedState } from '../../src/schema/save';
import { hurtPlayer } from '../../src/systems/DamageSystem';
import { heldMechanism } from '../../src/systems/MechanismSystem';
import { resumeWorld } from '../../src/world/enterLevel';
import { hashWorld, packState } from '../../src/world/packedState';
import { playReplay, Playthrough } from '../../src/world/Playthrough';
import { atMechanism, is, mechanism, work } from '../support/mechanisms';
import { GAME, levelOf, press, run, typesOf, worldOf } from '../support/world';

const values = ({
  here: {
    objects: [it],
  },
}) => Object.fromEntries(valuesOf(it, it.workings ?? UNTOUCHED));
const verdicts = (events) => events.flatMap(({ verdict }) => verdict ?? []);
const items = ({ player }) => player.inventory.map(({ item }) => item);
const DIAL = { parts: [{ kind: 'turn', id: 'a' }], solved: is({ a: 2 }), sets: 'open' };

describe('a mechanism', () => {
  it("is solved as the manual's three dials are, with no flags", () => {
    const [, json] = /```json\n([^]*?)```/.exec(readFileSync('docs/maker/mechanisms.md', 'utf8'));
    const world = worldOf({ objects: [JSON.parse(json)] });
    expect(faultsIn(world.here.objects[0])).to.deep.equal([]);
    press(world);
    expect(verdicts(work(world, ['left', 1, 2], ['middle', 1, 2, 3, 4], ['right', 9]))).to.deep.equal(['solved']);
    expect(items(world)).not.to.include('key');
    run(world, 90);
    expect(items(world)).to.include('key');
    expect(world.flags).to.deep.equal(worldOf().flags);
    press(world);
    expect(heldMechanism(world)).to.equal(undefined);
  });

  it('holds the player still until they leave, and keeps its parts as they were left', () => {
    const world = atMechanism(DIAL);
    work(world, ['a', 1]);
    run(world, 20, { forward: -1 });
    expect(world.player.position).to.deep.equal([0, 0, 0]);
    run(world, 1, { leave: true });
    work(world, ['a', 2]);
    run(world, 20, { forward: -1 });
    expect(world.player.position[2]).to.be.below(0);
    expect(values(world)).to.deep.equal({ a: 1 });
  });

  it('lets the player go when they are hurt, a cutscene begins, or its lock ceases to give', () => {
    const hurt = atMechanism(DIAL);
    hurtPlayer(hurt, 5);
    const parts = [{ kind: 'switch', id: 'a', sets: 'on' }];
    const scene = [{ do: 'scene' }, { do: 'wait', seconds: 1 }];
    const cut = atMechanism({ parts }, { triggers: [{ id: 't', if: { set: ['on'] }, actions: scene }] });
    const locked = atMechanism({ parts, if: { clear: ['on'] } });
    for (const world of [cut, locked]) work(world, ['a', 1]);
    for (const world of [hurt, cut, locked]) {
      expect(heldMechanism(world)).not.to.equal(undefined);
      run(world, 1);
      expect(heldMechanism(world)).to.equal(undefined);
    }
  });

  it('refuses a leap, a part that it lacks, and a part whose needs are not met', () => {
    const bolt = { kind: 'switch', id: 'bolt', needs: is({ a: 1 }), refusal: 'Stuck' };
    const world = atMechanism({ parts: [...DIAL.parts, bolt] });
    expect(typesOf(work(world, ['a', 5], ['constructor', 1], ['bolt', 1]))).to.deep.equal([
      'partRefused',
      'partRefused',
      'examined',
    ]);
    work(world, ['a', 1], ['bolt', 1]);
    expect(values(world)).to.deep.equal({ a: 1, bolt: 1 });
  });

  it('moves linked parts, which stop at their ends or go round', () => {
    const moves = [
      { part: 'b', by: -1 },
      { part: 'c', by: 2 },
    ];
    const world = atMechanism({
      parts: [
        { kind: 'turn', id: 'a', stops: 4, moves },
        { kind: 'slide', id: 'b', stops: 3 },
        { kind: 'turn', id: 'c', stops: 5 },
      ],
    });
    work(world, ['a', 3]);
    expect(values(world)).to.deep.equal({ a: 3, b: 1, c: 3 });
    work(world, ['a', 0, 1]);
    expect(values(world)).to.deep.equal({ a: 1, b: 0, c: 2 });
  });

  it('throws back a switch that would overload it, and keeps flags with the rest', () => {
    const switches = ['a', 'b'].map((id) => ({ kind: 'switch', id, sets: id }));
    const load = {
      kind: 'needle',
      id: 'load',
      limit: 9,
      sums: [
        { part: 'a', times: 6 },
        { part: 'b', times: 4 },
      ],
    };
    const world = atMechanism({ parts: [...switches, load] });
    expect(work(world, ['a', 1], ['b', 1]).at(-1)).to.include({ type: 'partRefused', by: 'load' });
    expect(world.flags).to.include('a').and.not.include('b');
    work(world, ['a', 0], ['b', 1]);
    expect(world.flags).to.include('b').and.not.include('a');
  });

  it('tells of a wrong order only after the last press, and takes a button twice', () => {
    const world = atMechanism({ parts: ['a', 'b'].map((id) => ({ kind: 'button', id })), order: ['a', 'b', 'a'] });
    const pressing = (ids) => verdicts(work(world, ...[...ids].map((id) => [id, 0])));
    expect([pressing('bb'), pressing('a'), pressing('ab'), pressing('a')]).to.deep.equal([
      [],
      ['wrong'],
      [],
      ['solved'],
    ]);
  });

  it('takes an item once, when it is first put in a socket, and has only so many pieces', () => {
    const world = atMechanism({
      parts: ['a', 'b'].map((id) => ({ kind: 'socket', id })),
      pieces: [{ id: 'p', item: 'pass' }],
    });
    expect(typesOf(work(world, ['a', 1]))).to.deep.equal(['partRefused']);
    world.player.inventory.push({ item: 'pass', count: 1 });
    work(world, ['a', 1], ['b', 1]);
    expect(values(world)).to.deep.equal({ a: 1, b: 0 });
    expect(items(world)).not.to.include('pass');
    work(world, ['a', 0], ['b', 1]);
    expect(values(world)).to.deep.equal({ a: 0, b: 1 });
  });

  it('confirms lists in threes and fixes them, and the last few only all together', () => {
    const ids = [...'abcde'];
    const parts = ids.map((id) => ({ kind: 'list', id, options: ['No', 'Yes'] }));
    const world = atMechanism({ parts, solved: ids.map((part) => ({ part, is: 2 })), confirms: 3 });
    expect(verdicts(work(world, ['a', 2], ['b', 2], ['c', 1]))).to.deep.equal([]);
    expect(verdicts(work(world, ['d', 2], ['a', 1], ['c', 2]))).to.deep.equal(['confirmed']);
    expect(values(world).a).to.equal(2);
    expect(verdicts(work(world, ['e', 2]))).to.deep.equal(['solved']);
  });

  it('plays what is pinned from left to right, and only then is judged', () => {
    const pin = (id, x, note, start) => ({ kind: 'socket', id, position: [x, 0], note, start, sound: 'tine' });
    const parts = [
      pin('late', 0.1, 12, 1),
      pin('gap', 0, 5, 0),
      pin('early', -0.1, 0, 1),
      { kind: 'button', id: 'key', tries: true, plays: 2 },
    ];
    const world = atMechanism({ parts, pieces: [{ id: 'pin', count: 3 }], solved: is({ gap: 1 }) });
    const cues = mechanismCues(world, work(world, ['key', 0]).at(-1)).sort((a, b) => a.delay - b.delay);
    expect(cues.map(({ name, rate }) => [name, rate])).to.deep.equal([
      ['tine', 1],
      ['tine', 2],
      ['locked', undefined],
    ]);
    expect(work(world, ['gap', 1])).to.deep.equal([]);
    run(world, 120);
    expect(verdicts(work(world, ['gap', 1]))).to.deep.equal([]);
    expect(verdicts(work(world, ['key', 0]))).to.deep.equal(['solved']);
  });

  it('brings a station up out of the static', () => {
    const world = atMechanism({
      parts: [...DIAL.parts, { kind: 'station', id: 's', tunes: 'a', at: 2, reach: 2, text: 'Hello' }],
    });
    const gains = () => stationLoops(world).map(({ gain }) => gain);
    expect([gains(), (work(world, ['a', 1]), gains()), (work(world, ['a', 2]), gains())]).to.deep.equal([
      [0.6],
      [0.3, 0.5],
      [0.08, 1],
    ]);
  });

  it('is saved at any tick, and replayed', async () => {
    const level = levelOf({ objects: [mechanism(DIAL)] });
    const commands = [
      { action: true },
      { work: ['a', 1] },
      { leave: true },
      { action: true },
      { work: ['a', 2] },
      ...Array(80).fill({}),
    ];
    const playthrough = new Playthrough(GAME, level, { level: 'test', spawn: 'default', seed: 1 });
    const throughFile = (schema, value) => z.parse(schema, JSON.parse(JSON.stringify(value)));
    for (const command of commands) {
      const resumed = resumeWorld(GAME, level, throughFile(packedState, packState(playthrough.world)));
      playthrough.tick({ ...IDLE, ...command });
      run(resumed, 1, command);
      expect(hashWorld(resumed)).to.equal(hashWorld(playthrough.world));
    }
    const replayed = await playReplay(GAME, throughFile(replay, playthrough.replay()), async () => level);
    expect(replayed.flags).to.include('open');
    expect(hashWorld(replayed)).to.equal(hashWorld(playthrough.world));
  });
});
