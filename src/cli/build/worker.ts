// One thread of the pool.
import { parentPort } from 'node:worker_threads';
import { InputError } from '../../formats/InputError';
import { probeTask } from '../../light/bakeProbes';
import { paintFigureTask } from '../../light/levels/figure';
import { paintLevelTask } from '../../light/levels/kitLevel';
import { paintThingTask } from '../../light/levels/thing';
import type { Task } from '../../light/pool';
import { seamTask } from '../../light/seams';
import { surveyTask } from '../../light/survey';

export type Request = { task: string; shared: unknown } | { job: unknown };
export type Reply = { result: unknown } | { error: unknown } | { file: string; reason: string };

const TASKS: Task<never, never, unknown>[] = [
  surveyTask,
  seamTask,
  probeTask,
  paintLevelTask,
  paintThingTask,
  paintFigureTask,
];

let prepare: () => (job: never) => unknown;
let work: ((job: never) => unknown) | undefined;

function answer(job: unknown): Reply {
  try {
    work ??= prepare();
    return { result: work(job as never) };
  } catch (error) {
    // A clone keeps an error's message and stack, but not its class.
    return error instanceof InputError ? { file: error.file, reason: error.reason } : { error };
  }
}

parentPort?.on('message', (request: Request) => {
  if ('job' in request) return parentPort?.postMessage(answer(request.job));
  work = undefined;
  prepare = () => {
    const task = TASKS.find(({ name }) => name === request.task);
    if (!task) throw new Error(`no worker knows the task "${request.task}"`);
    return task.prepare(request.shared as never);
  };
});
