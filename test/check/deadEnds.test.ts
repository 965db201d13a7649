import { expect } from 'chai';
import { box, floor, ramp, room, wall } from '../support/shapes';
import { enemy } from '../support/world';
import { across, CORRIDOR, door, END, exit, pickup, search, spot, STORY_GAME, to } from './stories';

/** The steps to each finding, or its cause if it has none. */
const found = (levels, options) =>
  search(levels, options).findings.map(({ steps, cause }) => steps?.join('; ') ?? cause);

describe('the search for dead ends', () => {
  it('finds a key that is left behind a one-way door, with the steps and the way out', () => {
    const levels = { a: { objects: [pickup('red'), to('b')] }, b: { objects: [exit(1, { key: 'red' })] } };
    const [finding, ...rest] = search(levels).findings;
    expect(finding).to.deep.include({
      file: 'levels/a.level.json',
      path: 'objects[1]',
      steps: ['a: go through "to-b" to b'],
    });
    expect(finding.cause).to.include('a: take "red"');
    expect(rest).to.deep.equal([]);
    levels.b.objects.push(to('a'));
    expect(found(levels)).to.deep.equal([]);
  });

  it('finds that two ways back, either of which would do, can both be left shut', () => {
    const bolts = ['east', 'west'];
    const a = { objects: [pickup('red'), to('b'), ...bolts.map((bolt) => spot(bolt, 1, { sets: bolt }))] };
    const b = { objects: [exit(1, { key: 'red' }), ...bolts.map((id) => to('a', 0, { id, if: { set: [id] } }))] };
    expect(found({ a, b })).to.deep.equal(['a: go through "to-b" to b']);
  });

  it('says what can never be used when a key lies behind its own door', () => {
    const objects = [door('gate', 2, { key: 'red' }), pickup('red', 4), exit(8)];
    expect(found({ a: { parts: CORRIDOR, objects } })).to.deep.equal([
      'no ending can be reached from the start; the player can never use "red" in a, "exit" in a',
    ]);
  });

  it('finds a door that shuts for good, but not if a zone that gives the key lies across the way', () => {
    const objects = [pickup('red'), door('gate', 2, { if: { clear: ['shut'] } }), exit(8, { key: 'red' })];
    const slam = {
      id: 'slam',
      zone: across(4, 5),
      actions: [
        { do: 'close', id: 'gate' },
        { do: 'set', flag: 'shut' },
      ],
    };
    const gift = { id: 'gift', zone: across(3, 3.1), actions: [{ do: 'give', item: 'red' }] };
    const a = { parts: CORRIDOR, objects, triggers: [slam] };
    expect(found({ a })).to.deep.equal(['a: open "gate"; a: walk into the zone of "slam"']);
    expect(found({ a: { ...a, triggers: [slam, gift] } })).to.deep.equal([]);
  });

  it('finds a key that is spent on the wrong thing, or in the wrong recipe', () => {
    const well = spot('well', 2, { key: 'red', actions: [{ do: 'take', item: 'red' }] });
    expect(found({ a: { objects: [pickup('red'), well, exit(1, { key: 'red' })] } })).to.eql([
      'a: take "red"; a: use "well"',
    ]);
    const game = { ...STORY_GAME, recipes: [{ of: ['red', 'blue'], makes: 'green' }] };
    const needing = (key) => found({ a: { objects: [pickup('red'), pickup('blue'), exit(1, { key })] } }, { game });
    expect(needing('green')).to.deep.equal([]);
    expect(needing('red')).to.deep.equal(['a: take "red"; a: take "blue"; a: combine "red" with "blue"']);
  });

  it('passes a timed door, and finds that it can shut for good', () => {
    const timed = [
      { do: 'set', flag: 'on' },
      { do: 'wait', seconds: 5 },
      { do: 'clear', flag: 'on' },
    ];
    const a = { objects: [spot('button', 1, { actions: timed }), exit(2, { if: { set: ['on'] } })] };
    expect(found({ a })).to.deep.equal([]);
    a.objects[0].once = true;
    expect(found({ a })).to.deep.equal(['a: use "button"; a: wait for the script of objects[0]']);
  });

  it('finds a weapon that is left behind, when a crate must be broken or an enemy killed', () => {
    const a = { objects: [pickup('gun'), to('b')] };
    const crated = { parts: CORRIDOR, objects: [{ type: 'crate', id: 'crate', position: [0, 0, 2] }, exit(8)] };
    const guarded = {
      enemies: [enemy('zombie', [0, 0, 2], { id: 'guard' })],
      objects: [exit(1, { if: { dead: ['guard'] } })],
    };
    for (const b of [crated, guarded]) expect(found({ a, b })).to.deep.equal(['a: go through "to-b" to b']);
  });

  it('kills what no weapon can with weights, unless a miss wastes one', () => {
    const drop = { do: 'hurt', id: 'giant', damage: 45, if: { placed: [{ id: 'giant', zone: across(0, 1) }] } };
    const brakes = (once) => ['left', 'right'].map((id) => spot(id, 1, { once, actions: [drop] }));
    const a = {
      enemies: [enemy('giant', [0, 0, 2], { id: 'giant', health: 90 })],
      triggers: [{ id: 'won', if: { dead: ['giant'] }, actions: [END] }],
    };
    expect(found({ a: { ...a, objects: brakes(false) } })).to.deep.equal([]);
    expect(found({ a: { ...a, objects: brakes(true) } })).to.deep.equal(['a: use "left"', 'a: use "right"']);
  });

  it('pushes a crate onto a plate to show a key, and rides a lift to use it', () => {
    const parts = [...room(-4, -4, 4, 4), box(-2, 2.3, 1.8, 2, 2.5, 3.9)];
    const crate = { type: 'crate', id: 'bin', position: [-2, 0, -1], health: 0, pushable: true };
    const lift = { type: 'lift', id: 'lift', position: [0, 0.1, 1], rise: 2.4 };
    const triggers = [
      { id: 'plate', if: { placed: [{ id: 'bin', zone: across(-3, -2) }] }, actions: [{ do: 'spawn', id: 'red' }] },
    ];
    const rest = [pickup('red', -1, { hidden: true }), exit(0, { position: [0, 2.5, 3.5], key: 'red' })];
    const spawns = { default: { position: [2, 0, -2] } };
    const causesWith = (...objects) => found({ a: { parts, spawns, triggers, objects: [...objects, ...rest] } });
    expect(causesWith(crate, lift)).to.deep.equal([]);
    expect(causesWith(crate)[0]).to.include('the player can never use "exit"');
    expect(causesWith({ ...crate, pushable: false }, lift)[0]).to.include('the player can never use "red"');
  });

  it('knows where a script has moved a prop', () => {
    const weight = { type: 'prop', id: 'weight', model: 'crate', position: [0, 0, 0] };
    const movedTo = (z) => {
      const brake = spot('brake', 1, { actions: [{ do: 'move', id: 'weight', to: [0, 0, z] }] });
      return found({
        a: { objects: [weight, brake, exit(2, { if: { placed: [{ id: 'weight', zone: across(1, 2) }] } })] },
      });
    };
    expect([movedTo(1.5).length, movedTo(0.5).length]).to.deep.equal([0, 1]);
  });

  describe('with a basin between two decks', () => {
    // The near deck has a ramp down, along its west side. The far one has none.
    const parts = [
      ...[floor(-1, -1, 3, 2), floor(-1, 5, 3, 8), wall(-1, 5, 3, 5, -2, 0), wall(-1, 2, 3, 2, -2, 0)],
      ...[floor(-3, -1, -1, 0), ramp(-3, 0, -1, 3, 0, -2), floor(-3, 2, 3, 5, -2)],
    ];
    const water = { height: -3, tides: [{ when: 'tide-high', height: -0.15 }] };
    const wheel = (position) => ({ type: 'valve', id: 'wheel', position, tides: ['low', 'high'] });
    const raft = { type: 'raft', id: 'raft', position: [2, -2, 3.5], when: 'free' };
    const chain = spot('chain', 0, { position: [0, -2, 4], sets: 'free' });
    const pool = (...objects) => ({ parts, water, objects });

    it('frees a raft at low water, and crosses it at high', () => {
      expect(found({ pool: pool(wheel([2.5, 0, -0.7]), raft, chain, exit(7)) })).to.deep.equal([]);
      expect(found({ pool: pool(raft, chain, exit(7)) })[0]).to.include('the player can never use "chain"');
    });

    it('finds that the player can go on before it is freed, and never come back to the wheel', () => {
      const pumps = { objects: [wheel([1, 0, 2]), to('pool')] };
      const { findings } = search({
        pumps,
        pool: pool(raft, chain, exit(7), to('pumps', 0, { if: { clear: ['tide-high'] } })),
      });
      expect(findings.map(({ steps }) => steps)).to.deep.equal([['pumps: go through "to-pool" to pool']]);
    });

    it('finds a door by which the player arrives under water, unless it waits for the tide', () => {
      const spawns = { default: { position: [0, 0, 0] }, culvert: { position: [0, -2, 4] } };
      const causesIf = (condition) => {
        const pumps = { objects: [wheel([1, 0, 2]), to('pool', 0, { spawn: 'culvert', if: condition })] };
        return search({ pumps, pool: { ...pool(exit(1)), spawns } }).findings.map(({ cause }) => cause);
      };
      expect(causesIf({})).to.deep.equal([
        'the player arrives under water, at spawns.culvert of levels/pool.level.json',
      ]);
      expect(causesIf({ set: ['tide-low'] })).to.deep.equal([]);
    });

    it('warns of a wheel that floods the floor that it stands on', () => {
      const game = { ...STORY_GAME, start: { ...STORY_GAME.start, flags: [] } };
      const { findings } = search({ pool: pool(wheel([2, -2, 4.7]), exit(1)) }, { game });
      expect(findings).to.have.length(1);
      expect(findings[0]).to.include({
        path: 'objects[0]',
        isWarning: true,
        cause: 'the water closes over the player',
      });
    });
  });

  it('spends no bits on what gates nothing', () => {
    const notes = Array.from({ length: 20 }, (_, index) =>
      spot(`note-${index}`, 1, { sets: `read-${index}`, once: true }),
    );
    const objects = [...notes, pickup('red'), door('first', 2, {}), door('second', 6, { key: 'red' }), exit(8)];
    const { findings, work } = search({ a: { parts: CORRIDOR, objects } });
    // The key, and each door.
    expect([findings, work.bits]).to.deep.equal([[], 3]);
  });

  it('spends none on the condition of an idle action, beside one whose condition matters', () => {
    const turnTide = { do: 'tide', to: 'half', if: { has: ['red'] } };
    const idleGift = (flag) => ({ do: 'give', item: 'gun', if: { set: [flag] } });
    const flags = [...'abcd'];
    const objects = [
      ...flags.map((flag) => spot(flag, 1, { sets: flag })),
      pickup('red'),
      spot('wheel', 1, { actions: [turnTide, ...flags.map(idleGift)] }),
      exit(2, { if: { set: ['tide-half'] } }),
    ];
    const { findings, work } = search({ a: { objects } });
    // The key, the tide, and the wheel's condition.
    expect([findings, work.bits]).to.deep.equal([[], 3]);
  });

  it('says "not proved", as a fault, wherever it is stopped, and blames no step', () => {
    const levels = { a: { objects: [pickup('red'), to('b')] }, b: { objects: [exit(1, { key: 'red' })] } };
    const { findings, work } = search(levels);
    expect(search(levels, { most: work }).findings).to.deep.equal(findings);
    for (const [kind, whole] of Object.entries(work)) {
      for (const most of [0, whole >> 1, whole - 1]) {
        const [finding, ...rest] = search(levels, { most: { [kind]: most } }).findings;
        expect(finding.cause, `${most} ${kind}`).to.match(/^not proved: /);
        expect([finding.isWarning, finding.steps, rest]).to.deep.equal([undefined, undefined, []]);
      }
    }
  });
});
