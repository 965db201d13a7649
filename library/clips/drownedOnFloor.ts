// The drowned on the floor: feeding, crawling, and getting up from it.
import { gait, type GaitTread } from '../../src/kit/motion/gait';
import { keyed, step, swaying, type PostureKey } from '../../src/kit/motion/keys';
import {
  onBothSides,
  pulse,
  wave,
  type PostureChanges,
  type PostureMotion,
  type KeyPosture,
} from '../../src/kit/motion/posture';
import type { RestSkeleton } from '../../src/kit/motion/skeleton';
import { fraction } from '../../src/kit/noise';
import { spline } from '../../src/kit/spline';
import { raised } from '../../src/math/vector';
import { kneeling } from './falls';

/** On its knees, with its face in something on the floor. */
export function feeding(skeleton: RestSkeleton, slump: KeyPosture): PostureMotion {
  const crouched: KeyPosture = {
    ...slump,
    ...kneeling(skeleton),
    hips: [0, 0.44, -0.16],
    pelvis: [62, 0, 0],
    spine: [42, 0, 0],
    neck: [4, 0, 0],
    head: [-14, 0, 0],
    ...onBothSides((out) => ({ hold: [1, 0.3, 55], hand: [out * 0.27, 0.02, 0.42], palm: [0, -out * 20, out * 90] })),
  };
  const motion = swaying(crouched, 2.4, (phase) => {
    const [tear, gnaw] = [pulse(phase, 0.62, 0.13), pulse(phase, 0.25, 0.16)];
    return {
      hips: [0, 0, 0.03 * gnaw - 0.04 * tear],
      pelvis: [5 * gnaw - 12 * tear, 0, 0],
      spine: [-16 * tear, 7 * gnaw * wave(5 * phase), 0],
      head: [-30 * tear, 22 * gnaw * wave(5 * phase, 0.15) + 24 * tear, 12 * tear],
      face: [4 + 10 * wave(5 * phase), 0, 0.6 * gnaw],
    };
  });
  return { ...motion, events: [{ time: 0.6, name: 'bite' }] };
}

/** From all fours, which takes `delay` seconds to reach. The hips come up first, and the head last. */
export function rising(skeleton: RestSkeleton, start: KeyPosture, slump: KeyPosture, delay: number): PostureMotion {
  const { footL, footR, ankleL, ankleR } = kneeling(skeleton);
  const planted = onBothSides((out) => ({
    hand: [out * 0.42, 0.02, 0.56],
    palm: [0, -out * 20, out * 90],
    hold: [1, 0.2, 66],
  }));
  const pushUp: PostureKey[] = [
    [
      delay * 0.2,
      { handL: raised(start.handL, 0.06), handR: raised(start.handR, 0.06), hips: start.hips, head: [-20, 40, 0] },
    ],
    [delay * 0.55, { ...planted, hips: raised(start.hips, 0.03), spine: [-30, 0, 0] }],
    [
      delay,
      { ...planted, hips: [0, 0.47, -0.04], pelvis: [72, 0, 0], spine: [22, 0, 0], head: [14, 0, 0], ankleL, ankleR },
    ],
  ];
  return keyed(
    start,
    [
      ...(delay > 0 ? pushUp : []),
      [delay + 0.35, { head: [-44, 18, 14], face: [16, 0, 0.4], holdL: [1, 0.2, 50], holdR: [1, 0.2, 50], ankleL }],
      [
        delay + 0.55,
        { hips: [-0.04, 0.52, -0.12], pelvis: [46, 0, -6], spine: [26, 0, 6], armL: [60, 12, 20], armR: [65, 14, 12] },
      ],
      ...step('L', footL, slump.footL, [delay + 0.4, delay + 0.9], 0.1),
      [delay + 0.9, { holdL: slump.holdL, holdR: slump.holdR, ankleL: [0, -8, 14], hips: [0, 0.55, -0.12] }],
      [delay + 1.25, { ankleR }],
      [
        delay + 1.35,
        {
          hips: [0.06, 0.82, -0.08],
          pelvis: [40, 0, 0],
          spine: [44, 0, -4],
          head: [6, 0, 0],
          armL: [74, 6, 10],
          armR: [78, 10, 8],
        },
      ],
      ...step('R', footR, slump.footR, [delay + 1.25, delay + 1.7], 0.09),
      [delay + 1.7, { ankleR: slump.ankleR, hips: [0.03, 0.92, 0] }],
      [delay + 1.9, { pelvis: [-3, 4, 0], spine: [6, -6, 4], head: [8, 0, 4], armL: [0, 8, 14], armR: [4, 14, 10] }],
      [delay + 2.1, { head: [-52, 6, 24] }],
      [delay + 2.4, slump],
    ],
    { footfall: [delay + 0.9, delay + 1.7] },
  );
}

/** Hand over hand, with the legs trailing. */
export function crawling(skeleton: RestSkeleton, prone: KeyPosture): PostureMotion {
  const claw: GaitTread = {
    lands: 0,
    stance: 0.62,
    out: 0.3,
    ahead: 0.62,
    toeOut: -12,
    strike: 0,
    pushOff: 18,
    lift: 0.14,
    liftPeak: 0.55,
  };
  const seconds = 1.6;
  const { postureAt } = gait(skeleton, {
    seconds,
    speed: 0.42,
    hands: { L: claw, R: { ...claw, lands: 0.5 } },
    posture: {
      ...prone,
      pelvis: [84, 0, 0],
      spine: [-30, 0, 0],
      head: [-44, 0, 0],
      face: [10, 0, 0.3],
      holdL: [1, 0.3, 60],
      holdR: [1, 0.3, 60],
    },
    sway: (phase) => ({
      pelvis: [0, 6 * wave(phase, 0.2), 0],
      spine: [6 * wave(2 * phase, 0.1), 10 * wave(phase, 0.8), 12 * wave(phase, 0)],
      head: [7 * wave(2 * phase, 0.3), -8 * wave(phase, 0.85), -10 * wave(phase, 0.05)],
      face: [8 * wave(2 * phase, 0.5), 0, 0],
    }),
  });
  const trailing = (phase: number): PostureChanges => {
    const haul = 0.04 * wave(2 * phase, 0.7);
    const kick = spline(
      [
        [0, 0],
        [0.4, 0.2],
        [1, 0],
      ],
      fraction(phase),
    );
    return {
      hips: [0, prone.hips[1], haul],
      footL: [0.16 + 0.04 * wave(phase, 0.7), 0.05, -1.02 + haul + kick],
      footR: [-0.13 + 0.04 * wave(phase, 0.8), 0.05, -1.05 + haul],
      ankleL: [135, 0, 50],
      ankleR: [140, 0, 15],
    };
  };
  return { seconds, loop: true, postureAt: (time) => ({ ...postureAt(time), ...trailing(time / seconds) }) };
}
