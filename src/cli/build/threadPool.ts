import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { InputError } from '../../formats/InputError';
import type { Pool, PoolOptions, Task } from '../../light/pool';
import type { Reply, Request } from './worker';

// A thread does not inherit the loader that lets Node read TypeScript.
const START = `import(${JSON.stringify(import.meta.resolve('tsx/esm/api'))}).then(({ register }) => {
  register();
  return import(${JSON.stringify(new URL('worker.ts', import.meta.url).href)});
})`;

/** Runs one task at a time on Node's threads, which start when first needed. Close it when done. */
export class ThreadPool implements Pool {
  private workers: Worker[] = [];
  private crash: unknown;

  constructor(
    private readonly size: number,
    private readonly options: PoolOptions = {},
  ) {}

  /** Threads take a second to start: call this to let them do so during other work. */
  start(): void {
    while (this.workers.length < this.size) {
      this.workers.push(new Worker(START, { eval: true, execArgv: [] }).on('error', (error) => (this.crash = error)));
    }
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
    const serve = async (worker: Worker): Promise<void> => {
      worker.postMessage({ task: task.name, shared } satisfies Request);
      while (started < jobs.length) {
        if (this.crash) throw this.crash;
        const index = started++;
        worker.postMessage({ job: jobs[index] } satisfies Request);
        const [reply] = (await once(worker, 'message', { signal })) as [Reply];
        if ('error' in reply) throw reply.error;
        if ('reason' in reply) throw new InputError(reply.file, reply.reason);
        results[index] = reply.result as Result;
        onProgress?.(task.name, ++done, jobs.length);
      }
    };

    this.start();
    try {
      await Promise.all(this.workers.slice(0, jobs.length).map(serve));
      return results;
    } catch (error) {
      // The other threads are in mid-job, and their replies would be taken for the next task's.
      await this.close();
      throw error;
    }
  }

  async close(): Promise<void> {
    const { workers } = this;
    this.workers = [];
    this.crash = undefined;
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
