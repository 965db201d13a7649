import { Worker } from 'node:worker_threads';
import { wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import type { PoolOptions } from '../../light/pool';
import type { TaskRunner } from '../../light/TaskRunner';
import { WorkerPool } from '../../light/WorkerPool';
import type { Thread } from '../../threads/Thread';
import { WORKER_FILE } from '../files';

function startThread(): Thread<TaskRunner> {
  const crash = new AbortController();
  const worker = new Worker(WORKER_FILE, { execArgv: [] }).on('error', (error) => crash.abort(error));
  return { api: wrap<TaskRunner>(nodeEndpoint(worker)), crashed: crash.signal, end: () => worker.terminate() };
}

/** A pool of Node's threads. */
export class ThreadPool extends WorkerPool {
  constructor(size: number, options?: PoolOptions) {
    super(size, startThread, options);
  }
}
