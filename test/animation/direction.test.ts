import { expect } from 'chai';
import { clipTime } from '../../src/animation/clipTiming';
import { Direction } from '../../src/animation/Direction';
import { fistOf } from '../../src/animation/Hands';
import { Handiwork } from '../../src/animation/Handiwork';
import { Performer } from '../../src/animation/Performer';
import { playerActing } from '../../src/animation/playerActing';
import { MATRIX } from '../../src/animation/affine';
import { add, distance, flatDistance, mix } from '../../src/math/vector';
import { room } from '../support/shapes';
import { run, worldOf } from '../support/world';
import { stockCharacter } from './stage';

const FLOOR = room(-3, -3, 3, 3);

async function playerIn(plan, actions = []) {
  const world = worldOf({ ...plan, triggers: [{ id: 't', actions }] }, FLOOR);
  const character = await stockCharacter('ines');
  const handiwork = new Handiwork(world, character);
  const performer = new Performer(character, handiwork.figure, world.place.map, 0);
  const usual = playerActing(performer, world, () => undefined);
  const direction = new Direction(performer, world, world.player, usual, () => undefined, handiwork);
  const { skeleton } = performer.animator;
  const boneOf = (name) => character.rig.bones.findIndex((bone) => bone.name === name);
  return {
    ...{ world, performer, direction },
    fist: () => add(performer.placement.latest.position, fistOf(character, skeleton)),
    yawOf: (name) =>
      Math.atan2(skeleton.matrices[boneOf(name) * MATRIX + 2], skeleton.matrices[boneOf(name) * MATRIX + 10]),
    play: (ticks, command = {}, afterTick = () => undefined) =>
      run(world, ticks, command, () => {
        handiwork.tick();
        performer.tick(() => direction.direct());
        afterTick();
      }),
  };
}

describe('hands at work', () => {
  it('go round the wheel of a valve, while the rules leave the player where they stood', async () => {
    const valve = { type: 'valve', id: 'v', position: [0.2, 0, 1.1], facing: 180, tides: ['low'] };
    const { world, performer, play, fist } = await playerIn({ objects: [valve] });
    play(1, { action: true });
    play(50);
    play(55, {}, () => {
      expect(fist()[2]).to.be.closeTo(0.9, 0.05);
      expect(distance(fist(), [0.2, 1, 0.9])).to.be.within(0.15, 0.28);
    });
    expect(world.player.position).to.deep.equal([0, 0, 0]);
    play(30, { forward: -1 });
    expect(flatDistance(performer.placement.latest.position, world.player.position)).to.equal(0);
  });

  for (const facing of [0, 90, 180]) {
    it(`stay on the handle of a lever that faces ${facing}`, async () => {
      const lever = { type: 'lever', id: 'l', position: [0, 0, 1.1], facing, sets: 'on' };
      const { direction, play, fist } = await playerIn({ objects: [lever] });
      const [x, z] = [Math.sin, Math.cos].map((part) => 0.3 * part((facing * Math.PI) / 180));
      const gaps = [];
      play(1, { action: true });
      play(120, {}, () => {
        const pulled = direction.handling?.pulled;
        if (pulled > 0.05 && pulled < 0.95)
          gaps.push(distance(fist(), mix([-x, 0.88, 1.1 - z], [x, 0.88, 1.1 + z], pulled)));
      });
      expect(gaps).to.have.length.above(10);
      expect(Math.max(...gaps)).to.be.below(0.06);
    });
  }

  it('meet the point that a script names', async () => {
    const point = [0.1, 0.4, 0.55];
    const { play, fist } = await playerIn({}, [{ do: 'play', clip: 'kneel', point }]);
    play(150);
    expect(distance(fist(), point)).to.be.below(0.04);
  });
});

describe('a face', () => {
  it('turns its eyes before its head, and then brings them back to the middle', async () => {
    const { play, yawOf } = await playerIn({}, [{ do: 'look', point: [2, 1.6, 3] }]);
    play(5);
    expect(yawOf('eyeL') - yawOf('head')).to.be.above(0.3);
    play(60);
    expect(yawOf('eyeL') - yawOf('head')).to.be.closeTo(0, 0.05);
    // The idle clip looks about meanwhile.
    play(600, {}, () => expect(yawOf('eyeL')).to.be.closeTo(Math.atan2(2, 3), 0.12));
  });

  it('shows pain at a wound, and then less', async () => {
    const { play, performer } = await playerIn({}, [{ do: 'hurt', damage: 5 }]);
    play(10);
    expect(performer.face.feelings.pain).to.equal(1);
    play(120);
    expect(performer.face.feelings.pain).to.equal(0);
  });
});

describe('a walk in deep water', () => {
  it('is a wade', async () => {
    for (const [height, clip] of [
      [0.2, 'walk'],
      [0.8, 'wade'],
    ]) {
      const { play, performer } = await playerIn({ water: { height } });
      play(20, { forward: 1 });
      expect(performer.animator.body.current.clip.name).to.equal(clip);
    }
  });
});

describe('a clip with a held pose', () => {
  it('lasts any time that it is given, with no jump but from `resume` to `hold`', async () => {
    const clip = (await stockCharacter('ines')).clipNamed('radio');
    const [hold, resume] = ['hold', 'resume'].map((event) => clip.events.find(({ name }) => name === event).time);
    for (const total of [1, 2.1, 3.6, 9.3]) {
      const times = Array.from({ length: 601 }, (_, step) => clipTime(clip, (step / 600) * total, total));
      expect(times.at(-1)).to.be.closeTo((clip.frames.length - 1) / clip.fps, 1e-6);
      for (const [step, time] of times.slice(1).entries())
        if (Math.abs(time - times[step]) > 0.05)
          expect(Math.abs(time - times[step])).to.be.closeTo(resume - hold, 0.05);
    }
  });
});
