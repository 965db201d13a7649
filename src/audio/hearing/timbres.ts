import { hashText } from '../../math/hash';
import { clamp, lerp } from '../../math/scalar';
import type { Speaker } from '../../schema/speakers';
import type { Timbre } from '../cues';
import { diceOf } from '../dsp/signal';

/** A low man's voice and a high woman's, between which a speaker with no `pitch` falls. */
const LOW = { pitch: 95, throat: 1.04 };
const HIGH = { pitch: 235, throat: 0.82 };

/** What the game's row leaves out is drawn from the speaker's name, and so is the same in every language and level. */
export function timbreOf(name: string, row: Speaker): Timbre {
  const dice = diceOf(parseInt(hashText(name).slice(0, 8), 16));
  const drawn = {
    height: dice(0, 1),
    build: dice(0.96, 1.04),
    melody: dice(0.75, 1.2),
    breath: dice(0.2, 0.5),
    rasp: dice(0, 0.4),
  };
  const { pitch = LOW.pitch * (HIGH.pitch / LOW.pitch) ** drawn.height } = row;
  const height = clamp(Math.log(pitch / LOW.pitch) / Math.log(HIGH.pitch / LOW.pitch), -0.5, 1.5);
  return {
    pitch,
    throat: row.throat ?? lerp(LOW.throat, HIGH.throat, height) * drawn.build,
    melody: row.melody ?? drawn.melody,
    breath: row.breath ?? drawn.breath,
    rasp: row.rasp ?? drawn.rasp,
    tremor: row.tremor ?? 0,
    gurgle: row.gurgle ?? 0,
    static: row.static ?? 0.25,
  };
}
