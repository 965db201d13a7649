// Calls between threads, through comlink. This adds what it leaves out: a worker's crash, cancelling, and whole errors.
import { expose, transferHandlers, wrap, type Endpoint, type Remote, type TransferHandler } from 'comlink';
import { InputError } from '../formats/InputError';

type Thrown = { error: unknown } | { file: string; reason: string };

// A clone keeps an error's message, stack and cause, but not its class.
transferHandlers.set('throw', {
  ...(transferHandlers.get('throw') as TransferHandler<{ value: unknown }, Thrown>),
  serialize: ({ value }: { value: unknown }): [Thrown, []] => [
    value instanceof InputError ? { file: value.file, reason: value.reason } : { error: value },
    [],
  ],
  deserialize(thrown: Thrown): never {
    throw 'error' in thrown ? thrown.error : new InputError(thrown.file, thrown.reason);
  },
});

/** The worker's side. In a web worker it needs no endpoint. */
export function serveCalls(api: object, endpoint?: Endpoint): void {
  expose(api, endpoint);
}

/** A worker that is serving `Api`. */
export interface Thread<Api> {
  api: Remote<Api>;
  /** Aborted, with the cause, if the worker dies. Calls to it are then never answered. */
  crashed: AbortSignal;
  end(): Promise<unknown>;
}

export function webThread<Api>(worker: Worker): Thread<Api> {
  const crash = new AbortController();
  worker.onerror = (event) => {
    event.preventDefault();
    crash.abort(new Error(event.message || 'a part of the program could not be downloaded'));
  };
  return { api: wrap<Api>(worker), crashed: crash.signal, end: async () => worker.terminate() };
}

/** Settles as `work` does, or else rejects with the reason of the first of the signals to abort. */
export function unlessAborted<Result>(work: Promise<Result>, signals: (AbortSignal | undefined)[]): Promise<Result> {
  const waiting = new AbortController();
  return new Promise<Result>((resolve, reject) => {
    work.then(resolve, reject);
    for (const signal of signals) {
      signal?.throwIfAborted();
      signal?.addEventListener('abort', () => reject(signal.reason), { signal: waiting.signal });
    }
  }).finally(() => waiting.abort());
}
