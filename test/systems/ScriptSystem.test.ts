import { expect } from 'chai';
import { countOf } from '../../src/actors/inventory';
import { TRANSIT_TICKS } from '../../src/systems/DoorSystem';
import { enterLevel } from '../../src/world/enterLevel';
import { hashWorld } from '../../src/world/packedState';
import { enemy, HALL, levelOf, press, run, typesOf, worldOf } from '../support/world';

const AHEAD = { from: [-1, -1, 1], to: [1, 1, 2] };
const set = (flag, condition = undefined) => ({ do: 'set', flag, if: condition });
const caption = (text, seconds = 1) => ({ do: 'caption', text, seconds });
const running = (actions, plan = {}) => worldOf({ ...plan, triggers: [{ id: 't', actions }] });
const wordsOf = (events) => events.flatMap(({ type, text }) => (type === 'caption' ? text : []));

describe('a trigger', () => {
  const thereAndBack = (world) => [...run(world, 60, { forward: 1 }), ...run(world, 96, { forward: -1 })];

  it('fires once, or each time that the player comes into its zone', () => {
    const counts = [false, true].map((repeats) => {
      const world = worldOf({ triggers: [{ id: 't', zone: AHEAD, repeats, actions: [caption('a', 0)] }] });
      return wordsOf([...run(world, 30), ...thereAndBack(world), ...thereAndBack(world)]).length;
    });
    expect(counts).to.deep.equal([1, 2]);
  });

  it('with no zone, fires on arrival: the first time, or every time', () => {
    const plan = {
      triggers: [false, true].map((repeats) => ({ id: `${repeats}`, repeats, actions: [caption(`${repeats}`, 0)] })),
    };
    const world = worldOf(plan);
    expect(wordsOf(run(world, 5))).to.deep.equal(['false', 'true']);
    enterLevel(world, levelOf(plan), 'default');
    expect(wordsOf(run(world, 5))).to.deep.equal(['true']);
  });

  const conditions = {
    set: [['a'], (world) => world.flags.push('a')],
    clear: [['b'], (world) => world.flags.shift()],
    has: [['pass'], (world) => world.player.inventory.push({ item: 'pass', count: 1 })],
    lacks: [['rounds'], (world) => world.player.inventory.pop()],
    dead: [['z'], (world) => (world.here.enemies[0].health = 0)],
    placed: [[{ id: 'box', zone: AHEAD }], (world) => (world.here.objects[0].position = [0, 0, 1.5])],
  };
  for (const [part, [names, satisfy]] of Object.entries(conditions)) {
    it(`waits for its condition's "${part}"`, () => {
      const world = worldOf({
        enemies: [enemy('dummy', [9, 0, 9], { id: 'z' })],
        objects: [{ type: 'crate', id: 'box', position: [5, 0, 5] }],
        triggers: [{ id: 't', if: { [part]: names }, actions: [set('fired')] }],
      });
      world.flags.push('b');
      run(world, 5);
      expect(world.flags).not.to.include('fired');
      satisfy(world);
      run(world, 1);
      expect(world.flags).to.include('fired');
    });
  }
});

describe('a script', () => {
  it('waits for captions and waits, and for nothing else', () => {
    const world = running([set('a'), caption('hello'), set('b'), { do: 'wait', seconds: 0.5 }, set('c')]);
    const flagsAfter = (ticks) => (run(world, ticks), world.flags.join(''));
    expect([1, 59, 1, 29, 1].map(flagsAfter)).to.deep.equal(['a', 'a', 'ab', 'ab', 'abc']);
    expect(world.scripts).to.deep.equal([]);
  });

  it("tests each action's condition when its turn comes", () => {
    const world = running([set('x', { set: ['a'] }), set('a'), set('y', { set: ['a'] }), { do: 'clear', flag: 'a' }]);
    run(world, 1);
    expect(world.flags).to.deep.equal(['y']);
  });

  it('gives, takes, hurts, dims and leads', () => {
    const world = running([
      { do: 'give', item: 'pass' },
      { do: 'take', item: 'rounds', count: 3 },
      { do: 'take', item: 'gun' },
      { do: 'hurt', damage: 15 },
      { do: 'lights', to: 0.2 },
      { do: 'lead', text: 'Go.' },
    ]);
    run(world, 1);
    expect(world.player.inventory).to.deep.equal([
      { item: 'rounds', count: 5 },
      { item: 'pass', count: 1 },
    ]);
    expect([world.player.health, world.here.light, world.lead]).to.deep.equal([85, 0.2, 'Go.']);
  });

  for (const height of [0.3, 0.55, 1]) {
    it(`stands an enemy, spawned or there all along, on top of a solid prop ${height} m high`, () => {
      const world = running([{ do: 'spawn', id: 'z' }], {
        objects: [{ type: 'prop', id: 'slab', position: [0, 0, 9], model: 'raft', size: [3, height, 3] }],
        enemies: [enemy('dummy', [0, height, 9], { id: 'z', hidden: true }), enemy('dummy', [1, height, 9])],
      });
      run(world, 30);
      expect(world.here.enemies).to.have.length(2);
      for (const { position } of world.here.enemies) expect(position[1]).to.be.closeTo(height, 0.02);
    });

    it(`stands one whose flag was set before the player came on top of a solid prop ${height} m high`, () => {
      const world = running([{ do: 'set', flag: 'risen' }]);
      const next = levelOf({
        objects: [{ type: 'prop', id: 'slab', position: [0, 0, 9], model: 'raft', size: [3, height, 3] }],
        enemies: [enemy('dummy', [0, height, 9], { when: 'risen' })],
      });
      run(world, 1);
      enterLevel(world, { ...next, id: 'next' }, 'default');
      run(world, 30);
      expect(world.here.enemies[0].position[1]).to.be.closeTo(height, 0.02);
    });
  }

  it('spawns an enemy, sends it across the room and takes it away for good', () => {
    const plan = { enemies: [enemy('zombie', [-4, 0, 14], { id: 'z', hidden: true, facing: 90 })] };
    const world = running(
      [
        { do: 'spawn', id: 'z' },
        { do: 'send', id: 'z', to: [4, 0, 14] },
        { do: 'wait', seconds: 5 },
        { do: 'remove', id: 'z' },
      ],
      plan,
    );
    expect(world.here.enemies).to.deep.equal([]);
    run(world, 300);
    expect(world.here.enemies[0].position[0]).to.be.above(-1);
    run(world, 1);
    enterLevel(world, levelOf(plan), 'default');
    expect([world.here.enemies, world.here.waiting]).to.deep.equal([[], []]);
  });

  it('opens a locked door, and shuts it again', () => {
    const objects = [{ type: 'door', id: 'd', position: [0, 0, 2], key: 'pass' }];
    const world = running(
      [
        { do: 'open', id: 'd' },
        { do: 'wait', seconds: 1 },
        { do: 'close', id: 'd' },
      ],
      { objects },
    );
    run(world, 50);
    expect(Math.abs(world.here.objects[0].travel)).to.equal(1);
    run(world, 60);
    run(world, 120, { forward: 1 });
    expect(world.player.position[2]).to.be.below(2);
    expect(typesOf(press(world))).to.deep.equal(['doorOpened']);
  });

  it('is not started again while it runs', () => {
    const world = worldOf({ objects: [{ type: 'spot', id: 's', position: [0, 1, 0.6], actions: [caption('a')] }] });
    expect(wordsOf([...press(world), ...press(world), ...run(world, 90), ...press(world)])).to.have.length(2);
  });

  it('loses nothing when the player leaves part way through, and its words follow', () => {
    const objects = [{ type: 'teleporter', id: 'out', position: [0, 0, 0.8], level: 'next' }];
    const world = running([caption('one', 5), { do: 'shake' }, set('heard'), caption('two', 1)], { objects });
    run(world, 1);
    press(world);
    run(world, TRANSIT_TICKS);
    expect(world.flags).to.deep.equal(['heard']);
    enterLevel(world, levelOf({}, HALL, 'next'), 'default');
    expect(typesOf(run(world, 400))).to.deep.equal(['caption']);
  });

  it('starts afresh when the player comes back, though its last run left words or a wait behind', () => {
    const objects = [{ type: 'teleporter', id: 'out', position: [0, 0, 0.8], level: 'test' }];
    const actions = [{ do: 'give', item: 'rounds' }, { do: 'wait', seconds: 30 }, caption('late')];
    const plan = { objects, triggers: [{ id: 't', repeats: true, actions }] };
    const world = worldOf(plan);
    run(world, 1);
    press(world);
    run(world, TRANSIT_TICKS);
    enterLevel(world, levelOf(plan), 'default');
    run(world, 1);
    expect(countOf(world.player, 'rounds')).to.equal(10);
  });

  it('that kills in a doorway leaves the player dead beyond it', () => {
    const world = running([
      { do: 'teleport', level: 'next' },
      { do: 'hurt', damage: 100 },
    ]);
    run(world, 1 + TRANSIT_TICKS);
    enterLevel(world, levelOf({}, HALL, 'next'), 'default');
    run(world, 30, { forward: 1 });
    expect([world.player.state, world.player.position]).to.deep.equal(['dead', [0, 0, 0]]);
  });

  it('ends the game, after which nothing changes', () => {
    const world = running([{ do: 'ending', name: 'home' }]);
    expect(run(world, 1)).to.deep.equal([{ type: 'ending', name: 'home' }]);
    const hash = hashWorld(world);
    run(world, 10, { forward: 1 });
    expect(hashWorld(world)).to.equal(hash);
  });

  it('stops when the player dies', () => {
    const world = running([
      { do: 'hurt', damage: 100 },
      { do: 'wait', seconds: 1 },
      { do: 'ending', name: 'home' },
    ]);
    run(world, 120);
    expect(world.ending).to.equal(null);
  });
});

describe('a scene', () => {
  const shot = { do: 'camera', position: [0, 2, -3], target: [0, 1, 0], seconds: 3 };
  const SCENE = [shot, caption('during'), { do: 'give', item: 'pass' }, { do: 'resume' }, caption('after')];

  it('takes the controls, keeps the player safe, and gives them back', () => {
    const world = running(SCENE, { enemies: [enemy('zombie', [0, 0, 0.8])] });
    run(world, 1);
    run(world, 230, { forward: -1 });
    expect([world.player.position[2], world.player.health]).to.deep.equal([0, 100]);
    run(world, 12, { forward: -1 });
    expect(world.scene).to.equal(null);
  });

  it('can be skipped, to the same effect', () => {
    const world = running(SCENE);
    run(world, 10);
    expect(wordsOf(run(world, 1, { skip: true }))).to.deep.equal(['after']);
    expect([world.scene, countOf(world.player, 'pass')]).to.deep.equal([null, 1]);
  });

  it('waits for another to end', () => {
    const world = worldOf({ triggers: ['a', 'b'].map((id) => ({ id, actions: [shot, set(id)] })) });
    run(world, 200);
    expect(world.flags).to.deep.equal(['a']);
    run(world, 200);
    expect([world.flags, world.scene]).to.deep.equal([['a', 'b'], null]);
  });
});
