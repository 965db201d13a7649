// Long work is cut into jobs that any host can run: Node's threads, web workers, or the caller's own thread.

/** `Shared`, `Job` and `Result` survive a structured clone. A result depends on its job alone, not on who ran it. */
export interface Task<Shared, Job, Result> {
  /** How a worker finds its own copy of the task. */
  name: string;
  /** Runs once in each worker. */
  prepare(shared: Shared): (job: Job) => Result;
}

export interface Pool {
  /** Results come in the order of the jobs. Rejects once the pool is cancelled. */
  run<Shared, Job, Result>(task: Task<Shared, Job, Result>, shared: Shared, jobs: readonly Job[]): Promise<Result[]>;
}

export interface PoolOptions {
  signal?: AbortSignal;
  onProgress?(task: string, done: number, total: number): void;
}

export type IndexRange = [first: number, end: number];

/** Cuts the whole numbers below `count` into runs of at most `size`. */
export const spans = (count: number, size: number): IndexRange[] =>
  Array.from({ length: Math.ceil(count / size) }, (_, index) => [index * size, Math.min(count, (index + 1) * size)]);
