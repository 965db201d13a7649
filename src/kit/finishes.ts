// The finishes that props ask for by name.
import type { FinishOptions, TubeOptions } from './Builder';

/** Bodies pass through it. */
export const LOOSE: FinishOptions = { solid: false };
/** Cloth, paper and tin: seen from both sides. */
export const SHEET: FinishOptions = { solid: false, twoSided: true };
/** Bodies and light pass through it, so a level's lamp may sit inside or behind it. */
export const SHADOWLESS: FinishOptions = { solid: false, castsShadow: false };
/** Light in the air, which adds to whatever is behind it. */
export const GLARE: FinishOptions = { ...SHADOWLESS, blend: 'additive' };
/** Stops bodies, but neither bullets nor sight. */
export const OPENWORK: FinishOptions = { shootThrough: true };
export const TUBING: TubeOptions = { sides: 5, bend: 0.08 };
/** For lettering and dials. */
export const FINE: FinishOptions = { density: 2.5 };
