// Walks, runs and turns. Footprints are laid on the floor first, and the body is carried over them.
import { radians, turned } from '../../math/angle';
import { rotate } from '../../math/quaternion';
import { lerp, smoothstep } from '../../math/scalar';
import { add, flatDistance, mix, raised, subtract, type Vec3 } from '../../math/vector';
import { spaced } from '../curves';
import { fraction } from '../noise';
import { spline } from '../spline';
import { nudged, type PostureChanges, type PostureMotion, type KeyPosture } from './posture';
import { turnOf } from './rotation';
import { BOTH_SIDES, OUTWARD, type BodySide, type RestSkeleton } from './skeleton';
import { ankleOf } from './solve';

/** What one foot does in a cycle. Angles are in degrees. */
export interface GaitTread {
  /** The phase at which it lands, and the share of the cycle for which it stays down. */
  lands: number;
  stance: number;
  /** Where it is, from the body, halfway through its stance. */
  out: number;
  ahead: number;
  toeOut: number;
  /** Its pitch as it lands and as it leaves. A heel strike is negative. */
  strike: number;
  pushOff: number;
  lift: number;
  /** The share of the swing at which the foot is highest. */
  liftPeak?: number;
  /** Added to its pitch throughout, for a foot that stands on its ball. */
  heelUp?: number;
}

export interface GaitRecipe {
  seconds: number;
  /** Metres a second ahead, or degrees a second to the left. */
  speed?: number;
  turn?: number;
  /** Whichever are left out do as `posture` and `sway` say. */
  feet?: Record<BodySide, GaitTread>;
  hands?: Record<BodySide, GaitTread>;
  /** Its hips are let down as far as its planted feet need. */
  posture: KeyPosture;
  /** Weight shift, counter-swing and the like, added to `posture`. It must repeat with the phase. */
  sway(phase: number): PostureChanges;
}

/** The right foot does what the left does, half a cycle later. */
export const evenly = (left: GaitTread): Record<BodySide, GaitTread> => ({
  L: left,
  R: { ...left, lands: left.lands + 0.5 },
});

/** A leg is never asked for more than this share of its length. */
const MOST_EXTENSION = 0.994;
/** However low a foot swings, it keeps this clear of the floor until it is over its next print. */
const CLEARANCE = 0.014;
/** From the floor to the middle of a hand that lies flat on it. */
const FLAT_HAND = 0.02;

export function gait(skeleton: RestSkeleton, plan: GaitRecipe): PostureMotion {
  const { seconds, feet, hands } = plan;
  const unfitted = (phase: number): KeyPosture => {
    const posture = nudged({ ...plan.posture, travel: travelAt(plan, phase) }, plan.sway(phase));
    for (const side of BOTH_SIDES) {
      if (feet) {
        const foot = footAt(plan, feet[side], side, phase);
        posture[`foot${side}`] = foot.position;
        posture[`ankle${side}`] = [foot.pitch, foot.yaw, posture[`ankle${side}`][2]];
      }
      if (hands) {
        const hand = footAt(plan, hands[side], side, phase);
        posture[`hand${side}`] = raised(hand.position, FLAT_HAND);
        posture[`palm${side}`] = [hand.pitch, hand.yaw, OUTWARD[side] * 90];
      }
    }
    return posture;
  };

  // One drop serves the whole cycle. Dropping only when a leg asks for it is what makes a walk jolt.
  const treads = feet ? BOTH_SIDES.map((side) => ({ side, ...feet[side] })) : [];
  const drops = treads.flatMap(({ side, lands, stance }) =>
    spaced(lands, lands + stance, 20).map((phase) => dropNeeded(skeleton, unfitted(phase), side)),
  );
  const drop = Math.max(0, ...drops);
  return {
    seconds,
    loop: true,
    events: treads.map(({ lands }) => ({ time: fraction(lands) * seconds, name: 'footfall' })),
    postureAt: (time) => nudged(unfitted(time / seconds), { hips: [0, -drop, 0] }),
  };
}

const travelAt = ({ seconds, speed = 0, turn = 0 }: GaitRecipe, phase: number): KeyPosture['travel'] => [
  0,
  turn * seconds * phase,
  speed * seconds * phase,
];

/** In the body's own space. */
function footAt(
  plan: GaitRecipe,
  tread: GaitTread,
  side: BodySide,
  phase: number,
): { position: Vec3; pitch: number; yaw: number } {
  const { lands, stance, strike, pushOff, lift, liftPeak = 0.35, heelUp = 0 } = tread;
  const [stride, within] = [Math.floor(phase - lands), fraction(phase - lands)];
  const [, heading, z] = travelAt(plan, phase);
  const [from, to] = [stride, stride + 1].map((count) => {
    const [, printHeading, printZ] = travelAt(plan, count + lands + stance / 2);
    const print = add([0, 0, printZ], turned([OUTWARD[side] * tread.out, 0, tread.ahead], radians(printHeading)));
    return { position: turned(subtract(print, [0, 0, z]), -radians(heading)), yaw: printHeading - heading };
  });

  const swing = Math.max(0, (within - stance) / (1 - stance));
  const carried = smoothstep(0, 0.96, swing);
  const arch = Math.sin(Math.PI * (swing / (swing + ((1 - swing) * liftPeak) / (1 - liftPeak))));
  const height = lerp(CLEARANCE * smoothstep(1, 0.84, swing), lift, arch);
  const roll = [
    [0, strike],
    [stance * 0.22, 0],
    [stance * 0.48, 0],
    [stance * 0.78, pushOff * 0.3],
    [stance, pushOff],
    [lerp(stance, 1, 0.16), pushOff * 1.35],
    [1, strike],
  ];
  return {
    position: raised(mix(from.position, to.position, carried), height * smoothstep(0, 0.12, swing)),
    pitch: heelUp + spline(roll, within),
    yaw: lerp(from.yaw, to.yaw, carried) + OUTWARD[side] * tread.toeOut,
  };
}

function dropNeeded(skeleton: RestSkeleton, posture: KeyPosture, side: BodySide): number {
  const hip = add(posture.hips, rotate(turnOf(posture.pelvis), skeleton.rest[`thigh${side}`].translation));
  const ankle = ankleOf(skeleton, posture, side).translation;
  const leg = (skeleton.heights.hip - skeleton.heights.ankle) * MOST_EXTENSION;
  return hip[1] - ankle[1] - Math.sqrt(Math.max(0, leg ** 2 - flatDistance(hip, ankle) ** 2));
}
