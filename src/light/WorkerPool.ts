import { InputError } from '../formats/InputError';
import type { Pool, PoolOptions, Task } from './pool';
import type { Reply, Request } from './serveTasks';

/** One of the host's threads, on which `serveTasks` is running. */
export interface Thread {
  send(request: Request): void;
  /** Rejects if the thread has crashed, or on the signal. */
  reply(signal?: AbortSignal): Promise<Reply>;
  end(): Promise<unknown>;
}

/** Runs one task at a time on threads that start when first needed. Close it when done. */
export class WorkerPool implements Pool {
  private threads: Thread[] = [];

  constructor(
    private readonly size: number,
    private readonly startThread: () => Thread,
    private readonly options: PoolOptions = {},
  ) {}

  /** Threads take a second to start: call this to let them do so during other work. */
  start(): void {
    while (this.threads.length < this.size) this.threads.push(this.startThread());
  }

  async run<Shared, Job, Result>(
    task: Task<Shared, Job, Result>,
    shared: Shared,
    jobs: readonly Job[],
  ): Promise<Result[]> {
    const { signal, onProgress } = this.options;
    const results = new Array<Result>(jobs.length);
    let started = 0;
    let done = 0;
    const serve = async (thread: Thread): Promise<void> => {
      thread.send({ task: task.name, shared });
      while (started < jobs.length) {
        const index = started++;
        thread.send({ job: jobs[index] });
        const reply = await thread.reply(signal);
        if ('error' in reply) throw reply.error;
        if ('reason' in reply) throw new InputError(reply.file, reply.reason);
        results[index] = reply.result as Result;
        onProgress?.(task.name, ++done, jobs.length);
      }
    };

    this.start();
    try {
      await Promise.all(this.threads.slice(0, jobs.length).map(serve));
      return results;
    } catch (error) {
      // The other threads are in mid-job, and their replies would be taken for the next task's.
      await this.close();
      throw error;
    }
  }

  async close(): Promise<void> {
    const { threads } = this;
    this.threads = [];
    await Promise.all(threads.map((thread) => thread.end()));
  }
}
