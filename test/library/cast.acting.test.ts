import { expect } from 'chai';
import { CAST } from '../../library/cast';
import { compose, invert, place } from '../../src/formats/pose';
import { range } from '../../src/kit/curves';
import { figureOf, weightsOf } from '../../src/kit/figures/rig';
import { FACE_PIVOTS } from '../../src/kit/motion/face';
import { turnOf } from '../../src/kit/motion/rotation';
import { fistOf } from '../../src/kit/motion/skeleton';
import { addScaled, distance, mix } from '../../src/math/vector';
import { degreesBetween, frameAt, inWorld, performer } from './castPlayback';

const HELD = ['radio', 'listen', 'kneel', 'read', 'microphone'];
const SCENES = [...HELD, 'startle', 'back-away', 'crank', 'pull-lever', 'climb', 'wade', 'enter-car'];
const FACES = ['face-fear', 'face-grief', 'face-resolve', 'face-pain'];

describe("Ines's acting", () => {
  let skeleton, clips;
  before(() => ({ skeleton, clips } = performer('ines')));

  const timeOf = (clip, event) => clips[clip].events.find(({ name }) => name === event).time;
  const poseAt = (clip, time) =>
    frameAt(clips[clip], Math.min(1, (time * clips[clip].fps) / (clips[clip].frames.length - 1)));
  const worldAt = (clip, time) => inWorld(skeleton, poseAt(clip, time));
  const fistIn = (world, side = 'R') => place(world[`hand${side}`], fistOf(skeleton, side));

  it('breathes in each held posture, which can be played round and round', () => {
    for (const clip of HELD) {
      const [from, to] = [timeOf(clip, 'hold'), timeOf(clip, 'resume')];
      const [first, middle, last] = [from, (from + to) / 2, to].map((time) => poseAt(clip, time));
      for (const { name } of skeleton.bones) {
        const most = skeleton.loose.some((bone) => bone.name === name) ? 4 : 0.2;
        expect(degreesBetween(first[name].rotation, last[name].rotation), `${clip}: ${name}`).to.be.below(most);
      }
      expect(degreesBetween(first.chest.rotation, middle.chest.rotation), clip).to.be.above(0.4);
    }
  });

  it('holds a radio or a microphone a hand from her mouth', () => {
    for (const clip of ['radio', 'microphone']) {
      for (const later of [0, 0.9]) {
        const world = worldAt(clip, timeOf(clip, 'hold') + later);
        expect(distance(fistIn(world), world.lip.translation), clip).to.be.within(0.07, 0.13);
      }
    }
  });

  it('has her fist where the manual says at each grip and release', () => {
    for (const [clip, event, point] of [
      ['kneel', 'grip', [-0.1, 0.36, 0.5]],
      ['kneel', 'release', [-0.1, 0.36, 0.5]],
      ['pull-lever', 'grip', [-0.14, 1.45, 0.5]],
      ['pull-lever', 'release', [-0.14, 1.02, 0.44]],
      ['microphone', 'take', [-0.14, 0.95, 0.5]],
      ['microphone', 'put', [-0.14, 0.95, 0.5]],
    ])
      expect(distance(fistIn(worldAt(clip, timeOf(clip, event))), point), `${clip}: ${event}`).to.be.below(0.01);
  });

  it('keeps her fist on the wheel all the way round', () => {
    for (const step of range(16)) {
      const angle = (step * Math.PI) / 8;
      const handle = [-0.2 * Math.sin(angle), 1 + 0.2 * Math.cos(angle), 0.46];
      expect(distance(fistIn(worldAt('crank', step / 10)), handle), `step ${step}`).to.be.below(0.01);
    }
  });

  it('has a hand and a foot on a rung all the way up the ladder', () => {
    const offRung = ([, y, z]) => Math.hypot(y - 0.3 * Math.round(y / 0.3), z - 0.38);
    for (const frame of clips.climb.frames.slice(0.8 * clips.climb.fps)) {
      const world = inWorld(skeleton, frame);
      expect(Math.min(offRung(fistIn(world, 'L')), offRung(fistIn(world, 'R')))).to.be.below(0.02);
      expect(Math.min(offRung(world.toeL.translation), offRung(world.toeR.translation))).to.be.below(0.02);
    }
  });

  it('puts no forearm or fist into her coat', () => {
    // Each is a bone, the heights that it carries, and the half width and half depth of the coat there.
    const trunk = [
      ['hips', 0.85, 1, 0.175, 0.12],
      ['spine', 1, 1.18, 0.14, 0.105],
      ['chest', 1.18, 1.36, 0.15, 0.125],
    ];
    for (const clip of SCENES) {
      clips[clip].frames.forEach((frame, index) => {
        const world = inWorld(skeleton, frame);
        const points = ['L', 'R'].flatMap((side) =>
          [0, 0.5, 1].map((share) => mix(world[`forearm${side}`].translation, fistIn(world, side), share)),
        );
        for (const [bone, from, to, halfWidth, halfDepth] of trunk) {
          const modelled = points.map((point) => place(compose(skeleton.bound[bone], invert(world[bone])), point));
          for (const [x, , z] of modelled.filter(([, y]) => y > from && y < to))
            expect(Math.hypot(x / halfWidth, z / halfDepth), `${clip}, frame ${index}`).to.be.above(1.1);
        }
      });
    }
  });

  describe('face', () => {
    let figure, skin, points;
    before(() => {
      figure = figureOf(CAST.ines);
      skin = weightsOf(figure);
      points = figure.patches.flatMap((patch) => patch.points);
    });

    /** Every point of the three bands of skin and of the two eyes, in millimetres. */
    function skinned(pose) {
      const world = inWorld(skeleton, { ...skeleton.rest, ...pose });
      const moves = skeleton.bones.map(({ name }) => compose(world[name], invert(skeleton.bound[name])));
      let vertex = -1;
      return figure.patches.slice(0, 5).map((patch) =>
        patch.points.map(() => {
          const slots = range(4).map((slot) => 4 * (vertex + 1) + slot);
          const point = points[++vertex];
          return slots.reduce(
            (sum, at) => addScaled(sum, place(moves[skin.bones[at]], point), 1000 * skin.weights[at]),
            [0, 0, 0],
          );
        }),
      );
    }
    const turned = (bone, angles) => ({ [bone]: { ...skeleton.rest[bone], rotation: turnOf(angles) } });
    /** How far each point of a band's lowest row is above its fellow in the band below. */
    function gaps(pose, band) {
      const [below, above] = skinned(pose).slice(band - 1);
      return below.slice(-figure.patches[0].columns).map(([, y], column) => above[column][1] - y);
    }

    it('parts its lips only when the jaw drops, and only between the corners', () => {
      expect(Math.max(...gaps({}, 1).map(Math.abs))).to.be.below(0.01);
      const open = gaps(turned('jaw', [7, 0, 0]), 1);
      expect(Math.max(...open)).to.be.within(8, 12);
      expect(open.filter((gap) => Math.abs(gap) > 0.05).length).to.be.at.most(11);
    });

    it('shuts its eyes in a blink', () => {
      expect(Math.max(...gaps({}, 2))).to.be.above(9);
      expect(Math.max(...gaps(turned('lids', [11, 0, 0]), 2))).to.be.below(0.2);
    });

    it('moves an iris as far as a real eye would', () => {
      const [before, after] = [{}, turned('eyeL', [0, 25, 0])].map((pose) => skinned(pose)[3][7]);
      expect(after[0] - before[0]).to.be.within(3.5, 6);
    });

    it('has four expressions that pose nothing else, each far from the others and from rest', () => {
      const faces = FACES.map((name) => clips[name].frames[0]);
      for (const { name, rest } of skeleton.bones.filter(({ name }) => name !== 'jaw' && !(name in FACE_PIVOTS))) {
        for (const face of faces) {
          expect(distance(face[name].translation, rest.translation), name).to.be.below(1e-6);
          expect(degreesBetween(face[name].rotation, rest.rotation), name).to.be.below(0.1);
        }
      }
      const shapes = [{}, ...faces].map((pose) => skinned(pose).flat());
      shapes.forEach((shape, index) => {
        for (const other of shapes.slice(index + 1))
          expect(shape.filter((point, at) => distance(point, other[at]) > 3).length).to.be.above(20);
      });
    });
  });
});
