// Work that is too slow for the page. It runs in a worker, which asks the page for the game's files.
import type { Grade } from '../../../light/levels/model';
import type { Vec3 } from '../../../math/vector';
import type { Finding } from '../../../world/check';
import type { Host } from '../../../world/GameFolder';

export interface Inspection {
  findings: Finding[];
  /** Floor of the open level: all that can be walked to, and what of that no fixed camera sees. */
  reached: Vec3[];
  unseen: Vec3[];
}

export interface Errands {
  /** Nothing, if the level needs no lighting. */
  light: { order: { id: string; grade: Grade }; result: Uint8Array | undefined };
  inspect: { order: { id: string; files: string[]; isWholeGame: boolean }; result: Inspection };
}

export type ToWorker =
  | { [Name in keyof Errands]: { errand: Name; order: Errands[Name]['order'] } }[keyof Errands]
  | { ticket: number; bytes?: Uint8Array };

export type FromWorker =
  { ticket: number; path: string } | { progress: number } | { result: unknown } | { fault: string };

export interface ErrandOptions {
  host: Host;
  signal: AbortSignal;
  /** From 0 to 1. */
  onProgress?: (share: number) => void;
}

/** Each errand has a worker to itself, so that cancelling one is ending its worker. */
export function runErrand<Name extends keyof Errands>(
  errand: Name,
  order: Errands[Name]['order'],
  { host, signal, onProgress }: ErrandOptions,
): Promise<Errands[Name]['result']> {
  signal.throwIfAborted();
  const worker = new Worker(/* webpackChunkName: "editor-errands" */ new URL('./errandWorker.ts', import.meta.url));
  const outcome = new Promise<Errands[Name]['result']>((resolve, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason as Error));
    worker.onerror = ({ message }) => reject(new Error(message || 'a part of the editor could not be downloaded'));
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if ('progress' in data) onProgress?.(data.progress);
      else if ('fault' in data) reject(new Error(data.fault));
      else if ('result' in data) resolve(data.result as Errands[Name]['result']);
      else host.read(data.path).then((bytes) => worker.postMessage({ ticket: data.ticket, bytes }), reject);
    };
    worker.postMessage({ errand, order });
  });
  return outcome.finally(() => worker.terminate());
}
