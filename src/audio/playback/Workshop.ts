import type { Acoustic, BuiltInSound } from '../../world/schema/soundNames';
import type { Signal } from '../dsp/signal';

export type Order = { name: BuiltInSound; take: number } | { acoustic: Acoustic };

export interface Made {
  channels: Signal[];
  /** How many takes there are of it. */
  takes: number;
}

interface Job {
  order: Order;
  resolve(made: Made): void;
}

/** The synthesiser on a thread of its own, so that no frame waits for it. */
export class Workshop {
  private readonly worker = new Worker(
    /* webpackChunkName: "sound-worker" */ new URL('./synthesiser.worker.ts', import.meta.url),
  );
  private waiting: Job[] = [];
  private current?: Job;

  /** If it breaks, what was ordered never comes. */
  constructor(onBroken: (cause: string) => void) {
    this.worker.onmessage = ({ data }: MessageEvent<Made>) => {
      this.current?.resolve(data);
      this.startNext();
    };
    this.worker.onerror = (event) => {
      event.preventDefault();
      onBroken(event.message || 'its script could not be downloaded');
    };
  }

  make(order: Order): Promise<Made> {
    return new Promise((resolve) => {
      this.waiting.push({ order, resolve });
      if (!this.current) this.startNext();
    });
  }

  /** Brings a sound's first take to the front of the queue. */
  hurry(name: string): void {
    const isIt = ({ order }: Job): boolean => 'name' in order && order.name === name && order.take === 0;
    this.waiting = [...this.waiting.filter(isIt), ...this.waiting.filter((job) => !isIt(job))];
  }

  close(): void {
    this.worker.terminate();
  }

  private startNext(): void {
    this.current = this.waiting.shift();
    if (this.current) this.worker.postMessage(this.current.order);
  }
}
