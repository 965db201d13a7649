// One thread of the pool.
import { parentPort } from 'node:worker_threads';
import { paintFigureTask } from '../../light/levels/figure';
import { paintThingTask } from '../../light/levels/thing';
import { LEVEL_TASKS, serveTasks } from '../../light/serveTasks';

const tasks = [...LEVEL_TASKS, paintThingTask, paintFigureTask];

parentPort?.on(
  'message',
  serveTasks(tasks, (reply) => parentPort?.postMessage(reply)),
);
