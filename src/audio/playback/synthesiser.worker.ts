import { transfer } from 'comlink';
import type { SoundName } from '../../../library/sounds/names';
import { RECIPES, synthesise } from '../../../library/sounds/synthesise';
import type { Acoustic } from '../../schema/soundNames';
import { serveCalls } from '../../threads/Thread';
import type { Signal } from '../dsp/signal';
import { impulseOf } from '../rooms';

export type Order = { name: string; take: number } | { acoustic: Acoustic };

export interface Made {
  channels: Signal[];
  /** How many takes there are of it. */
  takes: number;
}

const synthesiser = {
  make(order: Order): Made {
    const made: Made =
      'acoustic' in order
        ? { channels: impulseOf(order.acoustic), takes: 1 }
        : { channels: synthesise(order.name as SoundName, order.take), takes: RECIPES[order.name as SoundName].takes };
    const buffers = made.channels.map(({ buffer }) => buffer);
    return transfer(made, buffers);
  },
};

export type Synthesiser = typeof synthesiser;

serveCalls(synthesiser);
