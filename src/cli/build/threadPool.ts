import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { PoolOptions } from '../../light/pool';
import type { Reply } from '../../light/serveTasks';
import { WorkerPool, type Thread } from '../../light/WorkerPool';

// A thread does not inherit the loader that lets Node read TypeScript.
const START = `import(${JSON.stringify(import.meta.resolve('tsx/esm/api'))}).then(({ register }) => {
  register();
  return import(${JSON.stringify(new URL('worker.ts', import.meta.url).href)});
})`;

function startThread(): Thread {
  let crash: unknown;
  const worker = new Worker(START, { eval: true, execArgv: [] }).on('error', (error) => (crash = error));
  return {
    send: (request) => worker.postMessage(request),
    async reply(signal) {
      if (crash) throw crash;
      return ((await once(worker, 'message', { signal })) as [Reply])[0];
    },
    end: () => worker.terminate(),
  };
}

/** A pool of Node's threads. */
export class ThreadPool extends WorkerPool {
  constructor(size: number, options?: PoolOptions) {
    super(size, startThread, options);
  }
}
