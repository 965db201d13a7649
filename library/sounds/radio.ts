import { product, wander } from '../../src/audio/dsp/curves';
import { bandPass } from '../../src/audio/dsp/filters';
import { tinny } from '../../src/audio/dsp/reverb';
import {
  driven,
  mix,
  pick,
  seamless,
  shaped,
  times,
  wrapped,
  type Dice,
  type MixLayer,
  type Signal,
} from '../../src/audio/dsp/signal';
import { burst } from '../../src/audio/dsp/solids';
import { crackle, noise, pulses, sine } from '../../src/audio/dsp/sources';
import { utter, type Throat, type Vowel } from '../../src/audio/dsp/throat';
import { recipe } from './recipe';

const CALLER: Throat = { size: 0.86, rasp: 0.15, breath: 0.25 };
const CALL_SECONDS = 11;

/** Torn noise, a rasp that comes and goes, and the whistle of a station that is nearly in tune. */
export function interference(dice: Dice, seconds: number): Signal {
  const [tearing, rasping, whistling] = [17, 3, 1.3].map((perSecond) => wander(dice, perSecond, 0, 1));
  const hash = bandPass(noise(dice, seconds), wander(dice, 5, 800, 2400), 1.3);
  const whistle = sine(seconds, product(wander(dice, 0.9, 900, 2300), wander(dice, 30, 0.97, 1.03)));
  const received = mix(
    [shaped(hash, (now) => 0.12 + tearing(now) ** 3), 1],
    [crackle(dice, seconds, 70), 1.6],
    [shaped(pulses(dice, seconds, wander(dice, 1.5, 28, 75), 0.1), (now) => rasping(now) ** 3), 1.5],
    [shaped(whistle, (now) => whistling(now) ** 4), 0.16],
  );
  return tinny(driven(received, 3));
}

/** A few syllables on one breath, falling in pitch as speech does, or lifting at the end like a plea. */
function phrase(dice: Dice, start: number): { layers: MixLayer[]; end: number } {
  const count = Math.floor(dice(3, 8));
  const ending = pick(dice, [0.8, 0.85, 1.25]);
  let end = start;
  const layers = times(count, (index): MixLayer[] => {
    const isLast = index === count - 1;
    const stress = pick(dice, [1, 1, 1.18]);
    const hertz = (235 - (45 * index) / count) * stress;
    const seconds = isLast ? dice(0.32, 0.45) : dice(0.13, 0.2) * stress ** 2;
    const vowels: Vowel[] = [pick(dice, ['m', 'u', 'i']), ...times(2, () => pick<Vowel>(dice, ['a', 'e', 'o', 'i']))];
    const said = utter(dice, CALLER, {
      seconds,
      hertz: [hertz, hertz * (isLast ? ending : 0.97)],
      vowels,
      loudness: [0, 1, 1, 0.8, 0],
    });
    const at = end;
    end += seconds * 0.9;
    return [
      [burst(dice, 1800, 4000, 0.08, 0.015), pick(dice, [0, 0.15, 0.3]), at],
      [said, 0.7 * stress ** 2, at + 0.02],
    ];
  });
  return { layers: layers.flat(), end };
}

function call(dice: Dice): Signal {
  const layers: MixLayer[] = [];
  for (let at = 0.1; at < CALL_SECONDS - 1;) {
    const said = phrase(dice, at);
    layers.push(...said.layers);
    at = said.end + dice(0.25, 0.6);
  }
  const fading = shaped(mix(...layers), wander(dice, 5, 0.45, 1));
  return mix(
    [wrapped(tinny(driven(fading, 2.5)), CALL_SECONDS), 1],
    [seamless(CALL_SECONDS, (seconds) => interference(dice, seconds)), 0.22],
  );
}

export const RADIO = {
  'radio-static': recipe(-24, 1, (dice) => seamless(9, (seconds) => interference(dice, seconds))),
  'radio-voice': recipe(-21, 1, call),
};
