import { transfer } from 'comlink';
import type { SoundName } from '../../../library/sounds/names';
import { speak } from '../../../library/sounds/speech';
import { RECIPES, synthesise } from '../../../library/sounds/synthesise';
import type { Acoustic } from '../../schema/soundNames';
import { serveCalls } from '../../threads/Thread';
import type { Speech } from '../cues';
import type { Signal } from '../dsp/signal';
import { impulseOf } from '../rooms';

export type Order = { name: string; take: number } | { acoustic: Acoustic } | { speech: Speech };

export interface Made {
  channels: Signal[];
  /** How many takes there are of it. */
  takes: number;
}

function madeOf(order: Order): Made {
  if ('acoustic' in order) return { channels: impulseOf(order.acoustic), takes: 1 };
  if ('speech' in order) return { channels: [speak(order.speech)], takes: 1 };
  const name = order.name as SoundName;
  return { channels: synthesise(name, order.take), takes: RECIPES[name].takes };
}

const synthesiser = {
  make(order: Order): Made {
    const made = madeOf(order);
    const buffers = made.channels.map(({ buffer }) => buffer);
    return transfer(made, buffers);
  },
};

export type Synthesiser = typeof synthesiser;

serveCalls(synthesiser);
