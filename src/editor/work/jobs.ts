// Work that is too slow for the page. It runs in a worker, which asks the page for the game's files.
import { proxy, type Remote } from 'comlink';
import type { Host } from '../../project/Host';
import { unlessAborted, webThread } from '../../threads/Thread';
import type { Inspection, InspectionOrder } from './inspectLevel';
import type { Jobs } from './jobs.worker';
import type { LightingOrder } from './lightLevel';

interface JobOptions {
  host: Host;
  signal: AbortSignal;
}

/** Nothing, if the level needs no lighting. Progress is from 0 to 1. */
export const lightInWorker = (
  order: LightingOrder,
  { onProgress, ...options }: JobOptions & { onProgress: (share: number) => void },
): Promise<Uint8Array | undefined> => runJob(options, (jobs, read) => jobs.light(read, order, proxy(onProgress)));

export const inspectInWorker = (order: InspectionOrder, options: JobOptions): Promise<Inspection> =>
  runJob(options, (jobs, read) => jobs.inspect(read, order));

/** Each job has a worker to itself, so that cancelling one is ending its worker. */
async function runJob<Result>(
  { host, signal }: JobOptions,
  job: (jobs: Remote<Jobs>, read: Host['read']) => Promise<Result>,
): Promise<Result> {
  signal.throwIfAborted();
  const thread = webThread<Jobs>(
    new Worker(/* webpackChunkName: "editor-jobs" */ new URL('./jobs.worker.ts', import.meta.url)),
  );
  const read = proxy((path: string) => host.read(path));
  try {
    return await unlessAborted(job(thread.api, read), [signal, thread.crashed]);
  } finally {
    await thread.end();
  }
}
