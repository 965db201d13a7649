import { NullEngine } from '@babylonjs/core/Engines/nullEngine';
import { Mesh } from '@babylonjs/core/Meshes/mesh';
import { Scene } from '@babylonjs/core/scene';
import { expect } from 'chai';
import fc from 'fast-check';
import { columnOf, MATRIX } from '../../src/animation/affine';
import { Animator } from '../../src/animation/Animator';
import { reach } from '../../src/animation/reach';
import { about } from '../../src/math/quaternion';
import { addScaled, distance, normalise, subtract, UP } from '../../src/math/vector';
import { Figure } from '../../src/view/Figure';
import { boneOf, clipOf, puppetOf, walkOf } from './puppet';
import { worstJolt } from './stage';

/** The pelvis rises by a metre over the clip, so its height tells the phase. */
const rising = (name, options = {}) => clipOf(name, (phase) => ({ Pelvis: { move: [0, phase, 0] } }), options);
const held = (name, changes) => clipOf(name, () => changes);
const STANDING = 0.92;
const MARKS = [0, 0.25, 1].map((time, at) => ({ time, name: ['first', 'footfall', 'last'][at] }));

async function animatorOf(...clips) {
  const character = await puppetOf(...clips);
  const { rig } = character;
  const animator = new Animator(rig, character.spine);
  const where = (bone) => animator.pose().positionOf(boneOf(rig, bone));
  const after = (seconds) => {
    animator.advance(seconds);
    return where('Pelvis')[1] - STANDING;
  };
  const play = (clip, options = {}) => animator.body.play(rig.clips[clip], { fade: 0, ...options });
  return { character, rig, animator, where, after, play };
}

const expectAt = (point, wanted, within = 1e-3) => expect(distance(point, wanted), `${point}`).to.be.below(within);

describe('the animator', () => {
  it('plays each clip at its own frame rate, between its frames too', async () => {
    const { rig, play, after } = await animatorOf(
      rising('slow', { fps: 5, seconds: 2 }),
      rising('fast', { fps: 48, seconds: 0.5 }),
    );
    expect(rig.clips.map(({ fps, frames }) => [fps, frames.length])).to.deep.equal([
      [5, 11],
      [48, 25],
    ]);
    play(0);
    expect(after(0.3)).to.be.closeTo(0.15, 1e-4);
    play(1);
    expect(after(0.3)).to.be.closeTo(0.6, 1e-4);
  });

  it('plays faster, and backwards from the last frame', async () => {
    const { play, after } = await animatorOf(rising('rise'));
    play(0, { speed: 2 });
    expect(after(0.2)).to.be.closeTo(0.4, 1e-4);
    play(0, { speed: -1 });
    expect(after(0.2)).to.be.closeTo(0.8, 1e-4);
    expect(after(1)).to.be.closeTo(0.8, 1e-4);
  });

  it('loops or holds its end, as the file says unless it is told', async () => {
    const { play, after } = await animatorOf(rising('round'), rising('once', { loop: false }));
    const heights = [[0], [1], [0, { loops: false }], [1, { loops: true }], [1, { speed: -1 }]].map(
      ([clip, options]) => {
        play(clip, options);
        return Math.abs(Number(after(1.25).toFixed(3)));
      },
    );
    expect(heights).to.deep.equal([0.25, 1, 1, 0.25, 0]);
  });

  it('pins root motion to the spot, or keeps it from lap to lap', async () => {
    const { animator, play, where } = await animatorOf(walkOf('walk', { metres: 1, seconds: 1 }));
    play(0);
    animator.advance(2.4);
    expect(where('Pelvis')[2]).to.be.closeTo(0, 1e-3);
    play(0, { keepsRootMotion: true });
    animator.advance(2.4);
    expect(where('Pelvis')[2]).to.be.closeTo(2.4, 1e-3);
  });

  it('pins a turn of the root, even one of more than half a circle', async () => {
    const { rig, animator, play, where } = await animatorOf(
      clipOf('spin', (phase) => ({ root: { turn: [0, 4 * phase, 0] } })),
    );
    expect(rig.clips[0].travel.turn.angle).to.be.closeTo(4, 1e-3);
    play(0);
    animator.advance(0.9);
    expectAt(where('L Thigh'), [0.1, STANDING, 0]);
  });

  it('finds root motion on whichever bone has it', async () => {
    const { rig } = await animatorOf(clipOf('slide', (phase) => ({ Pelvis: { move: [0, 0, 2 * phase] } })));
    expect(rig.clips[0].travel.z).to.be.closeTo(2, 1e-4);
  });

  it('takes a hand that ends elsewhere for no root motion', async () => {
    const { rig } = await animatorOf(clipOf('point', (phase) => ({ 'R Arm': { turn: [-phase, 0, 0] } })));
    expect(rig.clips[0].travel).to.deep.equal({ x: 0, z: 0, turn: undefined });
  });

  it('cross-fades, and does not jump when a fade is interrupted', async () => {
    const { play, after } = await animatorOf(
      ...[0, 1, -1].map((y) => held(`at ${y}`, { Pelvis: { move: [0, y, 0] } })),
    );
    play(0);
    play(1, { fade: 1 });
    const heights = Array.from({ length: 30 }, () => after(1 / 60));
    expect(heights.at(-1)).to.be.closeTo(0.5, 1e-4);
    play(2, { fade: 1 });
    heights.push(...Array.from({ length: 61 }, () => after(1 / 60)));
    expect(heights.at(-1)).to.be.closeTo(-1, 1e-4);
    expect(worstJolt(heights.map((y) => [0, y, 0]))).to.be.below(0.005);
  });

  it('blends two clips of different lengths by a fraction, in step', async () => {
    const sinking = clipOf('sink', (phase) => ({ Pelvis: { move: [0, -phase, 0] } }), { seconds: 3 });
    const { rig, play, after } = await animatorOf(rising('rise'), sinking);
    const playback = play(0, { partner: rig.clips[1], blend: 0.25 });
    expect(after(0.75)).to.be.closeTo(0.75 * 0.5 - 0.25 * 0.5, 1e-4);
    expect(playback.phase).to.be.closeTo(0.5, 1e-6);
    playback.blend = 1;
    expect(after(0)).to.be.closeTo(-0.5, 1e-4);
  });

  it('mixes rotations the short way round', async () => {
    const { rig, play, where } = await animatorOf(
      ...[3, -3].map((yaw) => held(`${yaw}`, { Pelvis: { turn: [0, yaw, 0] } })),
    );
    play(0, { partner: rig.clips[1], blend: 0.5 });
    expectAt(where('L Thigh'), [-0.1, STANDING, 0]);
  });

  it('lays a clip over the upper body, leaves the legs to theirs, and fades it off again', async () => {
    const wave = held('wave', { 'R Arm': { turn: [Math.PI, 0, 0] }, 'L Thigh': { turn: [1, 0, 0] } });
    const { rig, animator, play, where } = await animatorOf(walkOf('walk'), wave);
    play(0, { phase: 0.3, speed: 0 });
    const [foot, hand] = [where('L Foot'), where('R Hand')];
    animator.upperBody.play(rig.clips[1], { fade: 0 });
    expectAt(where('L Foot'), foot);
    expect(where('R Hand')[1] - hand[1]).to.be.closeTo(2 * 0.54, 1e-3);
    animator.upperBody.stop(0.2);
    animator.advance(0.1);
    expect(where('R Hand')[1] - hand[1]).to.be.closeTo(0.54, 1e-3);
    animator.advance(0.1);
    expectAt(where('R Hand'), hand);
  });

  it('turns any bone on top of a clip, in the model’s axes whatever the bone’s own', async () => {
    const { rig, animator, play } = await animatorOf(held('point', { 'R Arm': { turn: [-Math.PI / 2, 0, 0] } }));
    play(0);
    const skeleton = animator.pose();
    const [arm, hand, head] = ['R Arm', 'R Hand', 'Head'].map((name) => boneOf(rig, name));
    const before = skeleton.positionOf(head);
    skeleton.turn(arm, about(UP, Math.PI / 2));
    expectAt(subtract(skeleton.positionOf(hand), skeleton.positionOf(arm)), [0.54, 0, 0]);
    expectAt(skeleton.positionOf(head), before);
  });

  it('reaches a foot to a target, with its bones’ lengths and its own facing kept', async () => {
    const { character, animator } = await animatorOf();
    const { limb } = character.legs[0];
    const coordinate = fc.double({ min: -0.7, max: 0.7, noNaN: true });
    const property = fc.property(coordinate, coordinate, fc.double({ min: 0, max: 0.7, noNaN: true }), (x, z, y) => {
      const skeleton = animator.pose();
      reach(skeleton, limb, [x, y, z], [0, 0, 1]);
      const [hip, knee, foot] = limb.map((bone) => skeleton.positionOf(bone));
      expectAt(foot, addScaled(hip, normalise(subtract([x, y, z], hip)), Math.min(0.84, distance(hip, [x, y, z]))));
      for (const end of [hip, foot]) expect(distance(end, knee)).to.be.closeTo(0.42, 1e-4);
      expectAt(columnOf(skeleton.matrices, limb[2] * MATRIX, 2), [0, 0, 1]);
    });
    fc.assert(property, { seed: 5 });
  });

  it('carries an attached object with its bone, and disposes of one that is let go', async () => {
    const { character, rig, animator, play } = await animatorOf(
      held('point', { 'R Arm': { turn: [-Math.PI / 2, 0, 0] } }),
    );
    const scene = new Scene(new NullEngine());
    const [holder, object] = [0, 1].map(() => new Figure(scene, rig, []));
    const tip = new Mesh('tip', scene, object.node);
    tip.position.z = 0.3;
    holder.node.position.x = 5;
    holder.attach({ figure: object, joint: character.grip, point: [0, 0.05, 0.1] });
    play(0);
    holder.cut(animator.pose());
    // The arm points ahead from a shoulder at 1.42 m; the middle of the hand is 0.58 m out, and a butt 0.05 m below it.
    expectAt(tip.computeWorldMatrix(true).getTranslation().asArray(), [4.8, 1.42 - 0.1, 0.58 + 0.2]);
    holder.attach();
    expect(tip.isDisposed()).to.equal(true);
  });

  describe('events', () => {
    const heard = async (options, steps) => {
      const { animator, play } = await animatorOf(rising('rise', { events: MARKS }));
      play(0, options);
      return steps.map((seconds) => animator.advance(seconds).sort().join(' '));
    };

    it('fire once each as their frames pass, the first and the last included', async () => {
      expect(await heard({ loops: false }, [0.1, 0.1, 0.1, 0.6, 0.2, 1])).to.deep.equal([
        'first',
        '',
        'footfall',
        '',
        'last',
        '',
      ]);
    });

    it('fire backwards too', async () => {
      expect(await heard({ loops: false, speed: -1 }, [0.5, 0.3, 0.5, 1])).to.deep.equal([
        'last',
        'footfall',
        'first',
        '',
      ]);
    });

    it('fire in every lap, however time is cut up', async () => {
      for (const steps of [[3.1], Array(31).fill(0.1), Array(13).fill(0.25)]) {
        expect((await heard({}, steps)).join(' ').match(/footfall/g)).to.have.length(3);
      }
    });

    it('do not fire from a clip that is fading out', async () => {
      const { animator, play } = await animatorOf(rising('marked', { events: MARKS }), rising('plain'));
      play(0);
      play(1, { fade: 1 });
      expect(animator.advance(0.5)).to.deep.equal([]);
    });
  });
});
