import { SOUNDS } from '../world/schema/soundNames';

const LOOPS = new Set<string>([...SOUNDS.loops, ...SOUNDS.music]);

/** Whether a built-in sound is made to join end to start. These are the long ones. */
export const isLoop = (name: string): boolean => LOOPS.has(name);
