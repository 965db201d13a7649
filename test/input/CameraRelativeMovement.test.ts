import { expect } from 'chai';
import { IDLE } from '../../src/actors/Command';
import { angleBetween, degrees, headingTo, radians, wrapAngle } from '../../src/math/angle';
import { Director } from '../../src/view/cameras/Director';
import { run, startingAt, worldOf } from '../support/world';
import { Rig } from './rig';

/** The real controls, rules and cameras together. */
function playing(movement, plan = {}, mode = 'fixed') {
  const [rig, world, director] = [new Rig({ movement }), worldOf(plan), new Director()];
  director.mode = mode;
  director.cut(world);
  const seen = new Set();
  const play = (ticks, afterTick = () => undefined) => {
    for (let done = 0; done < ticks; done++) {
      const { eye, target } = director.shot(1);
      const cameraId = director.camera?.id ?? mode;
      seen.add(cameraId);
      run(world, 1, rig.command({ cameraHeading: headingTo(eye, target), cameraId, player: world.player }));
      director.tick(world);
      afterTick();
    }
  };
  return { rig, player: world.player, play, seen };
}

const camera = (id, fromZ, toZ, position) => ({
  id,
  zones: [{ from: [-15, -1, fromZ], to: [15, 3, toZ] }],
  position,
  target: [0, 1, (fromZ + toZ) / 2],
});
/** From behind the player, from ahead, and from the side. */
const THREE_CUTS = {
  ...startingAt([0, 0, -6]),
  cameras: [camera('a', -9, -3, [0, 2, -12]), camera('b', -3, 3, [0, 2, 9]), camera('c', 3, 9, [8, 2, 6])],
};

describe('movement', () => {
  for (const movement of ['tank', 'camera']) {
    it(`is straight across every cut with forward held, in ${movement} mode`, () => {
      const { rig, player, play, seen } = playing(movement, THREE_CUTS);
      rig.down('ArrowUp');
      play(480, () => expect(player.position[0]).to.be.closeTo(0, 1e-6));
      expect([seen.size, player.position[2] > 6]).to.deep.equal([3, true]);
    });

    it(`makes a half turn for the quick-turn key, in ${movement} mode`, () => {
      const { rig, player, play } = playing(movement);
      rig.tap('KeyQ');
      play(30);
      expect(angleBetween(player.heading, Math.PI)).to.be.below(0.01);
    });
  }
});

describe('camera-relative movement', () => {
  const east = { cameraHeading: radians(-90), cameraId: 'east' };

  it('goes the way that is pushed, as the camera sees it', () => {
    const courses = [['ArrowUp'], ['ArrowLeft'], ['ArrowDown', 'ArrowLeft'], ['ArrowUp', 'ArrowRight']].map((keys) => {
      const rig = new Rig({ movement: 'camera' });
      rig.down(...keys);
      return rig.command(east).course;
    });
    expect(courses).to.deep.equal([-90, 0, 45, -135]);
  });

  it('takes up the new camera when the stick is released or clearly moved, and not for a wobble', () => {
    const afterCut = (...leans) => {
      const rig = new Rig({ movement: 'camera' });
      rig.pad.lean(0);
      rig.command();
      rig.command(east);
      return leans.map((lean) => (rig.pad.lean(...lean), rig.command(east).course));
    };
    expect(afterCut([10], [-30], [0])).to.deep.equal([0, -30, 0]);
    expect(afterCut([0, 0], [0])).to.deep.equal([undefined, -90]);
    expect(afterCut([45])).to.deep.equal([-45]);
  });

  it('carries on into a new room the way that its door faces the player', () => {
    const rig = new Rig({ movement: 'camera' });
    rig.down('ArrowLeft');
    expect(rig.command({ player: { heading: radians(90) } }).course).to.equal(90);
    expect(rig.command({ ...east, player: { heading: radians(-30) } }).course).to.equal(-30);
  });

  it('does not take the way the player was walking for a wish to aim low, and then aims as tank controls do', () => {
    const rig = new Rig({ movement: 'camera' });
    rig.down('ArrowDown');
    rig.command();
    rig.down('KeyX');
    expect(rig.command()).to.deep.equal({ ...IDLE, aim: true });
    rig.up('ArrowDown');
    rig.command();
    rig.down('ArrowDown', 'ArrowRight');
    expect(rig.command()).to.deep.equal({ ...IDLE, aim: true, forward: -1, turn: -1 });
  });

  it('stays tank in the first person', () => {
    const rig = new Rig({ movement: 'camera' });
    rig.down('ArrowDown', 'ArrowLeft');
    expect(rig.command({ cameraId: 'firstPerson' })).to.deep.equal({ ...IDLE, forward: -1, turn: 1 });
  });

  it('does not veer for each push forward under the chase camera, which looks from one side', () => {
    const { rig, player, play } = playing('camera', {}, 'chase');
    for (let pushes = 0; pushes < 5; pushes++) {
      rig.tap('ArrowUp');
      play(30);
    }
    expect([player.heading, player.position[2] > 0]).to.deep.equal([0, true]);
  });

  it('turns the player round once for back under the chase camera, and does not spin', () => {
    const { rig, player, play } = playing('camera', {}, 'chase');
    rig.down('ArrowDown');
    play(40);
    play(200, () => expect(angleBetween(player.heading, Math.PI)).to.be.below(radians(3)));
    expect(player.position[2]).to.be.below(-5);
  });

  it('walks the player in an easy circle for left under the chase camera', () => {
    const { rig, player, play } = playing('camera', {}, 'chase');
    rig.down('ArrowLeft');
    play(60);
    const before = player.heading;
    play(60);
    expect(degrees(wrapAngle(player.heading - before))).to.be.within(60, 130);
  });
});
