import { unlessAborted, type Thread } from '../threads/Thread';
import type { Pool, PoolOptions, Task } from './pool';
import type { TaskRunner } from './TaskRunner';

/** Runs one task at a time on threads that start when first needed. Close it when done. */
export class WorkerPool implements Pool {
  private threads: Thread<TaskRunner>[] = [];

  constructor(
    private readonly size: number,
    private readonly startThread: () => Thread<TaskRunner>,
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
    const keepBusy = async ({ api }: Thread<TaskRunner>): Promise<void> => {
      await api.begin(task.name, shared);
      while (started < jobs.length) {
        const index = started++;
        results[index] = (await api.run(jobs[index])) as Result;
        onProgress?.(task.name, ++done, jobs.length);
      }
    };

    this.start();
    const threads = this.threads.slice(0, jobs.length);
    try {
      await unlessAborted(Promise.all(threads.map(keepBusy)), [signal, ...threads.map(({ crashed }) => crashed)]);
      return results;
    } catch (error) {
      // The other threads would go on with this task's jobs.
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
