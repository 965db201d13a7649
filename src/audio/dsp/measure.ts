import { highPass } from './filters';
import { BLOCK, samplesIn, type Signal } from './signal';

/** About how long the ear takes to judge a sound's strength. */
const WINDOW_SECONDS = 0.2;
/** The ear, and a laptop's speakers, make little of what is below this. */
const LOWEST_HEARD = 140;

/** The root mean square of the loudest moment. */
export function loudnessOf(signal: Signal): number {
  const heard = highPass(signal, LOWEST_HEARD, 0.5);
  const window = samplesIn(WINDOW_SECONDS);
  let power = 0;
  let most = 0;
  for (let at = 0; at < heard.length; at++) {
    power += heard[at] * heard[at] - (at < window ? 0 : heard[at - window] * heard[at - window]);
    if (power > most && (at % BLOCK === 0 || at === heard.length - 1)) most = power;
  }
  return Math.sqrt(most / window);
}
