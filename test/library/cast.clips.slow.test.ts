import { expect } from 'chai';
import { CAST } from '../../library/cast';
import { THINGS } from '../../library/things';
import { place } from '../../src/formats/pose';
import { Builder } from '../../src/kit/Builder';
import { range } from '../../src/kit/curves';
import { fistOf } from '../../src/kit/motion/skeleton';
import { rotate } from '../../src/math/quaternion';
import { distance, flatDistance } from '../../src/math/vector';
import {
  blended,
  degreesBetween,
  frameAt,
  inWorld,
  performer,
  PLANTED_HEIGHT,
  played,
  soleOf,
  worstJolt,
  worstSlide,
} from './castPlayback';

const GUNS = ['handgun', 'shotgun', 'flare-pistol'];
const AIMS = [...GUNS, 'boat-hook'].flatMap((weapon) =>
  ['low', 'level', 'high'].map((height) => `aim-${weapon}-${height}`),
);
const FIGHTER = ['idle', 'lunge', 'recover', 'flinch', 'die'];

const CLIPS = {
  ines: [
    ...['idle', 'walk', 'limp', 'run', 'back', 'push', 'turn-left', 'turn-right', 'quick-turn', 'carry', 'swing'],
    ...['take', 'take-low', 'hurt', 'grabbed', 'struggle', 'stamp', 'die'],
    ...['radio', 'listen', 'startle', 'back-away', 'kneel', 'read', 'crank', 'pull-lever', 'microphone', 'climb'],
    ...['wade', 'enter-car', 'face-fear', 'face-grief', 'face-resolve', 'face-pain'],
    ...AIMS,
    ...GUNS.flatMap((gun) => [`fire-${gun}`, `reload-${gun}`]),
  ],
  'drowned-patient': [...FIGHTER, 'shamble', 'shamble-drag', 'feed', 'rise', 'bite', 'fall', 'get-up', 'crawl'],
  hunter: [...FIGHTER, 'walk', 'run'],
  spitter: [...FIGHTER, 'walk'],
  keeper: [...FIGHTER, 'walk'],
};

/** Metres a second. */
const SPEEDS = {
  ines: { walk: 1.6, limp: 1.15, run: 3.6, back: -1, push: 0.7, 'back-away': -0.55, wade: 0.9 },
  'drowned-patient': { shamble: 0.8, 'shamble-drag': 0.8 },
  hunter: { walk: 0.9, run: 2.6 },
  spitter: { walk: 0.55 },
  keeper: { walk: 1.05 },
};

/** Each clip starts in the pose in which the one before it ends. */
const FIGHT = [['lunge', 'recover', 'flinch', 'die']];
const SEQUENCES = {
  ines: [
    ['take', 'take-low', 'hurt', 'stamp', 'quick-turn', 'grabbed', 'struggle'],
    ['hurt', 'die'],
    ['take', 'radio', 'listen', 'startle', 'kneel', 'read', 'pull-lever', 'microphone', 'climb'],
    ['take', 'enter-car'],
    ['aim-boat-hook-level', 'swing', 'aim-boat-hook-level'],
    ...GUNS.map((gun) => [`aim-${gun}-level`, `fire-${gun}`, `reload-${gun}`, `aim-${gun}-level`]),
  ],
  'drowned-patient': [...FIGHT, ['feed', 'rise', 'fall', 'get-up', 'lunge', 'bite', 'recover']],
  hunter: FIGHT,
  spitter: FIGHT,
  keeper: FIGHT,
};

const secondsOf = ({ frames, fps }) => (frames.length - 1) / fps;
const namesOf = (skeleton) => skeleton.bones.map(({ name }) => name).filter((name) => name !== 'root');

function expectSamePose(first, second, bones, where) {
  for (const bone of bones) {
    expect(degreesBetween(first[bone].rotation, second[bone].rotation), `${where}: ${bone}`).to.be.below(0.2);
    expect(distance(first[bone].translation, second[bone].translation), `${where}: ${bone}`).to.be.below(0.001);
  }
}

describe("the cast's clips", function () {
  this.timeout(20_000);

  it('belong to these five', () => {
    expect(Object.keys(CAST).filter((name) => CAST[name].motions)).to.have.members(Object.keys(CLIPS));
  });

  for (const [name, clipNames] of Object.entries(CLIPS)) {
    describe(name, () => {
      let skeleton, clips;
      before(() => ({ skeleton, clips } = performer(name)));
      const eachClip = (check) => Object.values(clips).forEach(check);

      it('has every clip, with its events inside it', () => {
        expect(Object.keys(clips)).to.have.members(clipNames);
        eachClip((clip) => {
          expect(clip.poses.every(Number.isFinite), clip.name).to.equal(true);
          for (const { time } of clip.events) expect(time, clip.name).to.be.within(0, secondsOf(clip) + 1e-9);
        });
      });

      it('never slides a planted foot 3 cm, on a frame or between two', () => {
        eachClip((clip) => expect(worstSlide(skeleton, played(clip)), clip.name).to.be.below(0.03));
      });

      it('puts no joint and no sole through the floor', () => {
        eachClip((clip) => {
          const points = clip.frames.flatMap((frame) => {
            const world = inWorld(skeleton, frame);
            return [
              ...Object.values(world).map(({ translation }) => translation),
              ...soleOf(skeleton, world, 'L'),
              ...soleOf(skeleton, world, 'R'),
            ];
          });
          expect(Math.min(...points.map(([, y]) => y)), clip.name).to.be.above(-0.005);
        });
      });

      it('closes every loop', () => {
        eachClip(({ loop, frames, name }) => loop && expectSamePose(frames[0], frames.at(-1), namesOf(skeleton), name));
      });

      it('pops no bone between frames', () => {
        eachClip((clip) => {
          const { degrees, bone, frame } = worstJolt(clip, namesOf(skeleton));
          expect(degrees, `${clip.name}: ${bone} at frame ${frame}`).to.be.below(8);
        });
      });

      it('joins each clip to the one that follows it', () => {
        const posed = namesOf(skeleton).filter((bone) => !skeleton.loose.some(({ name }) => name === bone));
        for (const sequence of SEQUENCES[name]) {
          sequence.slice(1).forEach((next, index) => {
            expectSamePose(
              clips[sequence[index]].frames.at(-1),
              clips[next].frames[0],
              posed,
              `${sequence[index]} to ${next}`,
            );
          });
        }
      });

      it("travels at the game's speeds, and lands each foot on its footfall, the left first", () => {
        for (const [gait, speed] of Object.entries(SPEEDS[name])) {
          const clip = clips[gait];
          expect(clip.frames.at(-1).root.translation[2] / secondsOf(clip), gait).to.be.closeTo(speed, 0.001);
          expect(clip.events.map(({ name }) => name)).to.deep.equal(['footfall', 'footfall']);
          clip.events.forEach(({ time }, index) => {
            const heightAt = (seconds) => {
              const world = inWorld(skeleton, frameAt(clip, (seconds / secondsOf(clip) + 1) % 1));
              return Math.min(...soleOf(skeleton, world, 'LR'[index]).map(([, y]) => y));
            };
            expect(heightAt(time), gait).to.be.below(PLANTED_HEIGHT);
            expect(heightAt(time - 0.15 * secondsOf(clip)), gait).to.be.above(PLANTED_HEIGHT);
          });
        }
      });

      it('does not jolt the hips at a step', () => {
        for (const gait of Object.keys(SPEEDS[name])) {
          const { frames, fps } = clips[gait];
          const heights = [...frames, frames[1]].map(({ hips }) => hips.translation[1]);
          const accelerations = range(heights.length - 2).map(
            (at) => (heights[at] - 2 * heights[at + 1] + heights[at + 2]) * fps ** 2,
          );
          expect(Math.max(...accelerations.map(Math.abs)), gait).to.be.below(gait === 'run' ? 15 : 5);
        }
      });
    });
  }

  it('are measured by checks that see a skating foot and a popping knee', () => {
    const { skeleton, clips } = performer('ines');
    const onTheSpot = clips.walk.frames.map((frame) => ({ ...frame, root: skeleton.rest.root }));
    expect(worstSlide(skeleton, onTheSpot)).to.be.above(0.4);
    const skipping = clips.walk.frames.toSpliced(16, 4);
    expect(worstJolt({ ...clips.walk, frames: skipping }, ['shinL', 'thighL']).degrees).to.be.above(8);
  });

  it("keep the hunter's hands still while they bear its weight", () => {
    const { skeleton, clips } = performer('hunter');
    for (const gait of ['walk', 'run']) {
      const fists = played(clips[gait]).map((frame) => place(inWorld(skeleton, frame).handR, fistOf(skeleton, 'R')));
      const firstLift = fists.findIndex(([, y]) => y > 0.03);
      expect(firstLift / fists.length, gait).to.be.above(0.25);
      for (const fist of fists.slice(0, firstLift)) expect(flatDistance(fist, fists[0]), gait).to.be.below(0.03);
    }
  });

  it('land each blow as its wind-up ends', () => {
    for (const [name, windUp, recovery] of [
      ['drowned-patient', 0.6, 0.9],
      ['hunter', 0.45, 1],
    ]) {
      const { lunge, recover } = performer(name).clips;
      expect(lunge.events.at(-1)).to.deep.equal({ time: windUp, name: 'strike' });
      expect(secondsOf(lunge)).to.be.closeTo(windUp, 1e-6);
      expect(secondsOf(recover)).to.be.closeTo(recovery, 1e-6);
    }
  });

  describe('of Ines', () => {
    it('walk and limp in step, so that any blend of them keeps a foot down and its slide under 3 cm', () => {
      const { skeleton, clips } = performer('ines');
      for (const share of [0.25, 0.5, 0.75]) {
        const frames = range(91).map((step) =>
          blended(frameAt(clips.walk, step / 90), frameAt(clips.limp, step / 90), share),
        );
        for (const frame of frames) {
          const soles = ['L', 'R'].flatMap((side) => soleOf(skeleton, inWorld(skeleton, frame), side));
          expect(Math.min(...soles.map(([, y]) => y))).to.be.closeTo(0, PLANTED_HEIGHT);
        }
        expect(worstSlide(skeleton, frames), `${share}`).to.be.below(0.03);
      }
    });

    it('turn at 220 degrees a second, and right round in 0.3 s', () => {
      const { clips } = performer('ines');
      const headingOf = ({ frames }) => {
        const [x, , z] = rotate(frames.at(-1).root.rotation, [0, 0, 1]);
        return (Math.atan2(x, z) * 180) / Math.PI;
      };
      expect(headingOf(clips['turn-left']) / secondsOf(clips['turn-left'])).to.be.closeTo(220, 0.1);
      expect(headingOf(clips['turn-right']) / secondsOf(clips['turn-right'])).to.be.closeTo(-220, 0.1);
      expect(Math.abs(headingOf(clips['quick-turn']))).to.be.closeTo(180, 0.1);
      expect(secondsOf(clips['quick-turn'])).to.be.closeTo(0.3, 1e-6);
    });

    for (const gun of GUNS) {
      it(`point the ${gun} straight ahead, at each height, from where its shots start`, () => {
        const { skeleton, clips } = performer('ines');
        const gripIn = (height) => inWorld(skeleton, clips[`aim-${gun}-${height}`].frames[0]).grip;
        for (const [height, degrees] of Object.entries({ low: -25, level: 0, high: 25 })) {
          const [x, y] = rotate(gripIn(height).rotation, [0, 0, 1]);
          expect(x).to.be.closeTo(0, 0.005);
          expect((Math.asin(y) * 180) / Math.PI).to.be.closeTo(degrees, 0.5);
        }
        const builder = new Builder();
        THINGS[gun].build(builder);
        const points = builder.patches.flatMap(({ points }) => points);
        const tip = Math.max(...points.map(([, , z]) => z));
        const rim = points.filter(([, , z]) => z > tip - 1e-6).map(([, y]) => y);
        const [, height, ahead] = place(gripIn('level'), [0, (Math.min(...rim) + Math.max(...rim)) / 2, tip]);
        expect(height).to.be.closeTo(1.38, 0.02);
        expect(ahead).to.be.closeTo(0.7, 0.06);
      });
    }
  });
});
