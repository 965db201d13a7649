import type { Pool, PoolOptions } from '../../src/light/pool';

/** Runs every job on the calling thread. */
export const inlinePool = ({ signal, onProgress }: PoolOptions = {}): Pool => ({
  async run(task, shared, jobs) {
    const work = task.prepare(shared);
    return jobs.map((job, index) => {
      signal?.throwIfAborted();
      const result = work(job);
      onProgress?.(task.name, index + 1, jobs.length);
      return result;
    });
  },
});
