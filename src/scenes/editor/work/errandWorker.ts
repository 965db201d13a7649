// The worker's side of an errand.
import { messageOf } from '../../../formats/InputError';
import type { Host } from '../../../world/GameFolder';
import { pageDecoders } from '../../pageDecoders';
import type { FromWorker, ToWorker } from './errands';
import { inspectLevel } from './inspectLevel';
import { lightLevel } from './lightLevel';

const tell = (message: FromWorker): void => postMessage(message);
const waiting: ((bytes: Uint8Array | undefined) => void)[] = [];

const host: Host = {
  decoders: pageDecoders,
  read: (path) => new Promise((resolve) => tell({ ticket: waiting.push(resolve) - 1, path })),
};

addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
  if ('ticket' in data) return waiting[data.ticket](data.bytes);
  const work =
    data.errand === 'light'
      ? lightLevel(host, data.order, (progress) => tell({ progress }))
      : inspectLevel(host, data.order);
  work.then(
    (result) => tell({ result }),
    (error: unknown) => tell({ fault: messageOf(error) }),
  );
});
