import { expect } from 'chai';
import { readFileSync } from 'node:fs';
import { tiltOf } from '../../src/animation/propPose';
import { radians } from '../../src/math/angle';
import { rotate } from '../../src/math/quaternion';
import { random, randomBetween, randomStream } from '../../src/math/random';
import { add, distance, flatDistance } from '../../src/math/vector';
import { packedState } from '../../src/schema/save';
import { createWorld, resumeWorld } from '../../src/world/enterLevel';
import { hashWorld, packState } from '../../src/world/packedState';
import { room, wall } from '../support/shapes';
import { enemy, GAME as USUAL, levelOf, press, run, runUntil, typesOf } from '../support/world';

/** Its dummy has no will of its own to turn by. */
const GAME = { ...USUAL, enemies: { ...USUAL.enemies, dummy: { ...USUAL.enemies.dummy, turnSpeed: 0 } } };
/** A screen stands across the middle, and the far corner is walled off. */
const STAGE = levelOf({}, [...room(-4, -4, 4, 6), wall(-4, 2, 2, 2), wall(-2, 4, -2, 6), wall(-4, 4, -2, 4)]);
const NURSE = { type: 'person', id: 'nurse', model: 'nurse', position: [2, 0, -2] };
const DOOR = { type: 'prop', id: 'door', model: 'door', position: [0, 0, -3] };
const EXTRA = enemy('dummy', [-2, 0, -2], { id: 'extra', facing: 90 });

function staging(actions, plan = {}) {
  const written = { objects: [NURSE, DOOR], enemies: [EXTRA], triggers: [{ id: 't', actions }], ...plan };
  return createWorld(GAME, { ...STAGE, plan: levelOf(written, []).plan }, 'default', 1);
}

const finish = (world, command = {}) => {
  run(world, 1);
  expect(runUntil(world, () => world.scripts.length === 0 && !world.parts, 9000, command)).to.be.below(Infinity);
};
const reloaded = (world) =>
  resumeWorld(
    GAME,
    { ...STAGE, plan: world.place.plan },
    packedState.parse(JSON.parse(JSON.stringify(packState(world)))),
  );
const castOf = ({ player, here }) => ({ player, nurse: here.objects[0], extra: here.enemies[0] });

describe('an actor who is told to walk', () => {
  for (const who of ['player', 'nurse', 'extra']) {
    it(`goes round a wall step by step, and the script waits: ${who}`, () => {
      const world = staging([
        { do: 'walk', who, to: [0, 0, 3.5], facing: 45 },
        { do: 'set', flag: 'there' },
      ]);
      const actor = castOf(world)[who];
      const trail = [[...actor.position]];
      while (!world.flags.includes('there')) run(world, 1, { forward: -1 }, () => trail.push([...actor.position]));
      expect(Math.max(...trail.slice(1).map((point, at) => distance(point, trail[at])))).to.be.below(0.05);
      expect(Math.max(...trail.map(([x]) => x))).to.be.above(2.25);
      expect([actor.position, actor.heading]).to.deep.equal([[0, 0, 3.5], radians(45)]);
    });
  }

  it('is put on a mark that no route leads to, and stays put if the mark has no floor', () => {
    const world = staging([
      { do: 'walk', to: [-3, 0, 5] },
      { do: 'walk', to: [40, 0, 40] },
    ]);
    finish(world);
    expect(world.player.position).to.deep.equal([-3, 0, 5]);
  });

  it('has no will as an enemy until the cutscene ends', () => {
    const actions = [{ do: 'scene' }, { do: 'turn', who: 'extra', at: 'player' }, { do: 'wait', seconds: 2 }];
    const world = staging(actions, { enemies: [{ ...EXTRA, kind: 'zombie' }] });
    finish(world);
    expect(world.here.enemies[0].position).to.deep.equal(EXTRA.position);
    run(world, 60);
    expect(distance(world.here.enemies[0].position, EXTRA.position)).to.be.above(0.5);
  });
});

describe('a cutscene of random directions', () => {
  function sceneOf(stream) {
    const oneOf = (...choices) => choices[Math.floor(random(stream) * choices.length)];
    // Each has a lane, since two who are sent to one spot shuffle apart afterwards.
    const markOf = (who) => [{ player: 0, nurse: 3, extra: -3 }[who], 0, oneOf(-2, 1, 3, 5) + random(stream) / 3];
    const direction = (who, wait = oneOf(true, false)) =>
      oneOf(
        { do: 'walk', who, to: markOf(who), pace: oneOf('run', 'run', 'instant'), wait },
        { do: 'walk', who, to: markOf(who), pace: 'run', facing: randomBetween(stream, -180, 180), wait },
        { do: 'turn', who, at: who === 'player' ? oneOf('nurse', 'extra') : 'player', wait },
        { do: 'play', who, clip: 'kneel', seconds: 0.3, wait },
        { do: 'express', who, face: 'fear' },
        { do: 'swing', id: 'door', angle: 40, axis: oneOf('x', 'y'), hinge: [0.5, 0, 0], seconds: 0.5 },
      );
    return [
      { do: 'scene' },
      ...Array.from({ length: 6 }, () => direction(oneOf('player', 'nurse', 'extra'))),
      { do: 'wait', seconds: 0.1 },
    ];
  }
  const outcomeOf = (world) => {
    finish(world);
    runUntil(world, () => !world.here.objects[1].swings, 300);
    return [
      ...Object.values(castOf(world)).map(({ position, heading }) => [position, heading]),
      world.here.objects[1].swung,
    ];
  };

  it('leaves everyone in the same place whether it is watched, skipped at any tick, or saved at any tick', () => {
    for (let seed = 1; seed <= 10; seed++) {
      const stream = randomStream(seed);
      const actions = sceneOf(stream);
      const [watched, skipped] = [staging(actions), staging(actions)];
      const length = 1 + (run(watched, 1), runUntil(watched, () => !watched.scene, 9000));
      run(skipped, 1 + Math.floor(random(stream) * (length - 2)));
      const saved = reloaded(skipped);
      run(saved, length - saved.tick);
      expect(hashWorld(saved), `seed ${seed}`).to.equal(hashWorld(watched));
      expect(typesOf(run(skipped, 1, { skip: true }))).to.include('cutsceneEnded');
      expect(outcomeOf(skipped), `seed ${seed}: ${JSON.stringify(actions)}`).to.deep.equal(outcomeOf(watched));
    }
  });
});

describe('a walk of the player', () => {
  it('enters no zone on its way, as when it is skipped, and enters that of its mark', () => {
    const actions = [{ do: 'scene' }, { do: 'walk', to: [3, 0, 0] }];
    const zoneAt = (id, x) => ({ id, zone: { from: [x - 0.4, -1, -1], to: [x + 0.4, 1, 1] }, actions: [] });
    for (const skip of [false, true]) {
      const world = staging([], { triggers: [{ id: 't', actions }, zoneAt('way', 1.5), zoneAt('mark', 3)] });
      finish(world, { skip });
      run(world, 1);
      expect(world.here.fired).to.deep.equal(['t', 'mark']);
    }
  });
});

describe('an enemy that a cutscene will direct', () => {
  it('waits for its cue, so that skipping finds it in the same place', () => {
    const actions = [{ do: 'scene' }, { do: 'wait', seconds: 2 }, { do: 'turn', who: 'extra', facing: 0 }];
    const hunting = { enemies: [enemy('zombie', [-3, 0, 0], { id: 'extra', facing: 90 })] };
    const [watched, skipped] = [false, true].map((skip) => {
      const world = staging(actions, hunting);
      run(world, 1);
      runUntil(world, () => !world.scene, 600, { skip });
      return castOf(world).extra.position;
    });
    expect(watched).to.deep.equal(skipped);
  });
});

describe('a person', () => {
  it('runs their actions when spoken to, and turns to the player', () => {
    const world = staging([], { objects: [{ ...NURSE, position: [0, 0, 1], actions: [{ do: 'set', flag: 'met' }] }] });
    press(world);
    run(world, 60);
    expect(world.flags).to.include('met');
    expect(Math.abs(castOf(world).nurse.heading)).to.be.closeTo(Math.PI, 1e-6);
  });

  it('steps aside for the player, and goes back', () => {
    const world = staging([], { objects: [{ ...NURSE, position: [0, 0, -1] }] });
    const { player, nurse } = castOf(world);
    player.heading = Math.PI;
    let nearest = Infinity;
    run(world, 110, { forward: 1 }, () => (nearest = Math.min(nearest, flatDistance(player.position, nurse.position))));
    run(world, 180);
    expect(nearest).to.be.above(0.45);
    expect(player.position[2]).to.be.below(-2.8);
    expect(nurse.position).to.deep.equal([0, 0, -1]);
  });

  it('follows round a wall, and keeps their distance, until told to stop', () => {
    const stop = { id: 'stop', if: { set: ['stop'] }, actions: [{ do: 'follow', who: 'nurse', stop: true }] };
    const world = staging([], { triggers: [stop], objects: [{ ...NURSE, follows: true }] });
    const { player, nurse } = castOf(world);
    player.position = [-1, 0, 3];
    run(world, 400);
    expect(distance(nurse.position, player.position)).to.be.within(1, 2);
    expect(nurse.position[2]).to.be.above(2);
    world.flags.push('stop');
    run(world, 1);
    player.position = [0, 0, 0];
    run(world, 200);
    expect(nurse.position[2]).to.be.above(2);
  });
});

describe('the player as someone else', () => {
  it('has their health and belongings, through a save and a second guise, and then has their own again', () => {
    const actions = [
      { do: 'become', model: 'nurse', health: 40, items: [{ item: 'key', count: 1 }] },
      { do: 'wait', seconds: 0.1 },
      { do: 'become', items: [{ item: 'pass', count: 1 }] },
      { do: 'revert' },
    ];
    const first = staging(actions);
    first.player.health = 70;
    const own = structuredClone(first.player);
    run(first, 2);
    expect(first.player).to.deep.include({ health: 40, weapon: null, inventory: [{ item: 'key', count: 1 }] });
    const world = reloaded(first);
    finish(world);
    expect(world.player).to.deep.equal(own);
    expect(packState(world)).to.not.have.any.keys('guise', 'parts');
  });
});

describe('a prop', () => {
  it('swings about its hinge, one swing after another', () => {
    const swing = { do: 'swing', id: 'door', angle: 45, hinge: [-0.5, 0, 0] };
    const world = staging([swing, swing]);
    const placed = (point) => {
      const { turn, shift } = tiltOf(world.here.objects[1]);
      return add(rotate(turn, point), shift);
    };
    run(world, 90, {}, () => expect(distance(placed([-0.5, 1, 0]), [-0.5, 1, 0])).to.be.below(1e-6));
    run(world, 30);
    expect(distance(placed([0.5, 1, 0]), [-0.5, 1, -1])).to.be.below(1e-6);
  });

  it('falls a quarter of the way in half of the time', () => {
    const world = staging([{ do: 'move', id: 'door', to: [0, -4, -3], seconds: 1, falls: true }]);
    run(world, 30);
    expect(world.here.objects[1].position[1]).to.be.closeTo(-1, 1e-9);
  });
});

describe("the manual's recipe for a scare", () => {
  it('sits the body up, backs the player away, and leaves an enemy in its place', () => {
    const page = readFileSync('docs/maker/acting.md', 'utf8');
    const world = staging([], JSON.parse(/## A scare[^]*?```json([^]*?)```/.exec(page)[1]));
    run(world, 30, { forward: -1 });
    expect(world.scene).to.equal(null);
    expect(runUntil(world, () => world.scene, 90, { forward: -1 })).to.be.below(Infinity);
    expect(runUntil(world, () => world.here.objects[0].playing?.name === 'sit-up', 600)).to.be.below(Infinity);
    finish(world);
    expect(world.player.position).to.deep.equal([1, 0, 0.5]);
    expect(world.here.objects[0].active).to.equal(false);
    expect(world.here.enemies[0].state).to.equal('chase');
  });
});
