import { degrees, radians, wrapAngle } from '../math/angle';
import { clamp } from '../math/scalar';

/** Which way the player is pushing, by any device, and what that means to tank controls. */
export interface Lean {
  /** Degrees from straight up, growing to the left as headings do. */
  angle: number;
  /** From 0 to 1. */
  strength: number;
  forward: number;
  turn: number;
  /** While aiming: 1 high, -1 low. */
  height: number;
}

export const UPRIGHT: Readonly<Lean> = { angle: 0, strength: 0, forward: 0, turn: 0, height: 0 };

/** Shares of a stick's travel. A worn one rests as far out as 0.2, and few reach 1 on a diagonal. */
const TRAVEL = { dead: 0.25, released: 0.22, full: 0.85 };
/** A replay stores each change of command, so a stick has few positions, and must go well past one to leave it. */
const STEPS = { strengths: 4, degrees: 7.5, stickiness: 0.8, shares: 8 };
/** Degrees from straight up or down. */
const SECTORS = { straight: 15, fullTurn: 75, fullPace: 60, noPace: 82.5, height: 40 };

export const degreesApart = (a: number, b: number): number => Math.abs(degrees(wrapAngle(radians(a - b))));

export function leanOfKeys(forward: number, turn: number): Lean {
  if (forward === 0 && turn === 0) return UPRIGHT;
  return { angle: Math.round(degrees(Math.atan2(turn, forward))), strength: 1, forward, turn, height: forward };
}

/** Steadies a thumb: a round dead zone, coarse steps, and a generous idea of straight. */
export class Stick {
  lean: Lean = UPRIGHT;

  /** As a gamepad gives them: from -1 to 1, rightward and downward. */
  move(x: number, y: number): void {
    const wasIdle = this.lean.strength === 0;
    const reach = Math.hypot(x, y);
    if (!(reach > (wasIdle ? TRAVEL.dead : TRAVEL.released))) {
      this.lean = UPRIGHT;
      return;
    }
    let { angle, strength } = this.lean;
    const trueAngle = degrees(Math.atan2(-x, -y));
    if (wasIdle || degreesApart(trueAngle, angle) > STEPS.degrees * STEPS.stickiness) {
      angle = Math.round(trueAngle / STEPS.degrees) * STEPS.degrees;
    }
    const step = Math.min((reach - TRAVEL.dead) / (TRAVEL.full - TRAVEL.dead), 1) * STEPS.strengths;
    if (wasIdle || Math.abs(step - strength * STEPS.strengths) > STEPS.stickiness) {
      strength = Math.max(1, Math.round(step)) / STEPS.strengths;
    }
    this.lean = leanOfStick(angle, strength);
  }
}

function leanOfStick(angle: number, strength: number): Lean {
  const aside = Math.abs(angle);
  const ahead = aside <= 90 ? 1 : -1;
  const offAxis = Math.min(aside, 180 - aside);
  const ramp = (from: number, to: number): number => clamp((offAxis - from) / (to - from), 0, 1);
  const turning = ramp(SECTORS.straight, SECTORS.fullTurn);
  // Nearly straight up, down or across is exactly that, for camera-relative movement too.
  const isNearAxis = turning === 0 || offAxis >= SECTORS.noPace;
  return {
    angle: isNearAxis ? Math.round(angle / 90) * 90 || 0 : angle,
    strength,
    forward: stepped(ahead * strength * ramp(SECTORS.noPace, SECTORS.fullPace)),
    turn: stepped(Math.sign(angle) * strength * turning),
    height: offAxis <= SECTORS.height && strength >= 0.5 ? ahead : 0,
  };
}

/** In eighths, and never -0. */
export const stepped = (share: number): number => Math.round(share * STEPS.shares) / STEPS.shares || 0;
