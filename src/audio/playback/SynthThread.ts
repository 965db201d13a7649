import { messageOf } from '../../formats/InputError';
import { unlessAborted, webThread } from '../../threads/Thread';
import type { Made, Order, Synthesiser } from './synthesiser.worker';

interface Job {
  order: Order;
  resolve(made: Made): void;
}

/** The synthesiser on a thread of its own, so that no frame waits for it. */
export class SynthThread {
  private readonly thread = webThread<Synthesiser>(
    new Worker(/* webpackChunkName: "sound-worker" */ new URL('./synthesiser.worker.ts', import.meta.url)),
  );
  private waiting: Job[] = [];
  private isBusy = false;

  /** An order that it fails to make never comes. */
  constructor(private readonly onBroken: (cause: string) => void) {}

  make(order: Order): Promise<Made> {
    return new Promise((resolve) => {
      // A line is wanted within a moment, and must not wait behind all that a level has ordered.
      const isLine = (each: Order): boolean => 'speech' in each;
      const place = isLine(order) ? this.waiting.findLastIndex((job) => isLine(job.order)) + 1 : this.waiting.length;
      this.waiting.splice(place, 0, { order, resolve });
      if (!this.isBusy) void this.work();
    });
  }

  /** Brings a sound's first take to the front of the queue. */
  hurry(name: string): void {
    const isIt = ({ order }: Job): boolean => 'name' in order && order.name === name && order.take === 0;
    this.waiting = [...this.waiting.filter(isIt), ...this.waiting.filter((job) => !isIt(job))];
  }

  close(): void {
    void this.thread.end();
  }

  /** One order at a time, so that the rest can still be hurried. */
  private async work(): Promise<void> {
    const { api, crashed } = this.thread;
    this.isBusy = true;
    for (let job = this.waiting.shift(); job; job = this.waiting.shift()) {
      try {
        job.resolve(await unlessAborted(api.make(job.order), [crashed]));
      } catch (error) {
        this.onBroken(messageOf(error));
      }
    }
    this.isBusy = false;
  }
}
