import { expect } from 'chai';
import fc from 'fast-check';
import { distance, raised } from '../../src/math/vector';
import { Director } from '../../src/view/cameras/Director';
import { NEAR_PLANE } from '../../src/view/cameras/Shot';
import { Oracle } from '../support/oracle';
import { box, floor, room, rotated, stairs, table, wall } from '../support/shapes';
import { expectNear } from '../support/walker';
import { HALL, run, worldOf } from '../support/world';

function directed(world, mode = 'fixed') {
  const director = Object.assign(new Director(), { mode });
  director.cut(world);
  return {
    director,
    play: (ticks, command, look = () => undefined) => run(world, ticks, command, () => (director.tick(world), look())),
  };
}

describe('the chase camera', () => {
  it('sits 3.5 m behind and 1.8 m up, and closes a tenth of a turn each tick', () => {
    const world = worldOf();
    const { director, play } = directed(world);
    expectNear(director.shot(1).eye, [-0.8, 1.8, -3.5], 0.001);
    world.player.heading = 1;
    play(1);
    const [x, , z] = director.shot(1).eye;
    expect(Math.atan2(-x, -z) - Math.atan2(0.8, 3.5)).to.be.closeTo(0.1, 1e-6);
  });

  it("rises over the player's shoulder when a wall is close behind", () => {
    const [x, y, z] = directed(worldOf({}, [...HALL, wall(-5, -0.9, 5, -0.9)])).director.shot(1).eye;
    expect([x < -0.3, y > 1.85, z > -0.8]).to.deep.equal([true, true, true]);
  });

  it('never enters a wall or loses sight of the player', () => {
    const clutter = [
      wall(1, -3, 1, 1),
      box(-2, 0, -2, -1.5, 3, -1.5),
      box(-3, 1.9, 0, 0, 2.1, 0.3),
      ...table(2, 2),
      ...stairs(-2.5, -1.5, 1, 4),
    ];
    const parts = rotated([...room(-3, -3, 3, 3), floor(-3, -3, 3, 3, 2.6), ...clutter], 0.5);
    const oracle = new Oracle(parts);
    const command = fc.record({
      forward: fc.constantFrom(-1, 1, 1),
      turn: fc.constantFrom(-1, 0, 1),
      run: fc.boolean(),
      aim: fc.constantFrom(false, false, true),
    });
    const property = fc.property(
      fc.array(command, { minLength: 30, maxLength: 30 }),
      fc.constantFrom('chase', 'firstPerson'),
      (commands, mode) => {
        const world = worldOf({}, parts);
        const { director, play } = directed(world, mode);
        for (const each of commands) {
          play(20, each, () => {
            const { eye } = director.shot(0.5);
            expect(oracle.distance(eye)).to.be.above(NEAR_PLANE);
            expect(oracle.cast(director.shot(1).eye, raised(world.player.position, 1.45))).to.be.above(
              distance(eye, raised(world.player.position, 1.45)) - 0.6,
            );
          });
        }
      },
    );
    fc.assert(property, { seed: 1, numRuns: 20, endOnFailure: true });
  });
});

describe('fixed cameras', () => {
  const cameras = [
    { id: 'near', position: [5, 2, 0], target: [0, 1, 0], zones: [{ from: [-5, 0, -5], to: [5, 2, 2] }] },
    { id: 'panning', position: [0, 2, 12], zones: [{ from: [-5, 0, 2], to: [5, 2, 6] }] },
  ];

  it("cut by zone without bending the player's path, and leave the rest to the chase camera", () => {
    const world = worldOf({ cameras });
    const { director, play } = directed(world);
    const seen = new Set();
    play(300, { forward: 1 }, () => {
      seen.add(director.camera?.id);
      if (director.camera) expect(director.shot(0.5).eye).to.deep.equal(director.camera.position);
    });
    expect([...seen]).to.deep.equal(['near', 'panning', undefined]);
    expectNear(world.player.position, [0, 0, 8], 1e-6);
  });

  it("hold while the player dithers on a zone's edge", () => {
    const { director, play } = directed(worldOf({ cameras }));
    play(73, { forward: 1 });
    for (let times = 0; times < 5; times++) {
      for (const [ticks, forward] of [
        [5, 1],
        [8, -1],
      ])
        play(ticks, { forward }, () => expect(director.camera.id).to.equal('near'));
    }
  });

  it('pan to follow the player when they have no target', () => {
    const { director, play } = directed(worldOf({ cameras }));
    play(150, { forward: 1 });
    play(90);
    expectNear(director.shot(1).target, [0, 1.1, 4], 0.01);
  });
});
