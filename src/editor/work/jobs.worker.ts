// The worker's side of a job.
import { library } from '../../../library';
import { pageDecoders } from '../../platform/pageDecoders';
import type { Host } from '../../project/Host';
import { serveCalls } from '../../threads/Thread';
import { inspectLevel, type InspectionOrder } from './inspectLevel';
import { lightLevel, type LightingOrder } from './lightLevel';

const hostOf = (read: Host['read']): Host => ({ decoders: pageDecoders, library, read: (path) => read(path) });

const jobs = {
  light: (read: Host['read'], order: LightingOrder, onProgress: (share: number) => void) =>
    lightLevel(hostOf(read), order, onProgress),
  inspect: (read: Host['read'], order: InspectionOrder) => inspectLevel(hostOf(read), order),
};

export type Jobs = typeof jobs;

serveCalls(jobs);
